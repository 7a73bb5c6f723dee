"""An assignment, from the teacher's ticks to the students' sheets."""

import io
import json
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

import students
from books import PROJECT
from classes import LONG_WAIT, STAIRS, Teacher, export, zipped
from live_pages import HTML
from saved_work import served, store, violations
from workbench import Bench

pytest_plugins = ["firefox", "saved_work"]

DATA = Path(__file__).parents[1] / "data"
SILENT = "int main() {}"


def test_an_assignment_goes_to_a_student_and_comes_back(page):
    teacher = Teacher(page)
    code = teacher.tick("stairs", "dice")
    link = page.locator(".setting-result input").input_value()
    page.goto((HTML / "chapters/progress.html").as_uri())
    box = page.locator(".assignment.ready")
    box.locator("summary").click()
    box.locator("[name=code]").fill(f"{code}7")
    page.keyboard.press("Enter")
    expect(box).to_contain_text("Check each letter")
    box.locator("[name=code]").fill(code.lower())
    page.keyboard.press("Enter")
    expect(box.locator("li")).to_have_count(2)
    teacher.press("Close the assignment", box)
    page.goto(link)
    expect(box).to_contain_text("solved 0 of the assignment's 2")

    store(page, "set", "draft/sums/c", {"text": "// private"})
    bench = Bench(page, "stairs")
    assert bench.judge(STAIRS, "a.c") == "accepted"
    page.get_by_role("link", name="Back to the assignment").click()
    expect(box).to_contain_text("solved 1 of the assignment's 2")
    teacher.press("Hand in", box)
    expect(box).to_contain_text("Write your name first")
    page.keyboard.type("<b>김</b>")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    expect(box).to_contain_text("It has no code for: dice")
    assert violations(page, ".assignment") == []
    handed = Path(download.value.path()).read_text(encoding="utf-8")
    assert "private" not in handed

    namesake = json.loads(export({"dice": SILENT}))
    namesake["work"]["assignment/student"] = {"name": "<b>김</b>", "id": "2"}
    teacher = Teacher(page)
    teacher.drop(
        {"a.json": handed, "again.json": handed, "b.json": json.dumps(namesake)}
    )
    teacher.wait(2)
    assert teacher.scores() == {
        "<b>김</b>": ["100", "", "100"],
        "<b>김</b> (2)": ["", "0", "0"],
    }


def test_a_zip_becomes_a_grid_with_causes_notes_and_sheets(page):
    teacher = Teacher(page)
    books = (PROJECT / "build/generated/stairs/stairs.cpp").read_text(encoding="utf-8")
    files = {
        "KKKK/dice.c": f"// <img src=x>\n{students.FORGETS_LONE_DIE}",
        "lee.json": export({"dice": students.FORGETS_LONE_DIE}),
        "park/stairs.cpp": books.replace("best", "dp"),
        "park/Dice.java": "class Dice {}",
        "cut.json": export({})[:-5],
        "more.zip": zipped({"stairs.c": STAIRS}),
    }
    # As Korean Windows names a file.
    teacher.drop({"3반.zip": zipped(files).replace(b"KKKK", "하늘".encode("cp949"))})
    teacher.wait(3)
    expect(teacher.cell("park", "stairs")).to_contain_text("The book's solution")
    expect(teacher.cell("park", "dice")).to_contain_text("Not judged")
    strays = teacher.box.locator(".marking-strays")
    expect(strays).to_contain_text("A zip inside a zip")
    expect(strays).to_contain_text("cut.json")
    cause = teacher.box.locator(".marking-causes li")
    assert cause.locator("button").all_inner_texts() == ["하늘", "lee"]
    assert cause.locator("a").get_attribute("href").endswith("#dice-forgets-lone-die")
    assert violations(page, ".marking") == []

    teacher.cell("하늘", "dice").locator("button").press("Enter")
    expect(teacher.dialog.locator(".marking-code")).to_contain_text("<img src=x>")
    expect(teacher.dialog).to_contain_text("Wrong answer on test")
    teacher.dialog.locator("textarea").fill("=Try <N = 1>")
    assert violations(page, "dialog") == []
    teacher.dialog.locator("button[data-action=watch]").click()
    watch = teacher.dialog.locator(".watch")
    failing = teacher.dialog.locator(".bench-file pre").first.inner_text()
    expect(watch.locator("textarea")).to_have_value(f"{failing}\n", timeout=LONG_WAIT)
    page.keyboard.press("Escape")
    expect(watch).to_have_count(0)
    expect(teacher.dialog).to_be_visible()
    page.keyboard.press("Escape")
    expect(teacher.cell("하늘", "dice").locator("button")).to_be_focused()

    page.reload()
    assert teacher.csv()[1][-1] == "'=Try <N = 1>"
    page.evaluate("window.print = () => {}")
    teacher.press("Print the sheets")
    expect(page.locator(".class-sheet")).to_have_count(3)
    page.emulate_media(media="print")
    expect(page.locator(".page")).to_be_hidden()
    sheet = page.locator(".class-sheet").first
    expect(sheet.locator(".class-note")).to_contain_text("=Try <N = 1>")
    assert sheet.locator("pre").first.inner_text().startswith("1\n")
    page.emulate_media(media="screen")

    teacher.press("lee", teacher.box.locator("table"))
    teacher.dialog.locator("input").fill("park")
    page.keyboard.press("Enter")
    expect(teacher.box.locator("tbody tr")).to_have_count(2)
    before = store(page, "all")
    teacher.press("Clear the grid")
    assert store(page, "all") == {}
    teacher.press("Bring it back")
    assert store(page, "all") == before


