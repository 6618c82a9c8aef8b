"""What the browser's search reads.

One index ranks the pages. Each page's passages are a file of their own, which
is fetched only for a hit, so that the index stays small as the wiki grows.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from selectolax.lexbor import LexborNode

from sitebuild.plan.embeds import function_names
from sitebuild.read.pages import Page, address_of
from sitebuild.read.snippets.library import Library
from sitebuild.render.trees import parse, remove

UNSEARCHED = (
    "svg, button, label, summary, script, template, .figure-code, .rest, "
    ".code-bar, .path-start, .headerlink, .admonition.prerequisites, .level"
)
HEADINGS = ("h1", "h2", "h3")
FOLDS = ("proof", "solution", "hint")
FORMULA = "mjx-container"
# Written on one line, these would read as another formula.
STACKED = (
    "mfrac, msup, msubsup, msqrt, mroot, mtable, mover, munder, munderover"
)
CALL = re.compile(r"\w+\.[\w.]+")
NUMBER = r"\d+\.\d+(?:e[-+]?\d+)?"
GREEK = "[Α-ω]"
# These sections use names that they do not define.
KINDS = {
    "common-mistakes": "mistake",
    "check-yourself": "exercise",
    "exercises": "exercise",
}


@dataclass(frozen=True)
class Passage:
    kind: str  # opening, section, mistake, exercise, proof, solution or hint
    anchor: str
    title: str
    text: str
    symbols: str  # the numbers and Greek letters of its formulas
    defined: list[str]  # the terms that it sets in italics


@dataclass(frozen=True)
class Searchable:
    entry: dict[str, object]
    passages: list[Passage]


def _is_heading(node: LexborNode) -> bool:
    return node.tag in HEADINGS and bool(node.id)


def _fold_kind(node: LexborNode) -> str | None:
    kind = node.attrs.get("class") if node.tag == "details" else None
    return kind if kind in FOLDS else None


def _parts(parent: LexborNode) -> Iterator[LexborNode]:
    """Its text, terms, formulas, code, headings and folds, each one whole."""
    for node in parent.iter(include_text=True):
        whole = node.tag in ("-text", "em", FORMULA, "pre")
        if whole or _is_heading(node) or _fold_kind(node):
            yield node
        else:
            yield from _parts(node)


def _text(part: LexborNode) -> str:
    if part.tag == "pre":
        return " ".join(printed.text() for printed in part.css(".go"))
    if part.tag == "em":
        return "".join(map(_text, _parts(part)))
    if part.tag != FORMULA:
        return part.text()
    applied = "\N{FUNCTION APPLICATION}"  # the gap in "log t"
    return (
        "…" if part.css_first(STACKED) else part.text().replace(applied, " ")
    )


def _passages_of(
    kind: str, anchor: str, title: str, parts: list[LexborNode]
) -> Iterator[Passage]:
    """One for the parts outside folds, then one for each fold."""
    text = "".join(_text(part) for part in parts if not _fold_kind(part))
    formulas = " ".join(
        part.text(separator=" ") for part in parts if part.tag == FORMULA
    )
    symbols = dict.fromkeys(re.findall(f"{NUMBER}|{GREEK}", formulas))
    defined = [" ".join(_text(p).split()) for p in parts if p.tag == "em"]
    yield Passage(
        kind, anchor, title, " ".join(text.split()), " ".join(symbols), defined
    )
    for part in parts:
        if fold := _fold_kind(part):
            inside = list(_parts(part))
            yield from _passages_of(fold, part.id or anchor, title, inside)


def _passages(parts: list[LexborNode]) -> Iterator[Passage]:
    starts = [at for at, part in enumerate(parts) if _is_heading(part)]
    kind = "opening"
    for start, end in pairwise([*starts, len(parts)]):
        heading, *body = parts[start:end]
        anchor, title = heading.id or "", " ".join(heading.text().split())
        if heading.tag == "h2":
            kind = KINDS.get(anchor, "section")
        yield from _passages_of(kind, anchor, title, body)


def _searched(content: str) -> LexborNode:
    body = parse(content)
    if related := body.css_first("h2#related-pages"):
        while related.next:
            related.next.decompose()
        related.decompose()
    remove(body, UNSEARCHED)
    return body


def searchable(page: Page, content: str, library: Library) -> Searchable:
    body = _searched(content)
    passages = list(_passages(list(_parts(body))))
    calls = (CALL.match(code.text()) for code in body.css(":not(pre) > code"))
    text = " ".join(f"{p.text} {p.symbols}" for p in passages)
    words = Counter(re.findall(rf"{GREEK}|[^\W\d][\w'’]+", text.lower()))
    # A symbol by itself is looked up in the table of notation.
    symbols = re.findall(GREEK, text) if page.slug == "notation" else []
    entry = {
        "id": address_of(page.slug),
        "title": page.title,
        "description": page.description,
        "aliases": page.aliases + sorted(set(symbols)),
        "defined": sorted({term for p in passages for term in p.defined}),
        "functions": function_names(page, library),
        "calls": sorted({call[0] for call in calls if call}),
        "headings": list(dict.fromkeys(p.title for p in passages[1:])),
        # More than a few repeats of a word would add weight but not rank.
        # Sorted, the words compress better.
        "text": "".join(f"{w} " * min(words[w], 4) for w in sorted(words)),
        "numbers": " ".join(re.findall(NUMBER, text)),
        "concept": page.is_concept,
    }
    return Searchable(entry, passages)


def search_files(pages: Sequence[Searchable]) -> Iterator[tuple[str, str]]:
    """Each file's address in the site, and its text."""
    yield "search/search_index.json", json.dumps([p.entry for p in pages])
    for page in pages:
        address = f"search/{page.entry['id']}passages.json"
        yield address, json.dumps(page.passages, default=vars)
