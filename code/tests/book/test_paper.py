"""The PDFs' machinery, on small inputs. `make pdf` itself checks the whole book."""

from io import BytesIO
from math import dist

import pikepdf
import pypdfium2
import pytest

from books import PROJECT, block, pair
from paper import pdf
from paper.compact import compact
from paper.printer import Printer

HTML = PROJECT / "build" / "html"


def page_of(printed, text):
    """The first page that has a text."""
    return min(
        n for n, page in enumerate(printed.texts, 1) if pdf.letters(text) in page
    )


def test_the_book_has_contents_bookmarks_and_links_that_lead_to_their_pages(
    page, sample
):
    printer = Printer(page, sample.html, "ko")
    page.add_style_tag(content=".katex-display { zoom: 0.5 }")  # One is too wide.
    book = printer.book()
    assert book.faults == []
    assert "MITLicense" in book.texts[0]
    prose, code = page_of(book, "반례를 찾습니다"), page_of(book, "두 배로 하여")
    assert f"산문{prose}" in book.texts[1]
    assert f"코드{code}쪽" in book.texts[prose - 1]
    assert "숨은말" in book.texts[prose - 1]
    assert "Weseekflaws" not in "".join(book.texts)
    with pikepdf.open(BytesIO(book.data)) as file:
        assert [round(side) for side in file.pages[0].MediaBox[2:]] == [595, 842]
        marks = {mark.title: mark for mark in file.open_outline().root}
        assert pikepdf.Page(marks["산문"].destination[0]).index + 1 == prose
        assert marks["산문"].children[-1].title == "방법"
        links = [str(link.Dest)[1:] for link in file.pages[prose - 1].Annots]
        assert code in {book.places[link] for link in links}


def test_what_is_cut_or_missing_is_a_fault(page, sample):
    printer = Printer(page, sample.html, "en")
    page.add_style_tag(
        content="""
        article figcaption { break-before: page }
        .callout .half p, h2 { visibility: hidden }"""
    )
    faults = "\n".join(printer.book().faults)
    assert "too wide: " in faults
    assert "=b+b+b" in faults
    assert "cut at the end of page " in faults
    assert 'search does not find "We seek flaws."' in faults
    assert 'the bookmark "Method" misses its heading' in faults


def test_a_link_to_a_file_of_this_machine_is_a_fault(page):
    page.set_content(
        '<a href="#a" id="a">a</a> <a href="https://example.com/">b</a>'
        ' <a href="file:///book/index.html">c</a>'
    )
    assert pdf.bad_links(page.pdf()) == ["file:///book/index.html"]


def test_a_handout_has_the_problems_and_no_answer(page):
    printer = Printer(page, HTML, "en", only="fuel")
    handout = printer.handout("fuel", {})
    assert handout.faults == []
    text = "".join(handout.texts)
    for wanted in (
        *("A truck drives along", "Call the tank's size", "Boats"),
        *("Going further", "Exercise 6 A fee for each stop"),
    ):
        assert pdf.letters(wanted) in text
    for unwanted in ("Hint 1", "Solution", "The sample by hand", "Our plan above"):
        assert pdf.letters(unwanted) not in text


def test_an_answer_in_a_handout_is_a_fault(page):
    printer = Printer(page, HTML, "ko", only="judge")
    page.evaluate("""() => {
      const solution = Binding.answers("judge").at(-1);
      solution.before(solution.querySelector(".pair").cloneNode(true));
    }""")
    faults = printer.handout("judge", {}).faults
    assert faults
    assert all(fault.startswith("it gives an answer away") for fault in faults)


def test_a_handout_does_not_name_the_wrong_solutions_that_it_asks_for(page):
    Printer(page, HTML, "en", only="judge").handout("judge", {})
    text = page.locator(".handout").inner_text()
    assert "only one is right. Which?" in text
    assert "Write a checker" in text
    assert not any(f"solution {name}" in text for name in "BC")


def test_compacting_moves_no_glyph_and_no_line(page, sample):
    def look(data):
        sheet = pypdfium2.PdfDocument(data)[0]
        text = sheet.get_textpage()
        glyphs = [
            (letter, text.get_charbox(index))
            for index, letter in enumerate(text.get_text_range())
            if not letter.isspace()
        ]
        return glyphs, bytes(sheet.render(grayscale=True).buffer)

    page.goto(sample.url("chapters/prose"))
    before, after = page.pdf(), BytesIO()
    with pikepdf.open(BytesIO(before)) as file:
        length = len(file.pages[0].Contents.read_bytes())
        compact(file)
        assert len(file.pages[0].Contents.read_bytes()) < length
        file.save(after)
    (glyphs, pixels), (new_glyphs, new_pixels) = look(before), look(after.getvalue())
    assert len(new_glyphs) == len(glyphs) > 100
    for letter, box in glyphs:
        assert min(dist(box, new) for same, new in new_glyphs if same == letter) < 0.2
    changed = sum(abs(a - b) > 128 for a, b in zip(pixels, new_pixels, strict=True))
    assert changed < len(pixels) / 5_000


@pytest.mark.sweep
def test_the_site_has_and_links_the_pdfs_only_when_asked_to(book):
    def links():
        return [link["href"] for link in book.read("chapters/a").select(".pdfs a")]

    book.page("a", block("pdfs:: 종이 | Paper\n   :handouts: toy", pair()))
    stems = ("puri", "handouts/toy")
    names = [
        f"pdf/{stem}-{language}.pdf" for stem in stems for language in ("ko", "en")
    ]
    for name in names[:-1]:
        book.write(f"build/{name}", "%PDF")
    assert "handouts/toy-en.pdf is missing" in book.must_fail("--pdfs")
    book.write(f"build/{names[-1]}", "%PDF")
    book.must_build("--pdfs")
    assert links() == [f"../{name}" for name in names]
    assert all((book.html / name).is_file() for name in names)
    book.must_build()
    assert links() == []
    assert not (book.html / "pdf").exists()