@pytest.mark.sweep
def test_judging_resumes_after_a_closed_tab_and_needs_no_timer(page):
    teacher = Teacher(page)
    teacher.drop({"a_stairs.c": STAIRS, "b_stairs.c": SILENT})
    teacher.press("Stop")
    page.reload()
    expect(teacher.box.locator('[data-state="waiting"]')).to_have_count(2)
    expect(teacher.box).to_have_attribute("data-state", "idle")
    later = page.context.new_page()
    page.close()
    # A background tab may hold these back for minutes.
    later.add_init_script(
        "document.addEventListener('languagechange', () => {"
        "  setTimeout = setInterval = requestAnimationFrame = () => 0; })"
    )
    teacher = Teacher(later)
    teacher.wait(2)
    assert teacher.scores() == {"a": ["100", "100"], "b": ["0", "0"]}


@pytest.mark.sweep
def test_the_chosen_groups_are_judged_and_can_be_changed(page):
    teacher = Teacher(page)
    teacher.tick("stairs")
    page.locator('.setting [value="large"]').uncheck()
    teacher.drop({"kim.json": export({"stairs": STAIRS, "sums": SILENT})})
    teacher.wait(1)
    heading, row, left_out = teacher.csv()
    assert (heading[1], row[1]) == ("stairs (small)", "30")
    assert left_out[-2].endswith("again: sums")
    teacher.box.get_by_text("Groups, and their points").click()
    teacher.box.locator('[value="large"]').check()
    teacher.press("Judge with these")
    expect(teacher.cell("kim", "stairs")).to_contain_text("100", timeout=LONG_WAIT)


@pytest.mark.sweep
def test_a_huge_or_false_zip_is_refused_and_stops_nothing(page):
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("kim/stairs.c", " " * 20_000_000)
        archive.filelist[0].file_size = 300_000_000
    many = zipped({f"{n}.c": "" for n in range(5001)})
    size = (20_000_000).to_bytes(4, "little")
    liar = zipped({"lee/stairs.c": " " * 20_000_000}).replace(size, b"\x09\0\0\0")
    teacher = Teacher(page)
    files = {"bomb.zip": bomb.getvalue(), "many.zip": many, "liar.zip": liar}
    teacher.drop({**files, "cut.zip": many[:999], "a.c": SILENT})
    expect(teacher.box.locator(".marking-question")).to_be_visible(timeout=LONG_WAIT)
    said = {row[0]: row[-2] for row in teacher.csv()}
    assert all("too large" in said[name] for name in ["bomb.zip", "many.zip"])
    assert all("damaged" in said[name] for name in ["cut.zip", "lee"])


@pytest.mark.sweep
@pytest.mark.parametrize("kept_in", ["session", "store"])
def test_an_earlier_table_opens_whole(page, kept_in):
    teacher = Teacher(page)
    text = (DATA / "session-marks-1.json").read_text(encoding="utf-8")
    table = json.loads(text)
    if kept_in == "session":
        page.evaluate("text => sessionStorage.setItem('puri-marks', text)", text)
    else:
        entries = [{"path": "김.c", "digest": "1", "name": "김.c"} for _ in range(2)]
        entries[0]["row"], entries[1]["name"] = table["rows"][0], "김.c (2)"
        sheet = {"problem": "fuel", "groups": [], "variant": True, "entries": entries}
        store(
            page, "set", "marks/fuel/+variant", {**sheet, "headings": table["headings"]}
        )
    page.reload()
    expect(teacher.box.locator("thead")).to_contain_text("fuel (Single-trip form)")
    page.reload()
    teacher.box.get_by_text("Groups, and their points").click()
    heading, row, *unreached = teacher.csv("This problem's CSV")
    for found, kept in [(heading, table["headings"]), (row, table["rows"][0])]:
        assert found == [cell["en"] for cell in kept["cells"]]
    assert [row[2] for row in unreached] == ([""] if kept_in == "store" else [])
    teacher.cell("김.c", "fuel").click()
    expect(teacher.dialog).to_contain_text("found the end of the file")


