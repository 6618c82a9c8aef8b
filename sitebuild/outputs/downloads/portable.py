"""A page's text in the Markdown that other programs read."""

import re
from collections.abc import Iterator
from posixpath import relpath

from sitebuild.plan.embeds import Embed
from sitebuild.read.pages import LINK, Page, address_of
from sitebuild.read.text.outline import (
    Box,
    Fence,
    flatten,
    read_outline,
)
from sitebuild.read.text.spans import MATH, in_prose
from sitebuild.render.macros import expand_macros
from sitebuild.render.text import expand
from sitebuild.run.project import Project

FORMULA = rf"(?P<before>\b[^\W_]+)?{MATH}(?P<after>[^\W_]*)"


def pieces(page: Page, project: Project) -> Iterator[str | Embed]:
    """The filled-in page in order, with folds and captions as plain text."""
    embeds = project.plan(page).embeds
    for section in read_outline(expand(page, project, plain=True)).walk():
        yield f"{'#' * section.level} {section.title}"
        for block in flatten(section.blocks):
            if isinstance(block, Box):
                yield f"**{block.title}**\n"
            elif isinstance(block, Fence) and block.key in embeds:
                yield embeds[block.key]
                yield block.caption and f"\n\n{block.caption}"
            else:
                yield block.source


def address_from(folder: str, address: str, project: Project) -> str:
    """How a file in `folder` of the site refers to `address`.

    Without the site's URL it starts with ./ or ../, by which the browser knows
    to complete it as the file is downloaded.
    """
    root = project.edition.site_url or relpath(".", folder or ".") + "/"
    return root + address


def portable(text: str, page: Page, project: Project, folder: str) -> str:
    """With links that work from `folder`, and TeX free of our macros."""

    def relink(link: re.Match[str]) -> str:
        address = address_of(page.resolve(link["path"]))
        url = address_from(folder, address + (link["anchor"] or ""), project)
        return f"[{link['text']}]({url})"

    def plain_tex(found: re.Match[str]) -> str:
        tex = expand_macros(found["math"], project.macros)
        if tex.startswith("$$"):
            return found[0].replace(found["math"], tex)
        # VS Code sees no formula where a letter touches the dollar sign, and
        # not every reader lets one run over the end of a line.
        before, after = (
            rf"\text{{{word}}}" if word else ""
            for word in found.group("before", "after")
        )
        return f"${before}{' '.join(tex[1:-1].split())}{after}$"

    return in_prose(FORMULA, plain_tex, in_prose(LINK.pattern, relink, text))
