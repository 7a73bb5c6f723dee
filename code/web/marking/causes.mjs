// Puts together the students who fail a problem in the same way. It needs no page.

import { titleOf } from "./grid.mjs";

/** @import { Piece } from "../records/index.mjs" */
/** @import { Words } from "../say/index.mjs" */
/** @import { Cell } from "./grid.mjs" */

/** @typedef {{title: Words, section: string, input?: string, cells: Cell[]}} Cause `section` is an address in the book. */

// What differs between two students with one cause: their names and their numbers.
const particular = /(`[^`]*`|-?\d[\d,]*)/;

/** @type {Record<string, string>} The section of chapters/faults.html for a failure whose report names none. */
const lessons = {
  wrong_answer: "faults-wrong",
  time_limit: "faults-time",
  memory_limit: "faults-memory",
  output_limit: "faults-output",
  runtime_error: "faults-crashes",
  compile_error: "faults-compiling",
};

/** @type {(a: string, b: string) => string} */
function shared(a, b) {
  const others = b.split(particular);
  return a.split(particular).map((part, i) => (part === others[i] ? part : "…")).join("");
}

/**
 * The surest thing that its report says. The headings are those of code/verdicts/wording.hpp.
 * @param {Piece} piece
 * @returns {Omit<Cause, "cells"> & {key: string}}
 */
function causeOf(piece) {
  const sections = piece.result?.report?.sections ?? [];
  const link = sections.find(({ kind }) => kind === "link");
  if (link) return { key: link.heading.en, title: link.heading, section: link.body.en };
  const cause = sections.find(({ heading }) => heading.en.startsWith("The cause"));
  // A warning with no lesson, such as that an older standard took the source, is no reason to fail.
  const warning = sections.find(({ lesson }) => lesson);
  const section = `chapters/faults.html#${(cause ?? warning)?.lesson ?? lessons[piece.result?.verdict ?? ""] ?? "faults"}`;
  // A warning's text ends with the compiler's own words.
  const said = cause?.body ?? (warning && { ko: warning.body.ko.split(": ")[0], en: warning.body.en.split(": ")[0] });
  if (said) return { key: said.en.split(particular).filter((_, i) => i % 2 === 0).join(), title: said, section };
  const title = titleOf(piece);
  const [input, output] = sections.filter(({ kind }) => kind === "file").map(({ body }) => body.en);
  if (piece.result?.verdict !== "wrong_answer" || input === undefined) return { key: title.en, title, section };
  const alike = { ko: `${title.ko}: 이 입력에 같은 답을 냅니다`, en: `${title.en}: the same output for this input` };
  return { key: JSON.stringify([input, output]), title: alike, section, input };
}

/**
 * @param {Cell[]} cells Of one column.
 * @returns {Cause[]} The commonest first.
 */
export function causesIn(cells) {
  const failed = cells.filter(({ state, score }) => score !== undefined && state !== "accepted").map((cell) => ({ cell, ...causeOf(cell.pieces[0]) }));
  /** @type {Map<string, Cause>} */
  const causes = new Map();
  for (const { cell, ...found } of failed) {
    // An output that nobody shares says no more than the verdict.
    const isLone = found.input !== undefined && failed.filter(({ key }) => key === found.key).length === 1;
    const { key, title, ...more } = isLone ? { key: titleOf(cell.pieces[0]).en, title: titleOf(cell.pieces[0]), section: found.section } : found;
    const { title: first = title, cells: others = [] } = causes.get(key) ?? {};
    causes.set(key, { ...more, title: { ko: shared(first.ko, title.ko), en: shared(first.en, title.en) }, cells: [...others, cell] });
  }
  return [...causes.values()].sort((a, b) => b.cells.length - a.cells.length);
}
