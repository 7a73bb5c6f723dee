// The buttons under a listing or a whole program: see docs/compiler.md. The
// editor and the compiler load on first use.

import { loadData } from "../loader/index.mjs";
import { both, element, message, notLoaded } from "../say/index.mjs";
import * as store from "../store/index.mjs";
import { bookLanguage } from "./layout.mjs";
import { runProgram } from "./program.mjs";
import { runTests } from "./tests.mjs";
import { RunView, troubleOf } from "./view.mjs";

/** @import { Editor } from "../editor/index.mjs" */

export { RunView, runTests, troubleOf };
export { reachedFrom } from "./layout.mjs";

/**
 * @typedef {object} Piece One definition of a box, with an editor of its own.
 * @property {string} name
 * @property {string} text The book's.
 * @property {Editor} [editor]
 */

/** @type {Listing[]} */
const listings = [];

class Listing {
  #box;
  /** @type {string[]} */
  #names;
  #status = element("div", "run-status");
  #result = element("div", "run-result");
  /** @type {HTMLTextAreaElement | undefined} */
  #input;
  /** @type {Promise<Piece[]> | undefined} */
  #editing;
  /** @type {AbortController | undefined} */
  #running;
  /** Counts the changes, so that a result is known to be about older text. */
  #changes = 0;
  /** @type {Promise<unknown>} Ends when the saved edits have their editors. */
  #restored;
  #label = element("span", "own-label", both({ ko: "내가 고친 코드", en: "Your version" }));

