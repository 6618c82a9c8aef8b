import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.reader import PHONE, resize
from tests.wiki import CONCEPTS

BAYES = "probability/bayes-theorem/"
SMALLEST = 0.6  # of 26-pixel type, on a slide 1280 pixels wide
FAULTS = """async (smallest) => {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const faults = [];
  document.querySelectorAll(".slides > section").forEach((slide, at) => {
    const [title, room] = slide.children, edge = room.getBoundingClientRect();
    const say = (fault) => faults.push(`${at + 1}: ${fault}`);
    if (!edge.height) say("not laid out");
    if (title.scrollHeight > title.clientHeight + 12) say("its title");
    const { scale } = getComputedStyle(room.firstChild);
    if (scale < smallest) say(`shrunk to ${scale}`);
    const parts = room.querySelectorAll(":not(svg *, mjx-assistive-mml *)");
    for (const part of parts) {
      const box = part.getBoundingClientRect();
      const over = Math.max(box.right - edge.right, box.bottom - edge.bottom);
      if (box.width && over > 4) say(`${part.tagName} by ${over}`);
    }
  });
  return faults;
}"""
COUNTS = """(selectors) => selectors.map(
  (selector) => document.querySelectorAll(`.slides ${selector}`).length,
)"""


def wait_for(frame, selector):
    """Playwright's own way walks the whole page for each try."""
    frame.wait_for_function("s => !!document.querySelector(s)", arg=selector)


def present(tab, address):
    tab.set_viewport_size({"width": 1280, "height": 720})
    tab.goto(f"{address}?slides")
    wait_for(tab, ".reveal.ready")


def turn_to(tab, selector):
    while not tab.locator(f".present {selector}").count():
        before = number(tab)
        tab.keyboard.press("PageDown")
        assert number(tab) == before + 1


def number(tab):
    return int(tab.inner_text(".slide-number-a"))


@pytest.mark.parametrize("slug", CONCEPTS)
def test_a_deck_is_short_and_nothing_overflows(frame, slug):
    resize(frame, 1280, 720)
    frame.goto(f"{slug}/?slides")
    wait_for(frame, ".reveal.ready")
    assert frame.evaluate(FAULTS, SMALLEST) == []
    titles, questions, figures, solutions = frame.evaluate(
        COUNTS, ["h2", ".question", "figure", ".solution"]
    )
    assert 5 <= titles <= 20
    assert questions == 1 and figures >= 1 and not solutions
    frame.evaluate("document.querySelector('[name=steps]').click()")
    wait_for(frame, ".slides .steps > *")
    assert frame.evaluate(FAULTS, SMALLEST) == []


def test_an_upright_phone_can_read_a_deck_and_turn_it(tab):
    tab.set_viewport_size(PHONE)
    tab.goto(f"{BAYES}?slides#/2")
    tab.wait_for_selector(".reveal.upright")
    assert tab.evaluate(FAULTS, 0.8) == []
    slide = tab.locator("section.present")
    assert slide.bounding_box()["height"] > 0.9 * PHONE["height"]
    tab.set_viewport_size({"width": 740, "height": 360})
    expect(slide).to_have_css("width", "1280px")
    assert number(tab) == 2


def test_only_a_deck_loads_the_library_and_back_leaves_it(tab):
    tab.goto(BAYES)
    assert not [url for url in tab.requested if "slides" in url]
    tab.get_by_role("link", name="Slides").click()
    expect(tab.locator(".present h2")).to_have_text("Bayes’ theorem")
    tab.keyboard.press("ArrowRight")
    expect(tab.locator(".present div.formula")).to_be_visible()
    tab.wait_for_url("**/?slides#/2")
    tab.reload()
    expect(tab.locator(".slide-number-a")).to_have_text("2")
    tab.go_back(wait_until="commit")
    expect(tab.locator("h2#exercises")).to_be_visible()


def test_arrows_move_a_slider_and_a_clicker_turns_the_slide(tab):
    present(tab, BAYES)
    turn_to(tab, ".slider")
    at, plot = number(tab), tab.locator(".present .plot")
    drawn, slider = plot.text_content(), tab.locator(".present input").first
    slider.focus()
    tab.keyboard.press("ArrowRight")
    expect(plot).not_to_have_text(drawn)
    assert number(tab) == at
    moved = slider.input_value()
    tab.keyboard.press("PageDown")
    assert number(tab) == at + 1
    tab.keyboard.press("ArrowLeft")
    assert slider.input_value() == moved
    slider.focus()
    tab.keyboard.press("Escape")
    tab.keyboard.press("ArrowLeft")
    assert number(tab) == at - 1


def test_the_question_is_marked_on_its_slide(tab):
    present(tab, BAYES)
    turn_to(tab, ".question")
    at = number(tab)
    tab.locator(".present [name=answer]").press_sequentially("9 / 7")
    tab.keyboard.press("ArrowLeft")
    tab.keyboard.press("Enter")
    expect(tab.locator(".present .reply")).to_contain_text("Not yet")
    tab.locator(".present [name=steps]").press(" ")
    expect(tab.locator(".present .steps")).not_to_be_empty()
    assert number(tab) == at


def test_one_slide_prints_on_each_page(tab):
    present(tab, BAYES)
    turn_to(tab, ".slider")
    titles = tab.locator(".slides h2").all_text_contents()
    sheets = PdfReader(io.BytesIO(tab.pdf(prefer_css_page_size=True))).pages
    for title, sheet in zip(titles, sheets, strict=True):
        assert title.split()[-1] in sheet.extract_text()


def test_the_keys_are_listed_and_escape_shows_every_slide(tab):
    present(tab, BAYES)
    tab.keyboard.press("?")
    expect(tab.get_by_text("Keyboard Shortcuts")).to_be_visible()
    tab.keyboard.press("Escape")
    tab.keyboard.press("Escape")
    expect(tab.locator(".slides h2").nth(1)).to_be_in_viewport()
