"""Each guard can fail. One book holds every fault, each on a page of its own."""

import pytest

from books import Book, block, pair, table

CPP = "int f() {\n  return 1;\n}"


def section(title):
    return f".. _some-label-{len(title)}:\n\n{title}\n{'-' * 60}\n"


def drawing(alt, caption=None, name="toy/net"):
    return block(f"drawing:: {name}\n   :alt: {alt}", caption or pair())


PAGE_FAULTS = {
    "bare-prose": ("Hello.", "prose outside a pair"),
    "bare-list": ("- Hello.", "prose outside a pair"),
    "bare-in-fold": (block("fold:: 힌트 | Hint", "Hello."), "prose outside a pair"),
    "bare-caption": (drawing("그림 | Net", "Hello."), "prose outside a pair"),
    "no-english": (block("ko::", "안녕."), "the English half is missing"),
    "no-korean": (block("en::", "Hello."), "the Korean half is missing"),
    "parted": (
        block("ko::", "안녕.") + block("math::", "x") + block("en::", "Hello."),
        "the English half is missing",
    ),
    "empty-korean": (pair("", "Hello."), "the Korean half is empty"),
    "empty-english": (pair("안녕.", ".. to do"), "the English half is empty"),
    "swapped": (pair("Hello.", "안녕."), "the halves are swapped"),
    "nested": (pair(pair(), "Hello."), "stands inside a half"),
    "formulas": (pair("`N^2`개", "`N^3`"), "only the Korean has `N^2`"),
    "displayed": (pair("식\n\n" + block("math::", "x"), "No."), "formulas differ"),
    "beside-text": (pair(r"`\text{끝}+1`은", r"`\text{end}+2`"), "formulas differ"),
    "code-spans": (pair("``a``는", "``b``"), "code spans differ"),
    "page-links": (pair(":doc:`/index`를", "None."), "link targets differ"),
    "web-links": (
        pair("`여기 <https://a.example>`__", "`here <https://b.example>`__"),
        "link targets differ",
    ),
    "values": (pair(":value:`toy/answer`개", ":value:`toy/other`"), "values differ"),
    "title": (section("English alone"), "a half is missing"),
    "title-formulas": (section("`a`는 | `b`"), "formulas differ"),
    "title-bars": (section("하나 | one | two"), "more than one ' | '"),
    "cell": (table("words"), "a half is missing"),
    "cell-half": (table("하나 |"), "a half is missing"),
    "cell-code": (table("``a``는 | ``b``"), "code spans differ"),
    "table-caption": (block("list-table:: Words", "* - 1"), "a half is missing"),
    "alt": (drawing("A net"), "a half is missing"),
    "alt-formulas": (drawing("`a`의 그림 | `b`"), "formulas differ"),
    "no-alt": (block("drawing:: toy/net", pair()), "a drawing needs :alt:"),
    "image-alt": (".. image:: /code/toy/toy.hpp\n   :alt: Net", "a half is missing"),
    "image-no-alt": (".. image:: /code/toy/toy.hpp", "an image needs :alt:"),
    "fold-title": (block("fold:: Hint", pair()), "a half is missing"),
    "fold-empty": (".. fold:: 힌트 | Hint", "Content block expected"),
    "term": ("word\n   1", "a half is missing"),
    "toctree-caption": (".. toctree::\n   :caption: Words", "a half is missing"),
    "level": (block("exercise:: 문제 | Task", pair()), "needs :level:"),
    "admonition": (block("note::", pair()), "use callout"),
    "raw": (block("raw:: html", "<p>Hello.</p>"), "raw markup"),
    "highlight": (".. highlight:: cpp", "highlight is not allowed"),
    "backquote": (pair("안녕.", "the`k`th"), "was not read as markup"),
    "bold": (pair("**실행**(F5)과 **끝**", "**Run** (F5)"), "was not read as markup"),
    "bad-formula": (block("math::", r"\nonsense"), "Undefined control sequence"),
    "hangul-formula": (block("math::", "x = 합"), "KaTeX parse error"),
    "no-label": ("절 | Part\n----------\n", "a section needs a label"),
    "odd-label": (".. _a_b:\n\n절 | Part\n----------\n", "write the label a_b in"),
    "broken-link": (pair(":ref:`gone`은", ":ref:`gone`"), "undefined label"),
    "pasted": (block("code-block:: cpp", "int x;"), "pasted C++"),
    "pasted-as-code": (block("code:: c++", "int x;"), "pasted C++"),
    "pasted-as-text": (block("code-block:: text", CPP), "pasted C++"),
    "literalinclude": (".. literalinclude:: /code/toy/toy.hpp", "is not allowed"),
    "included": (".. include:: /code/toy/toy.hpp\n   :literal:", "pasted C++"),
    "unknown": (".. listing:: puri::twice", "it has puri::toy::twice"),
    "ambiguous": (".. listing:: puri::toy::halve", "is ambiguous"),
    "unknown-test": (".. test-case:: gone", 'no TEST_CASE named "gone"'),
    "unknown-option": (".. listing:: puri::toy::twice\n   :test: gone", "no TEST_CASE"),
    "one-summary": (".. listing:: puri::toy::english_only", "an English summary"),
    "summary-spans": (".. listing:: drift", "code spans differ"),
    "no-drawing": (drawing("그림 | Net", name="toy/gone"), "gone.svg is missing"),
    "not-a-drawing": (drawing("그림 | Net", name="toy/blank"), "is not an SVG"),
    "no-run": (".. sample-run:: toy/gone", "gone.out is missing"),
    "no-program": (".. whole-program:: gone", "gone.cpp is missing"),
    "no-value": (table(":value:`toy/gone`"), "gone.txt is missing"),
    "empty-value": (table(":value:`toy/blank`"), "is empty"),
    "not-a-name": (table(":value:`answer`"), "CHAPTER/NAME"),
    "no-rows": (block("generated-table:: toy/blank", "- 1"), "has no rows"),
    "no-header": (".. generated-table:: toy/counts", "must be a bullet list"),
    "columns": (block("generated-table:: toy/counts", "- 1"), "2 cells, not 1"),
    "generated-cell": (block("generated-table:: toy/words", "- 1"), "half is missing"),
}

