"""Python in the page: what a program may do, and the workbench around it."""

import pytest
from playwright.sync_api import expect

from compiler_page import MEGABYTE, compiler
from features import evaluate
from judging import Desk
from recordings import View
from saved_work import in_both_browsers, violations
from workbench import LONG_WAIT, Bench

__all__ = ["compiler"]
pytest_plugins = ["firefox", "saved_work"]

STAIRS = """n = int(input())
fee = [0, *map(int, input().split())]
best = [0] * (n + 1)
for stair in range(1, n + 1):
    best[stair] = min(best[max(stair - 3, 0) : stair]) + fee[stair]
print(best[n])
"""
DEEP = "import sys, functools\nsys.setrecursionlimit(10**7)\n"
# As the judge runs its tests.
IN_ONE_WORKER = """async ([source, inputs]) => {
  const { program } = await (await use("judge")).toolchains.py.build({ source });
  const runner = new (await use("program")).Runner(program);
  const limits = { seconds: 1, memoryBytes: 1e9, outputBytes: 1e6 };
  const runs = [];
  for (const input of inputs) {
    const run = await runner.run(new Blob([input]), limits);
    runs.push({ ...run, output: new TextDecoder().decode(run.output) });
  }
  runner.close();
  return runs;
}"""


def run(compiler, source, **limits):
    limits = {"seconds": 8, "memoryBytes": 512 * MEGABYTE} | limits
    return compiler.run(source, "2 3\n", language="py", **limits)[0]


@pytest.mark.sweep
@pytest.mark.parametrize(
    "source",
    [
        "print(sum(map(int, input().split())))",
        "import sys\nprint(sum(map(int, sys.stdin.readline().split())))",
        "from sys import stdin, stdout\n"
        "stdout.buffer.write(b'%d\\n' % (len(stdin.buffer.read()) + 1))",
        "a, b = map(int, open(0).read().split())\nprint(a + b)\nexit()\nprint(0)",
        "print(len(open('/dev/stdin').read()) + 1)",
        "import os\nos.write(1, b'%d\\n' % (len(os.read(0, os.fstat(0).st_size)) + 1))",
        "write = open(1, 'w').write\nwrite('5\\n')",
        "import functools\nprint(functools.lru_cache(10**10)(abs)(-5))",
        "import atexit\natexit.register(print, 5)",
        "import sys, threading, resource\nthreading.stack_size(1 << 28)\n"
        "resource.setrlimit(resource.RLIMIT_STACK, (-1, -1))\n"
        "if __name__ == '__main__':\n"
        "    threading.Thread(target=lambda: print(5)).start()",
        "import sys\nprint(5 if sys.maxsize > 10**18 else 0)",
        "import statistics, fractions\nprint(statistics.mean([fractions.Fraction(5)]))",
        "\ufeff# -*- coding: cp949 -*-\r\n다섯 = len('가나다라😀')\r\nprint(다섯)\r\n",
    ],
)
def test_a_program_works_as_contestants_write_it(compiler, source):
    ran = run(compiler, source)
    assert (ran["output"], ran["exitCode"], ran["errors"]) == ("5\n", 0, "")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("depth", "function"),
    [
        (10**6, "def f(n): return f(n - 1) + 1 if n else 0"),
        (200_000, "@functools.cache\ndef f(n): return f(n - 1) + 1 if n else 0"),
        (100_000, "def f(n): return min(f(n - 1) + k for k in [1]) if n else 0"),
        (
            200_000,
            "def f(n): return functools.reduce(lambda a, _: (a,), range(n)) and n",
        ),
    ],
)
def test_a_deep_recursion_ends(compiler, depth, function):
    ran = run(compiler, f"{DEEP}{function}\nprint(f({depth}))")
    assert (ran["output"], ran.get("obstacle")) == (f"{depth}\n", None)


@pytest.mark.sweep
@pytest.mark.parametrize("decorator", ["", "@functools.cache\n"])
def test_an_endless_recursion_is_the_programs_fault(compiler, decorator):
    limit = DEEP.replace("10**7", "10**6")
    ran = run(compiler, f"{limit}{decorator}def f(n): return f(n + 1)\nf(0)")
    assert ran.get("obstacle") is None
    assert "RecursionError" in ran["errors"] or ran["excess"] == "memory"


@pytest.mark.sweep
def test_nothing_that_one_run_changes_reaches_the_next(compiler):
    source = """import builtins, math, random, sys, time
print(hasattr(builtins, "seen"), math.pi, sys.getrecursionlimit(), end=" ")
print("json" in sys.modules)
print(random.random(), time.time(), hash("a"))
import json
builtins.seen = math.pi = 3
sys.setrecursionlimit(10**5)
exec(input())"""
    endings = [
        "a = [1] * 10**7",
        "f = lambda n: n and min(map(f, [n - 1])); f(20000)",
        "import os; os.close(0); os.close(1); os.fork()",
    ]
    inputs = ["0", *(each for ending in endings for each in (ending, "0"))]
    first, *later = evaluate(compiler.page, IN_ONE_WORKER, [source, [*inputs, "0"]])
    assert first["output"].startswith("False 3.141592653589793 1000 False\n")
    assert [*later[1::2], later[-1]] == [first] * 4


