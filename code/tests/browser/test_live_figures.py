"""Plays each live figure in Chromium, by mouse and keyboard."""

import pytest
from playwright.sync_api import expect

from live_pages import (
    MISSION_ONE,
    SPARE_HEIGHT,
    button,
    cell,
    downloaded,
    drag,
    enter,
    field,
    move,
    native,
    open_figure,
    says,
    settled,
    station,
)


def test_mission_one_by_mouse_earns_twenty_points_and_can_be_saved(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    kart = open_figure(page, "kart")
    button(kart, "1").click()
    button(kart, move(2, 3, 0)).click()
    says(kart, "Cell 3, with 0 lucci")
    button(kart, "Undo").click()
    says(kart, "Cell 1, with 0 lucci")
    for step in MISSION_ONE:
        button(kart, move(*step)).click()
    says(kart, "Points: 20")
    route = native("kart", given=b"4 13").stdout
    assert downloaded(kart) == route
    button(kart, "Copy").click()
    expect(button(kart, "Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == route.decode()
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(); }")
    kart.locator("[data-copy]").click()
    expect(kart.get_by_role("alert")).to_contain_text("did not allow copying")
    assert page.evaluate("getSelection().toString()").strip() == route.decode().strip()


def test_the_keyboard_keeps_its_place_on_the_kart_board(page):
    kart = open_figure(page, "kart")
    button(kart, "Restart").click()
    enter(kart, "N", "20")
    says(kart, ": 20.")
    button(kart, move(6, 7, 0)).focus()
    page.keyboard.press("Enter")
    expect(button(kart, move(6, 13, 3))).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    says(kart, "Cell 17, with 1 lucci")
    expect(button(kart, move(6, 23, 2))).to_be_focused()


@pytest.mark.sweep
def test_the_best_route_is_the_programs_at_the_largest_size(page):
    kart = open_figure(page, "kart")
    enter(kart, "N", "100000")
    enter(kart, "X", "64")
    button(kart, "Best route").click()
    says(kart, "are the most")
    assert downloaded(kart) == native("kart", given=b"100000 64").stdout


def test_the_table_steps_forwards_and_traces_back(page):
    table = open_figure(page, "kart-table")
    enter(table, "r", "4")
    button(table, "One more roll").click()
    button(table, "Cell 18").click()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    says(table, "9 + 2 = 11")
    button(table, "Trace back one roll").click()
    says(table, "r = 4: cell 13")


def test_the_cube_follows_typing_and_keeps_bad_text_as_text(page):
    dice = open_figure(page, "dice")
    field(dice, "N").clear()
    page.keyboard.type("100000000")
    says(dice, native("dice", given=b"100000000 1 2 3 4 5 6").stdout.decode().strip())
    bad = "<img/src=x>"
    enter(dice, "B", bad)
    for language, error in (
        ("en", "B: type a whole number from 1 to 50. The figure still uses 2."),
        (
            "ko",
            "B: 1 이상 50 이하의 정수를 입력하세요. "
            "그림에는 이전 값(2)을 그대로 씁니다.",
        ),
    ):
        page.click(f'.language-switch [value="{language}"]')
        first = dice.get_by_role("status").locator("p").first
        expect(first).to_have_text(error, use_inner_text=True)
    expect(field(dice, "B")).to_have_value(bad)
    expect(dice.locator("img")).to_have_count(0)
    field(dice, "B").press("ArrowUp")
    expect(field(dice, "B")).to_have_value("3")


@pytest.mark.sweep
def test_raising_a_face_adds_what_the_book_says(page):
    dice = open_figure(page, "dice")
    enter(dice, "N", "10")
    for face, gain in zip("ABCDEF", (424, 72, 4, 0, 0, 0), strict=True):
        button(dice, f"Increase {face}").click()
        says(dice, f"sum is {580 + gain}.")
        button(dice, f"Decrease {face}").click()


def empty_board(page, piece, n):
    chess = open_figure(page, "chess")
    button(chess, piece).click()
    enter(chess, "N", str(n))
    button(chess, "Clear").click()
    return chess


def test_the_chess_bounds_close_by_keyboard_and_by_dragging(page):
    chess = empty_board(page, "Rook", 3)
    cell(chess, 0, 0).focus()
    for key in ("Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    says(chess, "one piece attacks the other")
    for key in ("Enter", "ArrowDown", "Space", "ArrowDown", "ArrowRight", "Space"):
        page.keyboard.press(key)
    says(chess, "3 ≤ M ≤ 9")
    for row, state in enumerate(("3 ≤ M ≤ 7", "3 ≤ M ≤ 5", "The bounds meet: M = 3")):
        button(chess, "New region").click()
        expect(field(chess, "Region")).to_have_value(str(row + 1))
        settled(chess)
        drag(cell(chess, row, 0), cell(chess, row, 2))
        says(chess, state)


def test_stations_are_stepped_through_moved_repriced_and_added(page):
    fuel = open_figure(page, "fuel")
    says(fuel, "pays 450550 and the hasty greedy 456100")
    station(fuel, 150).click()
    button(fuel, "Next station").click()
    says(fuel, "fills up: 200 L")
    drag(station(fuel, 450), station(fuel, 200))
    expect(field(fuel, "Position")).to_have_value("200")
    enter(fuel, "Price", "5")
    button(fuel, "Add a station").click()
    trip = b"500\n100 999\n150 888\n200 777\n200 5\n300 999\n400 1009\n500 1399\n"
    says(fuel, f"pays {int(native('fuel', given=trip).stdout)} and")
    button(fuel, "Remove").click()
    expect(station(fuel, 50)).to_have_count(0)
    button(fuel, "Remove").click()
    says(fuel, "Impossible")


@pytest.mark.sweep
def test_the_hasty_greedy_loses_at_the_prices_that_the_book_says(page):
    fuel = open_figure(page, "fuel")
    station(fuel, 150).click()
    for price, loss in ((777, 0), (778, 11050), (999, 0), (998, 50)):
        enter(fuel, "Price", str(price))
        says(fuel, f"(a difference of {loss})")


@pytest.mark.sweep
def test_a_refused_number_leaves_the_figure_as_it_was_before_the_typing(page):
    fuel = open_figure(page, "fuel")
    station(fuel, 150).click()
    expect(field(fuel, "Position")).to_have_value("150")
    field(fuel, "Position").select_text()
    page.keyboard.type("55")
    expect(station(fuel, 55)).to_be_visible()  # After a pause.
    page.keyboard.type("0")
    says(
        fuel, "Position: type a whole number from 0 to 500. The figure still uses 150."
    )
    expect(station(fuel, 150)).to_be_visible()
    expect(station(fuel, 55)).to_have_count(0)
    button(fuel, "Undo").click()
    expect(field(fuel, "Position")).to_have_value("150")

    for position in (300, 400):
        station(fuel, position).click()
        enter(settled(fuel), "Position", 200)
        settled(fuel)
    button(fuel, "Step by step").click()
    says(fuel, "it is full already, and buys nothing")


@pytest.mark.sweep
def test_the_table_and_its_explanation_fit_a_laptop(page):
    page.set_viewport_size({"width": 1366, "height": 650})
    table = open_figure(page, "kart-table")
    for language in ("ko", "en", "both"):
        page.click(f'.language-switch [value="{language}"]')
        assert table.evaluate(SPARE_HEIGHT, ".live-picture, .live-status, button") >= 0
