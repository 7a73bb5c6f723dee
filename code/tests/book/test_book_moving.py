"""Moving about the book: the keyboard, the drawers, the theme, and Back."""

import pytest
from playwright.sync_api import expect

from books import PROJECT
from saved_work import in_both_browsers

pytest_plugins = ["firefox", "saved_work"]

PHONE = {"width": 360, "height": 640}
CHAPTERS = (PROJECT / "build/html/chapters").as_uri()
LESSON = f"{CHAPTERS}/kart/practice/stairs.html"
DRAWERS = {".nav-overlay-icon": "#book-contents", ".toc-overlay-icon": "#page-contents"}
BACKGROUND = "getComputedStyle(document.body).backgroundColor"


def open_page(tab, url):
    tab.goto(url)
    expect(tab.locator("html.awaiting-language")).to_have_count(0)


def go_back(tab, url):
    # Later, or the page may be gone before it has answered.
    tab.evaluate("setTimeout(() => history.back())")
    expect(tab).to_have_url(url)


@in_both_browsers
def test_the_focus_is_never_under_the_toolbar(tab):
    tab.set_viewport_size(PHONE)
    open_page(tab, LESSON)
    # Shift+Tab goes to a control that lies under the toolbar, wholly or in part.
    for top in (10, 40):
        tab.evaluate(
            """(top) => {
              const [hint, next] = document.querySelectorAll(".fold > summary");
              next.focus();
              scrollBy(0, hint.getBoundingClientRect().top - top);
            }""",
            top,
        )
        tab.keyboard.press("Shift+Tab")
        expect(tab.locator(".fold > summary").first).to_be_focused()
        tab.wait_for_function("document.activeElement.getBoundingClientRect().y >= 48")
    # The toolbar's own buttons do not move the page.
    before = tab.evaluate("scrollY")
    tab.focus(".theme-toggle")
    tab.keyboard.press("Shift+Tab")
    expect(tab.locator('[value="both"]')).to_be_focused()
    assert tab.evaluate("scrollY") == before > 0


@in_both_browsers
def test_the_drawers_work_by_keyboard(tab, sample):
    tab.set_viewport_size(PHONE)
    open_page(tab, sample.url("chapters/prose"))
    for name, drawer in DRAWERS.items():
        button = tab.locator(f"button{name}")
        button.focus()
        for opens, closes in (("Enter", "Escape"), ("Space", "Enter")):
            expect(tab.locator(drawer)).to_be_hidden()
            tab.keyboard.press(opens)
            expect(tab.locator(f"{drawer} :focus")).to_be_in_viewport()
            expect(button).to_have_attribute("aria-expanded", "true")
            expect(tab.locator(".content")).to_have_attribute("inert", "")
            tab.keyboard.press(closes)
            expect(button).to_be_focused()
    # A link of the page's contents closes it, and Tab goes on from its target.
    tab.keyboard.press("Enter")
    for key in ("Tab", "Tab", "Enter"):
        tab.keyboard.press(key)
    expect(tab.locator("#page-contents")).to_be_hidden()
    tab.keyboard.press("Tab")
    expect(tab.locator("#toy-method:target :focus")).to_have_count(1)


def test_a_drawer_closes_on_a_press_beside_it_or_when_it_becomes_a_column(page, sample):
    page.set_viewport_size(PHONE)
    page.goto(sample.url("chapters/prose"))
    page.click("button.nav-overlay-icon")
    page.mouse.click(340, 300)
    expect(page.locator("#book-contents")).to_be_hidden()
    page.click("button.nav-overlay-icon")
    page.set_viewport_size({"width": 1440, "height": 900})
    expect(page.locator("[inert]")).to_have_count(0)
    expect(page.locator(".drawer-shade")).to_be_hidden()


def test_without_scripts_a_phone_reaches_the_contents(browser, sample):
    page = browser.new_page(java_script_enabled=False, viewport=PHONE)
    page.goto(sample.url("chapters/prose"))
    page.click("a.nav-overlay-icon")
    expect(page.locator(".sidebar-tree")).to_be_in_viewport()
    page.close()


def test_search_boxes_show_the_focus_and_buttons_fit_a_finger(page, sample):
    page.goto(sample.url("search"))
    for box in page.locator("input[name=q]").all():
        box.focus()
        expect(box).to_have_css("outline-style", "solid")
    page.set_viewport_size(PHONE)
    page.goto(sample.url("chapters/prose"))
    boxes = [b.bounding_box() for b in page.locator(".toolbar > button").all()]
    assert [(box["width"], box["height"]) for box in boxes] == [(44, 44)] * 3


