"""The workbench, from a file to a verdict."""

import pytest
from playwright.sync_api import expect

from judging import BUILD, PROBLEMS, SOLUTIONS, Desk
from live_pages import HTML, button
from saved_work import in_both_browsers, second_tab, served, store, violations
from sweeps import sweep
from workbench import BITS, Bench

pytest_plugins = ["firefox", "saved_work"]

DICE = """int main() {
  long long n, f[6];
  cin >> n;
  for (auto& face : f) cin >> face;
  if (n == 1) { cout << accumulate(f, f + 6, 0LL) - *max_element(f, f + 6); return 0; }
  long long c[3] = {min(f[0], f[5]), min(f[1], f[4]), min(f[2], f[3])};
  sort(c, c + 3);
  TYPE side = n;
  TYPE one = (side - 2) * (5 * side - 6);
  cout << one * c[0] + 4 * (2 * n - 3) * (c[0] + c[1]) + 4 * (c[0] + c[1] + c[2]);
}
"""


def dice(kind):
    return BITS + DICE.replace("TYPE", kind)


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


@in_both_browsers
def test_a_mistake_is_found_mended_and_remembered(tab, desk):
    bench = Bench(tab, "dice")
    assert bench.judge(dice("int")) == "wrong_answer"
    bench.assert_agrees_with(desk.judge("dice", desk.write("a.cpp", dice("int"))))
    expect(bench.verdict).to_contain_text("Warning (line 11)")
    expect(bench.verdict).to_contain_text("small 30/30, large 0/70")
    expect(bench.verdict.locator("svg")).to_be_visible()
    counterexample = bench.files()[0]

    bench.verdict.locator(".bench-link a").click()
    expect(tab.locator("#dice-overflow")).to_be_in_viewport()
    tab.go_back()
    expect(bench.code).to_contain_text("int side = n;")
    expect(bench.verdict).not_to_have_attribute("data-stale", "")
    button(bench.root, "See it whole in the inputs").click()
    expect(bench.inputs.last).to_be_focused()
    expect(bench.inputs.last).to_have_value(counterexample + "\n")
    expect(bench.input).to_have_value("2\n1 2 3 4 5 6\n")
    expect(bench.run()).to_contain_text("right for 1 of 2 inputs")
    expect(bench.root.get_by_text("Wrong answer: the output says")).to_be_visible()

    bench.open(dice("long long"))
    expect(bench.root.get_by_text("The code has changed")).to_be_visible()
    assert bench.judge() == "accepted"
    expect(bench.root.get_by_text("The code has changed")).to_be_hidden()
    tab.reload()
    expect(bench.verdict).to_have_attribute("data-verdict", "accepted")
    expect(bench.inputs.last).to_have_value(counterexample + "\n")
    progress = second_tab(tab, (HTML / "chapters/progress.html").as_uri())
    expect(progress.locator('[data-name="dice"]')).to_have_attribute(
        "data-state", "solved"
    )


@pytest.mark.sweep
def test_the_pages_own_limits_are_not_the_students_fault(page, desk):
    bench = Bench(page, "dice")
    assert bench.judge(dice("long")) == "accepted"
    desk.accepts("dice", desk.write("a.cpp", dice("size_t")))
    assert bench.judge(dice("size_t")) == "not_judged"
    expect(bench.verdict).to_contain_text("long long")
    expect(bench.verdict).to_contain_text("build/bin/puri judge dice dice.cpp")


@pytest.mark.sweep
def test_errors_are_marked_and_a_program_prints_only_text(page):
    bench = Bench(page, "dice")
    source = "\n" * 60 + "int main() {\n  /* 한글 주석 */ int n = oops + 1;\n}\n"
    assert bench.judge(source) == "compile_error"
    expect(bench.root.locator(".editor-spot")).to_have_text("oops")
    expect(bench.root.locator(".editor-mark")).to_contain_text("is not known here")
    expect(bench.root.locator(".editor-mark")).to_be_in_viewport(ratio=0.9)
    expect(bench.verdict.locator("pre")).to_be_hidden()
    bench.verdict.get_by_text("The compiler says").click()
    expect(bench.verdict.locator("pre")).to_be_visible()
    markup = "<img src=x onerror=alert(1)>`a`"
    body = f'puts("{markup}"); fputs("note", stderr);'
    bench.open(f"#include <stdio.h>\nint main() {{ {body} }}", "my.c")
    bench.input.fill("not an input")
    ran = bench.run()
    assert ran.locator("pre").all_inner_texts() == [markup, "note"]
    expect(ran).to_contain_text("cannot be checked")
    bench.press("sample")
    expect(bench.run()).to_contain_text("0 of 2 inputs. Not checked: 1.")
    assert bench.judge() == "wrong_answer"
    expect(bench.root.locator("img")).to_have_count(0)
    assert bench.judge((SOLUTIONS / "dice.c").read_bytes(), "dice.c") == "accepted"


def test_the_groups_and_the_variant_are_chosen_and_judging_is_stopped(page):
    bench = Bench(page, "fuel")
    bench.root.get_by_label("Single-trip form").check()
    assert bench.input.input_value().startswith("500\n")
    bench = Bench(page, "stairs")
    bench.root.get_by_label("small").uncheck()
    assert bench.judge("print(-1)", "a.py") == "wrong_answer"
    expect(bench.verdict).to_contain_text("large 0/70")
    expect(bench.verdict).not_to_contain_text("small 0/30")
    bench.open("while True: pass", "a.py")
    bench.press("judge")
    expect(bench.root.locator(".bench-progress")).to_contain_text("Test ")
    bench.press("stop")
    expect(bench.root.locator(".bench-progress")).to_contain_text("Stopped.")


