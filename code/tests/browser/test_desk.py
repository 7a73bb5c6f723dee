"""The desk: what stands beside what, and what it keeps of an hour's work."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import students
from live_pages import HTML, button
from saved_work import in_both_browsers, second_tab, store, violations
from workbench import LONG_WAIT, Bench

pytest_plugins = ["firefox", "saved_work"]

# Exported by release 7566f86, which kept one report and one input for each problem.
SAMPLE = Path(__file__).parents[1] / "data" / "saved-report-1.json"
WORK = json.loads(SAMPLE.read_bytes())["work"]
PROGRESS = (HTML / "chapters/progress.html").as_uri()
KEYBOARD = """(height) => {
  Object.defineProperty(visualViewport, "height", { value: height });
  visualViewport.dispatchEvent(new Event("resize"));
}"""


def control(bench, action):
    return bench.root.locator(f'button[data-action="{action}"]')


def with_work(page, problem, work, site=None):
    bench = Bench(page, problem, site)
    assert store(page, "setAll", list(work.items())) == ""
    page.reload()
    expect(bench.root).to_be_visible()
    return bench


@in_both_browsers
def test_on_a_laptop_the_statement_stands_beside_the_code(tab):
    tab.set_viewport_size({"width": 1366, "height": 768})
    bench = Bench(tab, "stairs")
    bench.press("edit")
    expect(bench.code).to_be_focused()
    tab.keyboard.type("cout << n;")
    expect(bench.root.locator(".cm-line").nth(-3)).to_have_text("  cout << n;")
    statement = tab.get_by_text("Find the least total")
    for _ in range(2):
        for part in (statement, bench.code, bench.input, control(bench, "judge")):
            expect(part).to_be_in_viewport()
        box = statement.bounding_box()
        assert box["x"] + box["width"] < bench.code.bounding_box()["x"]
        tab.reload()
    bench.press("hints")
    expect(tab.locator("#stairs-hints summary").first).to_be_in_viewport()
    # The keys work from the page's side too.
    tab.keyboard.press("Control+s")
    expect(bench.root.get_by_text("Saved.")).to_be_in_viewport()
    bench.press("close")
    expect(control(bench, "expand")).to_be_focused()
    expect(tab.locator(".sidebar-tree")).to_be_visible()
    # A click in the code opens the desk again, at the line that was clicked.
    bench.open("\n" * 24 + "// here" + "\n" * 24)
    line = bench.code.get_by_text("// here")
    line.click()
    expect(control(bench, "close")).to_be_visible()
    expect(bench.code).to_be_focused()
    expect(line).to_be_in_viewport()


def test_the_line_under_the_editor_is_moved_by_a_drag_or_a_key(page):
    bench = Bench(page, "stairs")
    bench.press("edit")
    divider = bench.root.get_by_role("separator")
    before = divider.bounding_box()
    x, y = before["x"] + 20, before["y"] + 10
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y - 200, steps=2)
    page.mouse.up()
    assert divider.bounding_box()["y"] == pytest.approx(before["y"] - 200, abs=2)
    for key, share in (("End", "65"), ("ArrowDown", "60"), ("Home", "10")):
        divider.press(key)
        expect(divider).to_have_attribute("aria-valuenow", share)
        expect(control(bench, "judge")).to_be_in_viewport(ratio=1)
    assert divider.bounding_box()["y"] > before["y"] + 100


def test_on_a_phone_they_are_a_tap_apart_and_symbols_top_the_keyboard(browser):
    size = {"width": 360, "height": 640}
    page = browser.new_page(viewport=size, has_touch=True, is_mobile=True)
    bench = Bench(page, "stairs")
    control(bench, "edit").tap()
    expect(bench.code).to_be_focused()
    assert violations(page) == []
    statement = page.get_by_text("Find the least total")
    for side, shown in (("Problem", statement), ("Code", bench.code)):
        button(bench.root, side).tap()
        expect(shown).to_be_in_viewport()
        expect(statement.or_(bench.code).locator("visible=true")).to_have_count(1)
        expect(control(bench, "run")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    bench.code.focus()
    page.evaluate(KEYBOARD, 340)
    for symbol in "({});":
        button(bench.root, symbol).tap()
    expect(bench.code).to_be_focused()
    expect(bench.root.locator(".cm-line").nth(-3)).to_have_text("  ({});")
    for part in (button(bench.root, ";"), control(bench, "judge")):
        box = part.bounding_box()
        assert 230 < box["y"] < box["y"] + box["height"] <= 340
    page.close()


def test_exercises_share_the_desk_and_a_link_opens_a_folded_one(page):
    first = Bench(page, "dice-floating")
    first.press("edit")
    expect(page.get_by_text("Take the table away")).to_be_in_viewport()
    # The editor scrolls to its caret in the frame after it takes the focus.
    expect(first.root.locator(".cm-content")).to_be_focused()
    page.evaluate("""async () => {
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    }""")
    # As "Next problem" does. That statement must not stand beside this editor.
    page.evaluate("location.hash = 'dice-pyramid'")
    expect(page.locator(".desk")).to_have_count(0)
    expect(page.get_by_text("Stack the dice into a pyramid")).to_be_in_viewport()
    second = Bench(page, "dice-pyramid")
    first.press("expand")
    second.press("edit")
    expect(page.locator(".desk > *")).to_have_attribute("data-problem", "dice-pyramid")
    expect(page.locator(".exercise .workbench")).to_have_count(3)
    second.press("hints")
    expect(page.locator(".exercise:has(#dice-pyramid) :focus")).to_contain_text("Hint")


@pytest.mark.sweep
def test_an_editor_that_loads_late_does_not_pull_the_reader_back(page):
    bench = Bench(page, "dice-floating")
    bench.root.evaluate("""(bench) => {
      bench.querySelector("[data-action=edit]").click();
      location.hash = "dice-pyramid";
    }""")
    expect(bench.root.locator(".cm-content")).to_be_attached()
    expect(page.get_by_text("Stack the dice into a pyramid")).to_be_in_viewport()


def test_accepted_leads_on_and_its_code_is_never_lost(page):
    page.set_viewport_size({"width": 1366, "height": 768})
    bench = Bench(page, "dice")
    bench.open(students.DICE, "my.c")
    bench.code.press("Control+Shift+Enter")
    expect(bench.root.locator(".bench-progress progress")).to_be_in_viewport()
    # The verdict finds a reader who has left the desk.
    bench.press("close")
    page.locator("footer").scroll_into_view_if_needed()
    expect(bench.root.locator(".bench-headline")).to_be_in_viewport(timeout=LONG_WAIT)
    expect(bench.verdict).to_have_attribute("data-verdict", "accepted")
    expect(page.locator(".current-page > a .tick")).to_have_count(1)
    following = bench.root.locator(".next-problem").evaluate("link => link.href")
    assert following.endswith("/dice/practice/totals.html")
    button(bench.root, "See the book's solution").click()
    expect(page).to_have_url((HTML / "chapters/dice/code.html").as_uri())
    page.go_back()

    assert bench.judge(students.FORGETS_LONE_DIE, "my.c") == "wrong_answer"
    bench.code.press("Control+Enter")
    expect(bench.root.get_by_text("right for 1 of 2")).to_be_in_viewport()
    page.reload()
    bench.root.get_by_text("Your attempts").click()
    accepted = bench.root.locator(".bench-attempts li").last
    expect(accepted).to_contain_text("100 points")
    button(accepted, "Compare").click()
    expect(accepted.locator("pre del")).to_contain_text("n == 1 ?")
    expect(accepted.locator("pre ins")).to_contain_text("n == 0 ?")
    assert violations(page, ".desk") == []
    button(accepted, "Open").click()
    expect(bench.code).to_contain_text("n == 1 ?")
    button(bench.root, "Undo").click()
    expect(bench.code).to_contain_text("n == 0 ?")

    front = second_tab(page, (HTML / "index.html").as_uri())
    expect(front.locator(".resume a")).to_have_attribute("href", following)
    expect(front.locator(".tick")).to_have_count(1)


@pytest.mark.sweep
@pytest.mark.parametrize("source", ["storage", "file"])
def test_an_earlier_releases_report_and_input_open_whole(page, source):
    if source == "file":
        page.goto(PROGRESS)
        store(page, "set", "choices/stairs", {"language": "cpp"})
        page.locator("input[type=file]").set_input_files(SAMPLE)
        expect(page.get_by_role("status")).to_contain_text("Imported")
    bench = with_work(page, "stairs", WORK if source == "storage" else {})
    expect(bench.code).to_contain_text("내 C 풀이")
    expect(bench.verdict).to_have_attribute("data-verdict", "accepted")
    expect(bench.root.locator(".bench-attempts li")).to_contain_text("100 points")
    button(bench.root, "See the book's solution").click()
    expect(page.locator("#stairs-solution h2")).to_be_in_viewport()
    button(bench.root, "C++").click()
    expect(button(bench.root, "C has a draft")).to_be_visible()
    page.reload()
    expect(bench.input).to_have_value("1\n7\n")
    dice = Bench(page, "dice")
    expect(dice.verdict).to_contain_text("Forgetting the lone die")
    expect(dice.root.get_by_label("large")).not_to_be_checked()
    expect(dice.input).to_have_value("1\n1 1 1 1 2 2\n")
    button(dice.root, "Undo").click()
    expect(dice.code).to_contain_text("After reading the input")
    expect(Bench(page, "fuel").root.get_by_label("Single-trip form")).to_be_checked()


@pytest.mark.sweep
def test_a_compiler_that_does_not_load_leaves_the_stored_verdict(page, tmp_path):
    (tmp_path / "_static").mkdir()
    for part in [HTML / "chapters", *HTML.glob("_static/*")]:
        if part.name != "compiler":
            (tmp_path / part.relative_to(HTML)).symlink_to(part)
    bench = with_work(page, "stairs", WORK, tmp_path.as_uri())
    assert bench.judge() == "not_judged"
    page.reload()
    expect(bench.verdict).to_have_attribute("data-verdict", "accepted")
    assert store(page, "get", "verdict/stairs") == WORK["verdict/stairs"]


def test_inputs_are_added_removed_and_bounded(page):
    bench = Bench(page, "stairs")
    sample = bench.input.input_value()
    bench.input.fill("0")
    for text in "123":
        bench.press("add")
        page.keyboard.type(text)
    bench.press("sample")
    bench.press("add")
    expect(bench.root.get_by_text("Remove one first")).to_be_in_viewport()
    bench.root.get_by_role("button", name="Remove").nth(1).click()
    page.reload()
    expect(bench.inputs).to_have_count(4)
    assert [box.input_value() for box in bench.inputs.all()] == [*"023", sample]
