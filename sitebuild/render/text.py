"""A page's Markdown, with all that the build writes into it."""

import re
from urllib.parse import unquote

from sitebuild.read.pages import Page
from sitebuild.read.text.spans import as_text
from sitebuild.read.wiki import Wiki
from sitebuild.render.indexes import fill_indexes
from sitebuild.run.project import Project


def expand(page: Page, project: Project, *, plain: bool = False) -> str:
    """With values, indexes and neighbours. A download's is `plain`."""
    text = _with_neighbours(project.markdown(page), page, project)
    for exercise in page.exercises:
        if level := exercise.level.title():
            head = exercise.section.head
            label = f"*{level}*" if plain else f"{level}\n{{: .level }}"
            text = text.replace(head, f"{head}\n\n{label}", 1)

    def as_page(link: re.Match[str]) -> str:
        known = page.resolve(unquote(link[1])) in project.pages
        return f"]({link[1]}.md" if known else link[0]

    text = re.sub(r"\]\(([^():\n]+)\.ipynb\b", as_page, text)
    return fill_indexes(text, page, project, plain=plain)


def _with_neighbours(text: str, page: Page, wiki: Wiki) -> str:
    """`text` with prerequisites after its opening, and what it leads to."""
    pages = wiki.pages
    needed = [
        f"    - {pages[slug].link(page.slug)}: {as_text(reason)}\n"
        for slug, reason in (page.prerequisites or {}).items()
        if slug in pages
    ]
    if page.assumes:
        known = (pages[slug] for slug in page.assumes if slug in pages)
        links = ", ".join(other.link(page.slug) for other in known)
        needed.append(f"    This path takes as known: {links}.\n")
    if needed:
        box = f'!!! prerequisites "Prerequisites"\n\n{"".join(needed)}\n'
        text = re.sub(r"(?m)^(?=## |```cell)", lambda _: box, text, count=1)
    if followers := [
        other.link(page.slug) + (" (lab)" if other.cells else "")
        for other in wiki.followers.get(page.slug, [])
    ]:
        text += f"\n\n**Leads to:** {' · '.join(followers)}\n"
    return text
