"""Every page of the built book (build/html, or $PURI_HTML), in Chromium."""

import os
import re
from pathlib import Path
from urllib.parse import unquote, urldefrag, urljoin

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from books import PROJECT
from sweeps import sweep

HTML = Path(os.environ.get("PURI_HTML", PROJECT / "build" / "html")).resolve()
PAGES = sorted(file.relative_to(HTML).as_posix() for file in HTML.rglob("*.html"))
# One of each kind: the front, a contest problem, a rung, and those with controls.
USUAL = [
    *("index.html", "search.html", "chapters/dice/index.html"),
    *("chapters/kart/practice/stairs.html", "chapters/progress.html"),
    "chapters/teachers.html",
]
AXE = PROJECT / "build" / "tools" / "node-test" / "node_modules" / "axe-core"
CHECKS = Path(__file__).parents[1] / "helpers" / "page_checks.js"
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
OUTSIDE = re.compile("^(?!file:|data:|blob:)")


class Reader:
    """One window that reads page after page, since a new one costs more than a page."""

    def __init__(self, page):
        self.page = page
        self.faults = {}
        page.on("console", lambda m: m.type == "error" and self.note("console", m.text))
        page.on("pageerror", lambda error: self.note("script", str(error)))
        page.on("requestfailed", lambda request: self.note("failed", request.url))
        page.route(
            OUTSIDE,
            lambda route: (self.note("outside", route.request.url), route.abort()),
        )

    def note(self, name, text):
        self.faults.setdefault(name, []).append(text)

    def check(self, name, argument=None, *, when):
        for text in self.page.evaluate(f"a => checks.{name}(a)", argument):
            self.note(name, f"{when}: {text}")

    def open(self, url, width):
        self.page.goto("about:blank")
        self.faults = {}
        self.page.set_viewport_size({"width": width, "height": 800})
        self.page.emulate_media(media="screen", color_scheme="light")
        self.page.goto(url)
        for script in (CHECKS, AXE / "axe.min.js"):
            self.page.add_script_tag(url=script.as_uri())

    def faults_of(self, url):
        """Read a page in each language, width and medium. Return {check: faults}."""
        page = self.page
        self.open(url, 1280)
        # It is a third of every page, and has a test of its own.
        page.evaluate("document.querySelector('.sidebar-tree').replaceChildren()")
        page.evaluate(
            "for (const d of document.querySelectorAll('details')) d.open = 1"
        )
        page.evaluate("document.body.offsetHeight, document.fonts.ready")
        # In this order, the page is laid out once for each.
        for width, languages in ((1280, "both ko en"), (360, "en ko both")):
            page.set_viewport_size({"width": width, "height": 800})
            for language in languages.split():
                page.dispatch_event(f'.language-switch [value="{language}"]', "click")
                when = f"{language} at {width} px"
                self.check("overflowing", when=when)
                self.check("wrongHalves", language, when=when)
                if width > 360:
                    self.check("scrollingListings", when=when)

        page.emulate_media(media="print")
        self.check("hiddenInFolds", when="in print")
        page.emulate_media(media="screen")

        # Narrow in light, where blocks scroll; wide in dark, where sidebars show.
        page.evaluate("checks.thinOut()")
        page.evaluate("new Promise(go => requestAnimationFrame(() => setTimeout(go)))")
        self.check("seriousViolations", when="light")
        page.set_viewport_size({"width": 1700, "height": 800})
        page.emulate_media(color_scheme="dark")
        self.check("seriousViolations", COLOUR_RULES, when="dark")
        return self.faults


@pytest.fixture(scope="module")
def reader(browser):
    page = browser.new_page()
    yield Reader(page)
    page.close()


def test_the_book_is_built():
    assert "index.html" in PAGES, f"{HTML} has no book: run `make book`"