def test_each_press_of_the_theme_button_changes_the_colours(page, sample):
    page.goto(sample.url("index"))
    for system in ("light", "dark"):
        page.emulate_media(color_scheme=system)
        seen = [page.evaluate(BACKGROUND)]
        for _ in range(4):
            page.click(".theme-toggle")
            expect(page.locator(".theme-toggle svg:visible")).to_have_count(1)
            seen.append(page.evaluate(BACKGROUND))
        assert seen[0] == seen[2] == seen[4] != seen[1] == seen[3]
        expect(page.locator("body")).to_have_attribute("data-theme", "auto")


@in_both_browsers
def test_the_theme_and_the_language_hold_on_other_pages_and_after_back(tab, sample):
    open_page(tab, sample.url("index"))
    light = tab.evaluate(BACKGROUND)
    tab.click(".theme-toggle")
    tab.click('.language-switch [value="ko"]')
    tab.click("[rel=next]")
    expect(tab).to_have_url(sample.url("chapters/code"))
    expect(tab.locator("body")).to_have_attribute("data-theme", "dark")
    expect(tab.locator("html")).to_have_attribute("data-language", "ko")
    assert tab.evaluate(BACKGROUND) != light
    tab.click(".theme-toggle")
    tab.click('.language-switch [value="en"]')
    go_back(tab, sample.url("index"))
    expect(tab.locator("body")).to_have_css("background-color", light)
    expect(tab.locator("html")).to_have_attribute("data-language", "en")


@in_both_browsers
def test_after_back_the_folds_and_the_place_are_kept_and_the_menu_is_closed(tab):
    tab.set_viewport_size(PHONE)
    open_page(tab, LESSON)
    folds = tab.locator("article .fold")
    for index in (0, 2):
        folds.nth(index).locator("summary").first.click()
    place = folds.nth(2).bounding_box()["y"]
    tab.mouse.click(28, 24)  # On the menu's button, which `click` would scroll to.
    tab.click(".sidebar-brand")
    expect(tab).not_to_have_url(LESSON)
    go_back(tab, LESSON)
    tab.wait_for_function(
        """(y) => {
          const fold = document.querySelectorAll("article .fold")[2];
          return fold?.open && Math.abs(fold.getBoundingClientRect().y - y) < 3;
        }""",
        arg=place,
    )
    assert [fold.get_attribute("open") for fold in folds.all()[:3]] == ["", None, ""]
    expect(tab.locator("#book-contents")).to_be_hidden()


@pytest.mark.sweep
@pytest.mark.parametrize("button", DRAWERS)
def test_a_page_that_is_kept_for_back_has_its_drawer_closed(page, sample, button):
    # Playwright's browsers keep no page, so the event is sent by hand.
    page.set_viewport_size(PHONE)
    page.goto(sample.url("chapters/prose"))
    page.click(f"button{button}")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide'))")
    expect(page.locator(DRAWERS[button])).to_be_hidden()


@pytest.mark.sweep
@pytest.mark.parametrize(
    "place", ["kart/index.html#kart-moves", "fuel/mistakes.html#fuel-drives-past"]
)
def test_a_link_lands_on_its_heading_below_live_parts(page, place):
    page.goto(f"{CHAPTERS}/{place}")
    waiting = ":is(.live, .try-boxes, .workbench):not(.ready)"
    expect(page.locator(waiting)).to_have_count(0)
    top = "document.querySelector(':target').getBoundingClientRect().top"
    page.wait_for_function(f"Math.abs({top} - 72) < 3", timeout=5000)


def test_the_sidebars_arrows_work_by_keyboard(page):
    page.goto(LESSON)
    chapter = page.locator(".toctree-l1.has-children:not(.current)").first
    chapter.locator("a").first.focus()
    page.keyboard.press("Tab")
    expect(chapter.locator("label").first).to_have_css("outline-style", "solid")
    page.keyboard.press("Enter")
    expect(chapter.locator("ul").first).to_be_visible()
    page.keyboard.press("Space")
    expect(chapter.locator("ul").first).to_be_hidden()


def test_the_glossary_is_in_the_order_of_its_language(page):
    page.goto(f"{CHAPTERS}/glossary.html")
    page.click('.language-switch [value="ko"]')
    terms = page.locator("dt .in-ko").all_text_contents()
    initials = [term[0] for term in terms if not term[0].isascii()]
    assert initials == sorted(initials)
    page.click('.language-switch [value="en"]')
    expect(page.locator("dt").first).to_contain_text("augmenting path")
