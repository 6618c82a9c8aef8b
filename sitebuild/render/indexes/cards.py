"""Indexes with a picture for each entry."""

from collections.abc import Iterable
from posixpath import dirname, relpath

from sitebuild.plan.embeds import Embed
from sitebuild.read.pages import Page, address_of
from sitebuild.read.text.spans import as_text
from sitebuild.render.indexes.lines import Lines, Styled, boxed
from sitebuild.run.project import Project


def figures(page: Page, project: Project) -> list[Embed]:
    embeds = project.plan(page).embeds.values()
    return [embed for embed in embeds if embed.kind == "figure"]


def picture_address(page: Page, figure: Embed) -> str:
    return f"{address_of(page.slug)}{figure.name}.svg"


def _picture(page: Page, source: Page, project: Project) -> str:
    """The page's first figure. Only the scheme on show is fetched."""
    drawn = figures(page, project)
    if not (drawn and project.edition.interactive):
        return ""
    here = address_of(source.slug) or "."
    path = relpath(picture_address(page, drawn[0]), here)
    return "".join(
        f'<img class="picture" src="{path}#only-{scheme}" alt=""'
        ' loading="lazy">'
        for scheme in ("light", "dark")
    )


def _cards(
    entries: Iterable[tuple[Page, Page]], source: Page, project: Project
) -> Lines:
    for page, pictured in entries:
        picture = _picture(pictured, source, project)
        link = page.link(source.slug)
        yield Styled(f"- {picture}{link}", f"- {link}")
        yield f"  {as_text(page.description)}"


def gallery(source: Page, project: Project) -> Lines:
    """The concepts that the menu lists with `source`, whatever the folder."""
    pages = project.chapters.get(project.sections.get(source.slug, ""), [])
    entries = zip(pages, pages, strict=True)
    return boxed("cards", _cards(entries, source, project))


def chapters(source: Page, project: Project, *covers: str) -> Lines:
    """Each chapter, pictured by its page among `covers`, or else its first."""
    entries = []
    for pages in project.chapters.values():
        front = project.pages.get(f"{dirname(pages[0].slug)}/index", pages[0])
        cover = next((p for p in pages if p.slug in covers), pages[0])
        entries.append((front, cover))
    return boxed("cards", _cards(entries, source, project))