@pytest.mark.parametrize("name", ["js", "pyodide_js", "_pyodide_core"])
def test_there_is_no_bridge_to_the_page(compiler, name):
    assert f"No module named '{name}'" in run(compiler, f"import {name}")["errors"]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("\nimport numpy as np", "Line 2: The browser's Python does not have `numpy`"),
        ("import bisect\nbisect.bisect(range(10**10), 5)", "below 2³¹"),
        ("import socket\nsocket.socket()", "only its standard streams"),
        ("try: open('a.txt', 'w')\nexcept: pass", "only its standard streams"),
        ("import os\nos.fork()", "only its standard streams"),
        ("import queue\nqueue.Queue().get()", "threads that wait"),
        # 300 MB here, and 600 MB on a judge.
        ("a = [[0] * 10**4 for _ in range(7500)]", "over half of the memory limit"),
    ],
)
def test_what_only_the_browser_cannot_do_is_an_obstacle(compiler, source, words):
    assert words in run(compiler, source)["obstacle"]["en"]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("source", "excess"),
    [
        ("while True:\n    try: sum(range(10**12))\n    except: pass", "cpu"),
        ("a = []\nwhile True: a.append([1] * 10**5)", "memory"),
        ("while True: print('x' * 1000)", "output"),
    ],
)
def test_a_limit_ends_a_run(compiler, source, excess):
    ran = run(compiler, source, seconds=0.1, memoryBytes=64 * MEGABYTE)
    assert ran["excess"] == excess


@in_both_browsers
def test_python_is_written_mended_and_judged_as_the_command_does(tab, tmp_path):
    desk = Desk(tmp_path)
    bench = Bench(tab, "stairs")
    bench.root.get_by_role("button", name="Python").click()
    expect(bench.code).to_contain_text("fee = [0] + list(map(int, input().split()))")

    assert bench.judge(STAIRS.replace("+ 1):", "+ 1)"), "a.py") == "compile_error"
    expect(bench.verdict).to_contain_text("must end in :")
    assert bench.judge(STAIRS.replace("[0, *", "[*"), "a.py") == "runtime_error"
    expect(bench.verdict).to_contain_text('File "main.py", line 5')
    expect(bench.root.locator(".editor")).to_contain_text("An index is out of range")
    lesson = bench.verdict.get_by_role("link").get_attribute("href")
    assert lesson.endswith("/chapters/faults.html#faults-indices")
    expect(bench.run()).to_contain_text("Runtime error")

    for source in (STAIRS.replace("stair - 3", "stair - 2"), STAIRS):
        bench.judge(source, "a.py")
        bench.assert_agrees_with(desk.judge("stairs", desk.write("a.py", source)))
    expect(bench.verdict).to_contain_text("of 80,000,000,000 steps")
    tab.reload()
    expect(bench.code).to_contain_text("print(best[n])")
    expect(bench.verdict).to_have_attribute("data-verdict", "accepted")


@pytest.mark.sweep
def test_on_a_phone_python_is_chosen_judged_and_watched_by_touch(browser):
    size = {"width": 360, "height": 640}
    with browser.new_context(viewport=size, has_touch=True) as phone:
        bench = Bench(phone.new_page(), "stairs")
        bench.root.get_by_role("button", name="Python").tap()
        bench.root.locator('[data-action="judge"]').tap()
        expect(bench.verdict).to_contain_text("Wrong answer", timeout=LONG_WAIT)
        bench.verdict.locator('[data-action="watch"]').tap()
        view = View(bench.page)
        view.root.locator('[data-move="last"]').tap()
        expect(view.cell("fee[1]")).to_have_text(bench.files()[0].split()[1])
        view.cell("fee[1]").tap()
        expect(view.line).to_contain_text("fee = [0] +")
        assert violations(bench.page) == []


@pytest.mark.sweep
def test_only_the_chosen_language_is_loaded(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url.split("/")[-2]))
    bench = Bench(page, "dice")
    assert "python" not in asked
    assert bench.judge("print(36)", "a.py") == "wrong_answer"
    assert ("python" in asked, "compiler" in asked) == (True, False)


@pytest.mark.sweep
def test_the_editor_indents_and_completes_python(page):
    bench = Bench(page, "stairs")
    bench.root.get_by_role("button", name="Python").click()
    expect(bench.code).to_contain_text("import sys")
    bench.press("expand")
    expect(bench.code).to_be_focused()
    page.keyboard.type("# “quoted” in a comment\nfor x in fee:\nheappu")
    expect(page.get_by_role("option", name="heappush")).to_be_visible()
    assert bench.code.locator(".cm-line").all_text_contents()[-4:-1] == [
        "# “quoted” in a comment",
        "for x in fee:",
        "    heappu",
    ]
    expect(bench.root.locator(".editor-stray")).to_have_count(0)
