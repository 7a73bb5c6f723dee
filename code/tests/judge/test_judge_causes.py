"""Right programs are taken as students save them, and slips get their cause."""

import os
import re
import resource
import subprocess

import pytest

import students
from judging import BUILD, Desk
from students import READS_N, dice

HANGUL = re.compile("[가-힣]")


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


def lines_and_texts(remarks):
    return [(remark["line"], remark["text"]) for remark in remarks]


def test_a_right_file_in_utf_16_gets_no_remark_and_finds_its_header(desk):
    desk.write("mine.h", "")
    source = '// 주사위\n#include "mine.h"\n' + students.DICE
    path = desk.folder / "a.cpp"
    path.write_text(source, encoding="utf-16", newline="\r\n")
    report = desk.accepts("dice", "a.cpp")
    assert (report["standard"], report["warnings"]) == ("C++20", [])


@pytest.mark.parametrize("mark", ["utf-16-le", "utf-16-be", "utf-8"])
def test_a_file_with_a_byte_order_mark_loses_nothing(desk, mark):
    text = "🎲\u00a0\u3000주사위"
    source = f'\ufeff#include <stdio.h>\nint main() {{ puts("{text}"); }}'
    (desk.folder / "a.c").write_text(source, encoding=mark)
    assert desk.judge("dice", "a.c")["failure"]["output"] == text + "\n"


@pytest.mark.sweep
@pytest.mark.parametrize(("encoding", "text"), [("cp949", "똠합"), ("cp1252", "é–’ÿ")])
def test_a_file_in_a_code_page_reaches_the_compiler_as_it_is(desk, encoding, text):
    source = f'// {text}\n_Static_assert(sizeof "{text}" == 5, "");\n{students.DICE}'
    (desk.folder / "a.c").write_text(source, encoding=encoding)
    assert desk.accepts("dice", "a.c")["warnings"] == []


def test_python_in_utf_16_runs(desk):
    (desk.folder / "a.py").write_text("print(36)", encoding="utf-16")
    assert desk.judge("dice", "a.py")["tests_passed"] == 1


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("source", "standard"), [(students.SSIZE, "C++17"), (students.GETS, "C++11")]
)
def test_older_cpp_is_tried_and_named(desk, source, standard):
    report = desk.accepts("dice", desk.write("a.cpp", source))
    assert report["standard"] == standard
    assert f"as C++20, so it was judged as {standard}" in report["warnings"][0]["text"]


@pytest.mark.sweep
def test_a_clash_that_older_cpp_lacks_does_not_hide_the_real_error(desk):
    report = desk.judge("dice", desk.write("a.cpp", students.SSIZE_AND_TYPO))
    [error] = re.findall("error: .*", report["compiler_output"])
    assert "expected" in error


def test_python_that_is_not_utf_8_is_a_compile_error_that_says_so(desk):
    (desk.folder / "a.py").write_text("\n\nprint(36)  # 주사위", encoding="cp949")
    assert "utf-8" in desk.judge("dice", "a.py")["compiler_output"]


def test_the_users_standard_comes_first_and_is_repeated(desk):
    desk.variables["CXX"] = "c++ -std=c++14"
    name = desk.write("a\x1b[2J.cpp", students.FORGETS_LONE_DIE)
    report = desk.judge("dice", name, "--time-limit", "1.004")
    assert report["standard"] == "C++14"
    assert "\x1b" not in report["repeat"]
    assert " --time-limit 1.004" in report["repeat"]
    del desk.variables["CXX"]
    again = subprocess.run(
        ["sh", "-c", report["repeat"] + " --json"],
        cwd=desk.folder,
        env=desk.variables,
        capture_output=True,
        encoding="utf-8",
    )
    assert '"standard": "C++14"' in again.stdout


def test_the_advice_for_java_compiles_once(desk):
    said = desk.run("judge", "dice", desk.write("Main.java", "")).stderr
    assert "`javac Main.java`" in said
    assert "`-- java Main`" in said


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "source", "verdict", "line", "words"),
    [
        ("a.c", students.PERCENT_D, "wrong_answer", 14, "`%lld`"),
        ("a.c", students.FREOPEN, "wrong_answer", 6, "`freopen`"),
        ("a.c", students.PROMPT, "wrong_answer", None, "크기 입력"),
        ("a.c", dice(READS_N, READS_N + 'puts("7 7");'), "wrong_answer", None, "7 7"),
        ("a.c", dice("three);\n}", 'three); puts("ok");}'), "wrong_answer", None, "ok"),
        ("a.c", dice("&n", "(n = 0)"), "runtime_error", 6, "`&`"),
        ("a.c", dice("int main", "void main"), "runtime_error", 4, "`int main`"),
        ("a.cpp", dice("int main", "void main"), "compile_error", 4, "`int main`"),
        ("a.c", students.SCANF_S, "compile_error", 6, "Visual Studio"),
        ("a.cpp", students.SCANF_S, "compile_error", 6, "Visual Studio"),
        ("a.c", dice("stdio.h", "conio.h"), "compile_error", 1, "`conio.h`"),
    ],
    ids=lambda value: value if len(str(value)) < 20 else "",
)
def test_a_slip_gets_its_cause(desk, name, source, verdict, line, words):
    report = desk.judge("dice", "--lang", "ko", desk.write(name, source))
    [(found, text)] = lines_and_texts(report["causes"])
    assert (report["verdict"], found) == (verdict, line)
    assert words in text
    assert HANGUL.search(text)
    assert report["failure"] is None or report["failure"]["suggestions"] == []
    assert "Impossible" not in str(report)


