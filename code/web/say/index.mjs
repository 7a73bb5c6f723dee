// Makes the elements that scripts add to a page, with their words in both
// languages. A string always becomes text, never markup.

/** @typedef {{ko: string, en: string}} Words */

export const notLoaded = {
  ko: "필요한 파일을 불러오지 못했습니다. 인터넷 연결을 확인하고 페이지를 새로 고쳐 보세요.",
  en: "A file could not be loaded. Check your connection, and reload the page.",
};

export const judgeFailed = {
  ko: "채점기를 실행하지 못했습니다. 인터넷 연결을 확인하거나 다른 탭을 닫고 다시 해 보세요.",
  en: "The judge could not be run. Check your connection, or close other tabs, and try again.",
};

/** An error whose reason the reader is to be told. */
export class Refusal extends Error {
  /** @param {Words} reason */
  constructor(reason) {
    super(reason.en);
    this.reason = reason;
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {string} classes
 * @param {(Node | string)[]} children
 */
export function element(name, classes, ...children) {
  const made = document.createElement(name);
  if (classes) made.className = classes;
  made.append(...children);
  return made;
}

/**
 * A line that the language switch governs. It matches `both` in tree.py.
 * @param {Words} words
 */
export function both({ ko, en }) {
  const korean = element("span", "in-ko", ko);
  const english = element("span", "in-en", en);
  korean.lang = "ko";
  english.lang = "en";
  const bar = element("span", "bar", " | ");
  return element("span", "both", korean, bar, english);
}

/**
 * @param {Words} words
 * @param {"good" | "bad" | "note"} [tone]
 */
export function message(words, tone) {
  const classes = tone ? `say say-${tone}` : "say";
  return element("p", classes, both(words));
}

/**
 * A message, with what stands between backquotes as code.
 * @param {Words} words
 * @param {"good" | "bad" | "note"} [tone]
 */
export function sentence(words, tone) {
  const paragraph = message(words, tone);
  for (const half of paragraph.querySelectorAll("[lang]")) {
    const pieces = (half.textContent ?? "").split(/`([^`\n]+)`/);
    half.replaceChildren(
      ...pieces.map((text, i) => (i % 2 ? element("code", "literal", text) : text)),
    );
  }
  return paragraph;
}

/**
 * @param {Words} words
 * @param {() => unknown} press
 */
export function button(words, press) {
  const made = element("button", "live-button", both(words));
  made.type = "button";
  made.addEventListener("click", press);
  return made;
}

/** @param {() => unknown} press */
export function watchButton(press) {
  const made = button({ ko: "따라가기", en: "Watch" }, press);
  made.dataset.action = "watch";
  return made;
}

/**
 * Has the browser save a file.
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Gives a problem's figure the caption that the page has for it.
 * @param {Element} place
 * @param {string} problem
 */
export function addCaption(place, problem) {
  const caption = document.querySelector(`.workbench[data-problem="${problem}"] template.bench-caption`);
  if (caption instanceof HTMLTemplateElement) place.querySelector("figcaption")?.append(caption.content.cloneNode(true));
}
