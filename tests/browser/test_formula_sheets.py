import io
from posixpath import dirname

import pytest
from pypdf import PdfReader

from sitebuild.read.pages import read_page
from sitebuild.render.indexes.formulas import read_picks
from tests.wiki import CONCEPTS, ROOT, article

CHAPTERS = sorted(set(map(dirname, CONCEPTS)))
# The smallest type, in points, counting formulas that shrank to fit.
SMALLEST = """() => Math.min(...[
  ...document.querySelectorAll("article :is(p, mjx-container > svg)"),
].map((part) => {
  const drawn = part.getBoundingClientRect().width;
  const scale = part.width ? drawn / part.width.baseVal.value || 1 : 1;
  return 0.75 * scale * parseFloat(getComputedStyle(part).fontSize);
}))"""


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_a_sheet_is_two_sides_at_most_in_legible_type(tour, chapter):
    tour.emulate_media(media="print")
    tour.set_viewport_size({"width": 710, "height": 1000})  # A4, less margins
    tour.goto(f"formulas/{chapter}/")
    assert tour.evaluate(SMALLEST) >= 7
    for paper in ("A4", "Letter"):
        sides = PdfReader(io.BytesIO(tour.pdf(format=paper))).pages
        assert len(sides) <= 2
        assert any("Symbols" in side.extract_text() for side in sides[::-1])


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_a_sheet_has_every_page_and_picks_from_no_other(site, chapter):
    slugs = {slug for slug in CONCEPTS if dirname(slug) == chapter}
    sheet = article(site, f"formulas/{chapter}")
    linked = {link["href"] for link in sheet.select(".formula-sheet h2 a")}
    assert {f"../../{slug}/" for slug in slugs} <= linked
    source = read_page("", (ROOT / f"docs/formulas/{chapter}.md").read_text())
    assert {pick.slug for pick in read_picks(source, chapter)} <= slugs


def test_the_named_theorems_are_there(site):
    sheet = article(site, "formulas/divergences")
    tex = "".join(f["data-tex"] for f in sheet.select("div.formula"))
    gaussians, pinsker = r"\det \Sigma_q", r"\le \sqrt{\tfrac12"
    cramer_rao = r"\ge \frac{1}{n \mathcal{I}(\theta)}"
    assert gaussians in tex and pinsker in tex and cramer_rao in tex
