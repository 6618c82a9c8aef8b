import importlib
import io
import math
import re
from inspect import signature
from xml.etree import ElementTree

import matplotlib
import matplotlib.pyplot as plt
import pytest
from playwright.sync_api import expect
from scipy import stats

from tests.wiki import CONCEPTS, ROOT


def figures_of(slug):
    return "snippets/figures/" + slug.replace("-", "_")


PAGES = [
    slug
    for slug in CONCEPTS
    if "@slider" in (ROOT / f"{figures_of(slug)}.py").read_text()
]
UNFOLD = """document.querySelectorAll("details:has(.slider)")
  .forEach((fold) => (fold.open = true))"""
SHOWN = """async (plot) => {
  const state = plot.closest("figure").querySelector(".slider b");
  while (state.textContent === "loading…")
    await new Promise((resolve) => setTimeout(resolve, 10));
  return [...plot.querySelectorAll("text")]
    .map((text) => text.textContent.replace(/\\s/g, ""));
}"""


def texts(draw, values):
    """All that Matplotlib itself writes on the figure, ticks included."""
    drawn = io.BytesIO()
    with matplotlib.rc_context({"backend": "agg", "svg.fonttype": "none"}):
        draw(*values).savefig(drawn, format="svg")
    plt.close("all")
    elements = ElementTree.fromstring(drawn.getvalue()).iterfind(".//{*}text")
    return ["".join("".join(text.itertext()).split()) for text in elements]


@pytest.mark.parametrize("slug", PAGES)
def test_the_numbers_are_the_python_functions(tour, slug):
    module = importlib.import_module(figures_of(slug).replace("/", "."))
    tour.goto(f"{slug}/")
    tour.evaluate(UNFOLD)
    figures = tour.locator("figure:has(input[type=range])").all()
    assert figures
    for figure in figures:
        draw = getattr(
            module, figure.locator(".snippet").get_attribute("data-name")
        )
        plot = figure.locator(".plot")
        height = plot.bounding_box()["height"]
        parameters = signature(draw).parameters.values()
        at = [parameter.default for parameter in parameters]
        for place, (label, values) in enumerate(draw.sliders):
            slider = figure.get_by_role("slider", name=label, exact=True)
            for key, index in [("End", -1), ("Home", 0), ("ArrowRight", 1)]:
                slider.press(key)
                at[place] = values[index]
                wanted = texts(draw, at)
                assert plot.evaluate(SHOWN) == wanted, (draw.__name__, at)
                spoken = slider.get_attribute("aria-valuetext")
                title = "".join(spoken.split())
                assert any(len(t) > 3 and title.endswith(t) for t in wanted)
        assert plot.bounding_box()["height"] == pytest.approx(height, abs=0.5)


def test_the_coin_curve_agrees_with_scipy(tab):
    tab.goto("information/entropy/")
    slider = tab.get_by_role("slider", name="Probability of heads")
    for step in range(21):
        slider.press("ArrowRight" if step else "Home")
        bits = stats.bernoulli(step / 20).entropy() / math.log(2)
        spoken = re.compile(f"{step / 20:.2f}: {abs(bits):.3f} bits")
        expect(slider).to_have_attribute("aria-valuetext", spoken)


def test_at_least_twenty_pages_have_one():
    assert len(PAGES) >= 20


def test_a_slider_follows_touch(tab):
    tab.goto("information/entropy/")
    tab.get_by_role("slider").tap()
    expect(tab.locator("figure:has(.slider) .plot")).to_contain_text(
        "1.000 bits"
    )
