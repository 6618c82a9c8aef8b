"""The Markdown sources: front matter, title and sections."""

import posixpath
import re
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from urllib.parse import unquote

import yaml

from sitebuild.errors import BuildFailure
from sitebuild.read.text.jupyter import from_plain
from sitebuild.read.text.outline import (
    Exercise,
    Section,
    read_outline,
)
from sitebuild.read.text.spans import as_typed

LINK = re.compile(
    r"\[(?P<text>(?:[^][]|\[[^][]*\])*)\]"
    r"\((?=[#\w./-]*(?:#|\.md))(?P<path>[\w./-]*\.md)?(?P<anchor>#[\w-]*)?\)"
)
TARGET = re.compile(r"""(?:\]\(|\]: |src="|href=")(?:<([^>#]+)|([^)"#\s]+))""")
FRONT_MATTER = re.compile(r"(?s)\A\s*---[ \t]*\n(.*?\n)---[ \t]*\n")
FIELDS = {
    "description": str,
    "aliases": list,
    "prerequisites": dict,
    "assumes": list,
    "hide": list,
}
OWN = "course"  # the folder of the site that holds a teacher's own files
BOOK = "bits-and-priors.pdf"
HELPERS = "reference/helpers"  # shows the code that the pages' functions call

_relative = lru_cache(2**16)(posixpath.relpath)  # indexes repeat their links


@dataclass(frozen=True)
class Cell:
    """One cell of a lab."""

    is_code: bool
    text: str
    solution: bool = False
    alt: str = ""
    caption: str = ""
    tags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Page:
    slug: str  # such as "information/entropy"
    title: str
    body: str
    description: str
    aliases: list[str] = field(default_factory=list)
    prerequisites: dict[str, str] | None = None  # slug -> reason
    assumes: list[str] | None = None  # what a reading path takes as known
    hide: list[str] = field(default_factory=list)
    cells: tuple[Cell, ...] = ()
    ordinary: bool = False  # a note or notebook not written for this wiki
    origin: str = ""  # the file of a teacher's own page
    # Each (kind, name) of snippet that went with its withheld solutions.
    withheld: tuple[tuple[str, str], ...] = ()

    @property
    def file(self) -> str:
        suffix = "ipynb" if self.cells else "md"
        return self.origin or f"docs/{self.slug}.{suffix}"

    @property
    def is_concept(self) -> bool:
        return self.prerequisites is not None and not self.cells

    @property
    def module(self) -> str:
        return "snippets." + self.slug.replace("-", "_").replace("/", ".")

    @property
    def figures(self) -> str:
        return self.module.replace("snippets.", "snippets.figures.", 1)

    @property
    def questions(self) -> str:
        return self.module.replace("snippets.", "snippets.questions.", 1)

    @property
    def facts(self) -> str:
        return self.module.replace("snippets.", "snippets.facts.", 1)

    @cached_property
    def headings(self) -> dict[str, str]:
        """The titles of the sections and subsections, by anchor."""
        _, *sections = self.outline.walk()
        return {section.anchor: section.title for section in sections}

    def link(self, source: str, text: str = "", anchor: str = "") -> str:
        """A Markdown link to this page from the page at slug `source`."""
        path = _relative(self.slug, posixpath.dirname(source) or ".")
        text = text or as_typed(self.title, label=True)
        return f"[{text}]({path}.md{anchor and '#' + anchor})"

    def resolve(self, path: str | None) -> str:
        """The slug that a relative link on this page points to."""
        if not path:
            return self.slug
        target = posixpath.join(posixpath.dirname(self.slug), path)
        return posixpath.normpath(target).removesuffix(".md")

    def targets_in(self, text: str) -> set[str]:
        """The pages and files that its `text` links to or shows."""
        paths = {"".join(forms) for forms in TARGET.findall(text)}
        return {self.resolve(unquote(path)) for path in paths}

    @cached_property
    def targets(self) -> set[str]:
        return self.targets_in(self.body)

    @cached_property
    def outline(self) -> Section:
        """Its `blocks` are the page's opening, and its `sections` the rest."""
        return read_outline(self.body)

    @cached_property
    def exercises(self) -> list[Exercise]:
        return list(map(Exercise, self.outline.under("Exercises")))


def address_of(slug: str) -> str:
    """Where the page is served, from the site's root."""
    return re.sub(r"(?<![^/])index/$", "", f"{slug}/")


def slug_of(name: str) -> str:
    """From a page's name as typed, or from the path of its file."""
    name = posixpath.normpath(name.replace("\\", "/"))
    return re.sub(r"^(.*/)?docs/|\.(md|ipynb)$", "", name)


def title_of(body: str) -> str:
    found = re.match(r"\s*# (.+)", FRONT_MATTER.sub("", body))
    return found[1].strip() if found else ""


def read_page(slug: str, text: str) -> Page:
    parts = FRONT_MATTER.match(text)
    try:
        meta = yaml.load(parts[1], yaml.CSafeLoader) if parts else None
    except yaml.YAMLError as error:
        raise BuildFailure(f"the front matter is not YAML: {error}") from None
    if not (parts and isinstance(meta, dict) and meta.get("description")):
        raise BuildFailure("begin with front matter that has a description")
    for key, value in meta.items():
        if key not in FIELDS:
            known = ", ".join(FIELDS)
            raise BuildFailure(f"unknown front matter {key!r}; use {known}")
        items = value.values() if isinstance(value, dict) else value
        if not isinstance(value, FIELDS[key]) or not all(
            isinstance(item, str) for item in items
        ):
            kind = FIELDS[key].__name__
            raise BuildFailure(
                f"front matter {key!r} must be a {kind} of text"
            )
    # Markdown reads a tab as four spaces, and so must all that reads a page.
    body = text[parts.end() :].expandtabs(4).strip() + "\n"
    if not title_of(body):
        raise BuildFailure("put '# Title' straight after the front matter")
    return Page(slug, title_of(body), body, **meta)


def read_note(slug: str, text: str) -> Page:
    """A teacher's page, which needs neither front matter nor a title."""
    parts = FRONT_MATTER.match(text)
    if parts and re.search(r"(?m)^prerequisites:", parts[1]):
        return read_page(slug, text)  # written as the wiki's own are
    body = text[parts.end() if parts else 0 :].strip()
    if not title_of(body):
        body = f"# {title_from(slug)}\n\n{body}"
    given = parts and re.search(r"(?m)^description:.*\n(?: .*\n)*", parts[1])
    front = given[0] if given else "description: Notes for this course.\n"
    page = read_page(
        slug, f"---\n{front}---\n" + from_plain(body.expandtabs(4))
    )
    return replace(page, ordinary=True)


def title_from(slug: str) -> str:
    name = re.sub("[-_]", " ", posixpath.basename(slug))
    return name[0].upper() + name[1:]
