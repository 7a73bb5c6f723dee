"""Plays the live figures by touch, on a screen of 360 by 640."""

import pytest
from playwright.sync_api import expect

from live_pages import (
    MISSION_ONE,
    SPARE_HEIGHT,
    button,
    cell,
    enter,
    field,
    middle,
    move,
    open_figure,
    says,
    settled,
    station,
)
from sweeps import sweep

PLACES = """(panel) =>
  [...panel.querySelectorAll("input, button:not(.spot, [data-action=move])")]
  .map((control) => control.getBoundingClientRect())
  .map(({ x, y }) => [x, y - panel.getBoundingClientRect().y].map(Math.round))"""
SMALLEST_TEXT = """(panel) =>
  Math.min(...[...panel.querySelectorAll(".live-stage text")]
  .map((text) => text.getAttribute("font-size") * text.getScreenCTM().d))"""
# The numbers of cells and stations that something comes too close to.
CROWDED = """(panel, [covers, margin]) => {
  const ink = (shape) => {
    const { x, y, width, height } = shape.getBBox();
    const padded = [x, x + width, y - margin, y + height + margin];
    if (shape.tagName !== "text") return padded;
    const [base, size] = ["y", "font-size"].map((name) => +shape.getAttribute(name));
    return [x, x + width, base - 0.74 * size, base];
  };
  const numbers = [...panel.querySelectorAll(":is([data-cell], [data-station]) text")];
  const others = [...panel.querySelectorAll(covers)];
  if (others.length < 5) return "nothing was found";
  return numbers.filter((number) => others.some((other) => {
    const [a, b] = [ink(number), ink(other)];
    const across = a[0] < b[1] + margin && b[0] < a[1] + margin;
    return number !== other && across && a[2] < b[3] && b[2] < a[3];
  })).map((number) => number.textContent);
}"""
# Gestures that change the length of a figure's status, and the size of its picture.
UPHEAVALS = {
    "kart": ["mission=1", "move=607", "x=99", "x=49", "n=39", "best",
             "n=8", "x=48", "best", "n=9", "n=100000"],
    "kart-table": ["r=0", "r=x", "r=1000"],
    "dice": ["n=1", "a=51", "b=", "n=8", "n=100000000"],
    "chess": ["cell=1", "tool=regions", "cell=24", "region=0",
              "n=12", "answer", "n=32", "n=33"],
    "fuel": ["view=steps", "remove", "price=x", "d=1000000000", "d=0"],
}  # fmt: skip


@pytest.fixture
def phone(browser):
    size = {"width": 360, "height": 640}
    context = browser.new_context(viewport=size, has_touch=True, is_mobile=True)
    yield context.new_page()
    context.close()


def slide(element, *shifts):
    """Put a finger on an element, move it to each offset in turn, and lift it."""
    element.evaluate("element => element.scrollIntoView({ block: 'center' })")
    x, y = middle(element)
    screen = element.page.context.new_cdp_session(element.page)
    steps = [("touchMove", [{"x": x + dx, "y": y + dy}]) for dx, dy in shifts]
    for kind, points in [("touchStart", [{"x": x, "y": y}]), *steps]:
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    # It rests first: after a fling, the browser would swallow the next tap.
    element.page.wait_for_timeout(150)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def perform(panel, gesture):
    action, _, value = gesture.partition("=")
    control = panel.locator(
        f'[data-action="{action}"]:is(input, [value="{value}"])'
    ).last
    if control.evaluate("control => control.tagName") == "INPUT":
        control.fill(value)
        control.press("Enter")
    else:
        control.tap()
    settled(panel)


@pytest.mark.parametrize("name", sweep(UPHEAVALS, "dice"))
def test_controls_hold_still_and_a_pictures_text_can_be_read(phone, name):
    panel = open_figure(phone, name)
    places = panel.evaluate(PLACES)
    sizes = [panel.evaluate(SMALLEST_TEXT)]
    for gesture in UPHEAVALS[name]:
        perform(panel, gesture)
        assert panel.evaluate(PLACES) == places, gesture
        sizes.append(panel.evaluate(SMALLEST_TEXT))
    assert 11 <= min(sizes) <= max(sizes) < 100


