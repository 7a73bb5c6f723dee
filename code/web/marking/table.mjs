// Puts the grid on the screen, with what it leaves open and what it adds up to. All of it is set as text.

import { either, field, labelOf, linkTo } from "../assignment/index.mjs";
import { both, button, element, message, sentence } from "../say/index.mjs";
import { causesIn } from "./causes.mjs";
import { optionsOf, problemSelect } from "./choices.mjs";
import { copied } from "./csv.mjs";
import { titleOf } from "./grid.mjs";
import { readPaths } from "./paths.mjs";

/** @import { Problem } from "../assignment/problems.mjs" */
/** @import { Question } from "../records/index.mjs" */
/** @import { Cause } from "./causes.mjs" */
/** @import { Cell, Column, Grid, Keyed, Row } from "./grid.mjs" */

/**
 * @typedef {object} Hooks
 * @property {(student: string, column?: string) => void} open
 * @property {(keys: string[], problem: string) => void} ask
 * @property {(column: string, question: Question) => void} reset
 * @property {(keys: string[]) => void} remove
 * @property {(column: string) => void} download
 */

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Makes again only the children that have changed, so that judging takes no choice or focus away.
 * @param {Element | null} place
 * @param {[shown: unknown, make: () => Element][]} children
 */
export function redraw(place, children) {
  if (!place) return;
  const old = new Map([...place.children].map((child) => [drawn.get(child), child]));
  const focused = place.querySelector(":focus")?.getAttribute("data-place");
  const next = children.map(([shown, make]) => {
    const child = old.get(JSON.stringify(shown)) ?? make();
    drawn.set(child, JSON.stringify(shown));
    return child;
  });
  for (const child of [...place.children]) if (!next.includes(child)) child.remove();
  next.forEach((child, i) => place.children[i] === child || place.insertBefore(child, place.children[i] ?? null));
  if (focused && !place.querySelector(":focus")) focusOn(place, focused);
}

/** @type {(root: Element, place: string) => void} */
export function focusOn(root, place) {
  /** @type {HTMLElement | null} */ (root.querySelector(`[data-place="${CSS.escape(place)}"]`))?.focus({ preventScroll: true });
}

/** @type {(classes: string, place: string, press: () => void, ...children: (Node | string)[]) => HTMLButtonElement} */
function opener(classes, place, press, ...children) {
  const made = Object.assign(element("button", classes, ...children), { type: "button", onclick: press });
  made.dataset.place = place;
  return made;
}

/** @type {(scope: string, ...children: (Node | string)[]) => Element} */
const heading = (scope, ...children) => Object.assign(element("th", "", ...children), { scope });

/** @type {(cell: Cell, hooks: Hooks) => Element} */
function cellView({ student, column, state, score, pieces }, hooks) {
  const made = element("td", "");
  Object.assign(made.dataset, { state, problem: column.question.problem });
  if (state === "absent") {
    made.append("–", element("span", "unseen", both(titleOf())));
    return made;
  }
  const lines = [element("b", "", String(score ?? "")), element("small", state === "accepted" ? "unseen" : "", both(titleOf(pieces[0])))];
  if (pieces[0].result?.copied) lines.push(element("small", "marking-copied", both(copied)));
  if (pieces.length > 1) lines.push(element("small", "", both({ ko: `${pieces.length}개 중 최고`, en: `best of ${pieces.length}` })));
  made.append(opener("", `${student} ${column.key}`, () => hooks.open(student, column.key), ...lines));
  return made;
}

/** @type {(row: Row, hooks: Hooks) => Element} */
function rowView({ student, cells, total }, hooks) {
  const name = heading("row", opener("", `${student} `, () => hooks.open(student), student));
  return element("tr", "", name, ...cells.map((cell) => cellView(cell, hooks)), element("td", "marking-total", String(total ?? "")));
}

/** @param {Column[]} columns */
function headView(columns) {
  const names = columns.map(({ question, problem }) => heading("col", either(labelOf(question, problem))));
  return element("tr", "", heading("col", both({ ko: "학생", en: "Student" })), ...names, heading("col", both({ ko: "합계", en: "Total" })));
}

/** @type {(cause: Cause, hooks: Hooks) => Element} */
function causeView({ title, section, input, cells }, hooks) {
  const said = sentence(title);
  if (/^chapters\/[\w/-]+\.html#[\w-]+$/.test(section)) {
    // Another tab, so that judging goes on in this one.
    const link = Object.assign(linkTo(section, title), { target: "_blank" });
    link.replaceChildren(...said.childNodes);
    said.append(link);
  }
  const names = cells.map(({ student, column }) => opener("live-button", `cause ${student} ${column.key}`, () => hooks.open(student, column.key), student));
  const shown = input === undefined ? [] : [Object.assign(element("pre", "live-file", input), { tabIndex: 0 })];
  return element("li", "", element("b", "", String(cells.length)), element("div", "", said, ...shown, element("div", "live-row", ...names)));
}

