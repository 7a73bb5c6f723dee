"""Watch follows a Python program, and shows what it holds."""

import random
from collections import defaultdict

import pytest
from playwright.sync_api import expect

from compiler_page import MEGABYTE, compiler
from judging import SOLUTIONS
from recordings import Recording, View
from saved_work import in_both_browsers
from workbench import Bench

__all__ = ["compiler"]
pytest_plugins = ["firefox", "saved_work"]

SHUFFLER = (SOLUTIONS / "shuffles_values.py").read_text(encoding="utf-8")
KINDS = """from __future__ import annotations
from math import *
from dataclasses import dataclass
import sys
@dataclass
class Point:
    "A place."
    path: list[int]
    def __repr__(self): return str(print("asked"))
def f(n): return n if n < 2 else f(n - 1) + f(n - 2)
def deepest(n):
    try: return deepest(n + 1)
    except RecursionError: return n
def main(cells):
    count = 0
    def up():
        nonlocal count
        count += 1
    up()
    for i in range(3):
        if i == 1: continue
        cells[i] = 0
    return count
point, lazy, row = Point([1]), (k for k in "ab"), [0, 0, 0]
point.path += [f(3)]
main(row)
print(Point.__doc__, Point.__annotations__, f"{row[1]=}", *lazy, deepest(0))
sys.stdout.buffer.write(b"sooner\\n")
def get(at): return row[at]
get(3)
"""


def record(compiler, source, given=""):
    return Recording(compiler.page, source, given, language="py")


def draws(seed):
    draw = random.Random(seed)
    return "".join(
        f"{draw.randrange(14)} {draw.randint(-999, 999)}\n" for _ in range(60)
    )


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(3))
def test_values_agree_with_those_that_the_program_prints(compiler, seed):
    run = record(compiler, SHUFFLER, draws(seed))
    steps = run.steps_at('"printed"')
    assert len(steps) == 60
    for step in steps:
        text = run.scene(step)["output"]["old"].split("printed\n")[-1]
        printed = defaultdict(list)
        for name, *items in (line.split("|") for line in text.splitlines()):
            printed[name].append(items)
        shown = run.values(step)
        assert len(printed) == 15
        for name, rows in printed.items():
            value = [shown[name]] if isinstance(shown[name], str) else shown[name]
            assert (value if len(rows) > 1 else [value]) == rows, name


@pytest.mark.sweep
@pytest.mark.parametrize("source", [SHUFFLER, KINDS], ids=["shuffler", "kinds"])
def test_a_watched_run_prints_what_a_plain_one_does(compiler, source):
    given = "1 7\n6 5\n8 3\n"  # A plain run gives the test only 1,000 bytes.
    limits = {"seconds": 8, "memoryBytes": 512 * MEGABYTE}
    [plain] = compiler.run(source, given, language="py", **limits)
    output = record(compiler, source, given).scene(-1)["output"]
    assert output["old"] + output["fresh"] == plain["output"] != ""


def test_each_kind_of_thing_is_shown_for_what_it_is_up_to_a_crash(compiler):
    run = record(compiler, KINDS)
    assert run.values(-1) == {
        "point": ["path:[1, 2]"],
        "lazy": None,
        "row": ["0", "0", "0"],
        "at": "3",
    }
    assert [call["text"] for call in run.scene(-1)["stack"]] == ["get(3)", "<module>()"]
    # It was 0 before too.
    written = run.steps_at("cells[i] = 0")[-1]
    assert run.ask("origin", -1, name="row", indices=[2]) == written
    [row] = [each for each in run.scene(written)["variables"] if each["name"] == "row"]
    assert row["aliases"] == ["cells"]
    assert row["table"]["axes"][0]["marks"] == [{"name": "i", "index": 2}]
    outer = run.ask("scene", run.steps_at("count += 1")[0], depth=1)
    assert [each.get("text") for each in outer["variables"]][-1] == "1"
    tree = run.scene(written)["tree"][1:6]
    assert [(c["text"], c["result"], c["isRepeated"]) for c in tree] == [
        ("f(3)", "2", False),
        ("f(2)", "1", False),
        ("f(1)", "1", False),
        ("f(0)", "0", False),
        ("f(1)", "1", True),
    ]


@pytest.mark.sweep
def test_a_long_run_is_kept_whole_and_an_endless_one_keeps_its_start(compiler):
    source = """dp = [[0] * 10001 for _ in range(101)]
for i in range(1, 6):
    for j in range(10001):
        dp[i][j] = dp[i - 1][j] + j
"""
    run = record(compiler, source)
    assert (len(run.lines) > 100_000, run.summary["isCut"]) == (True, False)
    last = run.steps_at("dp[i][j] =")[-1]
    assert run.values(last)["dp"][5][-1] == "50000"
    assert run.ask("origin", -1, name="dp", indices=[5, 10000]) == last

    run = record(compiler, "i = 0\nwhile True:\n    i += 1\n    print(i)\n")
    assert (len(run.lines), run.summary["isCut"]) == (200_000, True)
    assert run.scene(6)["output"] == {"old": "1\n", "fresh": "2\n", "isCut": False}


@in_both_browsers
def test_a_student_walks_back_from_a_crash_with_no_compiler_loaded(tab):
    asked = []
    tab.on("request", lambda request: asked.append(request.url.split("/")[-2]))
    bench = Bench(tab, "stairs")
    source = """note = "<img src=x>"
best = [0] * 3
for i in range(1, 4):
    best[i] = best[i - 1] + 5
"""
    bench.open(source, "a.py")
    expect(bench.code).to_contain_text("note =")
    bench.press("watch")
    view = View(tab)
    expect(view.root).to_contain_text("IndexError: list assignment index out of range")
    view.press("End")
    expect(view.line).to_contain_text("best[i] =")
    expect(view.root.locator('[data-variable="note"]')).to_have_text("'<img src=x>'")
    expect(view.root.locator('[data-variable="i"]')).to_have_text("3")
    view.cell("best[1]").click()
    expect(view.root).to_contain_text("best[1] = 5")
    expect(view.cell("best[2]")).to_have_text("0")
    assert "compiler" not in asked
