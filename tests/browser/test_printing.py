import io

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.reader import KL

COLOURS = """() => [...document.querySelectorAll("h1, p, code *, .plot *")]
  .map(getComputedStyle)
  .map(({ color, fill, stroke }) => [color, fill, stroke])"""


def test_both_schemes_print_alike(tab):
    colours = []
    for scheme in ("light", "dark"):
        tab.emulate_media(media="print", color_scheme=scheme)
        tab.goto(KL)
        colours.append(tab.evaluate(COLOURS))
    assert colours[0] == colours[1]


def test_proofs_print_and_solutions_only_if_opened(tab):
    shut, opened = "gives every outcome the surprise", "Evidence grows by"
    tab.goto(KL)
    expect(tab.locator(".solution", has_text=shut)).to_have_count(1)
    tab.locator(".solution", has_text=opened).locator("> summary").click()
    sheets = PdfReader(io.BytesIO(tab.pdf())).pages
    text = " ".join(" ".join(s.extract_text() for s in sheets).split())
    assert "Induction gives the rest" in text
    assert opened in text and shut not in text
    assert "Hint" not in text  # a closed fold is no use on paper
    assert "Copy" not in text and "Edit and run" not in text
    expect(tab.locator("details[open]")).to_have_count(1)
