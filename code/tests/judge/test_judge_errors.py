"""A beginner's compile error is explained in both languages, at its line."""

import re

import pytest

from beginners import SLIPS
from judging import Desk
from sweeps import sweep

# A compiler that stops after its first standard, which is all that these need.
ONCE = """#!/bin/sh
case "$*" in *-fsanitize*) exit 1 ;; esac
if [ ! -f "$TMPDIR/../said" ]; then c++ "$@" 2>"$TMPDIR/../said"; fi
cat "$TMPDIR/../said" >&2
exit 1
"""


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


@pytest.mark.parametrize("slip", sweep(SLIPS, "semicolon", "no main"))
def test_gccs_first_error_is_explained(desk, slip):
    words, source, lines = SLIPS[slip]
    (desk.folder / desk.write("once", ONCE)).chmod(0o755)
    desk.variables["CXX"] = "./once"
    report = desk.judge("dice", desk.write("a.cpp", source))
    [cause] = report["causes"]
    assert words in cause["text"], report["compiler_output"][:999]
    assert cause["line"] in lines


@pytest.mark.sweep
def test_the_report_is_korean_and_has_no_notes_on_the_library(desk):
    file = desk.write("a.cpp", SLIPS["cin"][1])
    said = desk.run("judge", "dice", file, "--lang", "ko").stdout
    assert "원인 (6번째 줄)" in said
    assert "`cin >> n`" in said
    assert "error: no match" in said
    assert not re.search(r"/usr/.*note:", said)


def test_a_c_file_is_explained_too(desk):
    source = '#include <stdio.h>\nint main() {\n  int n\n  scanf("%d", &n);\n}\n'
    [cause] = desk.judge("dice", desk.write("a.c", source))["causes"]
    assert "missing `;`" in cause["text"]


@pytest.mark.parametrize(
    ("start", "advised"),
    [("", True), ("import sys; sys.setrecursionlimit(99)\n", False)],
)
def test_pythons_recursion_limit_is_named(desk, start, advised):
    source = start + "def f(n): return f(n - 1) if n else 0\nprint(f(5000))\n"
    causes = desk.judge("switches", desk.write("a.py", source))["causes"]
    assert ["setrecursionlimit" in cause["text"] for cause in causes] == [advised]
