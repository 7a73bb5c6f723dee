"""The reference, the glossary and the judge lead to the places that teach a thing."""

import json
import re
from textwrap import indent

import pytest
from bs4 import BeautifulSoup

from books import PROJECT, block, pair
from live_pages import HTML


def section(label, title, body=""):
    return f".. _{label}:\n\n{title}\n{'-' * 40}\n\n{body}\n"


def article(name):
    return BeautifulSoup((HTML / name).read_bytes(), "html.parser").article


def lessons(book):
    return {
        entry["id"]: (entry.select_one(".lesson").text, entry.a["href"])
        for entry in book.read("chapters/reference").select(".function[id]")
    }


@pytest.mark.sweep
def test_an_entry_follows_its_listing(book):
    listing = ".. listing:: puri::toy::twice\n"
    first, second = section("one", "하나 | One"), section("two", "둘 | Two")
    book.page("toy/index", pair(), title="장 | Toy\n========\n\n")
    book.page("a", listing)
    book.page("toy/code", first + listing + "\n" + second)
    book.page("reference", block("function-reference:: toy", "puri::toy::larger two"))
    book.must_build()
    unlisted = "본문에 싣지 않은 함수입니다. | No page lists it. "
    assert lessons(book) == {
        "puri-toy-twice": ("제목 → 하나 | Title → One", "toy/code.html#one"),
        "puri-toy-larger": (f"{unlisted}제목 → 둘 | Title → Two", "toy/code.html#two"),
        "puri-toy-halve": (f"{unlisted}장 | Toy", "toy/index.html"),
    }

    exercise = block("exercise:: 셋 | Three\n   :level: easy", listing)
    book.page("toy/code", first + exercise)
    assert "reference.rst:4: WARNING: there is no label two" in book.must_fail()
    book.edit("chapters/reference.rst", "larger two", "gone one")
    assert '"puri::toy::gone one" is not an entry' in book.must_fail()
    assert lessons(book)["puri-toy-twice"][1] == "toy/code.html#exercise-1"


@pytest.mark.sweep
def test_a_term_must_be_said_where_it_links(book):
    def entry(label, target):
        body = indent(pair(f"뜻 {target}", f"Means {target}"), "   ")
        return f".. _term-{label}:\n\n기저 사례 (초깃값) | base case, first\n{body}"

    says = pair("기저사례를 봅니다.", "Base\ncases come first.")
    book.page(
        "a",
        section("says", "절 | Part", says)
        + section("half", "절 | Part", pair("초깃값", "A database case."))
        + section("links", "절 | Part", pair(":ref:`says`로", "To :ref:`says`.")),
        title=".. _whole:\n\n제목 | Title\n============\n\n",
    )
    book.page(
        "glossary",
        "".join(entry(to, f":ref:`{to}`") for to in ("says", "half", "links", "whole"))
        + entry("page", ":doc:`a`"),
    )

    def misses():
        lines = book.must_fail().splitlines()
        assert all("glossary.rst:" in line for line in lines if "WARNING" in line)
        assert any("must end with a :ref:" in line for line in lines)
        return {line.split("misses: ")[1] for line in lines if "misses: " in line}

    korean, english = 'never says "기저 사례"', 'never says "base case"'
    before = misses()
    assert before == {
        *(f"{label} {english}" for label in ("half", "links", "whole")),
        *(f"{label} {korean}" for label in ("links", "whole")),
    }
    book.edit("chapters/a.rst", "기저사례", "그것")
    assert misses() - before == {f"says {korean}"}


def test_every_entry_of_the_book_links_to_a_section_that_has_it():
    listed = {}
    for item in json.loads((HTML.parent / "listings.json").read_bytes()):
        listed.setdefault(item["name"], []).append(f"{item['page']}.html")
    entries = article("chapters/reference.html").select(".function")
    assert len(entries) > 100
    for entry in entries:
        name = entry.pre.text.split("(")[0].split()[-1]
        page, _, anchor = entry.select_one(".lesson a")["href"].partition("#")
        assert ("No page lists it" in entry.text) == (name not in listed), name
        if name in listed:
            assert anchor, name
            assert f"chapters/{page}" in listed[name]


def test_every_term_of_the_book_ends_with_a_link():
    halves = article("chapters/glossary.html").select("dd .half")
    assert len(halves) > 100
    for half in halves:
        link = half.select("a")[-1]
        assert half.text.strip().endswith(link.text), half.text


def test_the_judge_and_the_grid_link_to_just_the_sections_on_common_faults():
    files = ["code/verdicts/lessons.hpp", "code/web/marking/causes.mjs"]
    text = "".join((PROJECT / file).read_text(encoding="utf-8") for file in files)
    sections = article("chapters/faults.html").select("section section")
    assert set(re.findall(r'"(faults-\w+)"', text)) == {each["id"] for each in sections}
