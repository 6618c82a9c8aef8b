"""Model-written, model-labelled queries. Tune the ranking on one set only."""

import json
import re
from pathlib import Path

import pytest

from tests.browser.reader import KL, search
from tests.wiki import article

TOP_THREE = """async ([queries, root]) => {
  const box = document.querySelector(".search input");
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const found = {};
  for (const query of queries) {
    box.value = query;
    box.dispatchEvent(new Event("input"));
    do await pause();
    while (document.querySelector(".search li:first-child[aria-busy=true]"));
    const links = [...document.querySelectorAll(".search a")].slice(0, 3);
    found[query] = links.map((link) => link.href.slice(root.length));
  }
  return found;
}"""


@pytest.fixture
def top_three(tab, base_url):
    tab.goto("about/build/")
    search(tab, "entropy")
    tab.keyboard.press("Escape")  # it goes on answering, but need not draw
    return lambda queries: tab.evaluate(TOP_THREE, [[*queries], base_url])


@pytest.fixture(scope="module")
def index(site):
    return json.loads((site / "search/search_index.json").read_text())


def slug_of(address):
    return address.partition("#")[0].strip("/")


def says(text, name):
    """In the singular or the plural, and with or without hyphens."""
    pattern = r"\W+".join(re.findall(r"\w+", name.removesuffix("s")))
    pattern = pattern.replace("matrix", "matri(x|ce)")
    return re.search(rf"(?i)\b{pattern}s?\b", text)


def defines(passage, name):
    """Part of the name is in italics, perhaps with another ending."""
    terms = (term.lower().replace("-", " ") for term in passage["defined"])
    return any(term[:8] in name.replace("-", " ") for term in terms)


def place_of(address):
    return address.replace("/#", "#").strip("/")


@pytest.mark.parametrize("name", ["tuning", "fresh"])
def test_the_right_page_is_at_the_top(top_three, name):
    path = Path(__file__).with_name(f"queries-{name}.json")
    wanted = json.loads(path.read_text())
    found = top_three(wanted)
    right = [
        [slug_of(hit) in map(slug_of, wanted[query]) for hit in hits]
        for query, hits in found.items()
    ]
    first, three = (sum(any(r[:n]) for r in right) for n in (1, 3))
    print(f"{name}, of {len(right)}: {first} first, {three} in the top three")
    assert first >= 0.9 * len(right) and three >= 0.97 * len(right)
    # A fresh label with no anchor means the page's top. A tuning one may not.
    placed = [
        place_of(found[query][0]) in places
        for query, places in wanted.items()
        if name == "fresh" or "#" in "".join(places)
    ]
    print(f"{name}, of {len(placed)}: {sum(placed)} first at the definition")
    assert sum(placed) >= 0.9 * len(placed)


def test_names_lead_to_definitions(top_three):
    svd = "linear-algebra/singular-value-decomposition/"
    wanted = {
        "svd": svd,
        "SDV": svd,
        "EM": "models/expectation-maximization/",
        "elbo": "models/evidence-lower-bound/",
        "IS": "learning/inception-score/",
        "kl": KL,
        "kl div": KL,
        "bayes": "probability/bayes-theorem/",
        "normal": "distributions/gaussian/",
        "gamma": "distributions/gamma/",
        "pca": "linear-algebra/principal-components/",
        "Laplace's rule of succession": "bayesian/rule-of-succession/",
        "Huffman coding": "information/source-coding/"
        "#huffmans-code-is-the-shortest",
        "KKT": "analysis/lagrange-multipliers/"
        "#inequalities-give-the-kkt-conditions",
        "iid": "probability/independence/#many-variables-and-iid-samples",
        "Gibbs sampler": "sampling/gibbs-sampling/",
        "PageRank": "linear-algebra/power-iteration/#2-ranking-four-web-pages",
        "entorpy": "information/entropy/",
        "kl_divergence": f"{KL}#function-kl_divergence",
        "entropy(p)": "information/entropy/#function-entropy",
    }
    found = top_three([*wanted, "nrom", "σ", "", "<b>", "zzqqzz"])
    assert {query: found[query][0] for query in wanted} == wanted
    assert "norms" in found["nrom"][0] and "notation" in found["σ"][0]
    assert found[""] == found["zzqqzz"] == []


def test_every_name_lands_where_its_page_defines_it(top_three, index, site):
    """A name with a heading of its own lands there, or where defined."""
    owners, passages = {}, {}
    for page in index:
        for name in [page["title"], *page["aliases"]]:
            owners.setdefault(name.lower(), []).append(page["id"])
        path = site / "search" / page["id"] / "passages.json"
        passages[page["id"]] = json.loads(path.read_text())
    astray = {}
    for name, (first, *_) in top_three(owners).items():
        address, _, anchor = first.removesuffix("#top").partition("#")
        opening, *rest = passages[address]
        sections = [p for p in rest if p["kind"] == "section"]
        headed = [p for p in sections if says(p["title"], name)]
        defining = [p for p in [opening, *sections] if defines(p, name)]
        allowed = {
            p["anchor"] for p in (headed + defining if headed else rest)
        }
        opens = says(f"{opening['title']} {opening['text']}", name)
        if not headed or opens or opening in defining:
            allowed.add("")
        if address not in owners[name] or anchor not in allowed:
            astray[name] = first
    assert not astray, json.dumps(astray, indent=1)


def test_a_function_s_name_leads_to_its_block(top_three, index, site):
    wanted = {
        f"{name}()": f"{page['id']}#function-{name}"
        for page in index
        for name in page["functions"]
    }
    assert {q: hits[0] for q, hits in top_three(wanted).items()} == wanted
    listed = article(site, "reference/functions").select("dt a")
    assert {a["href"].lstrip("./") for a in listed} == {*wanted.values()}