BANNED = [",", ";", "[", "]", r"\"", "*", "?", r"\\", "$", "!", "`"]


@pytest.fixture(scope="module")
def messages(tmp_path_factory):
    book = Book(tmp_path_factory.mktemp("faults"))
    for name, (body, _) in PAGE_FAULTS.items():
        book.page(name, body + "\n")
    book.page("faultless", pair())
    for suffix in ("svg", "txt", "tsv"):
        book.write(f"build/generated/toy/blank.{suffix}", "\n")
    book.write("build/generated/toy/words.tsv", "words\n")
    book.write(
        "code/toy/drift.hpp", "/// Uses `a`.\n/// \\ko{`b`를 씁니다.}\nint drift;\n"
    )
    names = ["Two Times Two is four", *(f"a {letter} b" for letter in BANNED)]
    tests = "".join(f'TEST_CASE("{name}") {{}}\n' for name in names)
    book.write("code/toy/z.hpp", f"#ifdef PURI_TESTS\n{tests}#endif\n")
    return book.must_fail().splitlines()


@pytest.mark.parametrize("name", PAGE_FAULTS)
def test_a_fault_is_reported_on_its_page(messages, name):
    on_page = [line for line in messages if f"chapters/{name}.rst:" in line]
    assert any(PAGE_FAULTS[name][1] in line for line in on_page), on_page


def test_a_faultless_page_is_not_blamed(messages):
    assert not any("faultless" in line for line in messages)


@pytest.mark.parametrize("letter", BANNED)
def test_a_test_name_may_not_hold(messages, letter):
    assert any(f'"a {letter} b" must have words, and none' in m for m in messages)


def test_test_names_are_unique_whatever_their_case(messages):
    assert any("is already used at code/toy/toy.hpp" in line for line in messages)


@pytest.mark.sweep
def test_one_fault_fails_every_build_but_a_draft(book):
    book.page("a", "Hello.\n")
    draft = book.build("--draft")
    assert draft.returncode == 0
    assert "prose outside a pair" in draft.stderr
    assert "Hello." in book.read("chapters/a").text
    for _ in range(2):
        assert "a.rst:4: WARNING: prose outside a pair" in book.must_fail()
    book.page("a", pair())
    book.must_build()


@pytest.mark.sweep
def test_a_doxygen_warning_fails_every_build_but_a_draft(book):
    book.page("a", pair())
    book.write("code/toy/odd.hpp", "/// \\nonsense\nint odd;\n")
    for _ in range(2):
        assert "odd.hpp:1: error: Found unknown command" in book.must_fail()
    assert book.build("--draft").returncode == 0
