// The boxes that solve an input and check an output, in a worker that can be stopped.

import { Engine } from "../engine/index.mjs";
import { View } from "../panel/index.mjs";
import { addCaption, button } from "../say/index.mjs";
import { Entry } from "./entry.mjs";

/**
 * @param {HTMLElement} box
 * @param {string} problem
 * @param {{input: Entry, output?: Entry}} entries What its command reads.
 * @returns {() => void} Withdraws the result, once an entry changes.
 */
function startBox(box, problem, entries) {
  const result = box.querySelector(".result");
  const status = box.querySelector(".outcome");
  const progress = box.querySelector(".progress");
  if (!result || !status || !progress) throw new Error("a box is incomplete");
  const engine = new Engine("judge");
  const view = new View(result);
  /** Counts the box's states, so that a run can tell that it is outdated. */
  let turn = 0;
  /** @param {string} state One of the notices that the box's template holds. */
  const enter = (state) => {
    const text = box.querySelector("template")?.content.querySelector(`.${state}`);
    progress.replaceChildren(...(text ? [text.cloneNode(true)] : []));
    box.dataset.state = state;
    engine.stop();
    status.replaceChildren();
    result.replaceChildren();
    return ++turn;
  };
  box.querySelector(".stop")?.addEventListener("click", () => {
    box.querySelector("button")?.focus();
    enter("stopped");
  });
  box.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (box.dataset.state === "running") return;
    const mine = enter("running");
    const contents = await Promise.all([entries.input.content(), entries.output?.content()]).catch(() => null);
    if (turn !== mine) return;
    const [input, output] = contents ?? [];
    const request = { command: box.dataset.command ?? "", problem, input, output };
    const reply = contents && (await engine.ask(request).catch(() => null));
    if (turn !== mine) return;
    enter(reply ? "done" : contents ? "failed" : "unreadable");
    if (!reply) return;
    view.show(reply);
    addCaption(result, problem);
    // Only the first part is announced, and never a long output.
    status.append(result.firstChild ?? "");
  });
  return () => {
    if (box.dataset.state && box.dataset.state !== "changed") enter("changed");
  };
}

/** @param {HTMLElement} boxes */
async function start(boxes) {
  const problem = boxes.dataset.problem ?? "";
  /** @type {(name: string, onChange: () => unknown) => Entry} */
  const entry = (name, onChange) =>
    new Entry(boxes.querySelector(`.entry-${name}`), `box/${problem}/${name}`, onChange);
  const input = entry("input", () => {
    withdrawAnswer();
    withdrawVerdict();
  });
  const output = entry("output", () => withdrawVerdict());
  const [solver, checker] = boxes.querySelectorAll("form");
  const withdrawAnswer = startBox(solver, problem, { input });
  const withdrawVerdict = startBox(checker, problem, { input, output });
  await Promise.all([input.load(), output.load()]);

  const undo = button({ ko: "원래 있던 글로 되돌리기", en: "Bring back what was here" }, () => {
    for (const restore of earlier.splice(0)) restore();
    undo.remove();
    checker.querySelector("textarea")?.focus();
  });
  /** @type {(() => void)[]} What the boxes held before the figure first wrote in them. */
  const earlier = [];
  for (const type of ["input", "change"]) {
    boxes.addEventListener(type, () => {
      earlier.splice(0);
      undo.remove();
    });
  }
  document.querySelector(`.live[data-figure="${problem}"]`)?.addEventListener("puri-send", (event) => {
    if (!(event instanceof CustomEvent)) return;
    if (earlier.length === 0) earlier.push(input.remember(), output.remember());
    input.write(`${event.detail.input}\n`);
    output.write(event.detail.output);
    checker.querySelector(".live-row")?.append(undo);
    checker.requestSubmit();
    checker.querySelector("button")?.focus({ preventScroll: true });
    checker.scrollIntoView();
  });
  boxes.classList.add("ready");
}

for (const boxes of document.querySelectorAll(".try-boxes")) {
  if (boxes instanceof HTMLElement) start(boxes);
}
