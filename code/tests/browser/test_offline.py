"""A hosted book: offline, on a home screen, and through a new edition."""

import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

import students
from features import evaluate
from live_pages import HTML, button
from saved_work import in_both_browsers, second_tab
from sphinx_extensions.offline import write_worker
from workbench import LONG_WAIT, Bench

pytest_plugins = ["firefox", "saved_work"]

UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  while (installing?.state === "installing") {
    await new Promise((changed) => (installing.onstatechange = changed));
  }
  return installing?.state;
}"""
LOAD_PIECE = "async () => (await use('loader')).loadFile('compiler/llvm-1.js')"


class Handler(SimpleHTTPRequestHandler):
    """Lets the browser's ordinary cache keep nothing."""

    def do_GET(self):
        if self.server.is_down:
            self.close_connection = True
            return
        self.server.asked.append(self.path)
        super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def host(tmp_path):
    """Serves whatever a test puts at `folder`, below the root of its site."""
    handler = partial(Handler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.asked, server.is_down, server.folder = [], False, tmp_path / "book"
        server.address = f"http://127.0.0.1:{server.server_port}/book"
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def open_progress(page, host):
    page.goto(f"{host.address}/chapters/progress.html")
    expect(page.locator(".offline")).to_contain_text("not on this device yet")


def test_after_one_visit_the_book_reads_and_judges_offline(page, host):
    host.folder.symlink_to(HTML)
    open_progress(page, host)
    assert [path for path in host.asked if path.endswith(".html")] == [
        "/book/chapters/progress.html"
    ]
    page.click('.language-switch [value="en"]')
    expect(page.locator(".offline")).to_contain_text("You can read the book offline")
    assert not any("/_static/compiler/" in path for path in host.asked)
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["parsed"]["scope"]) == ([], f"{host.address}/")
    button(page, "Keep it all for offline").click()
    expect(page.locator(".offline")).to_contain_text("judge offline", timeout=LONG_WAIT)

    host.is_down = True
    page.goto(f"{host.address}/")
    expect(page.locator("h1")).to_contain_text("Puri")
    page.goto(f"{host.address}/search.html?q=knapsack")
    expect(page.locator("#search-results li").first).to_be_visible()
    bench = Bench(page, "dice", host.address)
    assert bench.judge(students.DICE, "a.c") == "accepted"
    assert bench.judge("print(36)", "a.py") == "wrong_answer"


@pytest.mark.sweep
@in_both_browsers
def test_a_new_edition_comes_whole_and_keeps_the_compiler(tab, host, site):
    shutil.copytree(site.html, host.folder)
    piece = host.folder / "_static/compiler/llvm-1.js"
    piece.parent.mkdir()
    piece.write_text("document.currentScript.data = 7;")
    write_worker(host.folder)
    open_progress(tab, host)
    tab.click('.language-switch [value="en"]')
    expect(tab.locator(".offline")).to_contain_text("You can read the book offline")
    assert evaluate(tab, LOAD_PIECE) == 7

    pages = [host.folder / name for name in ("index.html", "chapters/progress.html")]
    old = pages[0].read_bytes()
    for file in pages:
        file.write_bytes(file.read_bytes().replace(b"<h1>", b"<h1>Second "))
    write_worker(host.folder)
    # The upload is half done.
    new = pages[0].read_bytes()
    pages[0].write_bytes(old)
    assert tab.evaluate(UPDATE) == "redundant"
    pages[0].write_bytes(new)
    tab.evaluate(UPDATE)
    expect(tab.locator(".edition-notice")).to_be_in_viewport()
    other = second_tab(tab, f"{host.address}/index.html")
    expect(other.locator("h1")).not_to_contain_text("Second")

    host.is_down = True
    button(other, "Open it").click()
    for each in (tab, other):
        expect(each.locator("h1")).to_contain_text("Second")
    assert evaluate(tab, LOAD_PIECE) == 7
    assert host.asked.count("/book/_static/compiler/llvm-1.js") == 1
