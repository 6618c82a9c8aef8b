"""Every concept page keeps the page contract."""

import json
import re

import pytest

from sitebuild.cache import Store
from sitebuild.read.snippets.exports import stub
from sitebuild.read.snippets.library import Library
from tests.wiki import ADDRESSES, CONCEPTS, CURRICULUM, ROOT, article, printed


def _exercises(heading):
    """Each exercise's level, and then the kinds of its folds."""
    found = []
    for element in heading.find_next_siblings():
        if element.name == "h2":
            return found
        if element.name == "h3":
            found.append([element.find_next_sibling().text])
        elif element.name == "details":
            found[-1] += element["class"]


@pytest.mark.parametrize("slug", CONCEPTS)
def test_page(site, slug):
    page = article(site, slug)
    sections = {h["id"]: h for h in page.select("h2")}
    assert {"common-mistakes", "related-pages"} <= sections.keys()
    order = [*sections]
    assert order.index("check-yourself") + 1 == order.index("exercises")
    assert len(page.select("[data-question]")) >= 3
    assert len(page.select("[data-question] input[type=text]")) >= 2
    exercises = _exercises(sections["exercises"])
    assert len(exercises) >= 3 and exercises[0][0] == "Easy"
    for level, *folds in exercises:
        assert level in ("Easy", "Medium", "Hard") and folds[-1] == "solution"
        assert level == "Easy" or folds[0] == "hint"
    assert page.select("figure")
    for figure in page.select("figure"):
        assert figure.figcaption.text.strip()
        assert figure.select_one(".plot[aria-label] svg")
        assert figure.select_one("details [data-copy]")
    assert not page.select("h1 .formula, h2 .formula, h3 .formula")
    for formula in page.select("[data-tex]"):
        assert formula.select_one("mjx-container mjx-assistive-mml math")

    output = [s for b in page.select(".snippet") for s in printed(b) or []]
    numbers = re.findall(r"\d+\.\d+(?:e[-+]\d+)?", " ".join(output))
    chapter, name = slug.split("/")
    for wanted in CURRICULUM.get(chapter, {}).get(name, []):
        digits = len(wanted.partition(".")[2].partition("e")[0])
        style = f".{digits}{'e' if 'e' in wanted else 'f'}"
        assert float(wanted) in {
            float(format(float(n), style)) for n in numbers
        }


def test_every_public_function_is_exported_and_shown(site, tmp_path):
    library = Library(ROOT / "snippets", Store(tmp_path))
    assert stub(library) == (ROOT / "snippets/__init__.pyi").read_text()
    index = (site / "reference/functions/index.html").read_text()
    for name, [module] in library.public.items():
        assert f"<code>{name}</code>" in index
        slug = "/".join(module.split(".")[1:]).replace("_", "-")
        page = (site / slug / "index.html").read_text()
        assert f'id="function-{name}"' in page, name


def test_every_page_has_its_own_description_and_is_in_the_sitemap(site):
    sitemap, descriptions = (site / "sitemap.xml").read_text(), set()
    for address in ADDRESSES:
        html = (site / address / "index.html").read_text()
        descriptions.update(re.findall('"description" content="(.+?)">', html))
        assert f"/{address}</loc>" in sitemap
    assert len(descriptions) == len(ADDRESSES)


def test_the_search_index_is_whole_and_free_of_markup(site):
    index = json.loads((site / "search/search_index.json").read_text())
    assert sorted(page["id"] for page in index) == sorted(ADDRESSES)
    for page in index:
        markup = {"frac", "mathbb", "viewbox", "mjx", "mathrm"}
        assert not markup & set(page["text"].split()), page["id"]


def test_no_published_address_is_lost():
    listed = {f"{c}/{p}" for c, pages in CURRICULUM.items() for p in pages}
    assert listed and listed <= set(CONCEPTS)