  /** @param {HTMLElement} box */
  constructor(box) {
    this.#box = box;
    const { listings: names, program = "", sample } = box.dataset;
    this.#names = names ? JSON.parse(names) : [program];
    this.#status.setAttribute("role", "status");
    const row = box.querySelector(".code-actions");
    row?.after(element("div", "run", this.#status, this.#result));
    if (sample) row?.before(this.#inputField(JSON.parse(sample)));

    const actions = {
      edit: async () => (await this.#edit())[0].editor?.focus(),
      run: () => this.#run(),
      stop: async () => this.#running?.abort(),
      reset: () => this.#reset(),
    };
    for (const [name, act] of Object.entries(actions)) {
      this.#button(name).addEventListener("click", () => this.#attempt(act));
    }
    this.#button("watch")?.addEventListener("click", () => this.#attempt(() => this.#watch()));
    // Before the editor, which has its own use for Ctrl+Enter.
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      this.#attempt(actions.run);
    }, { capture: true });
    /** @param {unknown} saved */
    const show = (saved) => saved && this.#attempt(() => this.#edit());
    this.#restored = Promise.all(this.#names.map((name) => store.get(`listing/${name}`).then(show)));
    for (const name of this.#names) store.watch(`listing/${name}`, show);
  }

  /** @returns {Promise<Piece[]>} The page's listings that the reader has changed. */
  static async edited() {
    return (await Promise.all(listings.map((listing) => listing.#edited()))).flat();
  }

  /** @returns {Promise<Piece[]>} The definitions that the reader has changed. A whole program stands alone. */
  async #edited() {
    await this.#restored;
    const pieces = this.#input ? [] : ((await this.#editing) ?? []);
    return pieces.filter(({ text, editor }) => editor && editor.text() !== text);
  }

  /**
   * @param {string} action
   * @returns {HTMLButtonElement}
   */
  #button(action) {
    return /** @type {any} */ (this.#box.querySelector(`[data-action="${action}"]`));
  }

  /** @type {(action: string, enabled: boolean) => void} It can keep the focus. */
  #enable = (action, enabled) => {
    this.#button(action).ariaDisabled = enabled ? null : "true";
  };

  /** @param {string} sample */
  #inputField(sample) {
    this.#input = element("textarea", "", sample);
    Object.assign(this.#input, { rows: 4, spellcheck: false, autocapitalize: "off" });
    this.#input.addEventListener("input", () => this.#markStale());
    const name = element("span", "live-label", both({ ko: "입력", en: "Input" }));
    return element("div", "entry", element("label", "", name, this.#input));
  }

  /** @param {() => Promise<unknown>} act */
  async #attempt(act) {
    try {
      await act();
    } catch (error) {
      const stopped = error instanceof DOMException && error.name === "AbortError";
      const words = stopped ? { ko: "멈췄습니다.", en: "Stopped." } : notLoaded;
      this.#box.dataset.result = stopped ? "stopped" : "not_run";
      this.#status.replaceChildren(message(words));
      if (!stopped) console.error(error);
    }
  }

  /** @returns {Promise<Piece[]>} With the book's texts. */
  async #pieces() {
    if (this.#input) {
      const text = this.#box.querySelector("pre")?.textContent ?? "";
      return [{ name: this.#names[0], text }];
    }
    const code = await loadData("listing-code");
    return this.#names.map((name) => ({ name, text: code.listings[name].text }));
  }

  #edit() {
    this.#editing ??= this.#openEditors().catch((error) => {
      this.#editing = undefined;
      throw error;
    });
    return this.#editing;
  }

  async #openEditors() {
    const [pieces, { openEditor }] = await Promise.all([this.#pieces(), import("../editor/index.mjs")]);
    const parent = element("div", "editors");
    const code = this.#box.querySelector(".highlight-cpp");
    code?.after(parent);
    const follow = () => this.#follow(pieces);
    for (const piece of pieces) {
      piece.editor = await openEditor(parent, {
        key: `listing/${piece.name}`,
        text: piece.text,
        language: bookLanguage,
        label: { ko: `${piece.name}의 코드`, en: `The code of ${piece.name}` },
        onChange: () => {
          follow();
          for (const listing of this.#input ? [this] : listings.filter((each) => !each.#input)) listing.#markStale();
        },
      });
    }
    follow();
    this.#box.classList.add("editing");
    return pieces;
  }

  /**
   * Has Copy and Download give the reader's text.
   * @param {Piece[]} pieces
   */
  #follow(pieces) {
    const texts = pieces.map(({ editor, text }) => editor?.text() ?? text);
    const whole = `${texts.join("\n\n").trimEnd()}\n`;
    this.#box.querySelector("pre")?.replaceChildren(whole);
    const link = this.#box.querySelector(".download");
    if (link instanceof HTMLAnchorElement) {
      URL.revokeObjectURL(link.href);
      link.href = URL.createObjectURL(new Blob([whole], { type: "text/x-c++src" }));
    }
    const changed = pieces.some(({ text }, i) => text !== texts[i]);
    this.#enable("reset", changed);
    if (changed) this.#box.querySelector(".code-name")?.after(this.#label);
    else this.#label.remove();
  }

  #markStale() {
    this.#changes += 1;
    const { result, stale } = this.#box.dataset;
    if (!result || result === "running" || stale) return;
    this.#box.dataset.stale = "true";
    const words = {
      ko: "바꾸기 전의 결과입니다. 다시 실행해 보세요.",
      en: "This result is from before your change. Run again.",
    };
    this.#status.append(message(words, "note"));
  }

  async #reset() {
    for (const { editor, text } of await this.#edit()) {
      editor?.replace(text);
      editor?.mark([]);
    }
  }

  async #watch() {
    if (!this.#input) return watchBook(this.#box, this.#names);
    const [{ watchSource }, [{ editor, text }]] = await Promise.all([import("../watch/index.mjs"), this.#editing ?? this.#pieces()]);
    watchSource(placeAfter(this.#box), { language: bookLanguage, source: editor?.text() ?? text, input: this.#input.value });
  }

  async #run() {
    if (this.#running) return;
    const { signal } = (this.#running = new AbortController());
    const changes = this.#changes;
    const { dataset } = this.#box;
    delete dataset.stale;
    dataset.result = "running";
    this.#enable("run", false);
    this.#result.replaceChildren();
    this.#status.scrollIntoView({ block: "nearest" });
    try {
      const edited = await Listing.edited();
      const pieces = await (this.#editing ?? this.#pieces());
      const view = new RunView(this.#status, this.#result);
      dataset.result = this.#input
        ? await runProgram(pieces[0], this.#input.value, view, signal)
        : await runTests(pieces, dataset.test ?? "", view, signal, edited);
      if (changes !== this.#changes) this.#markStale();
    } finally {
      this.#running = undefined;
      this.#enable("run", true);
      // Stop is about to be hidden, and must not take the focus with it.
      if (document.activeElement === this.#button("stop")) this.#button("run").focus();
    }
  }
}

/** @param {HTMLElement} box */
function placeAfter(box) {
  if (!box.nextElementSibling?.matches(".watch-place")) box.after(element("div", "watch-place"));
  return /** @type {HTMLElement} */ (box.nextElementSibling);
}

/**
 * @param {HTMLElement} box Its `data-watch` says what the page has chosen.
 * @param {string[]} names Of its listings.
 */
async function watchBook(box, names) {
  const [watch, edited] = await Promise.all([import("../watch/index.mjs"), Listing.edited()]);
  const edits = new Map(edited.map(({ name, editor, text }) => [name, editor?.text() ?? text]));
  await watch.watchBook(placeAfter(box), { names, test: box.dataset.test, edits, ...JSON.parse(box.dataset.watch ?? "{}") });
}

for (const box of document.querySelectorAll(".watch-offer")) {
  if (!(box instanceof HTMLElement)) continue;
  box.querySelector("button")?.addEventListener("click", () => watchBook(box, []).catch(() => placeAfter(box).replaceChildren(message(notLoaded))));
}
for (const box of document.querySelectorAll("[data-listings], [data-program]")) {
  if (box instanceof HTMLElement) listings.push(new Listing(box));
}