/** @type {(column: Column, hooks: Hooks) => Element} The causes are drawn into its list. */
function problemView({ key, question, problem }, hooks) {
  const title = element("div", "box-title", either(labelOf(question, problem)), " ", ...(problem ? [linkTo(problem.page, problem.title)] : []));
  const more = element("details", "", element("summary", "live-label", both({ ko: "채점할 그룹과 그룹별 점수", en: "Groups, and their points" })));
  let wanted = question;
  const buttons = element("div", "live-row", button({ ko: "이 문제의 CSV", en: "This problem's CSV" }, () => hooks.download(key)));
  if (problem && (problem.groups.length > 1 || problem.variant)) {
    more.append(optionsOf(question, problem, (changed) => (wanted = changed)));
    buttons.prepend(button({ ko: "이대로 다시 채점", en: "Judge with these" }, () => hooks.reset(key, wanted)));
  }
  more.append(buttons);
  return element("div", "marking-problem", title, element("div", ""), element("ul", "marking-causes"), more);
}

/** @type {(pieces: Keyed[], hooks: Hooks) => Element} */
function fileList(pieces, hooks) {
  const items = pieces.map(({ key, student, path }) => element("li", "", opener("marking-file", key, () => hooks.open(student, key), path)));
  return element("ul", "marking-files", ...items);
}

/** @type {(pieces: Keyed[], select: HTMLSelectElement, hooks: Hooks) => Element} */
function questionView(pieces, select, hooks) {
  const keys = pieces.map(({ key }) => key);
  const asked = {
    ko: `이름만으로는 어느 문제인지 알 수 없는 파일이 ${keys.length}개 있습니다. 파일을 누르면 코드를 보고 하나씩 정할 수 있습니다.`,
    en: "Which problem is this for? The name does not tell. Press a file to see its code, or to choose for it alone.",
  };
  const judge = button({ ko: "이 문제로 채점", en: "Judge as this" }, () => (select.value ? hooks.ask(keys, select.value) : select.focus()));
  const row = element("div", "live-row", field({ ko: "문제", en: "Problem" }, select), judge, button({ ko: "표에서 빼기", en: "Leave out" }, () => hooks.remove(keys)));
  return element("div", "marking-question", message(asked), fileList(pieces, hooks), row);
}

/** @type {(strays: Keyed[], hooks: Hooks) => Element} */
function straysView(strays, hooks) {
  const reasons = [...new Map(strays.flatMap(({ refusal }) => (refusal ? [[refusal.en, refusal]] : []))).values()];
  const items = reasons.map((reason) => {
    const paths = strays.filter(({ refusal }) => refusal?.en === reason.en).map(({ path }) => element("li", "", path));
    return element("div", "", sentence(reason), Object.assign(element("ul", "marking-files", ...paths), { tabIndex: 0 }));
  });
  const summary = element("summary", "live-label", both({ ko: "채점하지 않은 파일", en: "Files that were not marked" }), ` (${strays.length})`);
  const dismiss = button({ ko: "목록 지우기", en: "Clear this list" }, () => hooks.remove(strays.map(({ key }) => key)));
  return Object.assign(element("details", "", summary, ...items, dismiss), { open: true });
}

/**
 * @param {Element} root
 * @param {Grid} grid
 * @param {Problem[]} catalogue
 * @param {string[]} assigned
 * @param {Hooks} hooks
 */
export function showGrid(root, { columns, rows, unclear, strays }, catalogue, assigned, hooks) {
  const keys = columns.map(({ key }) => key);
  /** @param {Row} row */
  const shown = ({ student, cells, total }) => [student, total, keys, cells.map(({ state, score, pieces }) => [state, score, pieces.length, pieces[0]?.result?.copied])];
  root.querySelector(".marking-table")?.toggleAttribute("hidden", columns.length === 0);
  redraw(root.querySelector("thead"), [[keys, () => headView(columns)]]);
  redraw(root.querySelector("tbody"), rows.map((row) => [shown(row), () => rowView(row, hooks)]));

  const places = root.querySelector(".marking-problems");
  redraw(places, columns.map((column) => [column.key, () => problemView(column, hooks)]));
  for (const [i, place] of [...(places?.children ?? [])].entries()) {
    const cells = rows.map((row) => row.cells[i]).filter(({ state }) => state !== "absent");
    const passed = cells.filter(({ state }) => state === "accepted").length;
    const count = { ko: `제출 ${cells.length}명, 정답 ${passed}명`, en: `Handed in: ${cells.length}. Accepted: ${passed}.` };
    redraw(place.children[1], [[count, () => message(count, "note")]]);
    redraw(place.children[2], causesIn(cells).map((each) => [[each.title, each.input, each.cells.map(({ student }) => student)], () => causeView(each, hooks)]));
  }

  const patterns = readPaths(unclear.map(({ path }) => path), [], []).map(({ pattern }) => pattern);
  const alike = [...new Set(patterns)].sort().map((pattern) => unclear.filter((_, i) => patterns[i] === pattern));
  const likely = [...assigned, ...columns.map(({ question }) => question.problem)];
  redraw(root.querySelector(".marking-questions"), alike.map((pieces) => {
    const same = [document.documentElement.dataset.language, pieces.map(({ key, student }) => key + student)];
    return [same, () => questionView(pieces, problemSelect(catalogue, likely), hooks)];
  }));
  redraw(root.querySelector(".marking-strays"), strays.length > 0 ? [[strays.map(({ key }) => key), () => straysView(strays, hooks)]] : []);
}
