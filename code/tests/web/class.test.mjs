// A class, without a page: codes, paths, the grid, causes and the book's solutions.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { codeOf, questionsIn } from "../../web/assignment/code.mjs";
import { causesIn } from "../../web/marking/causes.mjs";
import { isBooks } from "../../web/marking/copied.mjs";
import { gridCsv } from "../../web/marking/csv.mjs";
import { gridOf } from "../../web/marking/grid.mjs";
import { readPaths } from "../../web/marking/paths.mjs";
import { merge } from "../../web/work-file/index.mjs";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
const numbers = read("code/tools/pins/numbers.txt").trim().split("\n");
const catalogue = JSON.parse(read("build/generated/problems.json")).map((problem) => {
  const [ko, en] = read(`build/generated/problems/${problem.name}-title.txt`).split(" | ");
  return { ...problem, title: { ko, en }, number: numbers.indexOf(problem.name) };
});
const whole = (problem) => ({ problem, groups: [], variant: false });

test("every problem has its number, and a code keeps its meaning", () => {
  assert.deepEqual(catalogue.filter(({ number }) => number < 0), []);
  const questions = [whole("stairs"), { ...whole("chess"), groups: ["bishop", "pawn"] }, { ...whole("fuel"), variant: true }, whole("minimums")];
  assert.deepEqual(questionsIn("A02Y-2GGZ-VR8", catalogue), questions);
  assert.equal(codeOf(questions, catalogue), "A02Y-2GGZ-VR8");
  assert.equal(questionsIn("A02Y-2GGZ-VR8", catalogue.filter(({ name }) => name !== "minimums")), "unknown");
});

test("any problems come back from their code, however it is typed, and any slip is noticed", () => {
  for (let step = 1; step <= catalogue.length; step++) {
    const questions = catalogue.filter((_, i) => (i + 1) % step === 0).map(({ name }) => whole(name));
    const code = codeOf(questions, catalogue).replaceAll("-", "");
    for (const typed of [` ${code.toLowerCase().replaceAll("1", "l").replaceAll("0", "o")} `, `a.html?assignment=${code}#top`]) {
      assert.deepEqual(questionsIn(typed, catalogue), questions);
    }
    for (let i = 0; i < code.length - 1; i++) {
      const slips = [[..."07KZ"].map((other) => other + code[i + 1]), code[i + 1] + code[i]].flat().map((two) => code.slice(0, i) + two + code.slice(i + 2));
      for (const slip of slips) if (slip !== code) assert.equal(questionsIn(slip, catalogue), "mistyped", slip);
    }
  }
  for (const typed of ["", "과제", "00"]) assert.equal(questionsIn(typed, catalogue), "mistyped");
});

test("a path tells its student and its problem, or leaves the problem open", () => {
  const drops = [
    { "3반/김 하늘/stairs.cpp": "김 하늘: stairs", "3반/김 하늘/sums_fast.py": "김 하늘: sums", "3반/이/Dice-Box/src/main.c": "이: dice-box" },
    { "hw1/stairs/07 김.cpp": "07 김: stairs", "hw1/구간 합/07 김.c": "07 김: sums", "hw1/stairs/Lee J.c": "Lee J: stairs" },
    { "kim_stairs.cpp": "kim: stairs", "StairsLee (1).cpp": "Lee: stairs", "20301박_계단_최종.c": "20301박: stairs", "kart_long-kim.c": "kim: kart-long" },
    { "학교/3반/김_sums.c": "3반/김: sums", "학교/3반/이_sums.c": "3반/이: sums", "학교/4반/김/sums.c": "4반/김: sums" },
    { "김/stairs.cpp": "김: stairs", "김/stairs2.cpp": "김: stairs", "이/kart/paths.c": "이: paths" },
    { "반/01/stairs.c": "01: stairs", "반/02/stairs.c": "02: stairs" },
    { "stairs_01.c": "01: stairs", "stairs_02.c": "02: stairs" },
    { "반/stairs_01.c": "반/01: stairs", "반/stairs_02.c": "반/02: stairs" },
    { "반/a_stairs.c": "반/a: stairs", "반/b_stairs.c": "반/b: stairs", "반/b_sums.c": "반/b: sums" },
    { "반/1/a.c": "반/1: ?", "반/2/a.c": "반/2: ?" },
    { "반/김/a.c": "김: ?", "반/김/문제2.c": "김: ?", "반/박.c": "박: ?", "반/이/Projects/main.c": "이: ?" },
    { "김(10301)/stairs.py": "김(10301): stairs", "김(10415)/stairs.py": "김(10415): stairs" },
    { "class/puri-work.json": "class: ?", "class/puri-work (1).json": "class/1: ?", "class/kim.json": "class/kim: ?" },
    { "class/07_stairs.c": "class/07: stairs", "class/08_stairs.c": "class/08: stairs", "class/kim_stairs.c": "class/kim: stairs" },
    { "class/kim_stairs.c": "class/kim: stairs", "class/lee_sums.c": "class/lee: sums", "class/main.c": "class: ?" },
    { "stairs_1-11.c": "1-11: stairs", "stairs_11-1.c": "11-1: stairs" },
    { "kim_stairs_sums.c": "kim: ?", "stairs/lee_sums.c": "lee: ?", "upstairs.c": "upstairs: ?", "main.c": "main.c: ?" },
  ];
  for (const drop of drops) {
    assert.deepEqual(readPaths(Object.keys(drop), catalogue, []).map(({ student, problem }) => `${student}: ${problem ?? "?"}`), Object.values(drop));
  }
  const problems = readPaths(["Ann Power.c", "Ann Power/stairs2.c", "power/ann.c"], catalogue, ["stairs"]).map(({ problem }) => problem);
  assert.deepEqual(problems, [undefined, "stairs", "power"]);
  const relatives = readPaths(["dice/kim/box.c", "dice/kim/2.c", "lee_dice2.c", "dice/park.c", "ann/dice.c"], catalogue, ["dice", "dice-box"]);
  assert.deepEqual(relatives.map(({ problem }) => problem), [undefined, undefined, undefined, "dice", "dice"]);
  const patterns = readPaths(["김_1번.py", "김_2번.py", "이_1번.py", "kim_a.c", "kim_b.c"], [], []).map(({ pattern }) => pattern);
  assert.deepEqual(patterns.map((pattern) => patterns.indexOf(pattern)), [0, 1, 0, 3, 4]);
});