def test_mission_one_by_touch_on_the_board(phone):
    kart = open_figure(phone, "kart")
    button(kart, "1").tap()
    for step in MISSION_ONE:
        button(kart.locator(".live-stage"), move(*step)).tap()
    says(kart, "Points: 20")


@pytest.mark.sweep
def test_chess_fits_the_screen_and_takes_taps_that_slide(phone):
    chess = open_figure(phone, "chess")
    for language in ("ko", "both", "en"):
        phone.click(f'.language-switch [value="{language}"]')
        assert chess.evaluate(SPARE_HEIGHT, ".live-picture, button, input") >= 0
    button(chess, "Knight").tap()
    enter(chess, "N", 3)
    button(chess, "Clear").tap()
    says(chess, "0 ≤ M ≤ 9")
    slide(cell(chess, 0, 0), (10, 0), (22, 2))
    says(chess, "1 ≤ M ≤ 9")
    button(chess, "Paint regions").tap()
    slide(cell(settled(chess), 0, 0), (5, 6))
    slide(cell(chess, 1, 2), (8, 2), (20, 6))
    says(chess, "1 ≤ M ≤ 8")
    cell(chess, 1, 1).tap()
    says(chess, "neither attacks the other")
    button(chess, "The book's answer").tap()
    says(chess, "M = 5")
    enter(chess, "N", 1217)
    says(chess, "M = 740545: the board is too large to draw")


@pytest.mark.sweep
def test_a_finger_scrolls_over_the_chessboard_and_paints_nothing(phone):
    chess = open_figure(phone, "chess")
    button(chess, "Paint regions").tap()
    before = settled(chess).inner_html()
    slide(cell(chess, 3, 3), (1, -7), (2, -14), (4, -60), (6, -120))
    assert middle(cell(chess, 3, 3))[1] < 320 - 50
    assert settled(chess).inner_html() == before


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "gesture", "parts"),
    [
        ("kart", "best", ".live-picture, .live-status, [data-action=undo]"),
        ("fuel", "next", ".live-picture, .live-status, [data-action=next]"),
    ],
)
def test_a_figure_and_what_is_used_with_it_share_the_screen(
    phone, name, gesture, parts
):
    panel = open_figure(phone, name)
    perform(panel, gesture)
    for language in ("ko", "both", "en"):
        phone.click(f'.language-switch [value="{language}"]')
        assert panel.evaluate(SPARE_HEIGHT, parts) >= 0, language


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "gestures", "covers", "margin"),
    [
        ("kart", ["mission=10", "best"], "svg > rect[rx='8']", 2),
        ("fuel", [], "[data-station] text", 10),
    ],
)
def test_a_figures_numbers_stand_clear(phone, name, gestures, covers, margin):
    panel = open_figure(phone, name)
    for gesture in gestures:
        perform(panel, gesture)
    assert panel.evaluate(CROWDED, [covers, margin]) == []


@pytest.mark.sweep
def test_a_finger_scrolls_over_the_bars_and_drags_them_only_sideways(phone):
    fuel = open_figure(phone, "fuel")
    gap = middle(station(fuel, 400))[0] - middle(station(fuel, 300))[0]
    slide(station(fuel, 300), (gap / 2, 0), (gap, 0))
    expect(field(fuel, "Position")).to_have_value("400")
    button(fuel, "Undo").tap()
    expect(button(fuel, "Undo")).to_be_disabled()

    station(fuel, 150).tap()
    enter(settled(fuel), "Position", 115)
    # The bars, not their buttons, which now lie off their middles.
    for index, position in enumerate((100, 115, 200)):
        phone.touchscreen.tap(
            *middle(settled(fuel).locator(f'[data-station="{index}"] rect'))
        )
        expect(field(fuel, "Position")).to_have_value(str(position))

    before = fuel.inner_html()
    slide(station(fuel, 300), (4, -7), (8, -14), (12, -60), (20, -120))
    assert middle(station(fuel, 300))[1] < 320 - 50
    assert settled(fuel).inner_html() == before
