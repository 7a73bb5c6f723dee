"""The boxes give what the native programs give."""

import hashlib
import os

import pytest
from playwright.sync_api import expect

from features import evaluate
from live_pages import (
    MISSION_ONE,
    WITH_BOXES,
    button,
    downloaded,
    enter,
    move,
    native,
    open_boxes,
    open_figure,
    open_file,
    says,
)
from saved_work import in_both_browsers
from sweeps import sweep

pytest_plugins = ["firefox", "saved_work"]

BILLION = 10**9
# What the programs accept, beyond the judge's tests.
EXTREMES = {
    "kart": ["100000 64", "4 64"],
    "kart-long": [f"{10**18} 64", f"{10**18 - 1} 1"],
    "dice": ["100000000 50 50 50 50 50 50", "20727 1 1 1 1 1 1"],
    "dice-box": ["100000000 " * 3 + "50 " * 6, "1 100000000 99999999 1 9 3 50 5 7"],
    "chess": ["1217 Knight"],
    "chess-holes": ["300 300 Knight\n" + ("." * 299 + "#\n") * 300],
    "fuel": ["1900\n" + "".join(f"{100 * i} {BILLION}\n" for i in range(20))],
    "fuel-long": [f"{BILLION} {BILLION} 0 {BILLION} 2 0 {BILLION} {BILLION} {BILLION}"],
}

# Solves with the page's own engine, and checks each output with it too.
SOLVE_ALL = """async ([problem, inputs]) => {
  const engine = new (await use("engine")).Engine("judge");
  const results = [];
  for (const input of inputs) {
    const { file } = await engine.ask({ command: "solve", problem, input });
    const check = { command: "check", problem, input, output: file };
    const { text } = await engine.ask(check);
    const hash = await crypto.subtle.digest("SHA-256", await file.arrayBuffer());
    results.push([[...new Uint8Array(hash)], text.includes("Accepted: ")]);
  }
  return results;
}"""