@pytest.mark.parametrize("has_handles", [True, False], ids=["disk", "host"])
def test_a_dragged_folder_is_read(page, tmp_path, has_handles):
    (tmp_path / "반/김").mkdir(parents=True)
    (tmp_path / "반/김/a.c").write_text(SILENT)
    if not has_handles:
        page.add_init_script("delete DataTransferItem.prototype.getAsFileSystemHandle")
    with served(HTML) as host:
        teacher = Teacher(page, None if has_handles else host)
        session = page.context.new_cdp_session(page)
        data = {"items": [], "files": [str(tmp_path / "반")], "dragOperationsMask": 1}
        for step in ("dragEnter", "dragOver", "drop"):
            event = {"type": step, "x": 600, "y": 300, "data": data}
            session.send("Input.dispatchDragEvent", event)
        files = teacher.box.locator(".marking-file")
        expect(files).to_have_text("반/김/a.c", timeout=LONG_WAIT)


@pytest.mark.firefox
def test_a_dropped_zip_is_marked_in_firefox(firefox_page):
    teacher = Teacher(firefox_page)
    drop = """(bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "a.zip"));
      const event = new Event("drop", { bubbles: true, cancelable: true });
      document.body.dispatchEvent(Object.assign(event, { dataTransfer }));
    }"""
    firefox_page.evaluate(drop, list(zipped({"김/stairs.c": STAIRS})))
    teacher.wait(1)
    firefox_page.reload()
    expect(teacher.box.locator("tbody td").first).to_contain_text("100")


def resident_megabytes(browser):
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    pages = [
        Path(f"/proc/{p['id']}/statm") for p in processes if p["type"] == "renderer"
    ]
    return max(int(file.read_text().split()[1]) for file in pages) * 4096 / 1e6


@pytest.mark.long
def test_thirty_students_by_ten_problems_take_no_more_memory_than_six(page, browser):
    problems = [
        "sums",
        "subsets",
        "ranks",
        "ropes",
        "power",
        "islands",
        "maze",
        "paths",
        "change",
    ]
    wrong = '#include <stdio.h>\nint main() {{ puts("{}"); }}'
    files = {
        f"student{n}.json": export(
            {
                "stairs": f"{STAIRS}// {n}",
                **{p: wrong.format(f"{n} {p}") for p in problems},
            }
        )
        for n in range(100, 130)
    }
    teacher = Teacher(page)
    teacher.drop(files)
    count, sizes = teacher.box.locator(".marking-count"), []
    while "300 of 300" not in count.inner_text():
        page.wait_for_timeout(1000)
        sizes.append(resident_megabytes(browser))
    early = max(sizes[: len(sizes) // 5])
    stored = len(json.dumps(store(page, "all"), ensure_ascii=False))
    print(f"{len(sizes)} s, {early:.0f} MB, then {max(sizes):.0f} MB; {stored} stored")
    assert max(sizes) < 1.3 * early
    page.reload()
    assert [row[-1] for row in teacher.scores().values()] == ["100"] * 30


@pytest.mark.sweep
def test_python_is_marked_beside_c(page):
    teacher = Teacher(page)
    right = (PROJECT / "code/tests/data/python/stairs.py").read_text(encoding="utf-8")
    wrong = "print(int(input()) // 0)"
    teacher.drop({"a_stairs.py": right, "b_stairs.py": wrong, "c_stairs.c": STAIRS})
    teacher.wait(3)
    assert [row[0] for row in teacher.scores().values()] == ["100", "0", "100"]
    cause = teacher.box.locator(".marking-causes a")
    expect(cause).to_contain_text("the right of /, // or % is 0")
    with page.context.expect_page() as opened:
        cause.click()
    expect(opened.value.locator(":target")).to_contain_text("right of / or % can be 0")


@pytest.mark.sweep
def test_a_later_claim_of_full_marks_hides_no_earlier_program(page):
    # As when the later one was accepted for the problem's other variant.
    handed = json.loads(export({"stairs": STAIRS}))
    attempts = handed["work"]["attempts/stairs"]["attempts"]
    attempts.append({**attempts[0], "time": 2, "source": SILENT})
    teacher = Teacher(page)
    teacher.drop({"kim.json": json.dumps(handed)})
    teacher.wait(2)
    assert teacher.scores() == {"kim": ["100", "100"]}
