"""The editor: what it keeps, what it refuses, and how it is used."""

import base64

import pytest
from playwright.sync_api import expect

import students
from features import evaluate
from saved_work import (
    KEY,
    STARTER,
    fill_storage,
    in_both_browsers,
    open_editor,
    second_tab,
    store,
    undo,
    violations,
)

pytest_plugins = ["firefox", "saved_work"]

LIMIT = 256 * 1024
SOURCE = (
    '#include <cstdio>\nint main() { // 똠방각하\n  puts("한글"); return x + 1;\n}\n'
)
PASTE = """(area, [piece, count]) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", piece.repeat(count));
  area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


def text(page):
    return page.evaluate("editor.text()")


def replace(page, new):
    return page.evaluate("text => editor.replace(text)", new)


def start(page, site, default=STARTER):
    page.goto(site.url("index"))
    area = open_editor(page, default)
    area.focus()
    return area


@in_both_browsers
def test_typing_survives_an_immediate_reload_and_back(tab, site):
    start(tab, site)
    # The reload starts in the very task that changes the text.
    tab.evaluate("""void document.addEventListener("keydown", ({ key }) =>
      key === "Enter" && location.reload())""")
    tab.keyboard.type("// a")
    with tab.expect_event("load"):
        tab.keyboard.press("Enter")
    open_editor(tab).focus()
    assert text(tab) == f"// a\n{STARTER}"
    tab.keyboard.type("b")
    tab.goto(site.url("chapters/dice/index"))
    tab.go_back()
    open_editor(tab)
    assert text(tab) == f"b// a\n{STARTER}"


@pytest.mark.sweep
def test_an_unchanged_text_follows_a_rebuilt_book_and_a_changed_one_stays(page, site):
    start(page, site)
    page.keyboard.type("a")
    page.keyboard.press("Backspace")
    assert (store(page, "all"), page.evaluate("changes")) == ({}, 2)
    start(page, site, "second")
    page.keyboard.type("a")
    start(page, site, "third")
    assert text(page) == "asecond"


@pytest.mark.sweep
@in_both_browsers
def test_what_was_replaced_comes_back_after_a_reload(tab, site):
    start(tab, site)
    tab.keyboard.type("mine")
    replace(tab, "a file\r\n")
    replace(tab, STARTER)
    assert store(tab, "get", KEY) is None
    start(tab, site)
    tab.keyboard.type("later")
    start(tab, site)
    for earlier in ("a file\n", f"mine{STARTER}"):
        undo(tab)
        assert text(tab) == earlier
    # Undoing too far loses nothing either.
    start(tab, site)
    undo(tab)
    undo(tab)
    assert text(tab) == f"later{STARTER}"


@pytest.mark.sweep
@in_both_browsers
def test_a_second_tab_follows(tab, site):
    start(tab, site)
    other = second_tab(tab, site.url("chapters/dice/index"))
    open_editor(other).focus()
    other.keyboard.type("abc")
    expect(tab.locator(".cm-content")).to_contain_text("abcint")
    assert tab.evaluate("changes") > 0
    replace(tab, STARTER)
    expect(other.locator(".cm-content")).not_to_contain_text("abc")


@pytest.mark.sweep
def test_a_stale_tab_takes_the_newer_text_and_can_undo_to_its_own(page, site):
    start(page, site)
    # A page hears nothing of its own writes, just as a frozen tab of others'.
    store(page, "set", KEY, {"text": "newer"})
    page.keyboard.type("a")
    assert text(page) == store(page, "get", KEY)["text"] == "newer"
    undo(page)
    assert text(page) == f"a{STARTER}"


def test_a_page_kept_for_back_catches_up(page, site):
    area = start(page, site)
    store(page, "set", KEY, {"text": "newer"})
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: 1}))")
    expect(area).to_have_text("newer")


@in_both_browsers
def test_tab_indents_at_work_and_leaves_otherwise(tab, site):
    area = start(tab, site, "")
    tab.keyboard.press("Tab")
    expect(tab.get_by_role("button", name="Undo")).to_be_focused()
    tab.keyboard.press("Shift+Tab")
    tab.keyboard.type("if (a) {\nb;")
    tab.keyboard.press("Tab")
    tab.keyboard.press("Control+End")
    assert text(tab) == "if (a) {\n    b;\n}"
    expect(tab.locator(".cm-matchingBracket")).to_have_count(2)
    expect(tab.locator(".editor")).to_contain_text("press Esc and then Tab")
    tab.keyboard.press("Escape")
    tab.keyboard.press("Tab")
    expect(area).not_to_be_focused()


def test_brackets_close_and_names_complete(page, site):
    start(page, site, "")
    page.keyboard.type("int total_fee = f(v[0")
    assert text(page) == "int total_fee = f(v[0])"
    page.keyboard.type("]);\n")
    for typed, name in (("to", "total_fee"), (" = lower_b", "lower_bound")):
        page.keyboard.type(typed)
        expect(page.get_by_role("option", selected=True)).to_have_text(name)
        # CodeMirror ignores a key that comes within 75 ms of the list.
        page.wait_for_timeout(100)
        page.keyboard.press("Enter" if typed == "to" else "Tab")
    page.keyboard.type(" + ma")
    expect(page.get_by_role("listbox")).to_be_visible()
    page.keyboard.type("x")
    expect(page.get_by_role("listbox")).to_be_hidden()
    assert text(page) == "int total_fee = f(v[0]);\ntotal_fee = lower_bound + max"


def test_it_finds_and_replaces_in_either_language_and_says_that_it_saves(page, site):
    start(page, site, "int a; int b;")
    page.keyboard.press("Control+f")
    page.get_by_role("textbox", name="찾을 말").press_sequentially("int")
    page.click('.language-switch [value="en"]')
    page.get_by_role("textbox", name="Replace").press_sequentially("long")
    page.get_by_role("button", name="replace all").click()
    assert text(page) == "long a; long b;"
    page.keyboard.press("Control+s")
    expect(page.locator(".editor-status")).to_contain_text("Saved.")
    fill_storage(page)
    replace(page, "more than there is room for" * 9)
    page.keyboard.press("Control+s")
    expect(page.locator(".editor-status")).to_contain_text("Not saved.")


def test_stray_characters_are_shown_and_mended_in_one_step(page, site):
    pasted = "int\u00a0a\u200b = f(“\uff01”)\uff1b // it\u2019s"
    start(page, site, pasted)
    expect(page.locator(".editor-stray, .cm-specialChar")).to_have_count(5)
    page.get_by_role("button", name="Mend them").click()
    assert text(page) == 'int a = f("\uff01"); // it\u2019s'
    expect(page.locator(".editor-stray, .editor-strays")).to_have_count(0)
    undo(page)
    assert text(page) == pasted


def test_korean_is_composed_in_place(page, site):
    start(page, site, "")
    keyboard = page.context.new_cdp_session(page)
    for steps in ("ㅎ하한", "ㄱ그글"):
        for step in steps:
            place = {"text": step, "selectionStart": 1, "selectionEnd": 1}
            keyboard.send("Input.imeSetComposition", place)
        keyboard.send("Input.insertText", {"text": steps[-1]})
    page.wait_for_function("editor.text() === '한글'")
    assert store(page, "all") == {KEY: {"text": "한글"}}


@pytest.mark.sweep
def test_a_text_past_the_limit_is_refused(page, site):
    area = start(page, site, "")
    for paste in (["a\n", 6_000_000], ["가", LIMIT // 3 + 1]):
        area.evaluate(PASTE, paste)
        expect(page.get_by_role("alert")).to_contain_text("256 KiB")
    assert not replace(page, "a" * (LIMIT + 1))
    assert page.evaluate("changes") == 0
    area.evaluate(PASTE, ["a" * 63 + "\n", LIMIT // 64])
    expect(page.get_by_role("alert")).to_be_empty()
    page.keyboard.type("b")
    expect(page.get_by_role("alert")).to_contain_text("256 KiB")
    assert len(text(page)) == LIMIT


def test_files_are_read_as_students_save_them(page, site):
    def read(content):
        return evaluate(
            page,
            """async (text) => (await use("source-file"))
              .readSource(new Blob([Uint8Array.fromBase64(text)]))
              .catch((error) => error.reason)""",
            base64.b64encode(content).decode(),
        )

    start(page, site)
    # Its 똠 is in CP949, but not in EUC-KR.
    windows = SOURCE.replace("\n", "\r\n")
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp949"):
        assert read(windows.encode(encoding)) == SOURCE, encoding
    assert read(f"\ufeff{windows}".encode("utf-16-be")) == SOURCE
    # However little of a long program is not ASCII.
    for comment, encodings in (
        ("합", ["cp949", "utf-8"]),
        ("20315 김철수", ["cp949"]),
        ("café – it’s", ["cp1252", "utf-8"]),
        ("Müller ±1", ["cp1252"]),
        ("🎲\u00a0\u3000", ["utf-16", "utf-8"]),
    ):
        source = f"{students.DICE * 9}// {comment}\n"
        for encoding in encodings:
            assert read(source.encode(encoding)) == source, (comment, encoding)
    assert read(b"") == ""
    assert read(("\r\n" * LIMIT).encode("utf-16")) == "\n" * LIMIT
    assert "256 KiB" in read(b"a" * (LIMIT + 1))["ko"]
    for binary in (
        b"\x7fELF\x02\x01\x01\x00",
        b"\xff\xd8\xff\xe0",
        b"PK\x03\x04\x14\x00",
    ):
        assert "not a text file" in read(binary)["en"]


def test_a_dropped_file_takes_the_place_of_the_text(page, site):
    area = start(page, site)
    drop = """(area, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "a.cpp"));
      area.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    }"""
    area.evaluate(drop, [0, 1, 2])
    expect(page.get_by_role("alert")).to_contain_text("not a text file")
    area.evaluate(drop, list("// 주사위".encode("cp949")))
    expect(area).to_have_text("// 주사위")


def test_marks_stand_at_their_lines_until_those_are_edited(page, site):
    start(page, site, SOURCE)
    marks = [
        {"line": 3, "column": 22, "severity": "error", "text": "<b>x</b> is unknown"},
        {"line": 99, "column": 99, "severity": "warning", "text": "past the end"},
    ]
    page.evaluate("marks => editor.mark(marks)", marks)
    expect(page.locator(".editor-spot")).to_have_text("x")
    page.keyboard.press("Enter")
    under_its_line = page.locator(".cm-line:has-text('puts') + .editor-mark")
    expect(under_its_line).to_contain_text("<b>x</b> is unknown")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    page.keyboard.type("a")
    assert "\na  puts" in text(page)
    expect(page.locator(".editor-mark")).to_contain_text("past the end")
    page.evaluate("editor.mark([])")
    expect(page.locator(".editor-mark")).to_have_count(0)
    page.evaluate("editor.close()")
    expect(page.locator(".editor")).to_have_count(0)


@pytest.mark.sweep
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_editor_suits_a_phone(browser, site, scheme):
    size = {"width": 360, "height": 640}
    page = browser.new_page(viewport=size, has_touch=True, color_scheme=scheme)
    area = start(page, site, SOURCE + "long_" * 40)
    page.click('.language-switch [value="ko"]')
    expect(area).to_have_accessible_name("내 코드")
    expect(area).to_have_css("font-size", "16px")
    area.tap()
    page.keyboard.type("qq")
    for name, count in (("되돌리기", 0), ("다시 하기", 1)):
        page.get_by_role("button", name=name).tap()
        assert text(page).count("qq") == count
        expect(area).to_be_focused()
    page.evaluate("""editor.mark(["error", "warning"].map(
      (severity) => ({ line: 2, column: 1, severity, text: "A message" })))""")
    colours = "spans => new Set(spans.map(s => getComputedStyle(s).color)).size"
    assert area.locator(".k, .s, .c").evaluate_all(colours) == 3
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert violations(page) == []
    page.close()


def test_the_editor_ships_with_its_licences_and_no_page_loads_it(site):
    licences = (site.html / "_static" / "app-licenses.txt").read_text("utf-8")
    assert {"@codemirror/view", "@lezer/cpp"} <= set(licences.splitlines())
    assert "Permission is hereby granted" in licences
    assert not site.read("index").select("script[src*=editor]")
