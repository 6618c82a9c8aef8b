"""What the book prints is true on paper."""

import re

import pytest

from sitebuild.outputs.book.pages import SCREEN_ONLY, is_printed
from tests.wiki import ADDRESSES, content

# What the theme puts around a page's own text, and the book never sees.
AROUND = ".page-tools, .path-bar, .path-start, .page-done, .chain, .picker"
ON_SCREEN = re.compile(
    r"(?i)\b(?:(?:click|tap|tick|hover|drag) (?:on|over|an?|any|the|it|each)"
    r"|sliders?|copy button|download\w*|unfold|folded (?:under|beneath)"
    r"|scroll\w*|search box|(?:your|this|the) browser|edit and run"
    r"|this (?:web)?site|marked as done|(?:each|this|the) link leads)\b"
)
# A caption that gives such an order is speaking of its slider.
ORDER = re.compile(
    r"(?:^|[.:;] )(?:Move|Slide|Drag|Raise|Lower(?! and| is)|Change|Increase"
    r"|Decrease|Widen|Narrow the|Step|Vary|Try|Set|Turn|Push|Watch) "
)


def screen_wording(page):
    for node in reversed(page.css(f"{AROUND}, {SCREEN_ONLY}, svg, pre")):
        node.remove()
    texts = [(ON_SCREEN, page)] + [(ORDER, c) for c in page.css("figcaption")]
    return [
        found
        for pattern, node in texts
        for found in pattern.findall(" ".join(node.text().split()))
    ]


@pytest.mark.parametrize("address", [*filter(is_printed, ADDRESSES)])
def test_no_sentence_needs_a_screen(site, address):
    """Reword it, or put `{ .screen }` under a paragraph of its own."""
    assert screen_wording(content(site, address)) == []


def test_such_sentences_are_noticed(site):
    page = content(site, "notation")
    del page.css_first(".screen").attrs["class"]
    assert screen_wording(page) == ["Click any"]
    page = content(site, "probability/bayes-theorem")
    page.css_first("figcaption").child.insert_before("Move the prevalence.")
    assert screen_wording(page) == ["Move "]
