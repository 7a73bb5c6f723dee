"""Edit, Run tests, Stop and Reset, under a listing and a whole program."""

from pathlib import Path
from urllib.parse import urlparse

import pytest
from playwright.sync_api import expect

from books import Book, data_of
from live_pages import HTML, assert_accessible, button, native

pytest_plugins = ["firefox"]

PAGE = (HTML / "chapters" / "dice" / "code.html").as_uri()
LISTING = "[data-listings*='puri::dice::cheapest_corner']"
TEST = "[data-listings*='two opposite ones never show together']"
CLAIM = "CHECK(cheapest_corner({5, 1, 4, 3, 1, 2}) == std::array{1, 2, 3})"
SORT = "std::ranges::sort(corner);"


def open_page(page):
    page.goto(PAGE)
    page.click('.language-switch [value="en"]')
    return page


@pytest.fixture(scope="module")
def loaded_page(browser):
    """Loading the compiler takes seconds, so most tests share one page."""
    context = browser.new_context(viewport={"width": 1440, "height": 900})
    errors = []
    context.on("weberror", lambda error: errors.append(str(error.error)))
    yield open_page(context.new_page())
    context.close()
    assert errors == []


@pytest.fixture
def shared_page(loaded_page):
    """With the book's code, since an edit counts in all of the page's tests."""
    for reset in loaded_page.locator(".editing [data-action=reset]").all():
        reset.dispatch_event("click")
    expect(loaded_page.locator(".own-label")).to_have_count(0)
    return loaded_page


def change(box, old, new):
    """Type the book's text, with one change, over what the editor holds."""
    if button(box, "Edit").is_visible():
        button(box, "Edit").click()
    button(box, "Reset").click(force=True)
    text = box.locator(".highlight-cpp pre").text_content()
    assert old in text
    box.locator(".cm-content").focus()
    box.page.keyboard.press("ControlOrMeta+a")
    box.page.keyboard.insert_text(text.rstrip().replace(old, new))


def run(box, result):
    box.locator("[data-action=run]").click()
    expect(box).not_to_have_attribute("data-result", "running", timeout=120_000)
    assert box.get_attribute("data-result") == result, box.inner_text()


def break_and_mend(page):
    box = page.locator(LISTING)
    change(box, SORT, "")
    run(box, "failed")
    expect(box.locator(".run-failure").first).to_contain_text(CLAIM)
    expect(box.locator(".run-failure").first).to_contain_text("{2, 1, 3} == {1, 2, 3}")
    button(box, "Reset").click()
    expect(box.locator(".run-status")).to_contain_text("before your change")
    run(box, "passed")
    expect(box.locator(".run-failure")).to_have_count(0)


def test_a_broken_listing_shows_the_claim_and_the_values(shared_page):
    break_and_mend(shared_page)


@pytest.mark.firefox
def test_firefox_tests_a_listing_and_keeps_the_edit(firefox_page):
    break_and_mend(open_page(firefox_page))
    change(firefox_page.locator(LISTING), SORT, "// 내 코드")
    firefox_page.reload()
    expect(firefox_page.locator(f"{LISTING} .cm-content")).to_contain_text("내 코드")


@pytest.mark.sweep
def test_a_compilers_message_is_at_the_line_that_the_reader_sees(shared_page):
    box = shared_page.locator(LISTING)
    change(box, SORT, "\n  sorted(corner);")
    run(box, "compile_error")
    expect(box.locator(".run-text")).to_contain_text("dice::cheapest_corner:5:3: error")
    expect(box.locator(".editor-spot")).to_have_text("sorted")


@pytest.mark.sweep
def test_a_crash_is_shown_under_its_test(shared_page):
    box = shared_page.locator(LISTING)
    change(box, SORT, 'std::puts("<b>so far</b>"); std::fflush(0); corner[die.a] = 0;')
    run(box, "failed")
    expect(box.locator("li")).to_contain_text("An index is outside its array")
    expect(box.locator(".run-text")).to_have_text("<b>so far</b>")


def test_stop_ends_an_endless_loop_and_the_next_run_works(shared_page):
    box = shared_page.locator(LISTING)
    change(box, SORT, "while (die.a > 0) {}")
    button(box, "Run tests").press("Enter")
    expect(box.locator(".run-status")).to_contain_text("Running")
    shared_page.keyboard.press("Tab")
    shared_page.keyboard.press("Enter")
    expect(box).to_have_attribute("data-result", "stopped")
    expect(button(box, "Run tests")).to_be_focused()
    button(box, "Reset").click()
    run(box, "passed")