def seeded_inputs(problem, folder):
    """Some thirty of the judge's tests, spread from its smallest to its largest."""
    assert native("puri", "tests", problem, folder, "--seed", "5").returncode == 0
    files = sorted(folder.glob("*.in"))
    files = [file for file in files if file.stat().st_size < 1 << 20]
    return [file.read_text() for file in files[:: max(1, len(files) // 30)]]


@pytest.mark.parametrize("problem", sweep(WITH_BOXES, "dice"))
def test_the_page_and_the_program_give_the_same_bytes(page, tmp_path, problem):
    solver, checker = open_boxes(page, problem)
    sample = solver.locator("textarea").input_value()
    button(solver, "Solve").click()
    answer = downloaded(solver)
    assert answer == native(problem, given=sample.encode()).stdout
    expect(solver.locator("svg")).to_be_visible()
    expect(solver.locator("figcaption")).to_be_visible()
    expect(solver.locator("figcaption")).to_contain_text("figure for this input: ")
    checker.locator("textarea").fill(answer.decode())
    button(checker, "Check").click()
    says(checker, "Accepted: ")

    inputs = seeded_inputs(problem, tmp_path) + EXTREMES.get(problem, [])
    assert len(inputs) > 10
    results = evaluate(page, SOLVE_ALL, [problem, inputs])
    for text, (digest, accepted) in zip(inputs, results, strict=True):
        expected = native(problem, given=text.encode())
        assert expected.returncode == 0, text[:80]
        assert bytes(digest) == hashlib.sha256(expected.stdout).digest(), text[:80]
        assert accepted, text[:80]


@pytest.mark.sweep
def test_bad_input_gets_the_command_lines_message_and_is_kept(page):
    solver, _ = open_boxes(page, "dice")
    for language, text in (("en", ""), ("en", "1,000"), ("ko", "2\n1 <b>둘</b>")):
        page.click(f'.language-switch [value="{language}"]')
        solver.locator("textarea").fill(text)
        solver.locator("[type=submit]").click()
        error = native("dice", given=text.encode(), language=language).stderr.decode()
        expect(solver.locator(".outcome")).to_have_text(error, use_inner_text=True)
        expect(solver.locator("textarea")).to_have_value(text)


@pytest.mark.sweep
def test_a_mission_is_scored_from_a_utf16_file_and_then_from_typing(page):
    solver, checker = open_boxes(page, "kart")
    solver.locator("textarea").fill("1000 19")
    route = native("kart", given=b"1000 19").stdout.decode()
    checker.locator("textarea").fill("2689")
    open_file(checker, route.replace("\n", "\r\n").encode("utf-16"))
    expect(checker).to_contain_text("mine.txt")
    button(checker, "Check").click()
    says(checker, "Points: 20")
    checker.locator("textarea").press("Enter")
    button(checker, "Check").click()
    says(checker, "Points: 0")


@pytest.mark.sweep
def test_a_file_is_read_in_pieces_up_to_the_programs_limit(page, tmp_path):
    solver, _ = open_boxes(page, "dice")
    file = tmp_path / "padded.txt"
    for mebibytes, outcome in ((9, "first line is 36"), (64, "limit of 64 MiB")):
        file.write_bytes(b"2" + b" " * (mebibytes << 20) + b"1 2 3 4 5 6")
        solver.locator("input[type=file]").set_input_files(file)
        button(solver, "Solve").click()
        says(solver, outcome)
    file.unlink()
    button(solver, "Solve").click()
    expect(solver.locator(".progress")).to_contain_text("changed or removed")


def test_a_large_run_can_be_stopped_and_a_large_output_downloaded(page):
    solver, _ = open_boxes(page, "chess")
    solver.locator("textarea").fill("4000 Knight")
    # In one task, so that the run cannot end first on a fast machine.
    solver.evaluate("""form => {
      form.requestSubmit();
      const stop = form.querySelector(".stop");
      if (stop.checkVisibility()) stop.click();
    }""")
    expect(solver.locator(".progress")).to_contain_text("Stopped.")
    solver.locator("textarea").fill("1217 Pawn")
    button(solver, "Solve").click()
    expect(solver).to_contain_text("Only the start is shown")
    expect(solver).to_contain_text("too large to draw")
    assert downloaded(solver) == native("chess", given=b"1217 Pawn").stdout


@pytest.mark.sweep
@in_both_browsers
def test_a_result_goes_when_its_text_changes_and_a_rewritten_file_is_not_misread(
    tab, tmp_path
):
    solver, checker = open_boxes(tab, "dice")
    file = tmp_path / "mine.txt"
    file.write_text("3")
    os.utime(file, (0, 1e9))
    checker.locator("input[type=file]").set_input_files(file)
    for box in (solver, checker):
        box.locator("[type=submit]").click()
    says(solver, "first line is 36")
    says(checker, "says 3, but")
    says(checker, "Checked against the input: 2 / 1 2 3 4 5 6")

    file.write_text("36\n")
    button(checker, "Check").click()
    if tab.context.browser.browser_type.name == "chromium":
        expect(checker.locator(".progress")).to_contain_text("Open it again")
        expect(checker.locator(".outcome")).to_be_empty()
        checker.locator("input[type=file]").set_input_files(file)
        button(checker, "Check").click()
    says(checker, "Accepted")

    checker.locator("textarea").fill("36")
    expect(checker.locator(".outcome")).to_be_empty()
    says(solver, "first line is 36")
    button(checker, "Check").click()
    says(checker, "Accepted")
    solver.locator("textarea").fill("3 1 2 3 4 5 6")
    for box in (solver, checker):
        expect(box.locator(".progress")).to_contain_text("has changed")
        expect(box.locator(".outcome")).to_be_empty()
        expect(box.locator(".result")).to_be_empty()


def test_a_route_reaches_the_check_box_only_by_the_figures_button(page):
    kart = open_figure(page, "kart")
    solver, checker = (page.locator(".try-boxes.ready form").nth(i) for i in (0, 1))
    answer = native("kart", given=b"5 19").stdout.decode()
    assert downloaded(kart).decode() == answer
    enter(kart, "X", 20)
    checker.locator("textarea").fill(answer)
    button(checker, "Check").click()
    says(checker, "Accepted")
    says(checker, "against the input: 5 19")

    button(kart, "1").click()
    for step in MISSION_ONE:
        button(kart, move(*step)).click()
    says(kart, "Points: 20")
    button(kart, "Send to the check box").click()
    says(checker, "Points: 20")
    says(checker, "against the input: 4 13")
    expect(checker.locator(".outcome")).to_be_in_viewport()
    button(checker, "Bring back what was here").click()
    expect(solver.locator("textarea")).to_have_value("5 19\n")
    expect(checker.locator("textarea")).to_have_value(answer)


@pytest.mark.sweep
@in_both_browsers
def test_a_long_paste_is_read_without_entering_the_box(tab):
    solver, _ = open_boxes(tab, "dice")
    area = solver.locator("textarea")
    area.fill("3 ")
    # A real paste, of what a real copy put on the clipboard.
    tab.evaluate("""() => document.addEventListener("copy", (event) => {
      event.clipboardData.setData("text/plain", " \\n".repeat(200_000) + "1 2 3 4 5 6");
      event.preventDefault();
    })""")
    for key in ("Control+a", "Control+c", "End", "Control+v"):
        area.press(key)
    expect(solver.get_by_text("too long to show")).to_be_visible()
    expect(area).to_have_value("3 ")
    button(solver, "Solve").click()
    says(solver, "first line is 69")


@pytest.mark.sweep
def test_a_malformed_region_is_asked_for_from_one_to_m(page):
    solver, checker = open_boxes(page, "chess")
    solver.locator("textarea").fill("1 King")
    checker.locator("textarea").fill("1\nK\nx")
    button(checker, "Check").click()
    says(checker, "expected a region number (a whole number from 1 to M)")
