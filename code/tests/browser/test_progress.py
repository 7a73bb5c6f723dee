"""The progress page: what is solved, and exporting, importing and clearing."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from features import evaluate
from saved_work import (
    KEY,
    PROBLEMS,
    STARTER,
    add_progress_page,
    fill_storage,
    in_both_browsers,
    open_editor,
    second_tab,
    served,
    store,
    violations,
)

pytest_plugins = ["firefox", "saved_work"]

# What readers have on their disks. Add a sample for a new version: never edit one.
SAMPLE = Path(__file__).parents[1] / "data" / "saved-work-1.json"
WORK = json.loads(SAMPLE.read_bytes())["work"]
LISTING = "listing/puri::dice::count_dice"


def verdict(score, time):
    name = "accepted" if score == 100 else "wrong_answer"
    return {"verdict": name, "solved": score == 100, "score": score, "time": time}


def file_of(work, version=1):
    return json.dumps({"format": "puri-work", "version": version, "work": work})


def visit(page, site, work=()):
    page.goto(site.url("chapters/progress"))
    page.click('.language-switch [value="en"]')
    assert store(page, "setAll", list(dict(work).items())) == ""


def give(page, text=None):
    content = SAMPLE.read_bytes() if text is None else text.encode()
    file = {"name": "work.json", "mimeType": "application/json", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def press(part, name):
    part.get_by_role("button", name=name, exact=True).click()


def says(page, text):
    expect(page.get_by_role("status")).to_contain_text(text)


@in_both_browsers
def test_the_sample_of_version_1_is_imported_and_shown(tab, site):
    visit(tab, site)
    expect(tab.locator(".next-problem")).to_contain_text("Play kart")
    give(tab)
    says(tab, "Pieces of code: 3. Verdicts: 2.")
    assert store(tab, "all") == WORK
    states = tab.locator(".progress-state .in-en")
    expect(states).to_have_text(["Solved", "Not started", "40 points", "Started"])
    expect(tab.locator(".progress-summary")).to_contain_text("solved 1 of 4")
    tab.click(".next-problem")
    expect(tab.locator("h1")).to_contain_text("Chapter dice")
    open_editor(tab)
    assert tab.evaluate("editor.text()") == WORK[KEY]["text"]


def test_an_export_holds_everything(page, site):
    visit(page, site, WORK)
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").press("Enter")
    exported = download.value.path().read_bytes()
    assert json.loads(exported) == json.loads(SAMPLE.read_bytes())


@pytest.mark.firefox
def test_firefox_exports_too(firefox_page, firefox_download, site):
    visit(firefox_page, site, WORK)
    press(firefox_page, "Export")
    exported = firefox_download("puri-work.json")
    assert json.loads(exported) == json.loads(SAMPLE.read_bytes())


def test_the_next_problem_follows_the_last_verdict_from_another_tab(page, site):
    visit(page, site)
    other = second_tab(page, site.url("index"))
    steps = {"dice": "dice-box", "dice-box": "kart", "kart": "kart-long"}
    for time, (solved, following) in enumerate(steps.items(), start=1):
        store(other, "set", f"verdict/{solved}", verdict(100, time))
        expect(page.locator(".next-problem > * > .in-en")).to_have_text(
            f"Play {following}"
        )
    store(other, "set", "verdict/kart-long", verdict(100, 9))
    expect(page.locator(".progress-summary")).to_contain_text("solved them all")


def test_importing_merges_and_overwrites_only_what_is_ticked(page, site):
    mine = {
        KEY: {"text": "my draft"},
        LISTING: {"text": "my listing"},
        "draft/kart/c": {"text": "only here"},
        "choices/dice": {"language": "c"},
        "verdict/dice": verdict(100, 1),
        "verdict/kart": verdict(0, 2e12),
    }
    visit(page, site, mine)
    dialog = page.get_by_role("dialog")
    give(page)
    dialog.get_by_role("checkbox").first.check()
    dialog.locator("summary").first.click()
    page.keyboard.press("Escape")
    says(page, "Cancelled")
    assert store(page, "all") == mine

    give(page)
    expect(dialog.locator("pre del").first).to_have_text("− my draft")
    expect(dialog.locator("pre ins").first).to_contain_text("+ // 주사위 <b>")
    dialog.get_by_role("checkbox", name="count_dice").check()
    press(dialog, "Import")
    says(page, "kept as it was here: 1")
    best = {"solved": True, "score": 100}
    assert store(page, "all") == WORK | mine | {
        LISTING: WORK[LISTING],
        f"undo/{LISTING}": {"texts": ["my listing"]},
        "verdict/dice": WORK["verdict/dice"] | best,
        "verdict/kart": mine["verdict/kart"] | best,
    }


def test_a_draft_that_an_import_replaced_comes_back(page, site):
    visit(page, site, {KEY: {"text": "mine"}})
    for by_the_editor in (False, True):
        give(page)
        page.get_by_role("checkbox").check()
        press(page.get_by_role("dialog"), "Import")
        says(page, "Imported")
        assert store(page, "get", KEY) == WORK[KEY]
        if by_the_editor:
            page.reload()
            open_editor(page)
        press(page, "Undo" if by_the_editor else "Bring back the replaced texts")
        assert store(page, "get", KEY) == {"text": "mine"}


def test_a_draft_that_changes_while_the_question_is_open_is_kept(page, site):
    visit(page, site, {KEY: {"text": "shown"}})
    give(page)
    page.get_by_role("checkbox").check()
    store(page, "set", KEY, {"text": "newer"})
    press(page.get_by_role("dialog"), "Import")
    says(page, "kept as it was here: 1")
    assert store(page, "get", KEY) == {"text": "newer"}


def test_a_damaged_or_newer_file_changes_nothing(page, site):
    mine = {"draft/kart/c": {"text": "mine"}}
    visit(page, site, mine)
    faults = [
        {KEY: {"text": 1}},
        {KEY: None},
        {KEY: {"text": "a" * 300_000}},
        {"__proto__": {}},
        {"undo/a": {"texts": [1]}},
        {"verdict/dice": verdict(101, 1)},
        {"verdict/dice": verdict(0, "now")},
    ]
    damaged = ["", "null", "{}", file_of(WORK)[:-9], file_of([]), file_of(WORK, "1")]
    for text in damaged + [file_of(WORK | fault) for fault in faults]:
        give(page, text)
        says(page, "damaged")
        give(page, file_of(WORK, version=2))
        says(page, "newer edition")
    assert store(page, "all") == mine


@pytest.mark.sweep
def test_a_file_that_does_not_fit_changes_nothing_unasked(page, site):
    visit(page, site, {"room/a": "x" * 100, "verdict/kart": verdict(0, 1)})
    fill_storage(page)
    store(page, "set", "room/a")
    before = page.evaluate("JSON.stringify(Object.entries(localStorage).sort())")
    give(page, file_of({"verdict/kart": WORK["verdict/kart"], "a/b": 1} | WORK))
    expect(page.get_by_role("dialog")).to_contain_text("no room for the whole file")
    press(page, "Cancel")
    says(page, "Nothing was changed")
    assert (
        page.evaluate("JSON.stringify(Object.entries(localStorage).sort())") == before
    )


@pytest.mark.sweep
def test_the_file_that_a_full_storage_gave_can_be_imported(page, site):
    past = {f"undo/draft/{name}/c": {"texts": ["x" * 250_000]} for name in "abcd"}
    visit(page, site, past)
    fill_storage(page)
    draft = {"text": "the last hour's work " * 100}
    store(page, "set", KEY, draft)
    with page.expect_download() as download:
        press(page, "Download my work")
    rescued = download.value.path().read_text(encoding="utf-8")
    # Into the same full storage, and into an empty one, which is no larger.
    for emptied in (False, True):
        if emptied:
            page.evaluate("localStorage.clear()")
        page.reload()
        page.click('.language-switch [value="en"]')
        assert store(page, "get", KEY) is None
        give(page, rescued)
        press(page, "Import without them")
        says(page, "Pieces of code: 1")
        page.reload()
        assert store(page, "get", KEY) == draft


@pytest.mark.sweep
def test_what_cannot_fit_is_named_and_the_rest_is_imported(page, site):
    visit(page, site)
    give(page, file_of({"huge/a": "x" * 6_000_000, KEY: WORK[KEY]}))
    press(page, "Import without them")
    says(page, "no room for these: huge/a")
    assert store(page, "all") == {KEY: WORK[KEY]}


@pytest.mark.sweep
@pytest.mark.parametrize("granted", [False, True])
def test_a_host_asks_for_lasting_storage_and_says_if_it_is_refused(page, site, granted):
    answer = f"async () => (window.asked = true) && {json.dumps(granted)}"
    page.add_init_script(f"StorageManager.prototype.persist = {answer}")
    with served(site.html) as host:
        page.goto(f"{host}/chapters/progress.html")
        page.click('.language-switch [value="en"]')
        give(page)
        page.wait_for_function("window.asked")
        warning = page.get_by_text("Safari does after a week")
        expect(warning).to_have_count(0 if granted else 1)
        if not granted:
            with page.expect_download() as download:
                press(page, "Download my work")
            assert json.loads(download.value.path().read_bytes())["work"] == WORK


@in_both_browsers
def test_clearing_asks_first_and_empties_open_tabs_too(tab, site):
    visit(tab, site, WORK)
    other = second_tab(tab, site.url("index"))
    expect(open_editor(other)).to_contain_text("주사위")
    late = "({ set }) => void (onpagehide = () => set('late/work', 1))"
    evaluate(other, f"() => use('store').then({late})")
    tab.bring_to_front()
    press(tab, "Clear my work")
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("dialog")).to_have_count(0)
    assert store(tab, "all") == WORK

    press(tab, "Clear my work")
    with other.expect_event("load"):
        press(tab, "Delete everything")
    says(tab, "has been cleared")
    expect(tab.locator('[data-state="new"]')).to_have_count(len(PROBLEMS))
    open_editor(other)
    expect(other.get_by_role("button", name="Undo")).to_be_disabled()
    assert other.evaluate("editor.text()") == STARTER
    assert store(tab, "all") == {}
    other.evaluate("editor.replace('the next student')")
    expect(tab.locator('[data-name="dice"]')).to_have_attribute("data-state", "started")


@pytest.mark.sweep
def test_the_page_and_its_question_are_accessible_on_a_phone(page, site):
    page.set_viewport_size({"width": 360, "height": 640})
    visit(page, site, WORK | {LISTING: {"text": "long " * 50}})
    page.reload()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert violations(page) == []
    give(page)
    page.click("dialog summary")
    assert violations(page) == []
    assert page.get_by_role("dialog").evaluate("d => d.scrollWidth <= d.clientWidth")


@pytest.mark.sweep
def test_a_missing_list_or_title_fails_the_build(book):
    add_progress_page(book)
    generated = book.root / "build" / "generated"
    page = (book.root / "chapters" / "progress.rst").read_text(encoding="utf-8")
    line = page.splitlines().index(".. progress::") + 1
    for name in ("problems/dice-title.txt", "problems.json"):
        (generated / name).unlink()
        fault = f"progress.rst:{line}: WARNING: build/generated/{name} is missing"
        assert fault in book.must_fail()
