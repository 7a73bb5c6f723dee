"""A class's files, marked by `puri mark` and in the teachers' page."""

import json
import os
import signal

import pytest
from playwright.sync_api import expect

import students
from classes import Teacher, rows_of
from judging import PROBLEMS, Desk, wait_until

CLASS = {
    "3반/=SUM(1) 김.c": students.DICE,
    "3반/박 하늘/dice.cpp": students.PERCENT_D,
    "3반/이/a.c": students.SCANF_S,
    "3반/이/보고서.hwp": "",
    "3반/이/._a.c": "",
}


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path)
    for name, text in CLASS.items():
        (desk.folder / name).parent.mkdir(parents=True, exist_ok=True)
        desk.write(name, text)
    return desk


@pytest.mark.sweep
def test_a_name_that_is_not_utf_8_is_marked_and_gets_advice(desk):
    for encoding, advised in [("utf-8", False), ("cp949", True)]:
        name = desk.write(os.fsdecode("김철수.py".encode(encoding)), "print(1)")
        done = desk.run("mark", "dice", name)
        assert (done.returncode, "convmv" in done.stderr) == (0, advised)


@pytest.mark.sweep
def test_each_file_gets_a_row_and_each_stray_is_named(desk):
    desk.write("=1+1.c", "int main() { for (;;); }")
    desk.write("\x1b[2J.py", "print(36)")
    os.mkfifo(desk.folder / "3반/pipe.c")
    paths = ["3반", "=1+1.c", "\x1b[2J.py"]
    done = desk.run("mark", "dice", *paths, "--time-limit", "0.3", "--csv", "a.csv")
    assert done.returncode == 0
    assert "\x1b" not in done.stdout
    assert done.stdout.count("\n") == 6
    assert all(name in done.stderr for name in ["보고서.hwp", "._a.c", "pipe.c"])
    _, right, narrow, broken, endless, python = rows_of(desk.folder / "a.csv")
    small = str(PROBLEMS["dice"]["groups"][0]["points"])
    assert right[:3] == ["3반/=SUM(1) 김.c", "Accepted", "100"]
    assert (narrow[1], narrow[3]) == ("Wrong answer", small)
    assert narrow[-2].endswith(" 50↵")
    assert "`%lld`" in narrow[-1]
    assert broken[1:3] == ["Compile error", "0"]
    assert endless[:3] == ["'=1+1.c", "Time limit exceeded", "0"]
    assert python[1] == "Wrong answer"


@pytest.mark.sweep
def test_marking_goes_on_after_a_failed_group_and_does_not_rescale(desk):
    source = desk.run("export", "chess", "--short").stdout
    assert source.count("piece == 'K'") == 1
    desk.write("a.cpp", source.replace("piece == 'K'", "piece == 'k'"))
    points = {group["name"]: group["points"] for group in PROBLEMS["chess"]["groups"]}
    done = desk.run("mark", "chess", "a.cpp", "--json", "--group", "king,rook")
    [mark] = json.loads(done.stdout)
    assert (mark["file"], mark["score"]) == ("a.cpp", points["rook"])
    assert [group["passed"] for group in mark["groups"]] == [False, True]


@pytest.mark.sweep
def test_the_judges_failure_is_a_blank_score_and_stops_no_other(desk):
    desk.variables["CXX"] = "missing-compiler"
    done = desk.run("mark", "dice", "3반", "--json")
    assert done.returncode == 1
    right, blank, broken = json.loads(done.stdout)
    assert (right["score"], blank["score"], broken["score"]) == (100, None, 0)
    assert "missing-compiler" in blank["obstacle"]


@pytest.mark.parametrize(
    "words",
    [
        ["4반"],
        ["3반/이/보고서.hwp"],
        ["3반", "--csv", "3반/이/a.c"],
        ["3반", "--csv", "x/y"],
    ],
)
def test_wrong_use_marks_nothing_and_loses_nothing(desk, words):
    done = desk.run("mark", "dice", *words)
    assert (done.returncode, done.stdout) == (2, "")
    assert (desk.folder / "3반/이/a.c").read_text(encoding="utf-8") == students.SCANF_S


def test_killing_the_marker_leaves_nothing_behind(desk):
    for name in ["a.c", "b.c"]:
        desk.write(name, "int main() { for (;;); }")
    marker = desk.start("mark", "dice", "a.c", "b.c", "--time-limit", "1000")
    wait_until(lambda: "program" in desk.processes())
    marker.send_signal(signal.SIGKILL)
    marker.communicate()
    wait_until(lambda: not desk.processes())
    desk.assert_clean()


@pytest.mark.sweep
def test_the_page_scores_a_folder_as_the_command_does(desk, page):
    desk.run("mark", "dice", "3반", "--csv", "a.csv")
    desk.write("3반/한.cpp", "#include <termios.h>\nint main() {}")
    teacher = Teacher(page)
    teacher.box.locator("[webkitdirectory]").set_input_files(desk.folder / "3반")
    teacher.wait(1)
    expect(teacher.box.locator(".marking-skipped")).to_contain_text("3반/이/._a.c")
    assert teacher.scores()["이"] == ["", ""]
    questions = teacher.box.locator(".marking-question")
    for left in (2, 1):
        expect(questions).to_have_count(left)
        questions.first.locator("select").select_option("dice")
        teacher.press("Judge as this", questions.first)
    teacher.wait(4)
    page.reload()
    assert "not a source file" in teacher.csv()[-1][-2]
    teacher.box.get_by_text("Groups, and their points").click()
    *rows, gnu = teacher.csv("This problem's CSV")
    assert rows == rows_of(desk.folder / "a.csv")
    assert gnu[1:4] == ["Not judged", "", ""]
    assert "termios.h" in gnu[-1]