def test_a_harmless_habit_is_not_blamed_for_another_fault(desk):
    guarded = '\n#ifndef ONLINE_JUDGE\nfreopen("in", "r", stdin);\n#endif\n'
    harmless = f'{guarded} fprintf(stderr, "n: %d", n = 0); {READS_N}'
    source = dice("n == 1 ?", "n == 0 ?", READS_N, harmless)
    report = desk.judge("dice", desk.write("a.c", source))
    assert report["causes"] == []
    assert len(report["failure"]["suggestions"]) == 1


@pytest.mark.sweep
def test_endl_is_blamed_for_time_spent_on_writing(desk):
    source = "#include <iostream>\nint main() { for (;;) std::cout << 1 << std::endl; }"
    report = desk.judge("dice", "--time-limit", "0.3", desk.write("a.cpp", source))
    [(line, text)] = lines_and_texts(report["causes"])
    assert (report["verdict"], line) == ("time_limit", 2)
    assert "`endl`" in text


def test_a_single_trip_program_is_told_its_flag(desk):
    one_trip = ["--", "sh", "-c", '{ echo 1; cat; } | "$0"', BUILD / "bin/fuel"]
    [(_, text)] = lines_and_texts(desk.judge("fuel", *one_trip)["causes"])
    assert "with `--single-trip`" in text
    assert desk.judge("fuel", "--", "true")["causes"] == []


def test_answers_on_one_line_pass_with_a_warning(desk):
    report = desk.accepts("fuel", "--", "sh", "-c", "echo $($0)", BUILD / "bin/fuel")
    [warning] = report["warnings"]
    assert "stricter judge" in warning["text"]
    assert warning["input"].startswith("2\n")


@pytest.mark.sweep
def test_an_answer_kept_in_32_bits_earns_the_small_group_and_is_shown_its_line(desk):
    report = desk.judge("dice", desk.write("a.c", students.INT_TOTAL))
    [(line, text)] = lines_and_texts(report["causes"])
    assert (report["score"], line, "`total`" in text) == (30, 13, True)


@pytest.mark.sweep
def test_a_comparison_that_is_never_negative_gets_a_warning(desk):
    report = desk.accepts("dice", desk.write("a.c", students.NEVER_NEGATIVE))
    [(line, text)] = lines_and_texts(report["warnings"])
    assert (line, "negative" in text) == (2, True)


@pytest.mark.sweep
def test_a_table_that_is_too_short_is_no_failed_assert(desk):
    report = desk.judge("dice", desk.write("a.cpp", students.SHORT_TABLE))
    [(line, text)] = lines_and_texts(report["warnings"])
    assert (line, "outside its array" in text) == (8, True)
    assert "assert" not in str(report).lower()


def test_the_compilers_warning_comes_with_any_verdict(desk):
    report = desk.judge("dice", desk.write("a.c", students.UNSET))
    assert any("sum" in text for _, text in lines_and_texts(report["warnings"]))


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        (students.PAST_THE_END, 6, "outside its array"),
        (dice(READS_N, READS_N + "volatile int k = n; k = k * k;"), 6, "not fit"),
        (
            "#include <vector>\n"
            + dice(READS_N, READS_N + "std::vector<int> v(n > 0); (void)v[1];"),
            7,
            "outside its array",
        ),
    ],
    ids=["array", "overflow", "vector"],
)
def test_undefined_behaviour_is_found_behind_right_answers(desk, source, line, words):
    [warning] = desk.accepts("dice", desk.write("내 풀이.cpp", source))["warnings"]
    assert warning["line"] == line
    assert words in warning["text"]
    assert len(warning["input"].split()) == 7


def test_the_start_of_a_sanitizers_message_is_kept(desk):
    said = "==1==ERROR: AddressSanitizer: heap-buffer-overflow"
    crash = ["--", "sh", "-c", f"{{ echo {said}; seq 9999; }} >&2; exit 1"]
    assert said in desk.run("judge", "dice", *crash).stdout


def test_a_second_thread_that_waits_for_a_core_is_not_idle(desk):
    source = """
#include <pthread.h>
#include <unistd.h>
void* work(void* none) { nice(19); for (;;); }
int main() { pthread_t t; pthread_create(&t, 0, work, 0); pthread_join(t, 0); }
"""
    build = ["cc", desk.write("a.c", source), "-w", "-pthread"]
    subprocess.run(build, cwd=desk.folder, check=True)
    core = [min(os.sched_getaffinity(0))]
    pin = {"preexec_fn": lambda: os.sched_setaffinity(0, core)}
    with subprocess.Popen(["sh", "-c", "while :; do :; done"], **pin) as busy:
        done = desk.run("judge", "dice", "--time-limit", "0.05", "--", "./a.out", **pin)
        busy.kill()
    assert "Time limit" in done.stdout
    assert "slept or waited" not in done.stdout


def test_a_folder_that_takes_no_more_gives_no_verdict(desk):
    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    for program in [[desk.write("a.c", students.DICE)], ["--", BUILD / "bin/dice"]]:
        done = desk.run("judge", "dice", *program, preexec_fn=fill)
        assert (done.returncode, done.stdout) == (2, "")
        assert "TMPDIR" in done.stderr


@pytest.mark.sweep
def test_cpp23_is_tried_last_and_named(desk):
    report = desk.accepts("dice", desk.write("a.cpp", students.CONTAINS))
    assert report["standard"] == "C++23"
    assert "Choose C++23" in report["warnings"][0]["text"]
