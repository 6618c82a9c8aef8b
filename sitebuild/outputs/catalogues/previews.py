"""What a link to a concept shows before it is followed."""

import html
import json
import re
from collections.abc import Container, Iterable
from functools import lru_cache
from urllib.parse import urljoin

from markupsafe import Markup

from sitebuild.read.pages import Page
from sitebuild.read.text.outline import join, read_outline
from sitebuild.render.text import expand
from sitebuild.render.typeset import typeset_fragment
from sitebuild.run.project import Project

CARD = Markup("<b>{page.title}</b>{page.description}")
FORMULA = Markup(r'<div class="arithmatex">\[{}\]</div>')
_joined = lru_cache(2**16)(urljoin)


def preview(page: Page, project: Project) -> str:
    """Its one sentence, and the first formula displayed in its opening."""
    opening = join(read_outline(expand(page, project)).blocks)
    tex = re.search(r"(?s)\$\$(.+?)(?<!\\)[.,;]?\s*\$\$", opening)
    formula = str(FORMULA.format(tex[1])) if tex else ""
    parts = CARD.format(page=page), *typeset_fragment(formula, project)
    return json.dumps({"html": "".join(parts)})


def with_previews(
    content: str, links: Iterable[str], address: str, concepts: Container[str]
) -> str:
    """Marks those `links` of the page at `address` that lead to concepts."""
    for link in links:
        target = _joined(f"/{address}", link.partition("#")[0])[1:]
        if target in concepts and target != address:
            tag = f'<a href="{html.escape(link)}"'
            content = content.replace(tag, f"{tag} data-concept")
    return content
