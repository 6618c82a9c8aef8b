"""Draws a chapter's prerequisites as arcs beside a list of links.

One page to a row stays legible on a phone, where a free layout would not.
"""

from posixpath import relpath

from markupsafe import Markup

from sitebuild.read.pages import Page, address_of
from sitebuild.read.wiki import Wiki

LINK = Markup('<a href="{}/">{}</a>')
NODE = Markup(
    '<div class="node" style="grid-row:{}"{}>{}<small>{}</small></div>'
)
NEEDS = Markup(' data-needs="{}"')
OUTSIDE = Markup('<div class="node outside" style="grid-row:{}">{} ({})</div>')
ARC = Markup('<i style="grid-row:{}/{};--reach:{:.2f}" class="to-{}"></i>')
START = "a place to start"


def _needs(chapter: list[Page], wiki: Wiki) -> dict[str, list[str]]:
    return {
        page.slug: [s for s in page.prerequisites or {} if s in wiki.pages]
        for page in chapter
    }


def chapter_list(source: Page, chapter: list[Page], wiki: Wiki) -> str:
    """What the map shows, in Markdown."""

    def link(slug: str) -> str:
        return wiki.pages[slug].link(source.slug)

    rows = []
    for slug, needed in _needs(chapter, wiki).items():
        after = "after " + ", ".join(map(link, needed)) if needed else START
        rows.append(f"- {link(slug)}: {after}")
    return "\n".join(rows)


def chapter_map(source: Page, chapter: list[Page], wiki: Wiki) -> str:
    """A page of another chapter gets a row just before its first use."""

    def link(slug: str) -> Markup:
        address = relpath(slug, address_of(source.slug) or ".")
        return LINK.format(address, wiki.pages[slug].title)

    needs = _needs(chapter, wiki)
    rows: dict[str, int] = {}
    for slug, needed in needs.items():
        for name in [*(s for s in needed if s not in needs), slug]:
            rows.setdefault(name, len(rows) + 1)
    parts = []
    for slug, row in rows.items():
        if slug not in needs:
            section = wiki.sections.get(slug)
            parts.append(OUTSIDE.format(row, link(slug), section))
        elif needs[slug]:
            after = "after " + Markup(", ").join(map(link, needs[slug]))
            parts.append(
                NODE.format(row, NEEDS.format(slug), link(slug), after)
            )
        else:
            parts.append(NODE.format(row, "", link(slug), START))
        for start in map(rows.__getitem__, needs.get(slug, [])):
            top, bottom = sorted([start, row])
            reach = ((bottom - top) / len(rows)) ** 0.7
            parts.append(ARC.format(top, bottom, reach, start % 4))
    return f'<div class="map">{"".join(parts)}</div>'
