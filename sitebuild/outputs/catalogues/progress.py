"""What the browser needs to follow a path, list a chain and run a review."""

import json
import re
from collections.abc import Iterator
from posixpath import relpath

from markupsafe import Markup

from sitebuild.read.pages import Page, address_of
from sitebuild.read.paths import ReadingPath
from sitebuild.read.prerequisites import chains
from sitebuild.render.questions import blank_question, deck_path
from sitebuild.run.project import Project

CHAIN = Markup(
    '<details class="chain" data-chain="{}"><summary>What do I need first?'
    '</summary><div aria-live="polite"></div></details>'
)
START = Markup(
    '<div class="path-start" data-path="{slug}">'
    '<a class="md-button path-continue" href="{first}/">Start this path</a>'
    '<button type="button" class="path-leave">Leave the path</button>'
    '<progress max="{count}" value="0" aria-label="Pages done"></progress>'
    '<span class="path-count">0 of {count} done</span></div>'
)
# Up to the end of a page's box of prerequisites, or of a row of the map.
BOX = r'(?s)class="admonition prerequisites">.*?(?=</div>)'
ROW = r'data-needs="([^"]*)".*?(?=</div>)'


def with_controls(content: str, page: Page, project: Project) -> str:
    """Adds what has no place in the book, the downloads or the search."""
    if page.prerequisites:
        chain = str(CHAIN.format(page.slug))
        content = re.sub(BOX, lambda box: box[0] + chain, content, count=1)
    content = re.sub(ROW, lambda r: r[0] + str(CHAIN.format(r[1])), content)
    for path in project.paths:
        if path.page.slug == page.slug:
            content = content.replace("</h1>", f"</h1>{_start(path)}", 1)
    return content


def _start(path: ReadingPath) -> Markup:
    first = address_of([*path.required, path.readings[0].slug][0])
    return START.format(
        slug=path.page.slug,
        first=relpath(first or ".", address_of(path.page.slug) or "."),
        count=len(path.required),
    )


def catalogues(project: Project) -> Iterator[tuple[str, str]]:
    """Two files, each with its path in the site. Neither loads unasked."""
    for name, data in ("paths", _paths), ("questions", _questions):
        text = json.dumps(data(project), separators=(",", ":"))
        yield f"assets/{name}.json", text


def _paths(project: Project) -> dict[str, object]:
    """The pages in reading order. Other lists hold positions in that one."""
    before = chains(project.pages, project.paths, project.in_order)
    position = {slug: at for at, slug in enumerate(before)}
    return {
        "pages": [
            {
                "slug": slug,
                "title": project.pages[slug].title,
                "chain": [position[earlier] for earlier in chain],
            }
            for slug, chain in before.items()
        ],
        "paths": {
            path.page.slug: [position[slug] for slug in path.required]
            for path in project.paths
        },
    }


def _questions(project: Project) -> dict[str, object]:
    """Every checked question. Its id is its page's slug, `#` and its name."""
    pages = []
    for page in project.in_order:
        questions = [
            {"name": embed.name, "deck": deck_path(embed, page, project)}
            for embed in project.plan(page).embeds.values()
            if embed.kind == "question"
        ]
        if questions:
            about = {"slug": page.slug, "title": page.title}
            pages.append(about | {"questions": questions})
    return {"blank": blank_question(), "pages": pages}
