// Puts the outcome of Run or Judge on the screen. All of it is set as text: it
// holds what a program printed, and may come from an imported file.

import { askJudge } from "../engine/index.mjs";
import { address } from "../loader/index.mjs";
import { addCaption, both, element, sentence } from "../say/index.mjs";

/** @import { Outcome, Section } from "../judge/judging.mjs" */
/** @import { Words } from "../say/index.mjs" */

/** @param {any} value A stored value, which may be of any shape. */
export function isOutcome(value) {
  /** @param {any} words */
  const areWords = (words) => typeof words?.ko === "string" && typeof words.en === "string";
  /** @param {any} section */
  const isSection = (section) => areWords(section?.heading) && areWords(section.body);
  return areWords(value?.headline) && Array.isArray(value.sections) && value.sections.every(isSection);
}

/**
 * @param {Outcome} outcome
 * @param {Element[]} extras What belongs to its first section.
 */
export function outcomeView({ verdict, headline, sections, steps }, extras) {
  const tone = { accepted: "good", not_judged: "" }[verdict] ?? "bad";
  const first = sentence(headline);
  first.classList.add("bench-headline", `say-${tone || "plain"}`);
  const parts = sections.map(sectionView);
  parts[0]?.append(...extras);
  const view = element("div", "bench-outcome", first, element("div", "bench-sections", ...parts));
  if (steps) view.dataset.steps = String(steps);
  return view;
}

/**
 * A place that fills with the book's figure for an input, if there is one, and its caption.
 * @param {HTMLElement} root The workbench.
 * @param {string} input
 */
export function figureView(root, input) {
  const place = element("div", "bench-figure");
  const { problem = "" } = root.dataset;
  const drawn = askJudge({ command: "draw", problem, input });
  /** @param {{text: string}} figure */
  const show = ({ text }) => {
    place.innerHTML = text;
    addCaption(place, problem);
  };
  drawn.then(show, () => place.remove());
  return place;
}

/** @param {Section} section */
function sectionView({ kind, heading, body, lesson }) {
  const title = element("div", "live-label", both(heading));
  const section = element("div", `bench-section bench-${kind}`, title);
  if (kind === "file") {
    section.append(fileView(body));
  } else if (kind === "folded") {
    section.replaceChildren(element("details", "", element("summary", "live-label", both(heading)), fileView(body)));
  } else if (kind === "link" && /^chapters\/[\w/-]+\.html#[\w-]+$/.test(body.en)) {
    section.replaceChildren(linkView(body.en, heading));
  } else {
    section.append(body.ko === body.en ? element("p", "say", body.en) : sentence(body));
  }
  if (lesson) section.append(linkView(`chapters/faults.html#${lesson}`, { ko: "「흔한 오류」에서 더 읽기", en: "Read more in “Common faults”" }));
  return section;
}

/** @type {(page: string, words: Words) => Element} */
const linkView = (page, words) => element("p", "say", Object.assign(element("a", "", both(words)), { href: address(`../${page}`) }));

/** @param {Words} lines The languages differ only in a last line, if at all. */
function fileView({ ko, en }) {
  const shared = ko === en ? en.length : en.lastIndexOf("\n") + 1;
  const file = element("pre", "live-file", en.slice(0, shared));
  if (ko !== en) file.append(both({ ko: ko.slice(shared), en: en.slice(shared) }));
  file.tabIndex = 0;
  return file;
}