@pytest.mark.sweep
def test_a_test_case_can_be_changed_and_must_stay_a_test(shared_page):
    box = shared_page.locator(TEST)
    change(box, "{1, 3, 4}", "{1, 3, 5}")
    run(box, "failed")
    expect(box.locator(".editor-mark")).to_contain_text("{1, 3, 4} == {1, 3, 5}")
    change(box, 'TEST_CASE("two opposite ones never show together")', "void no_test()")
    run(box, "failed")
    expect(box.locator(".run-status")).to_contain_text("no test to run")


@pytest.mark.sweep
def test_an_edited_listing_is_labelled_and_counts_in_the_pages_tests(shared_page):
    box, test = shared_page.locator(LISTING), shared_page.locator(TEST)
    change(box, SORT, "corner[0] = 9;")
    expect(box.locator(".code-bar")).to_contain_text("Your version")
    run(test, "failed")
    expect(test).to_contain_text("your version of: dice::cheapest_corner")
    button(box, "Reset").click()
    expect(box.locator(".code-bar")).not_to_contain_text("Your version")
    expect(test.locator(".run-status")).to_contain_text("before your change")
    run(test, "passed")


@pytest.mark.sweep
def test_a_lost_brace_is_reported_at_the_readers_line(shared_page):
    box = shared_page.locator(LISTING)
    change(box, "return corner;\n}", "return corner;")
    shared_page.keyboard.press("Control+Enter")
    expect(box).to_have_attribute("data-result", "compile_error", timeout=120_000)
    last = box.locator(".cm-line").count()
    expect(box.locator(".run-result")).to_contain_text(f"line {last}: A }} is missing")
    expect(box.locator(".editor-mark").first).to_contain_text("}가 모자랍니다")


def test_a_whole_program_runs_on_the_sample_and_on_the_readers_input(shared_page):
    shared_page.locator(".whole-program summary").first.click()
    box = shared_page.locator("[data-program]").first
    given = box.get_by_role("textbox", name="Input")
    for text in (given.input_value(), "1000\n9 8 7 6 5 4\n"):
        given.fill(text)
        run(box, "passed")
        answer = native("dice", given=text.encode()).stdout.decode()
        expect(box.locator(".run-text")).to_have_text(answer)

    change(
        box, "int main() {", "int main() { int k; std::cin >> k; return k / (k - 1000);"
    )
    with shared_page.expect_download() as download:
        box.locator(".download").click()
    lines = download.value.path().read_text(encoding="utf-8").split("\n")
    [line] = [i for i, text in enumerate(lines, start=1) if "k - 1000" in text]
    run(box, "failed")
    expect(box.locator(".run-status")).to_contain_text(
        f"Line {line}: This divides by zero"
    )


@pytest.mark.sweep
def test_an_edited_box_with_its_result_is_accessible(shared_page):
    box = shared_page.locator(LISTING)
    change(box, SORT, "")
    run(box, "failed")
    assert_accessible(shared_page, box)
    shared_page.set_viewport_size({"width": 1440, "height": 900})
    shared_page.click('.language-switch [value="en"]')


def test_reading_loads_nothing_and_an_edit_survives_a_reload(page):
    loaded = []
    page.on("request", lambda r: loaded.append(Path(urlparse(r.url).path).name))
    box = open_page(page).locator(LISTING)
    heavy = ("listing-code", "editor", "judge", "compiler", "program", "llvm", "files")
    assert [name for name in loaded if name.startswith(heavy)] == []
    change(box, SORT, "// 내 코드")
    assert [name for name in loaded if name.startswith("llvm-")] == []
    page.reload()
    expect(box.locator(".cm-content")).to_contain_text("내 코드")
    button(box, "Reset").click()
    expect(box.locator(".cm-content")).to_contain_text(SORT)
    button(box, "Undo").click()
    expect(box.locator(".cm-content")).to_contain_text("내 코드")


def test_a_listings_tests_are_found_through_callers_and_other_headers(tmp_path):
    def header(name, includes, code, tests):
        lines = ["#pragma once", *(f'#include "{file}.hpp"' for file in includes), code]
        lines.append("#ifdef PURI_TESTS")
        lines += [f'TEST_CASE("{test}") {{ {body}; }}' for test, body in tests.items()]
        book.write(f"code/pick/{name}.hpp", "\n".join([*lines, "#endif\n"]))

    book = Book(tmp_path)
    idea = "int inner() { return 1; }\nint outer() { return inner(); }\nint far() {}"
    header("idea", [], idea, {"by a caller": "outer()", "of nothing": '"inner"'})
    header("twin", ["idea"], "", {"in a twin": "inner()"})
    figure = "int draws() { return far(); }"
    header("figure", ["twin"], figure, {"heavy": "inner()", "only way": "draws()"})
    book.page("a", ".. listing:: inner\n\n.. listing:: far\n")
    book.must_build()
    listings = data_of(book.html, "listing-code")["listings"]
    assert listings["inner"]["tests"] == ["by a caller", "in a twin"]
    assert listings["far"]["tests"] == ["only way"]
