"""The switch, copying and printing, in Chromium, from file://."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from books import FILES, SCRIPTS

# Everything that is shown or spoken, but for the switch, which names both.
WORDS = """() => {
  document.querySelector(".language-switch").remove();
  const attributes = ["alt", "aria-label", "placeholder", "title"].flatMap((name) =>
    [...document.querySelectorAll(`[${name}]`)].map((e) => e.getAttribute(name)));
  for (const code of document.querySelectorAll(".katex, pre, code")) code.remove();
  return [document.title, document.body.innerText, ...attributes].join(" ");
}"""


def choose(page, language):
    page.click(f'.language-switch [value="{language}"]')


def boxes(page):
    return [half.bounding_box() for half in page.locator(".half").all()[:2]]


def test_halves_stand_side_by_side_or_stacked(page, sample):
    page.goto(sample.url("chapters/prose"))
    korean, english = boxes(page)
    assert korean["y"] == english["y"]
    assert korean["width"] == english["width"] > 480
    page.set_viewport_size({"width": 360, "height": 800})
    korean, english = boxes(page)
    assert english["y"] >= korean["y"] + korean["height"]


@pytest.mark.parametrize("name", ["index", "chapters/prose", "chapters/code", "search"])
def test_the_switch_governs_every_word(page, sample, name):
    page.goto(sample.url("index"))
    choose(page, "en")
    page.goto(sample.url(name))
    assert re.findall("[가-힣]+", page.evaluate(WORDS)) == []
    page.reload()
    choose(page, "ko")
    english = set(re.findall("[A-Za-z]{2,}", page.evaluate(WORDS)))
    assert english <= {"Sphinx", "Furo", "KaTeX", "BOJ", "MIT"}


def test_the_choice_is_applied_before_the_body_exists(page, sample):
    page.goto(sample.url("index"))
    choose(page, "en")
    page.add_init_script("""new MutationObserver(() => {
      const {language} = document.documentElement.dataset;
      if (document.body) window.first ??= String(language);
    }).observe(document, {childList: true, subtree: true})""")
    page.goto(sample.url("chapters/prose"))
    assert page.evaluate("window.first") == "en"
    assert page.title() == "Prose · Puri"
    expect(page.locator("[aria-pressed=true]")).to_have_text("English")
    choose(page, "both")
    assert page.title() == "산문 · 풀이 | Prose · Puri"


def test_switching_keeps_the_readers_place(page, sample):
    page.set_viewport_size({"width": 360, "height": 300})
    page.goto(sample.url("chapters/prose"))
    callout = page.locator(".callout")
    page.evaluate("y => scrollTo(0, y - 40)", callout.bounding_box()["y"])
    choose(page, "en")
    assert callout.bounding_box()["y"] == pytest.approx(40, abs=2)


def test_without_scripts_both_languages_and_math_show(browser, sample):
    page = browser.new_page(java_script_enabled=False)
    page.goto(sample.url("chapters/prose"))
    for shown in (".half.in-ko", ".half.in-en", "h1 .in-ko", "h1 .in-en", ".katex"):
        expect(page.locator(shown).first).to_be_visible()
    expect(page.locator(".language-switch")).to_be_hidden()
    page.close()


def test_the_glossary_gives_both_terms_in_either_language(page, sample):
    page.goto(sample.url("chapters/glossary"))
    for language in ("ko", "en"):
        choose(page, language)
        assert page.inner_text("dt").split() == ["반례", "counterexample"]


def test_a_line_never_parts_a_short_formula_from_its_particle(page, sample):
    page.goto(sample.url("chapters/prose"))
    # In so narrow a column, every place where a line may break is used.
    page.add_style_tag(content=".half { width: 1px; overflow-wrap: normal }")
    whole = page.locator(".half.in-ko .unbroken", has_text="a + b")
    assert whole.inner_text().endswith("도")
    assert whole.bounding_box()["height"] < 30


def test_a_drawings_name_follows_the_language(page, sample):
    page.goto(sample.url("chapters/code"))
    for language, name in (("ko", "전개도"), ("en", "A net")):
        choose(page, language)
        expect(page.locator(".picture")).to_have_accessible_name(name)


def test_copy_takes_the_code_alone(page, sample):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(sample.url("chapters/code"))
    page.locator(".copy").first.click()
    expect(page.locator(".when-done").first).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == "inline int twice(int n) { return 2 * n; }\n"


def test_the_whole_program_downloads(page, sample):
    page.goto(sample.url("chapters/code"))
    page.click(".whole-program summary")
    with page.expect_download() as download:
        page.click(".download")
    assert download.value.suggested_filename == "toy.cpp"
    text = download.value.path().read_text(encoding="utf-8")
    assert text == FILES["build/generated/toy/toy.cpp"]


def test_a_fold_is_printed_only_if_the_reader_has_opened_it(page, sample):
    def printed():
        return "".join(
            p.get_textpage().get_text_range() for p in PdfDocument(page.pdf())
        )

    page.goto(sample.url("chapters/prose"))
    assert "Folded words." not in printed()
    page.locator("details", has_text="Folded words.").locator("summary").click()
    assert "Folded words." in printed()


@pytest.mark.sweep
def test_screenshots_come_in_slices(sample, tmp_path):
    command = [sys.executable, SCRIPTS / "screenshot.py", "--html", sample.html]
    options = ["--out", tmp_path, "--width", "360", "--height", "700"]
    subprocess.run([*command, *options, "chapters/prose"], check=True)
    slices = [file.read_bytes() for file in tmp_path.glob("*.png")]
    assert len(set(slices)) == len(slices) > 1
    refused = subprocess.run([*command, "gone"], capture_output=True, text=True)
    assert (refused.returncode, "gone.html" in refused.stderr) == (2, True)
