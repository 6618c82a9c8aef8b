"""What a link to a concept shows before it is followed."""

import json
import re

from markupsafe import Markup

from sitebuild.read.pages import Page
from sitebuild.read.text.outline import join
from sitebuild.render.rich import FORMULA
from sitebuild.render.typeset import typeset_fragment
from sitebuild.run.project import Project

CARD = Markup("<b>{page.title}</b>{page.description}")


def preview(page: Page, project: Project) -> str:
    """Its one sentence, and the first formula displayed in its opening."""
    opening = project.markdown(page, join(page.outline.blocks))
    tex = re.search(r"(?s)\$\$(.+?)(?<!\\)[.,;]?\s*\$\$", opening)
    formula = str(FORMULA.format(tex[1])) if tex else ""
    parts = CARD.format(page=page), *typeset_fragment(formula, project)
    return json.dumps({"html": "".join(parts)})
