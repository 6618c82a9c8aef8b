"""What can be set on a sheet, and the link or file that lists a sheet."""

from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

import yaml

from sitebuild.errors import BuildFailure
from sitebuild.read.pages import Page
from sitebuild.read.text.outline import Exercise
from sitebuild.read.wiki import Wiki

VERSION = "1"  # of the file and of the link, which browser/sheet-link.js makes
MOST_ITEMS = 50
FIELDS = ("version", "title", "hints", "draw", "items")


@dataclass(frozen=True)
class Item:
    """An exercise, or else the checked question of this name."""

    page: Page
    anchor: str
    name: str
    exercise: Exercise | None = None

    @property
    def id(self) -> str:
        """As lasting as the page's address and anchors."""
        return f"{self.page.slug}/{self.anchor}"


@dataclass(frozen=True)
class Sheet:
    title: str
    items: list[Item]
    hints: bool
    draw: str  # another word gives the class other numbers


def items_of(page: Page) -> list[Item]:
    keys = dict.fromkeys(fence.key for fence in page.outline.fences())
    return [
        Item(page, f"question-{name}", name)
        for kind, name in keys
        if kind == "question"
    ] + [Item(page, e.section.anchor, e.name, e) for e in page.exercises]


def read_sheet(listing: str, wiki: Wiki) -> Sheet:
    """From a link that the index of exercises made, or the path of a file."""
    fields = _link(listing) if "://" in listing else _file(Path(listing))
    if fields.get("version") != VERSION:
        raise BuildFailure(
            f"this program reads lists that say 'version: {VERSION}', and "
            f"this one says {fields.get('version') or 'none'}"
        )
    for name, value in fields.items():
        if name not in FIELDS:
            raise BuildFailure(
                f"unknown field {name!r}; use {', '.join(FIELDS)}"
            )
        if name != "items" and not isinstance(value, str):
            raise BuildFailure(f"put the list's {name} in quotes")
    hints = fields.get("hints", "no").lower()
    if hints not in ("yes", "true", "no", "false"):
        raise BuildFailure(f"hints must be yes or no, not {hints!r}")
    return Sheet(
        fields.get("title") or "Exercises",
        _items(fields.get("items"), wiki),
        hints in ("yes", "true"),
        fields.get("draw", ""),
    )


def _link(link: str) -> dict[str, Any]:
    query = parse_qs(urlsplit(link).query)
    if "q" not in query:
        raise BuildFailure("the link lists nothing; put it whole in quotes")
    return {
        "version": query.get("v", [""])[0],
        "title": query.get("title", [""])[0],
        "hints": "yes" if "hints" in query else "no",
        "items": [entry.partition("~")[0] for entry in query["q"]],
    }


def _file(path: Path) -> dict[str, Any]:
    try:
        fields = yaml.load(path.read_bytes(), yaml.BaseLoader)  # all as text
    except yaml.YAMLError as error:
        raise BuildFailure(f"{path} is not YAML in UTF-8: {error}") from None
    if isinstance(fields, str) and "://" in fields:
        return _link(fields)
    if not isinstance(fields, dict):
        raise BuildFailure(f"{path} needs 'version: {VERSION}' and 'items:'")
    return fields


def _items(ids: Any, wiki: Wiki) -> list[Item]:
    if not isinstance(ids, list) or not 0 < len(ids) <= MOST_ITEMS:
        raise BuildFailure(f"list from 1 to {MOST_ITEMS} items")
    known = {i.id: i for page in wiki.in_order for i in items_of(page)}
    # As in a page's address, `page/#anchor`, or as in a link, `page/anchor`.
    ids = [str(id).replace("/#", "#").replace("#", "/") for id in ids]
    causes = [
        f"the wiki has no exercise or question {id!r}"
        + "".join(f"; is it {n!r}?" for n in get_close_matches(id, known, 1))
        for id in ids
        if id not in known
    ] + [f"{id!r} is listed twice" for id in known if ids.count(id) > 1]
    if causes:
        raise BuildFailure(*causes)
    return [known[id] for id in ids]
