"""Nothing that a reader does in a figure or a box is lost."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from live_pages import (
    HTML,
    button,
    cell,
    drag,
    enter,
    field,
    move,
    open_boxes,
    open_figure,
    says,
    settled,
    station,
)
from saved_work import in_both_browsers, second_tab, store
from sweeps import sweep

pytest_plugins = ["firefox", "saved_work"]

# What readers have on their disks: never edit it.
SAMPLE = Path(__file__).parents[1] / "data" / "saved-figures-1.json"
PROGRESS = (HTML / "chapters" / "progress.html").as_uri()
KART = "figure/chapters/kart/index/kart"


def press(name):
    return lambda panel: button(panel, name).click()


def hold_up_arrow(panel):
    field(panel, "A").focus()
    for _ in range(3):
        panel.page.keyboard.down("ArrowUp")
    panel.page.keyboard.up("ArrowUp")
    expect(field(panel, "A")).to_have_value("4")


GESTURES = {
    "kart": [
        press("1"),
        press(move(4, 5, 0)),
        press("2"),
        press(move(6, 7, 0)),
        press("Best route"),
        press("Restart"),
    ],
    "kart-table": [press("Trace back one roll"), press("Cell 18"), press("Reset")],
    "dice": [lambda dice: enter(dice, "N", 10), hold_up_arrow],
    "chess": [
        press("Clear"),
        lambda chess: cell(chess, 2, 2).click(),
        press("Paint regions"),
        lambda chess: drag(cell(chess, 0, 0), cell(chess, 0, 4)),
        press("New region"),
        press("The book's answer"),
    ],
    "fuel": [
        lambda fuel: drag(station(fuel, 450), station(fuel, 200)),
        press("Remove"),
        press("Add a station"),
        press("Back to the sample"),
    ],
}


def shown(panel):
    return settled(panel).evaluate("""(panel) => [
      panel.textContent,
      panel.querySelector(".live-stage svg").outerHTML,
      [...panel.querySelectorAll("input")].map((input) => input.value),
      [...panel.querySelectorAll("button")].map((b) => [b.ariaPressed, b.ariaDisabled]),
    ]""")


def leave_and_come_back(page):
    here = page.url
    page.click('.neighbours [rel="next"]')
    page.wait_for_url(lambda url: url != here)
    page.go_back()
    expect(page.locator(":is(.live, .try-boxes).ready").first).to_be_visible()


@in_both_browsers
@pytest.mark.parametrize("name", sweep(GESTURES, "dice"))
def test_after_leaving_and_back_each_undo_takes_back_one_gesture(tab, name):
    panel = open_figure(tab, name)
    expect(button(panel, "Undo")).to_be_disabled()
    past = [shown(panel)]
    for gesture in GESTURES[name]:
        gesture(panel)
        past.append(shown(panel))
        assert past[-1] != past[-2]
    leave_and_come_back(tab)
    expect(panel).to_be_visible()
    while len(past) > 1:
        assert shown(panel) == past.pop()
        button(panel, "Undo").press("Enter" if len(past) % 2 else "Control+z")
    assert shown(panel) == past[0]
    assert store(tab, "all") == {}


@in_both_browsers
def test_control_z_in_a_field_is_the_figures_undo(tab):
    dice = open_figure(tab, "dice")
    before = shown(dice)
    for keys in (["ArrowUp"], ["End", "7", "7"]):
        for key in keys:
            field(dice, "N").press(key)
        assert shown(dice) != before
        field(dice, "N").press("Control+z")
        assert shown(dice) == before


@pytest.mark.sweep
@in_both_browsers
def test_a_number_survives_a_reload_at_the_very_key(tab):
    dice = open_figure(tab, "dice")
    field(dice, "N").press("End")
    tab.evaluate("void document.addEventListener('input', () => location.reload())")
    with tab.expect_event("load"):
        tab.keyboard.press("7")
    expect(field(dice, "N")).to_have_value("37")
    button(settled(dice), "Undo").click()
    expect(field(dice, "N")).to_have_value("3")
    assert store(settled(dice).page, "all") == {}


@pytest.mark.sweep
def test_a_bar_that_is_pressed_just_after_typing_is_the_one_chosen(page):
    fuel = open_figure(page, "fuel")
    station(fuel, 100).click()
    field(settled(fuel), "Position").fill("350")
    station(fuel, 200).click()
    expect(station(settled(fuel), 350)).to_be_visible()
    expect(field(fuel, "Position")).to_have_value("200")


@in_both_browsers
def test_the_boxes_keep_their_texts(tab):
    solver, checker = open_boxes(tab, "dice")
    solver.locator("textarea").fill("3 1 2 3 4 5 6")
    checker.locator("textarea").fill("69")
    leave_and_come_back(tab)
    button(checker, "Check").click()
    says(checker, "the answer is 69")
    says(checker, "Accepted")


@pytest.mark.sweep
def test_tabs_share_a_figure_and_damaged_work_does_no_harm(page):
    kart = open_figure(page, "kart")
    other = second_tab(page, page.url)
    button(other.locator(".live-panel"), "Restart").click()
    says(kart, "Cell 1, with 0 lucci")
    button(kart, move(6, 7, 0)).click()
    says(other.locator(".live-panel"), "Cell 7")
    store(other, "set", KART, {"states": ["4 13 0 0 102", None, "<img src=x>"]})
    says(kart, "cannot be read")
    button(kart, "Undo").click()
    says(kart, "Cell 2, with 2 lucci")
    store(other, "set", KART, {"states": 7})
    store(other, "set", "box/kart/output", {"text": 7})
    store(other, "set", "box/kart/input", {"text": "1" * 300_000})
    says(kart, "Accepted")
    expect(page.locator(".try-boxes .from-paste textarea")).to_have_value("5 19\n")


@pytest.mark.sweep
def test_the_sample_imports_without_loss_and_is_exported_and_cleared(page):
    work = json.loads(SAMPLE.read_bytes())["work"]
    page.goto(PROGRESS)
    page.click('.language-switch [value="en"]')
    mine = {KART: {"states": ["4 13 0 0 607"]}, "box/dice/output": {"text": "mine"}}
    store(page, "setAll", list(mine.items()))
    damaged = SAMPLE.read_bytes().replace(b'"10 41"', b"10")
    file = {"name": "work.json", "mimeType": "application/json", "buffer": damaged}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("status")).to_contain_text("damaged")
    page.locator("input[type=file]").set_input_files(SAMPLE)
    page.get_by_role("checkbox", name="dice · output").check()
    button(page.get_by_role("dialog"), "Import").click()
    expect(page.get_by_role("status")).to_contain_text("boxes: 2. Figures: 5.")
    with page.expect_download() as download:
        button(page, "Export").click()
    merged = {KART: {"states": ["4 13 0 0 607", "6 19 4 13 114"]}}
    assert json.loads(download.value.path().read_bytes())["work"] == work | merged

    _, checker = open_boxes(page, "dice")
    button(checker, "Check").click()
    says(checker, "Accepted: the answer is 45")
    for name, present, earlier in (
        ("chess", "The bounds meet: M = 2", "M = 9"),
        ("dice", "sum is 15", "sum is 69"),
        ("fuel", "At 100 km the truck has 0 L", "pays 700"),
        ("kart-table", "9 + 2 = 11", "19 + 3 = 22"),
        (
            "kart",
            "Cell 14, with 9 lucci. The target is cell 19. Rolls left: 1",
            "Cell 7",
        ),
    ):
        panel = open_figure(page, name)
        says(panel, present)
        button(panel, "Undo").click()
        says(panel, earlier)

    progress = second_tab(page, PROGRESS)
    button(progress, "Clear my work").click()
    button(progress, "Delete everything").click()
    says(panel, "Accepted")
    assert store(progress, "all") == {}