@pytest.mark.sweep
def test_a_slow_program_earns_its_group_and_can_be_stopped(page):
    bench = Bench(page, "stairs")
    source = (
        BITS
        + """long long fee[2001];
long long f(int i) {
  if (i <= 0) return i ? 1e18 : 0;
  return fee[i] + min({f(i - 1), f(i - 2), f(i - 3)});
}
int main() {
  int n;
  cin >> n;
  for (int i = 1; i <= n; ++i) cin >> fee[i];
  cout << f(n);
}
"""
    )
    assert bench.judge(source) == "time_limit"
    expect(bench.verdict).to_contain_text("small 30/30, large 0/70")
    bench.press("judge")
    expect(bench.verdict).to_have_count(0)
    expect(bench.root.locator(".bench-progress")).to_contain_text("Test ")
    bench.press("stop")
    expect(bench.root.locator(".bench-progress")).to_contain_text("Stopped.")
    bench.verdict.locator(".bench-link a").click()
    expect(page.locator("#stairs-cost")).to_have_attribute("open", "")

    bench.root.get_by_label("large").uncheck()
    assert bench.judge() == "accepted"
    expect(bench.verdict).to_contain_text("chosen groups only (30 of 100 points)")
    kept = store(page, "get", "verdict/stairs")
    assert (kept["score"], kept["solved"]) == (30, False)
    page.reload()
    expect(bench.root.get_by_text("Judging leaves out large")).to_be_in_viewport()
    bench.press("usual")
    expect(bench.root.get_by_label("large")).to_be_checked()
    expect(bench.root.locator(".bench-reminder")).to_be_hidden()


@pytest.mark.sweep
def test_fuel_is_judged_in_either_form_from_a_static_host(page, desk):
    source = desk.run("export", "fuel").stdout
    with served(HTML) as site:
        bench = Bench(page, "fuel", site)
        bench.root.get_by_label("Single-trip form").check()
        bench.judge(source)
        file = desk.write("a.cpp", source)
        bench.assert_agrees_with(desk.judge("fuel", "--single-trip", file))
        assert store(page, "get", "choices/fuel")["singleTrip"] is True
        page.reload()
        expect(bench.root.get_by_label("Single-trip form")).to_be_checked()


def test_files_are_opened_and_saved_and_that_can_be_undone(page):
    bench = Bench(page, "dice")
    bench.open("// 내 풀이\r\n".encode("utf-16"))
    expect(bench.code).to_contain_text("내 풀이")
    bench.open("class A {}", "A.java")
    expect(bench.root.locator(".bench-progress")).to_contain_text("puri judge")
    bench.press("reset")
    expect(bench.code).to_contain_text("cin >> n")
    page.reload()
    button(bench.root, "Undo").click()
    with page.expect_download() as download:
        bench.press("download")
    assert download.value.suggested_filename == "dice.cpp"
    assert download.value.path().read_text(encoding="utf-8") == "// 내 풀이\n"


@pytest.mark.sweep
def test_a_stored_report_is_only_text(page):
    bench = Bench(page, "dice")
    bad = {"ko": "javascript:alert(1)//<img src=x>", "en": "javascript:alert(1)//<img>"}
    section = {"kind": "link", "heading": bad, "body": bad}
    for sections, shown in (([section], 1), ([None], 0)):
        outcome = {"verdict": "wrong_answer", "headline": bad, "sections": sections}
        report = {"outcome": outcome, "input": "<img>"}
        store(page, "set", "verdict/dice", {"report": report})
        page.reload()
        expect(bench.root).to_be_visible()
        expect(bench.verdict).to_have_count(shown)
        expect(bench.root.locator("img, a")).to_have_count(0)


@pytest.mark.sweep
def test_a_phone_and_a_keyboard_can_use_it(page):
    page.set_viewport_size({"width": 360, "height": 640})
    bench = Bench(page, "stairs")
    bench.root.locator('button[data-action="edit"]').press("Enter")
    expect(bench.code).to_be_focused()
    judge = bench.root.locator('button[data-action="judge"]')
    page.keyboard.press("Escape")
    for _ in range(8):
        page.keyboard.press("Tab")
    expect(judge).to_be_focused()
    top = "button => button.getBoundingClientRect().top + window.scrollY"
    before = judge.evaluate(top)
    page.keyboard.press("Enter")
    expect(bench.verdict).to_have_attribute(
        "data-verdict", "wrong_answer", timeout=300_000
    )
    assert judge.evaluate(top) == before
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert violations(page) == []


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_problems_page_holds_its_one_workbench(problem):
    page = HTML / PROBLEMS[problem]["page"].partition("#")[0]
    tags = page.read_text(encoding="utf-8").split("<div ")
    mine = [
        t for t in tags if t.startswith('class="workbench"') and f'"{problem}"' in t
    ]
    assert len(mine) == 1


@pytest.mark.parametrize("problem", sweep(PROBLEMS, "dice", "stairs"))
def test_the_c_starter_runs_and_fails(desk, problem):
    report = desk.judge(problem, BUILD / f"generated/problems/{problem}-starter.c")
    assert (report["verdict"], report["tests_passed"]) == ("wrong_answer", 0)
