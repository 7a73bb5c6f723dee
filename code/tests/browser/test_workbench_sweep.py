"""The page and `puri judge` agree on every problem's solution and mistakes."""

import json

import pytest

from compiler_page import compiler
from features import evaluate
from judging import BUILD, PROBLEMS, Desk, mistakes, solver
from measure import steps

__all__ = ["compiler"]

# Compiling is slow, so one program is them all: a byte of its module chooses.
MAIN = """volatile char mark[] = "which one: 0";
int main() {
  const puri::Problem problem = puri::SPACE::problem();
  puri::Program program = problem.program;
  auto all = problem.mistakes;
  if (problem.too_slow) all.push_back(*problem.too_slow);
  if (const int which = mark[11] - '0') program.solve = all[which - 1].solve;
  return puri::run(program, 0, nullptr);
}
"""
JUDGE_ALL = """async ({ problem, source, count }) => {
  const { judge, toolchains: { cpp } } = await use("judge");
  const [build, compile] = [cpp.build, WebAssembly.compile];
  let code;
  WebAssembly.compile = (bytes) => compile((code = bytes));
  const built = await build({ source, standard: cpp.standards[0] });
  WebAssembly.compile = compile;
  if (!built.program) throw new Error(built.messages);
  const place = new TextDecoder("latin1").decode(code).indexOf("which one: 0") + 11;
  const reports = [];
  for (let which = 0; which < count; which++) {
    code[place] = 48 + which;
    const program = { ...built.program, module: await compile(code) };
    cpp.build = async ({ checked }) => (checked ? {} : { ...built, program });
    const task = {
      problem: problem.name, groups: [], variant: false, onStep() {},
      signal: new AbortController().signal,
    };
    // The command is shown no source either.
    const { outcome, input } = await judge(task, { language: "cpp", source: "" });
    reports.push({ ...outcome, input: await input?.text() });
  }
  cpp.build = build;
  return reports;
}"""


def as_one_file(problem):
    """The book's own solution and mistakes, as a student's one file."""
    main = MAIN.replace("SPACE", problem.replace("-", "_"))
    return steps.headers_of(PROBLEMS[problem]) + main


def by_cost(problem):
    """A problem with no whole program takes long to compile."""
    if problem == "boats":
        return problem
    has_program = (BUILD / f"generated/{problem}/{problem}.cpp").exists()
    mark = pytest.mark.sweep if has_program else pytest.mark.long
    return pytest.param(problem, marks=mark)


@pytest.mark.sweep
@pytest.mark.parametrize("problem", [by_cost(name) for name in PROBLEMS])
def test_the_books_solution_takes_the_steps_that_the_page_shows(compiler, problem):
    found = steps.measure(compiler.page, PROBLEMS[problem])
    pinned = json.loads(steps.PINS.read_bytes()).get(problem, {})
    advice = "Run `make steps`."
    assert found["most"] == pytest.approx(pinned.get("most"), rel=0.05), advice
    assert dict(found["growth"]) == pytest.approx(dict(pinned["growth"]), rel=0.05)
    assert len(found["growth"]) >= 3


@pytest.mark.long
@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_page_agrees_with_the_command(compiler, tmp_path, problem):
    program, listed = mistakes("")
    commands = [solver(problem)]
    commands += [[program, *pair] for pair in listed if pair[0] == problem]
    request = {"problem": PROBLEMS[problem], "source": as_one_file(problem)}
    shown = evaluate(compiler.page, JUDGE_ALL, {**request, "count": len(commands)})
    desk = Desk(tmp_path)
    for command, page in zip(commands, shown, strict=True):
        report = desk.judge(problem, "--", *command)
        assert (page["verdict"], page["score"]) == (
            report["verdict"],
            report["score"],
        ), page
        if failure := report["failure"]:
            # Steps and seconds may differ on a test that is near the limit.
            is_slow = report["verdict"] == "time_limit"
            assert is_slow or f"({failure['test']})" in page["headline"]["en"]
            # Shrinking stops by the clock, so only finished ones must agree.
            cut_short = "ran out" in page["sections"][0]["heading"]["en"]
            if (
                cut_short
                or not (failure["shrinking"] or {"finished": True})["finished"]
            ):
                continue
            assert is_slow or page["input"] == failure["input"]
            links = [s["body"]["en"] for s in page["sections"] if s["kind"] == "link"]
            assert links == [hint["section"] for hint in failure["suggestions"]]
