"""One reading order, which every list in the book follows."""

import re
from functools import cache
from itertools import pairwise
from posixpath import dirname, join, normpath

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from books import data_of, pair
from live_pages import HTML


@cache
def read(page):
    return BeautifulSoup((HTML / page).read_text(encoding="utf-8"), "html.parser")


def pages_of(page, links):
    """The pages of the book that some of a page's links lead to."""
    addresses = (link["href"].partition("#")[0] for link in links)
    inside = (each for each in addresses if each and "://" not in each)
    return [normpath(join(dirname(page), each)) for each in inside]


def linked(page, selector):
    return pages_of(page, read(page).select(selector))


ORDER = linked("index.html", ".sidebar-tree a")


def assert_in_order(pages):
    assert len(pages) > 3
    assert pages == sorted(pages, key=ORDER.index)


@pytest.mark.sweep
def test_next_leads_from_the_toolbox_through_the_easy_problems_to_the_contest():
    walked = ["index.html"]
    while following := linked(walked[-1], '.neighbours [rel="next"]'):
        walked += following
    assert walked[1:] == ORDER
    names = "basics/index kart/practice/stairs kart/index kart/mistakes"
    names += " kart/practice/lcs kart/exercises kart/long dice/overview"
    assert_in_order([f"chapters/{name}.html" for name in names.split()])


def test_the_front_page_the_map_and_the_next_problem_follow_it():
    assert_in_order(linked("index.html", '[id^="contents-"] .in-en p > a'))
    rows = read("chapters/progress.html").select(".progress-rows li")
    assert_in_order(pages_of("chapters/progress.html", [row.a for row in rows]))
    names = [problem["name"] for problem in data_of(HTML, "problems")]
    assert names == [row["data-name"] for row in rows]


@pytest.mark.sweep
def test_a_last_line_that_leads_on_leads_to_the_next_page():
    seen = 0
    for page, following in pairwise(ORDER):
        for last in read(page).select("article .half.in-en > p")[-1:]:
            leads_on = re.search(r"(next (problem|lesson)|ready for).*", last.text)
            if leads_on and last.a:
                seen += 1
                assert following in pages_of(page, last.select("a")), page
    assert seen > 3


@pytest.mark.sweep
@pytest.mark.parametrize("plan", ["teachers-four-weeks", "teachers-term"])
def test_a_teachers_plan_sets_nothing_before_what_it_needs(plan):
    pages = []
    for link in read("chapters/teachers.html").select(f"#{plan} td .in-en a"):
        # A lesson plan stands for its chapter's contest problem.
        chapter = link["href"].partition("#teachers-")[2]
        own = [f"chapters/{chapter}/index.html"]
        pages += own if chapter else pages_of("chapters/teachers.html", [link])
    assert_in_order(pages)
    for place, page in enumerate(pages):
        assert set(linked(page, ".needs a")) <= set(pages[:place]), page
    rungs = {page for page in ORDER if "/practice/" in page}
    assert plan != "teachers-term" or rungs <= set(pages)


def test_an_optional_page_is_marked_and_can_be_passed():
    assert "chapters/kart/long.html" in linked("index.html", ".sidebar-tree .optional")
    assert linked("chapters/kart/exercises.html", ".skip a") == [
        "chapters/dice/overview.html"
    ]
    assert linked("chapters/kart/table.html", ".skip a") == []


def test_a_closed_fold_does_not_name_the_idea(page):
    page.goto((HTML / "chapters/fuel/practice/boats.html").as_uri())
    title = page.locator("#boats-solution summary").nth(1)
    assert title.inner_text().split("|")[-1].strip() == "Part 2"
    title.click()
    expect(title).to_contain_text("Two pointers", use_inner_text=True)


@pytest.mark.sweep
def test_a_page_may_need_only_earlier_pages(book):
    def write(name, needs):
        title = f".. _{name}:\n\n제목 | Title\n============\n\n"
        book.page(name, needs + pair(), title=title)

    write("a", ".. needs:: b\n\n")
    write("b", "")
    assert "needs b, which does not come before it" in book.must_fail()
    write("a", "")
    write("b", ".. needs:: a\n\n")
    book.must_build()
    assert book.read("chapters/b").select_one(".needs a")["href"] == "a.html#a"
