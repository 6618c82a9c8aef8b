"""The indexes for looking up a name: the glossary and the functions."""

import re
import unicodedata
from dataclasses import dataclass, field
from itertools import groupby

from sitebuild.plan.embeds import function_names
from sitebuild.read.pages import Page
from sitebuild.read.text.spans import as_text
from sitebuild.render.indexes.lines import Lines, boxed, small
from sitebuild.run.project import Project


@dataclass
class Term:
    name: str
    page: Page | None = None  # the page with this title
    see: list[Page] = field(default_factory=list)


def filed_under(name: str) -> str:
    """Its words, less an article, accents, punctuation and case."""
    name = unicodedata.normalize("NFKD", re.sub(r"^The ", "", name))
    return re.sub(r"[^\w ]", "", name.casefold().replace("-", " "))


def _terms(project: Project) -> list[Term]:
    def spelling(name: str) -> str:
        letters = filed_under(name).replace(" ", "")
        return letters.replace("iz", "is").removesuffix("s")

    terms = {spelling(p.title): Term(p.title, p) for p in project.concepts}
    for page in project.concepts:
        for alias in page.aliases:
            term = terms.setdefault(spelling(alias), Term(alias))
            if page not in (term.page, *term.see):
                term.see.append(page)
    return sorted(terms.values(), key=lambda term: filed_under(term.name))


def _initial(term: Term) -> str:
    first = filed_under(term.name)[:1]
    if not first.isascii():
        return "Symbols"  # these sort last, and give no anchor of their own
    return first.upper() if first.isalpha() else "0-9"


def _entry(term: Term, source: Page) -> str:
    see = ", ".join(page.link(source.slug) for page in term.see)
    if not term.page:
        return f"{as_text(term.name)}\n:   *see* {see}\n"
    about = as_text(term.page.description) + (see and f" See also {see}.")
    return f"**{term.page.link(source.slug)}**\n:   {about}\n"


def glossary(source: Page, project: Project) -> Lines:
    groups = {
        k: list(terms) for k, terms in groupby(_terms(project), _initial)
    }
    yield " ".join(f"[{letter}](#{letter.lower()})" for letter in groups)
    yield "{ .letters }\n"
    for letter, terms in groups.items():
        yield f"## {letter}\n"
        yield from boxed("glossary", (_entry(term, source) for term in terms))


def _summary(docstring: str) -> str:
    """The first paragraph as text, but for the names in backticks."""
    parts = re.split(
        r"(`[^`]+`)", " ".join(docstring.split("\n\n")[0].split())
    )
    parts[::2] = map(as_text, parts[::2])
    return "".join(parts)


def functions(source: Page, project: Project) -> Lines:
    for chapter, pages in project.chapters.items():
        yield f"## {chapter}\n"
        for page in pages:
            for name in function_names(page, project.library):
                about = project.library.definition(page.module, name).docstring
                yield page.link(source.slug, f"`{name}`", f"function-{name}")
                yield f":   {_summary(about or '')}"
                yield small(page.link(source.slug))
                yield ""
