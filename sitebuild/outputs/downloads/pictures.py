"""Each figure as a file of its own, for the galleries and the Markdown."""

import re
from collections.abc import Iterator
from functools import lru_cache

from sitebuild.read.pages import Page
from sitebuild.render.indexes.cards import figures, picture_address
from sitebuild.run.project import Project

# An image cannot see the page's styles, so it carries the dark colours itself,
# and takes them on when its address ends in #only-dark.
ROOT = '<svg xmlns="http://www.w3.org/2000/svg" id="only-dark"'
STYLE = (
    "<style>svg{{font-family:system-ui,sans-serif;stroke-linejoin:round}}"
    ":target{{--md-default-bg-color:#1e2129;{dark}}}</style></svg>"
)


@lru_cache(1)
def _style(style_sheet: str) -> str:
    colours = re.findall(r"--c[0-9a-f]{6}:[^;]+;", style_sheet)
    return STYLE.format(dark="".join(colours))


def pictures(
    page: Page, project: Project, style_sheet: str
) -> Iterator[tuple[str, str]]:
    """Each (address, SVG), with the dark colours of `style_sheet`."""
    for figure in figures(page, project):
        svg = project.result(figure.job).removeprefix("<svg")
        svg = ROOT + svg.removesuffix("</svg>") + _style(style_sheet)
        yield picture_address(page, figure), svg
