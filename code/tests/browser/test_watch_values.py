"""What Watch shows is what the program holds."""

import json
import random
from collections import defaultdict
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from compiler_page import BITS, compiler
from features import evaluate
from judging import PROBLEMS, Desk
from live_pages import pages_with
from recordings import Recording

__all__ = ["compiler"]

SHUFFLER = Path(__file__).parents[1] / "data/solutions/shuffles_values.cpp"
PARTS = 8  # So that the cores can share it.
BOOK = """async (choice) => {
  const [{ loadData }, { reachedFrom }, { runsOf, Tape }, { buildBook }] =
    await Promise.all(["loader", "listing", "watch", "compiler"].map(use));
  const code = await loadData("listing-code");
  const tape = (window.tape ??= new Tape(new AbortController().signal));
  const runs = runsOf(code, { names: [], edits: new Map(), ...choice }, reachedFrom);
  for (const { request, before = "", input = "", at } of runs) {
    const { program, messages } = await buildBook(request);
    if (!program) return { fault: messages };
    const { called, lines, run, isCut } =
      await tape.record(program, new Blob([before, input]));
    if (!called.some(({ name }) => !at || name === at)) continue;
    const names = new Set(["call-tree"]);
    for (let step = 0; choice.show && step < lines.length; step++) {
      const { variables } = await tape.ask({ command: "scene", step });
      for (const each of variables) [each.name, ...each.aliases].map(names.add, names);
    }
    const unknown = choice.show?.filter((name) => !names.has(name)).join();
    const { output } = await tape.ask({ command: "scene", step: lines.length - 1 });
    const fault = unknown || (isCut ? "" : run.signal || run.exitCode || "");
    return { fault, input, isCut, output: output.old + output.fresh };
  }
  return { fault: "no run calls it" };
}"""


@pytest.mark.sweep
def test_values_agree_with_those_that_the_program_prints(compiler):
    for seed in range(3):
        draw = random.Random(seed)
        given = "".join(
            f"{draw.randrange(15)} {draw.randint(-999, 999)}\n" for _ in range(60)
        )
        run = Recording(compiler.page, SHUFFLER.read_text(), given)
        steps = run.steps_at('"printed')
        assert len(steps) == 60
        for step in steps:
            text = run.scene(step)["output"]["old"].split("printed\n")[-1]
            printed = defaultdict(list)
            for name, *items in (line.split("|") for line in text.splitlines()):
                printed[name].append(items)
            shown = run.values(step)
            assert len(printed) == 17
            for name, rows in printed.items():
                value = [shown[name]] if isinstance(shown[name], str) else shown[name]
                assert (value if len(rows) > 1 else [value]) == rows, (seed, name)


KINDS = f"""{BITS}#define rep(i, n) for (int i = 0; i < n; i++)
int cube[2][3][2];
void fill(vector<int>& cells, int at) {{ cells[at] = cells[at - 1] + cells[at - 2]; }}
int main() {{
  int later, few[3];
  mt19937 engine;
  few[1] = 4;
  vector<int> a{{1, 1, 0, 0}};
  fill(a, 2);
  int best = a[2];
  a[3] = best + 1;
  function<int(int)> f = [&](int n) {{ return n < 2 ? n : f(n - 1) + f(n - 2); }};
  later = f(3);
  rep(i, 2) cube[i][2][1] = 7 + i;
  for (int k = 4; k < 7; k++)
    a.push_back(a[k - 1] * 2);
  int low = 0, high = 3, middle = (low + high) / 2;
  if (a[middle] < 2) low = middle + 1;
  cout << later << few[later + 1];
}}
"""


