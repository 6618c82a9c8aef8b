"""Inline values: `{{ expression:format }}` in prose, tables and formulas."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from sitebuild.errors import BuildFailure, Mistakes
from sitebuild.plan import embeds
from sitebuild.plan.jobs import Job
from sitebuild.read.pages import Page
from sitebuild.read.snippets.library import Library
from sitebuild.read.snippets.source import free_names
from sitebuild.read.text.spans import SPANS, VALUE, as_text

FORMAT = re.compile(r"(?s)(.+?)(?::(\+?,?(?:\.\d+)?[defg%,]))?")
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Value(NamedTuple):
    text: str  # between the braces
    in_formula: bool


@lru_cache(2**14)  # every build fills in every page
def _pieces(markdown: str) -> list[str | Value]:
    """Its values, and the text around them."""
    pieces: list[str | Value] = []
    position = 0
    for span in SPANS.finditer(markdown):
        if span["code"]:
            continue
        for found in VALUE.finditer(markdown, *span.span()):
            value = Value(found["value"], bool(span["math"]))
            pieces += [markdown[position : found.start()], value]
            position = found.end()
    return [*pieces, markdown[position:]]


def find_values(page: Page, library: Library, mistakes: Mistakes) -> list[Job]:
    """One job for each set of examples whose variables the values read."""
    examples = library.module(page.module).examples
    groups = defaultdict(list)
    needs: dict[tuple[str, ...], set[tuple[str, str]]] = defaultdict(set)
    for slip in re.findall(r"\{\{.*|.*\}\}", SPANS.sub("", page.body)):
        advice = "write a value as {{ x:.3f }}, with spaces"
        mistakes.add(page.file, f"{slip[:60]!r}: {advice}")
    texts = (p.text for p in _pieces(page.body) if isinstance(p, Value))
    for text in dict.fromkeys(texts):
        with mistakes.of(page.file):
            expression, spec = _split(text)
            names = _names(text, expression)
            wanted = {
                (library.anywhere(page.module, name), name)
                for name in names - examples.keys()
            }
            used = tuple(sorted(names & examples.keys()))
            if new := wanted - needs[used]:
                library.script(sorted(new))  # refuses an unknown name
            groups[used].append((text, expression, spec))
            needs[used] |= wanted
    return [
        Job(
            "values",
            "inline",
            library.script(sorted(needs[used])),
            values=tuple(values),
            examples=tuple(
                embeds.example(page.module, n, library, set()).job
                for n in used
            ),
        )
        for used, values in groups.items()
    ]


def fill_values(body: str, results: Mapping[str, str]) -> str:
    def filled(piece: str | Value) -> str:
        if isinstance(piece, str):
            return piece
        shown = _as_tex if piece.in_formula else _as_prose
        return shown(results[piece.text])

    return "".join(map(filled, _pieces(body)))


def _split(text: str) -> tuple[str, str]:
    parts = FORMAT.fullmatch(text)
    assert parts
    return f"({parts[1]})", parts[2] or ""


def _names(text: str, expression: str) -> set[str]:
    try:
        return set(free_names(expression))
    except SyntaxError as error:
        raise BuildFailure(f"{{{{ {text} }}}}: {error.msg}") from None


def _as_tex(text: str) -> str:
    if not re.fullmatch(r"(?:[-+\d.,/% e]|inf)+", text):
        raise BuildFailure(f"the value {text!r} in a formula is not a number")
    text = re.sub(r"e([-+]\d+)", lambda e: rf"\times10^{{{int(e[1])}}}", text)
    text = re.sub(r",(?=\d)", "{,}", text)
    return text.replace("%", r"\%").replace("inf", r"{\infty}")


def _as_prose(text: str) -> str:
    text = re.sub(
        r"(?<=\d)e([-+]\d+)",
        lambda e: "\xa0×\xa010" + str(int(e[1])).translate(SUPERSCRIPTS),
        text,
    )
    text = re.sub(r"(?<!\w)-(?=[\d∞])", "−", re.sub(r"\binf\b", "∞", text))
    return as_text(text)
