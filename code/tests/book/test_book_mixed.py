"""Until a fold is opened, nothing names the idea of a mixed problem."""

import re

import pytest

from books import PROJECT
from judging import PROBLEMS
from live_pages import HTML

MIXED = [name for name, problem in PROBLEMS.items() if problem["chapter"] == "mixed"]
TECHNIQUE = re.compile(
    r"\b(dynamic|dp|memo|recurrence|table|counting|construct|greed|exchange|pointer"
    r"|binary|prefix|stack|monoton|sort|xor|nim\b|invariant|contribution)(?!ry)"
    r"|동적 계획|메모이|점화식|개수 세기|구성하기|그리디|교환|포인터|이분|누적"
    r"|스택|모노톤|정렬|불변|기여",
    re.IGNORECASE,
)


def techniques_shown(page, problem):
    page.goto((HTML / PROBLEMS[problem]["page"]).as_uri())
    text = page.locator("article").inner_text()
    anchors = page.evaluate(
        "[...document.querySelectorAll('article [id]')].map((node) => node.id)"
    )
    own = [anchor for anchor in anchors if anchor.startswith(problem)]
    return {found[0] for found in TECHNIQUE.finditer(" ".join([text, *own]))}


def techniques_reported(problem):
    """The judge's words on a problem are the strings of its judging file."""
    folder = PROJECT / "code" / PROBLEMS[problem]["chapter"] / "practice"
    code = (folder / f"{problem}_judging.hpp").read_text(encoding="utf-8")
    strings = re.findall(r'".*?"', code[code.index("Problem problem()") :])
    return {found[0] for found in TECHNIQUE.finditer(" ".join(strings))}


@pytest.mark.sweep
@pytest.mark.parametrize("problem", MIXED)
def test_a_mixed_problem_names_no_technique(page, problem):
    assert techniques_shown(page, problem) == set()
    assert page.locator(".needs").count() == 0
    assert techniques_reported(problem) == set()


def test_other_problems_do_name_theirs(page):
    assert len(MIXED) == 12
    assert {"Binary", "이분"} <= techniques_shown(page, "ropes")
    assert {"Sort", "정렬"} <= techniques_reported("repairs")
