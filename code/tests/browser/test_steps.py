"""Time limits in steps, deep recursion, and the plot of a program's growth."""

import pytest
from playwright.sync_api import expect

from compiler_page import BITS, MEGABYTE, Compiler, by_input, compiler, shared
from live_pages import button
from saved_work import violations
from workbench import LONG_WAIT, Bench

pytest_plugins = ["firefox"]
__all__ = ["compiler"]

# Each sums the depths of a path's vertices, in its own way.
DEEP = (
    BITS
    + """vector<vector<int>> below;
long long plain(int v, double depth) {
  long long sum = depth;
  for (int child : below[v]) sum += plain(child, depth + 1);
  return sum;
}
int main() {
  int way, n;
  cin >> way >> n;
  below.resize(n);
  for (int v = 1; v < n; ++v) below[v - 1].push_back(v);
  long long sum = 0;
  auto lambda = [&](auto&& self, int v, long long depth) -> void {
    for (int child : below[v]) self(self, child, depth + 1);
    sum += depth;
  };
  function<pair<long long, int>(int)> wrapped = [&](int v) {
    pair<long long, int> all{0, 1};
    for (int child : below[v]) {
      auto [depths, size] = wrapped(child);
      all = {all.first + depths + size, all.second + size};
    }
    return all;
  };
  if (way == 0) sum = plain(0, 0);
  if (way == 1) lambda(lambda, 0, 0);
  if (way == 2) sum = wrapped(0).first;
  if (way == 3) below[n - 1].push_back(0), sum = plain(0, 0);
  cout << sum;
}
"""
)
EVERY_PAIR = """#include <stdio.h>
#include <stdlib.h>
int a[200000], n;
int main() {
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", a + i);
  long long sum = 0;
  for (int i = 0; i < n; i++) for (int j = 0; j < i; j++) sum += abs(a[i] - a[j]);
  printf("%lld", sum);
}
"""


def steps_at_depth(compiler, depth):
    inputs = [f"{way} {depth}" for way in range(3)]
    *runs, endless = compiler.run(DEEP, *inputs, "3 5", memoryBytes=512 * MEGABYTE)
    assert [run["output"] for run in runs] == [str(depth * (depth - 1) // 2)] * 3, runs
    assert endless["excess"] == "stack"
    return [run["steps"] for run in runs]


@pytest.mark.sweep
def test_recursion_goes_a_million_calls_deep(compiler):
    steps_at_depth(compiler, 1_000_000)


@pytest.mark.firefox
def test_firefox_recurses_and_counts_the_same_steps(compiler, firefox):
    for gecko in shared(firefox):
        assert steps_at_depth(gecko, 300_000) == steps_at_depth(compiler, 300_000)


@pytest.mark.sweep
def test_a_browser_without_new_stacks_does_not_judge_deep_recursion(page):
    page.add_init_script("""{
      const Plain = Blob;
      window.Blob = function (parts, options) {
        const isScript = /javascript/.test(options?.type);
        const before = isScript ? ["delete WebAssembly.promising;"] : [];
        return new Plain([...before, ...parts], options);
      };
    }""")
    shallow, deep = Compiler(page).run(DEEP, "0 100", "0 1000000")
    assert shallow["output"] == "4950"
    assert "deeper than this browser allows" in deep["obstacle"]["en"]


@pytest.mark.sweep
def test_steps_follow_the_work_and_nothing_else(compiler):
    loop = "volatile TYPE x = 3; for (int i = 0; i < 100000; i++) x = x * x / (x + z);"
    source, *inputs = by_input(
        "",
        *(loop.replace("TYPE", kind) for kind in ("double", "long double", "__int128")),
        "vector<int> v(20000); while (!v.empty()) v.erase(v.begin());",
        "while (clock() < CLOCKS_PER_SEC / 100); cout << time(0) << random_device()();",
    )
    runs = compiler.run(source, *inputs, inputs[-1])
    nothing, double, long_double, wide, erasing, waiting, _ = (r["steps"] for r in runs)
    assert 100_000 < double - nothing < 10_000_000
    assert long_double < 4 * double and wide < 4 * double
    assert erasing > 20_000**2 // 8
    assert waiting == pytest.approx(10**8, rel=0.01)
    assert runs[-1] == runs[-2]


@pytest.mark.sweep
def test_a_limit_is_exact(compiler):
    [run] = compiler.run(EVERY_PAIR, "2 1 5", language="c")
    for steps, excess in ((run["steps"], ""), (run["steps"] - 1, "cpu")):
        [again] = compiler.run(EVERY_PAIR, "2 1 5", language="c", seconds=steps / 1e10)
        assert again["excess"] == excess


@pytest.mark.sweep
def test_a_loop_that_avx2_might_save_is_not_judged(compiler):
    source = '#pragma GCC target("avx2")\n' + EVERY_PAIR
    inputs = [f"{n} " + "1 " * n for n in (100, 10_000, 100_000)]
    quick, near, far = compiler.run(source, *inputs, language="c", seconds=0.01)
    assert (quick["output"], far["excess"]) == ("0", "cpu")
    assert "#pragma" in near["obstacle"]["en"]


@pytest.mark.sweep
def test_the_clock_gives_no_verdict(page):
    page.clock.install()
    bench = Bench(page, "stairs")
    bench.open("volatile long double x = 1; int main() { for (;;) x = 7 / x; }", "a.c")
    bench.press("judge")
    expect(bench.root).to_contain_text("Test 1 of", timeout=LONG_WAIT)
    page.clock.run_for(301_000)
    expect(bench.verdict).to_have_attribute("data-verdict", "not_judged")
    expect(bench.verdict).to_contain_text("After 5 minutes")


def test_a_quadratic_program_fails_and_is_shown_its_growth(page):
    page.set_viewport_size({"width": 360, "height": 640})
    bench = Bench(page, "distances")
    assert bench.judge(EVERY_PAIR, "a.c") == "time_limit"
    expect(bench.verdict).to_have_attribute("data-steps", "20000000000")
    expect(bench.verdict).to_contain_text("small 30/30, large 0/70")
    expect(bench.verdict).to_contain_text("The book's solution: about")
    growth = bench.root.locator(".bench-growth")
    expect(growth).to_contain_text("took 4 times the steps", timeout=LONG_WAIT)
    expect(growth).to_contain_text("it ran out of steps")
    expect(growth.locator("svg")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert violations(page) == []

    # A stored verdict measures only when asked, and can be stopped.
    page.reload()
    plot = button(growth, "Plot the steps against the input's size")
    plot.click()
    expect(growth).to_contain_text("Measuring: N", timeout=LONG_WAIT)
    button(growth, "Stop measuring").click()
    expect(plot).to_be_visible()


@pytest.mark.sweep
def test_typing_starts_a_compiler_that_is_on_the_device(page):
    bench = Bench(page, "dice")
    bench.press("edit")
    expect(bench.root.locator(".cm-content")).to_be_focused()
    with page.expect_worker():
        page.keyboard.type("x")
