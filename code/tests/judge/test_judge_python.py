"""What the command says of Python's errors. The page has the same words."""

import pytest

from judging import Desk

READ = "n = int(input())\n"
MISTAKES = [
    ("if n\n    pass", "compile_error", "must end in `:`"),
    ("  print(n)", "compile_error", "indentation is off"),
    ("print((n)", "compile_error", "`(` that opens here"),
    ("if n = 1: pass", "compile_error", "write `==`"),
    ("print(“a”)", "compile_error", "does not belong in code"),
    ("a = int(input())", "runtime_error", "If the line has several"),
    ("input(); input()", "runtime_error", "after the input had ended"),
    ("a, b = input().split()", "runtime_error", "not as many"),
    ("print(input() + 1)", "runtime_error", "Text and a number"),
    ("print(map(int, input().split())[0])", "runtime_error", "`list(map(...))`"),
    ("print([1][n])", "runtime_error", "index is out of range"),
    ("print([1, 2, 3][n / 2])", "runtime_error", "with `//`"),
    ("print([n].sort()[0])", "runtime_error", "is `None`"),
    ("print(m)", "runtime_error", "name `m` is not defined"),
    ("import nunpy", "runtime_error", "no module `nunpy`"),
    ("assert n < 0, 'so'", "runtime_error", "`AssertionError: so`"),
]


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


@pytest.mark.sweep
@pytest.mark.parametrize(("line", "verdict", "advice"), MISTAKES)
def test_a_common_error_is_explained_at_its_line(desk, line, verdict, advice):
    report = desk.judge("dice", desk.write("a.py", f"{READ}{line}\n"))
    [cause] = report["causes"]
    assert (report["verdict"], cause["line"]) == (verdict, 2)
    assert advice in cause["text"]


@pytest.mark.parametrize(
    ("value", "advice"), [("72 / 2", "a float"), ("[36]", "`print(*a)`")]
)
def test_a_value_in_pythons_own_form_is_named(desk, value, advice):
    [cause] = desk.judge("dice", desk.write("a.py", f"print({value})"))["causes"]
    assert advice in cause["text"]


def test_a_traceback_has_only_the_readers_lines(desk):
    source = "import random\ndef f():\n    random.choice([])\nf()\n"
    errors = desk.judge("dice", desk.write("a.py", source))["failure"]["stderr"]
    assert [row for row in errors.splitlines() if "File" in row] == [
        '  File "a.py", line 4, in <module>',
        '  File "a.py", line 3, in f',
    ]
