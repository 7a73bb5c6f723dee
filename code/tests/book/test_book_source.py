"""The source's archive, the repository's address, and the licence notice."""

import re
from zipfile import ZipFile

import pytest

from books import PROJECT
from sphinx_extensions.source import ARCHIVE, write_archive

HTML = PROJECT / "build" / "html"


def test_an_unpacked_archive_is_the_source_and_packs_the_same_again(tmp_path):
    write_archive(PROJECT, tmp_path / "first.zip")
    with ZipFile(tmp_path / "first.zip") as archive:
        archive.extractall(tmp_path)
        modes = {entry.filename: entry.external_attr for entry in archive.infolist()}
    assert modes["puri/.ci/run"] >> 16 & 0o777 == 0o755
    for name, mode in modes.items():
        (tmp_path / name).chmod(mode >> 16)
    root = tmp_path / "puri"
    for folder in ("code", "chapters", "docs"):
        for file in (PROJECT / folder).rglob("[!.]*.*[!~]"):
            if file.parent.name != "__pycache__":
                unpacked = root / file.relative_to(PROJECT)
                assert unpacked.read_bytes() == file.read_bytes()

    for stray in ("my.cpp", "build/x", ".git/x", "code/.env", "docs/__pycache__/x"):
        (root / stray).parent.mkdir(exist_ok=True)
        (root / stray).write_text("not source")
    (root / "docs" / "link").symlink_to(root / "my.cpp")
    write_archive(root, tmp_path / "second.zip")
    assert (tmp_path / "second.zip").read_bytes() == (
        tmp_path / "first.zip"
    ).read_bytes()


def test_start_here_downloads_a_small_archive_that_has_the_build(page):
    page.goto((HTML / "chapters/start/index.html").as_uri())
    with page.expect_download() as download:
        page.click(".get-source a[download]")
    assert download.value.suggested_filename == ARCHIVE
    assert download.value.path().stat().st_size < 3_000_000
    with ZipFile(download.value.path()) as archive:
        for name in ("Makefile", "CMakeLists.txt", "conf.py", "index.rst", "LICENSE"):
            assert archive.read(f"puri/{name}") == (PROJECT / name).read_bytes()


@pytest.mark.sweep
def test_a_rebuild_follows_the_address_and_the_prose(book, monkeypatch):
    book.page("start", ".. get-source::\n")
    monkeypatch.setenv("PURI_REPOSITORY", "https://me:secret@example.org/puri")
    assert "PURI_REPOSITORY must be" in book.must_fail()
    assert "secret" not in str(book.read("chapters/start"))

    monkeypatch.setenv("PURI_REPOSITORY", "https://example.org/a/puri")
    book.edit("chapters/start.rst", "Title", "Begin")
    book.must_build()
    box = book.read("chapters/start").select_one(".get-source")
    links = [link["href"] for link in box.select("a")]
    assert links == [f"../{ARCHIVE}", "https://example.org/a/puri"]
    assert box.pre.text == "$ git clone https://example.org/a/puri\n"
    with ZipFile(book.html / ARCHIVE) as archive:
        assert b"Begin" in archive.read("puri/chapters/start.rst")

    monkeypatch.delenv("PURI_REPOSITORY")
    book.must_build()
    assert "git clone" not in book.read("chapters/start").text


def test_every_page_has_the_licence_notice():
    licence = (PROJECT / "LICENSE").read_text(encoding="utf-8")
    year = re.search(r"Copyright \(c\) (\S+)", licence)[1]
    pages = list(HTML.rglob("*.html"))
    assert pages
    for file in pages:
        footer = file.read_text(encoding="utf-8").partition("<footer>")[2]
        for words in (f"© {year}", "MIT 라이선스", "MIT licence"):
            assert words in footer, file
        link = re.search(r'rel="license" href="(.*?)"', footer)[1]
        assert (file.parent / link).samefile(HTML / "licenses.txt")
    text = (HTML / "licenses.txt").read_text(encoding="utf-8-sig")
    for part in (licence, "Sphinx", "Pradyun", "Khan Academy", "codemirror", "LLVM"):
        assert part in text
    for part in ("Feather", "Tabler", "SIL OPEN FONT LICENSE", "jschardet"):
        assert part in text