const words = (text) => ({ ko: text, en: text });
const section = (kind, heading, body) => ({ kind, heading: words(heading), body: words(body) });
function piece(student, verdict, score, ...sections) {
  const result = verdict && { verdict, score, row: { cells: ["a.c", verdict, "why"].map(words) }, report: { sections } };
  return { student, path: "a.c", time: 1, question: whole("stairs"), source: "", result };
}
const grid = (...pieces) => gridOf(new Map(pieces.entries()), catalogue);

test("the best program counts, what is unknown is never 0, and names stay text", async () => {
  const marked = grid(
    ...[piece('=1+"1"', "accepted", 100), piece('=1+"1"', "wrong_answer", 30), piece("b", "wrong_answer", 0), piece("b", "not_judged", 0)],
    ...[piece("c"), { ...piece("d"), question: undefined }, { ...piece("e"), source: undefined }],
  );
  assert.deepEqual(marked.rows.map(({ cells, total }) => [cells[0].state, total]), [
    ["accepted", 100], ["not_judged", undefined], ["waiting", undefined], ["absent", undefined], ["absent", 0],
  ]);
  const lines = (await gridCsv(marked, new Map([["b", "@see me"]]), "en").text()).split("\r\n");
  assert.deepEqual(lines.slice(1, 3), [`"'=1+""1""","100","100","",""`, `"b","","","stairs: Not judged: why","'@see me"`]);
});

test("students stand together by the book's mistake, by cause, or by their wrong output", () => {
  const files = (output) => [section("file", "Input", "1"), section("file", "Output", output)];
  const cause = (name, line) => ({ ...section("sentence", `The cause (line ${line})`, `\`${name}\` cannot hold ${line},000 as \`int\`.`), lesson: "faults-numbers" });
  const harmless = section("sentence", "Warning", "It was judged as C++17.");
  const unset = { ...section("sentence", "Warning (line 2)", "No value: 'x'"), lesson: "faults-values" };
  const mistake = section("link", "Greedy", "chapters/a.html#greedy");
  const reports = { a: [...files("1"), mistake], b: [...files("2"), mistake], c: [cause("x", 3)], d: [cause("y", 4)], e: files("7"), f: files("7"), g: [...files("8"), harmless], i: [harmless, unset] };
  const { rows } = grid(piece("h", "accepted", 100), ...Object.entries(reports).map(([name, each]) => piece(name, "wrong_answer", 0, ...each)));
  assert.deepEqual(causesIn(rows.map(({ cells }) => cells[0])).map(({ title, section, cells }) => [cells.map((c) => c.student).join(""), title.en, section]), [
    ["ab", "Greedy", "chapters/a.html#greedy"],
    ["cd", "… cannot hold … as `int`.", "chapters/faults.html#faults-numbers"],
    ["ef", "wrong_answer: the same output for this input", "chapters/faults.html#faults-wrong"],
    ["g", "wrong_answer", "chapters/faults.html#faults-wrong"],
    ["i", "No value", "chapters/faults.html#faults-values"],
  ]);
});

test("the book's solution is known under other names and layout, and no other program is taken for it", () => {
  const programs = Object.fromEntries(
    catalogue.filter((problem) => problem.export).map(({ name }) => [name, read(`build/generated/${name}/${name}.cpp`)]),
  );
  const solutions = (name) => ({ programs: [programs[name]], parts: [programs[name].split("\nint main(")[0]] });
  for (const [name, text] of Object.entries(programs)) {
    const disguised = text.replace(/\/\/.*/g, "").replace(/\b(n|best|i)\b/g, "my_$1").replaceAll("std::", "").replaceAll("\n  ", "\n\t");
    assert.ok(isBooks(`using namespace std;\n${disguised}`, solutions(name)), name);
    assert.ok(!isBooks(read(`build/generated/problems/${name}-starter.cpp`), solutions(name)), name);
  }
  assert.ok(isBooks(`${programs.stairs.split("int main")[0]} int main() { /* mine */ }`, solutions("stairs")));
  const own = `int main() { int n; cin >> n; vector<long long> fee(n + 1), best(n + 1); for (int i = 1; i <= n; ++i) cin >> fee[i];
    for (int i = 1; i <= n; ++i) { long long before = best[i - 1]; if (i >= 2) before = min(before, best[i - 2]);
      if (i >= 3) before = min(before, best[i - 3]); best[i] = before + fee[i]; } cout << best[n] << '\\n'; }`;
  assert.ok(!isBooks(own, solutions("stairs")));
  for (const name of ["kart", "chess"]) assert.ok(!isBooks(read(`code/tests/data/solutions/${name}_other.cpp`), solutions(name)));
});

test("an imported grid's code is judged again", () => {
  const { changes } = merge({}, { "class/a": piece("a", "accepted", 100) });
  assert.deepEqual([changes[0][1].result, changes[0][1].due], [undefined, 0]);
});
