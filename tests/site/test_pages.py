"""Every concept page keeps the page contract."""

import json
import re
from itertools import pairwise

import pytest

from sitebuild.cache import Store
from sitebuild.read.snippets.exports import stub
from sitebuild.read.snippets.library import Library
from tests.wiki import ADDRESSES, CONCEPTS, CURRICULUM, ROOT, blocks, content


def _exercises(page):
    """Each exercise's level, and then the kinds of its folds."""
    found, parts = [], page.css("h2#exercises ~ *")
    for element, following in pairwise(parts):
        if element.tag == "h2":
            return found
        if element.tag == "h3":
            found.append([following.text()])
        elif element.tag == "details":
            found[-1] += element.attrs["class"].split()


@pytest.mark.parametrize("slug", CONCEPTS)
def test_page(site, slug):
    page = content(site, slug)
    order = [heading.id for heading in page.css("h2")]
    assert {"common-mistakes", "related-pages"} <= {*order}
    assert order.index("check-yourself") + 1 == order.index("exercises")
    assert len(page.css("[data-question]")) >= 3
    assert len(page.css("[data-question] input[type=text]")) >= 2
    exercises = _exercises(page)
    assert len(exercises) >= 3 and exercises[0][0] == "Easy"
    for level, *folds in exercises:
        assert level in ("Easy", "Medium", "Hard") and folds[-1] == "solution"
        assert level == "Easy" or folds[0] == "hint"
    assert page.css("figure")
    for figure in page.css("figure"):
        assert figure.css_first("figcaption").text().strip()
        assert figure.css(".plot[aria-label] svg")
        assert figure.css("details [data-copy]")
    assert not page.css("h1 .formula, h2 .formula, h3 .formula")
    for formula in page.css("[data-tex]"):
        spoken = formula.css("mjx-container mjx-assistive-mml math")
        assert spoken, formula.attrs["data-tex"]

    output = [line for block in blocks(site, slug) for line in block.printed]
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
