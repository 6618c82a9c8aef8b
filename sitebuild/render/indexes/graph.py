"""Draws a chapter's prerequisites as arcs beside a list of links.

One page to a row stays legible on a phone, where a free layout would not.
"""

from functools import cache
from posixpath import relpath

from markupsafe import Markup

from sitebuild.read.pages import Page, address_of
from sitebuild.render.controls import CHAIN, has_preview
from sitebuild.render.indexes.lines import Lines, Styled
from sitebuild.run.project import Project

LINK = Markup('<a href="{}/"{}>{}</a>')
NODE = Markup(
    '<div class="node" style="grid-row:{}">{}<small>{}</small>{}</div>'
)
OUTSIDE = Markup('<div class="node outside" style="grid-row:{}">{} ({})</div>')
ARC = Markup('<i style="grid-row:{}/{};--reach:{:.2f}" class="to-{}"></i>')
START = "a place to start"
Needs = dict[str, list[str]]  # each page of a chapter, with its prerequisites


def prerequisite_map(source: Page, project: Project) -> Lines:
    for chapter, pages in project.chapters.items():
        needs = {
            p.slug: [s for s in p.prerequisites or {} if s in project.pages]
            for p in pages
        }
        yield f"## {chapter}\n"
        yield Styled(
            _drawn(needs, source, project), _listed(needs, source, project)
        )
        yield ""


def _listed(needs: Needs, source: Page, project: Project) -> str:
    def link(slug: str) -> str:
        return project.pages[slug].link(source.slug)

    rows = []
    for slug, needed in needs.items():
        after = "after " + ", ".join(map(link, needed)) if needed else START
        rows.append(f"- {link(slug)}: {after}")
    return "\n".join(rows)


def _drawn(needs: Needs, source: Page, project: Project) -> str:
    """A page of another chapter gets a row just before its first use."""
    live = project.edition.interactive

    @cache
    def link(slug: str) -> Markup:
        address = relpath(slug, address_of(source.slug) or ".")
        mark = " data-concept" * (live and has_preview(slug, source, project))
        return LINK.format(address, mark, project.pages[slug].title)

    rows: dict[str, int] = {}
    for slug, needed in needs.items():
        for name in [*(s for s in needed if s not in needs), slug]:
            rows.setdefault(name, len(rows) + 1)
    parts = []
    for slug, row in rows.items():
        if slug not in needs:
            section = project.sections.get(slug)
            parts.append(OUTSIDE.format(row, link(slug), section))
        elif needs[slug]:
            after = "after " + Markup(", ").join(map(link, needs[slug]))
            chain = CHAIN.format(slug) if live else ""
            parts.append(NODE.format(row, link(slug), after, chain))
        else:
            parts.append(NODE.format(row, link(slug), START, ""))
        for start in map(rows.__getitem__, needs.get(slug, [])):
            top, bottom = sorted([start, row])
            reach = ((bottom - top) / len(rows)) ** 0.7
            parts.append(ARC.format(top, bottom, reach, start % 4))
    return f'<div class="map">{"".join(parts)}</div>'
