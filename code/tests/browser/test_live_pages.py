"""What holds for every page with a live part, and the markup that makes one."""

import gzip
import re
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect

from books import PROJECT, block, pair
from live_pages import (
    FIGURES,
    HTML,
    assert_accessible,
    button,
    open_boxes,
    open_figure,
    page_texts,
    pages_with,
    says,
)
from sweeps import sweep

SEARCH = HTML / "search.html"
LIVE = sorted(
    {*pages_with("_static/app/engine-"), *pages_with("class-box marking"), SEARCH}
)
# A page with each kind of live part, and the heaviest.
KINDS = ("data-figure=", 'class="workbench"', "class-box marking")
USUAL = [*(pages_with(markup)[0] for markup in KINDS), SEARCH]
HEAVIEST = 400_000


def test_no_file_of_the_site_is_too_large_for_a_static_host():
    sizes = [file.stat().st_size for file in HTML.rglob("*") if file.is_file()]
    assert max(sizes) < 20_000_000
    assert sum(sizes) < 120_000_000


@cache
def gzipped(file):
    return len(gzip.compress(file.read_bytes(), 6))


@pytest.fixture(scope="module")
def one_tab(browser):
    """Goes from page to page as a reader's does, which saves starting each afresh."""
    tab = browser.new_page(viewport={"width": 1440, "height": 900})
    yield tab
    tab.close()


@pytest.mark.parametrize(
    "file", sweep(LIVE, *USUAL), ids=lambda f: f.relative_to(HTML).as_posix()
)
def test_a_live_page_starts_and_is_light(one_tab, file):
    page, addresses, errors = one_tab, set(), []
    listeners = {
        "request": lambda r: r.resource_type == "font" or addresses.add(r.url),
        "pageerror": lambda error: errors.append(str(error)),
    }
    for name, listener in listeners.items():
        page.on(name, listener)
    page.goto(file.as_uri())
    expect(
        page.locator(":is(.live, .try-boxes, .workbench):not(.ready)")
    ).to_have_count(0)
    for name, listener in listeners.items():
        page.remove_listener(name, listener)
    assert errors == []
    loaded = [urlparse(address) for address in addresses]
    assert {address.scheme for address in loaded} <= {"file", "blob", "data"}
    files = [Path(url2pathname(a.path)) for a in loaded if a.scheme == "file"]
    names = {file.name.rpartition("-")[0] for file in files}
    assert names & {"judge-module", "judge", "editor", "compiler"} == set()
    assert "loader" in names  # No cache hides a file.
    assert sum(map(gzipped, files)) <= HEAVIEST


@pytest.mark.parametrize("name", sweep(FIGURES, "dice"))
def test_a_figure_is_accessible_and_prints_as_its_still(page, name):
    panel = open_figure(page, name)
    still = panel.locator("xpath=../figure")
    expect(still).to_be_hidden()
    assert_accessible(page, panel)
    page.emulate_media(media="print")
    expect(panel).to_be_hidden()
    expect(still).to_be_visible()


@pytest.mark.sweep
def test_the_boxes_are_accessible_with_their_results(page):
    solver, checker = open_boxes(page, "kart")
    button(solver, "Solve").click()
    button(checker, "Check").click()
    says(solver, "first line is 11")
    says(checker, "Malformed")
    assert_accessible(page, solver.locator(".."))


@pytest.mark.sweep
def test_with_scripts_off_the_still_figures_show(browser):
    page = browser.new_page(java_script_enabled=False)
    # Only the class `ready` shows a live part, so one page of each kind will do.
    ready = re.compile(r'class="[^"]*\bready\b')
    assert [file for file in LIVE if ready.search(page_texts()[file])] == []
    for file in {
        *pages_with("data-figure="),
        pages_with('class="try-boxes"')[0],
        pages_with('class="workbench"')[0],
    }:
        page.goto(file.as_uri())
        expect(page.locator(".live > figure svg:not(:visible)")).to_have_count(0)
        expect(
            page.locator(":is(.live-panel, .try-boxes, .workbench):visible")
        ).to_have_count(0)
    page.close()


@pytest.mark.sweep
def test_a_figure_plays_from_a_static_host(page):
    handler = partial(SimpleHTTPRequestHandler, directory=HTML)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        path = pages_with('data-figure="dice"')[0].relative_to(HTML).as_posix()
        page.goto(f"http://127.0.0.1:{server.server_port}/{path}")
        page.click('[data-action="n-"]')
        says(page, "sum is 36")
        server.shutdown()


@pytest.mark.sweep
def test_faulty_live_markup_fails_the_build(book):
    drawing = block("drawing:: toy/net\n   :alt: 전개도 | A net", pair())
    book.page(
        "live",
        block("live:: dice", pair())
        + block("live:: go", drawing)
        + ".. try-boxes:: toy-long\n",
    )
    assert "puri.wasm is missing" in book.must_fail()
    (book.root / "build/wasm").symlink_to(PROJECT / "build/wasm")
    book.write("build/generated/problems.json", '[{"name": "a-b-c"}]')
    book.write("build/generated/problems/a-b-c.in", "1")
    book.page("misspelt", block("live:: chess\n   :start: n=5 anwser", drawing))
    book.page("twice", block("live:: dice", drawing) * 2)
    book.page("hyphens", ".. try-boxes:: a-b-c\n")
    faults = book.must_fail()
    assert "holds exactly one drawing" in faults
    assert "has no figure 'go'" in faults
    assert "no problem 'toy-long'" in faults
    assert (
        "misspelt.rst:4: WARNING: the figure 'chess' cannot start with 'anwser'"
        in faults
    )
    assert faults.count("two figures 'dice' would share saved work") == 1
    assert "hyphens" not in faults
