"""A rebuild is quick, yet says what a build from nothing would say."""

import json

import pytest

from books import data_of, pair

HEADER = "code/toy/toy.hpp"


def written(book, name):
    return (book.root / "build" / name).stat().st_mtime_ns


def test_an_edit_of_prose_redoes_only_its_page(book):
    book.page("a", pair("`x`입니다.", "It is `x`."))
    book.page("b", ".. listing:: puri::toy::twice\n")
    book.must_build()
    kept = ["doxygen/xml/index.xml", "html/chapters/b.html", "doctrees/formulas.json"]
    before = [written(book, name) for name in kept]
    book.edit("chapters/a.rst", "It is", "Behold")
    book.must_build()
    assert "Behold" in book.read("chapters/a").text
    assert "Behold" in str(data_of(book.html, "search-index"))
    assert [written(book, name) for name in kept] == before
    assert [item["page"] for item in book.listings()] == ["chapters/b"]
    book.must_build("--fresh")
    assert all(written(book, name) > t for name, t in zip(kept, before, strict=True))


@pytest.mark.sweep
def test_a_file_that_pages_load_changes_its_name_with_its_content(book):
    def named_by_a_page():
        script = book.read("chapters/a").select_one("script[data-manifest]")
        files = {
            entry["file"] for entry in json.loads(script["data-manifest"]).values()
        }
        present = {file.name for file in (book.html / "_static/app").iterdir()}
        [index] = present - files
        assert files <= present and index.startswith("search-index-")
        return files

    book.page("a", pair())
    book.page("b", ".. listing:: puri::toy::twice\n")
    book.must_build()
    before = named_by_a_page()
    book.edit(HEADER, "2 * n", "n + n")
    book.must_build()
    [changed] = named_by_a_page() - before
    assert changed.startswith("listing-code-")
    assert "n + n" in str(data_of(book.html, "listing-code"))


@pytest.mark.sweep
def test_pages_follow_the_code(book):
    book.page("a", ".. listing:: puri::toy::twice\n")
    book.page("b", ".. test-case:: two times two is four\n")
    book.page("reference", ".. function-reference:: toy\n")
    book.must_build()
    line = book.listings()[0]["first_line"]

    book.edit(HEADER, "2 * n", "n + n")
    book.edit(HEADER, "#pragma once", "#pragma once\n")
    (book.root / HEADER).rename(book.root / "code/toy/moved.hpp")
    book.must_build()
    assert "n + n" in book.read("chapters/a").text
    assert "toy/moved.hpp" in book.read("chapters/reference").h2.text
    listing = book.listings()[0]
    assert (listing["file"], listing["first_line"]) == ("code/toy/moved.hpp", line + 1)

    book.write("code/toy/more.hpp", "namespace puri::toy {\nint twice(long) {}\n}\n")
    assert (
        "a.rst:4: WARNING: the name puri::toy::twice is ambiguous" in book.must_fail()
    )

    (book.root / "code/toy/more.hpp").unlink()
    book.edit("code/toy/moved.hpp", "int twice", "int doubled")
    book.edit("code/toy/moved.hpp", "is four", "makes four")
    messages = book.must_fail()
    assert "a.rst:4: WARNING: the code has nothing named puri::toy::twice" in messages
    assert "b.rst:4: WARNING: the code has no TEST_CASE" in messages


@pytest.mark.sweep
def test_pages_follow_each_other(book):
    book.page("a", pair(":ref:`there`를", ":ref:`there`"))
    book.page("b", ".. _there:\n\n절 | Part\n---------\n")
    book.page("c", ".. listing:: puri::toy::twice\n")
    book.must_build()

    before = written(book, "html/chapters/c.html")
    book.edit("chapters/b.rst", "Part", "Bit")
    book.must_build()
    assert book.read("chapters/a").select_one(".half.in-en a").text == "Bit"
    assert "Bit" in book.read("index").article.text
    assert written(book, "html/chapters/c.html") == before

    book.edit("chapters/b.rst", "Title", "Head")
    (book.root / "chapters/c.rst").unlink()
    book.must_build()
    assert "Head" in book.read("chapters/a").select_one(".sidebar-tree").text
    assert not (book.html / "chapters/c.html").exists()
    assert book.listings() == []

    book.edit("chapters/b.rst", "_there", "_elsewhere")
    for _ in range(2):
        assert "a.rst:6: WARNING: undefined label: 'there'" in book.must_fail()


@pytest.mark.sweep
def test_pages_follow_generated_files_and_bad_formulas_keep_failing(book):
    book.page("a", pair(":value:`toy/answer`개", ":value:`toy/answer`"))
    book.must_build()
    book.write("build/generated/toy/answer.txt", "43")
    book.page("b", ".. math:: \\nonsense\n")
    for _ in range(2):
        assert "b.rst:4: WARNING: the formula" in book.must_fail()
    assert "43개" in book.read("chapters/a").text


@pytest.mark.sweep
def test_only_builds_one_chapter_and_the_glossary(book):
    links = ":ref:`elsewhere` :doc:`../other` :ref:`term-x`"
    book.page("toy/index", pair(f"{links} 참고", links))
    book.page("glossary", ".. _term-x:\n\n용어 | term\n   1\n")
    book.page("other", ".. sample-run:: other/missing\n")
    result = book.must_build("--only", "toy")
    assert "links to elsewhere" in result.stdout
    page = book.read("chapters/toy/index")
    assert [link.text for link in page.select(".half a")] == ["용어", "term"]
    assert not (book.html / "chapters/other.html").exists()
    assert "undefined label: 'elsewhere'" in book.must_fail()


def test_an_unknown_chapter_is_refused(book):
    result = book.build("--only", "nothing")
    assert result.returncode == 2
    assert "there is no chapters/nothing/index.rst" in result.stderr


@pytest.mark.sweep
def test_a_signature_that_breathe_cannot_set_fails_with_its_place(book):
    odd = (
        "/// Odd.\n/// \\ko{이상합니다.}\ninline int odd(int n = 1 ?: 2) { return n; }"
    )
    book.write("code/toy/odd.hpp", f"namespace puri::toy {{\n{odd}\n}}\n")
    book.page("reference", ".. function-reference:: toy\n")
    assert "reference.rst:4: WARNING: code/toy/odd.hpp:4: Breathe" in book.must_fail()