@pytest.mark.sweep
def test_each_kind_of_thing_is_shown_for_what_it_is(compiler):
    run = Recording(compiler.page, KINDS)
    values = run.values(run.steps_at("few[1] = 4")[0])
    assert (values["later"], values["few"]) == ("?", ["?", "4", "?"])
    assert values["engine"] is None

    written = run.steps_at("cells[at] =")[-1]
    scene = run.scene(written)
    table = next(each for each in scene["variables"] if each["name"] == "a")
    assert table["aliases"] == ["cells"]
    assert {(each["from"], each["to"]) for each in scene["arrows"]} == {
        ("a[0]", "a[2]"),
        ("a[1]", "a[2]"),
    }
    by_way_of_best = run.scene(run.steps_at("best + 1")[0])
    assert by_way_of_best["arrows"] == [{"from": "a[2]", "to": "a[3]"}]
    # The first of these moves all the other cells.
    grown = [run.scene(step)["arrows"] for step in run.steps_at("push_back")]
    assert grown == [[{"from": f"a[{k - 1}]", "to": f"a[{k}]"}] for k in (4, 5, 6)]
    assert run.ask("origin", -1, name="a", indices=[2]) == written

    calls = [(c["text"], c["result"], c["isRepeated"]) for c in run.scene(-1)["tree"]]
    assert [call for call in calls if call[0] in ("f(3)", "f(1)")] == [
        ("f(3)", "2", False),
        ("f(1)", "1", False),
        ("f(1)", "1", True),
    ]
    second = next(s for s in run.steps_at("rep(i, 2)") if "8" in str(run.values(s)))
    assert run.values(second)["cube"] == [["0", "0"], ["0", "0"], ["0", "8"]]
    table = next(each for each in run.scene(-1)["variables"] if each["name"] == "a")
    marks = {mark["name"]: mark["index"] for mark in table["table"]["axes"][0]["marks"]}
    assert marks == {"low": 2, "middle": 1}
    assert run.summary["finding"] == {"line": run.lines[-1], "fault": "index"}
    assert run.steps_at("few[later + 1]")[-1] == len(run.lines) - 1


@pytest.mark.sweep
def test_a_long_run_is_whole_and_an_endless_one_keeps_its_start(compiler):
    source = """#include <stdio.h>
long long sums[1000000];
int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
int main() {
  int n, depth;
  scanf("%d%d", &n, &depth);
  for (int i = 1; i != n; i++)
    sums[i % 1000000] = sums[(i - 1) % 1000000] + i;
  printf("%lld %d", sums[n - 1], down(depth));
}"""
    whole = Recording(compiler.page, source, "50001 10000", "c")
    assert len(whole.lines) > 100_000
    assert not whole.summary["isCut"]
    assert "".join(map(whole.scene(-1)["output"].get, ("old", "fresh"))) == (
        "1250025000 10000"
    )
    for given, name in (("0 0", "i"), ("1 -1", "n")):
        endless = Recording(compiler.page, source, given, "c")
        assert endless.summary["isCut"]
        assert abs(int(endless.values(-1)[name])) > 50_000


def watched(compiler, **choice):
    found = evaluate(compiler.page, BOOK, choice)
    assert not found["fault"], choice
    return found


@pytest.mark.sweep
@pytest.mark.parametrize(
    "problem",
    [pytest.param(p, marks=() if p == "maze" else pytest.mark.long) for p in PROBLEMS],
)
def test_a_watched_solution_prints_what_a_plain_one_does(compiler, tmp_path, problem):
    # One product of its matrices takes more steps than are kept.
    given = "1 2\n" if problem == "kart-long" else None
    found = watched(compiler, problem=problem, input=given)
    plain = Desk(tmp_path).run("solve", problem, given=found["input"])
    assert found["output"].split() == plain.stdout.split()


def choices_in(selector):
    """What the book's buttons ask for, page by page."""
    for page in pages_with("data-action"):
        soup = BeautifulSoup(page.read_text(encoding="utf-8"), "html.parser")
        for box in soup.select(selector):
            names = json.loads(box.get("data-listings", "[]"))
            more = json.loads(box.get("data-watch", "{}"))
            yield {"names": names, "test": box.get("data-test"), **more}


@pytest.mark.long
@pytest.mark.parametrize("part", range(PARTS))
@pytest.mark.parametrize(
    "selector", [".watch-offer", "[data-listings]:has([data-action=watch])"]
)
def test_every_button_in_the_book_has_a_run_to_watch(compiler, selector, part):
    choices = list(choices_in(selector))
    share = choices[len(choices) * part // PARTS : len(choices) * (part + 1) // PARTS]
    assert share
    faults = [(each, evaluate(compiler.page, BOOK, each)["fault"]) for each in share]
    assert [found for found in faults if found[1]] == []
