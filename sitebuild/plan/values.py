"""Inline values: `{{ expression:format }}` in prose, tables and formulas."""

import re
from collections import defaultdict
from collections.abc import Mapping

from sitebuild.errors import BuildFailure, Mistakes
from sitebuild.plan import embeds
from sitebuild.plan.jobs import Job
from sitebuild.read.pages import Page
from sitebuild.read.snippets.library import Library
from sitebuild.read.snippets.source import free_names
from sitebuild.read.text.spans import SPANS, VALUE, as_text

FORMAT = re.compile(r"(?s)(.+?)(?::(\+?,?(?:\.\d+)?[defg%,]))?")
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def find_values(page: Page, library: Library, mistakes: Mistakes) -> list[Job]:
    """One job for each set of examples whose variables the values read."""
    examples = library.module(page.module).examples
    groups = defaultdict(list)
    needs: dict[tuple[str, ...], set[tuple[str, str]]] = defaultdict(set)
    for slip in re.findall(r"\{\{.*|.*\}\}", SPANS.sub("", page.body)):
        advice = "write a value as {{ x:.3f }}, with spaces"
        mistakes.add(page.file, f"{slip[:60]!r}: {advice}")
    for text in _value_texts(page.body):
        with mistakes.of(page.file):
            expression, spec = _split(text)
            names = _names(text, expression)
            wanted = {
                (library.anywhere(page.module, name), name)
                for name in names - examples.keys()
            }
            library.script(sorted(wanted))  # refuses an unknown name
            used = tuple(sorted(names & examples.keys()))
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
    def fill(span: re.Match[str]) -> str:
        if span["math"]:
            return VALUE.sub(lambda v: _as_tex(results[v[1]]), span[0])
        return _as_prose(results[span["value"]]) if span["value"] else span[0]

    return SPANS.sub(fill, body)


def _split(text: str) -> tuple[str, str]:
    parts = FORMAT.fullmatch(text)
    assert parts
    return f"({parts[1]})", parts[2] or ""


def _names(text: str, expression: str) -> set[str]:
    try:
        return set(free_names(expression))
    except SyntaxError as error:
        raise BuildFailure(f"{{{{ {text} }}}}: {error.msg}") from None


def _value_texts(body: str) -> list[str]:
    texts = []
    for span in SPANS.finditer(body):
        if span["math"] or span["value"]:
            texts += VALUE.findall(span[0])
    return list(dict.fromkeys(texts))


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