@pytest.mark.parametrize("name", sweep(PAGES, *USUAL))
def test_a_page_reads_well(reader, name):
    query = "?q=주사위" if name == "search.html" else ""
    assert reader.faults_of((HTML / name).as_uri() + query) == {}


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["prose", "code"])
def test_all_of_the_markup_reads_well(reader, sample, name):
    assert reader.faults_of(sample.url(f"chapters/{name}")) == {}


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["index.html", "chapters/dice/practice/pairs.html"])
def test_the_sidebars_read_well(reader, name):
    reader.open((HTML / name).as_uri(), 1700)
    for scheme in ("light", "dark"):
        reader.page.emulate_media(color_scheme=scheme)
        reader.check("seriousViolations", when=scheme)
    assert reader.faults == {}


def damaged(sample, markup):
    html = (sample.html / "chapters" / "code.html").read_text(encoding="utf-8")
    file = sample.html / "chapters" / "damaged.html"
    file.write_text(html.replace("</article>", f"{markup}</article>"), encoding="utf-8")
    return file.as_uri()


@pytest.mark.sweep
def test_one_faint_text_is_found_among_many_of_its_colour(reader, sample):
    plain = "<p>Plain words</p>" * 3
    faint = '<div style="background: #555"><p>In light</p></div>'
    faint += '<div style="background: #999"><p>In dark</p></div>'
    faults = reader.faults_of(damaged(sample, plain + faint + plain))
    light, dark = faults["seriousViolations"]
    assert re.match("light: color-contrast: .*In light", light)
    assert re.match("dark: color-contrast: .*In dark", dark)


def test_each_check_can_fail(reader, sample):
    damage = """<style>
      .listing { width: 300px } h1 { width: 2000px } .half { color: #777a }
      .half.in-en { display: none } .fold > div { display: none }
    </style><script>console.error("broken")</script><script src="gone.js"></script>
    <script>undefined()</script>
    <script src="https://outside.invalid/x.js"></script>"""
    assert set(reader.faults_of(damaged(sample, damage))) == {
        *("console", "script", "failed", "outside", "hiddenInFolds", "overflowing"),
        *("wrongHalves", "scrollingListings", "seriousViolations"),
    }


@pytest.mark.sweep
def test_every_link_inside_the_book_has_a_target():
    targets, links = set(), set()
    for name in PAGES:
        url = (HTML / name).as_uri()
        soup = BeautifulSoup((HTML / name).read_bytes(), "html.parser")
        ids = [element["id"] for element in soup.find_all(id=True)]
        assert len(ids) == len(set(ids)), f"{name} repeats an id"
        targets |= {(url, anchor) for anchor in ["", *ids]}
        addresses = (urljoin(url, a["href"]) for a in soup.find_all("a", href=True))
        links |= {tuple(urldefrag(a)) for a in addresses if a.startswith("file:")}
    targets |= {(file.as_uri(), "") for file in HTML.rglob("*") if file.is_file()}
    assert {(url, unquote(anchor)) for url, anchor in links} <= targets


@pytest.mark.parametrize(
    ("query", "found"),
    [("반례", "반례를"), ("동적계획법", "동적 계획법"), ("주사위가", "주사위 ")],
)
def test_search_reads_korean(page, query, found):
    page.goto(f"{(HTML / 'search.html').as_uri()}?q={query}")
    expect(page.locator("#search-results")).to_contain_text(found)


def test_each_chapters_theorems_are_numbered_from_one():
    numbers = {}
    for file in (PROJECT / "chapters").rglob("*.rst"):
        text = file.read_text(encoding="utf-8")
        for title in re.findall(r"callout:: (정리.*)", text):
            korean, english = re.findall(r"(?:정리|Theorem) (\d)\.(\d+)", title)
            assert korean == english, title
            numbers.setdefault(korean[0], []).append(int(korean[1]))
    assert len(numbers) >= 5
    for found in numbers.values():
        assert sorted(found) == list(range(1, len(found) + 1))
