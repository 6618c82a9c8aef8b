"""What the site's scripts work on: previews, chains and the start of a path.

The book and the search leave these out by their classes.
"""

from posixpath import relpath
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from markdown import Markdown
from markupsafe import Markup

from sitebuild.read.pages import Page, address_of
from sitebuild.read.paths import ReadingPath
from sitebuild.read.wiki import Wiki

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


def has_preview(slug: str, source: Page, wiki: Wiki) -> bool:
    target = wiki.pages.get(slug)
    return bool(target and target.is_concept and slug != source.slug)


def add_controls(root: Element, md: Markdown, page: Page, wiki: Wiki) -> None:
    """To the page's tree, while its links still name Markdown files."""

    def put_after(element: Element, html: Markup) -> None:
        element.tail = (element.tail or "") + md.htmlStash.store(str(html))

    for link in root.iter("a"):
        path = unquote(link.get("href", "").partition("#")[0])
        if has_preview(page.resolve(path), page, wiki):
            link.set("data-concept", "")
    box = root.find(".//div[@class='admonition prerequisites']")
    if page.prerequisites and box is not None:
        put_after(box[-1], CHAIN.format(page.slug))
    for reading_path in wiki.paths:
        if reading_path.page.slug == page.slug:
            put_after(next(root.iter("h1")), _start(reading_path))


def _start(path: ReadingPath) -> Markup:
    first = address_of([*path.required, path.readings[0].slug][0])
    return START.format(
        slug=path.page.slug,
        first=relpath(first or ".", address_of(path.page.slug) or "."),
        count=len(path.required),
    )
