"""The files behind the picker, and behind the sheet and key that it links to.

Exercises are cut from the finished page, so they hold only what it shows.
"""

import hashlib
import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import urljoin

from markdown.extensions.toc import slugify
from mkdocs.config.defaults import MkDocsConfig
from selectolax.lexbor import LexborNode

from sitebuild.read.classes.sheets import Item, items_of
from sitebuild.read.pages import Page, address_of
from sitebuild.read.solutions import SOLUTION_NAME
from sitebuild.read.text.outline import Box, join
from sitebuild.render.questions import deck_path
from sitebuild.render.trees import parse, remove
from sitebuild.run.project import Project

PICKER = "reference/exercises"
SOLUTIONS = ".solution, .solutions"
SCREEN_ONLY = (
    ".level, .headerlink, .code-bar, .rest, .slider, .figure-save, "
    ".figure-code, .question-bar, summary, .solution > .admonition-title"
)


class Texts(NamedTuple):
    """HTML by the exercise's anchor, and the glyphs of its formulas."""

    html: dict[str, str]
    glyphs: str


def cut_exercises(page: Page, content: str) -> dict[str, Texts]:
    """The page's "exercises", with their hints, and their "solutions"."""
    if not page.exercises:
        return {}
    tree = parse(content)
    headings = {node.id: node for node in tree.css("h3, h4, h5, h6")}
    statements, solutions = {}, {}
    for anchor in (exercise.section.anchor for exercise in page.exercises):
        if anchor not in headings:  # the index's dead link reports it
            continue
        body = _for_paper("".join(_under(headings[anchor])), page)
        if folds := body.css(SOLUTIONS):
            solutions[anchor] = "".join(f.inner_html or "" for f in folds)
        remove(body, SOLUTIONS)
        statements[anchor] = body.inner_html or ""
    return {
        "exercises": Texts(statements, _glyphs(tree, statements)),
        "solutions": Texts(solutions, _glyphs(tree, solutions)),
    }


def _under(heading: LexborNode) -> Iterator[str]:
    node = heading.next
    while node and node.tag not in ("h1", "h2", "h3"):
        yield node.html or ""
        node = node.next


def _for_paper(html: str, page: Page) -> LexborNode:
    """With no control, fold or link: a link would lead to the solution."""
    body = parse(html)
    for title in body.css("summary, .admonition-title"):
        if title.parent and re.match(SOLUTION_NAME, title.text()):
            title.parent.attrs["class"] = "solution"
    remove(body, SCREEN_ONLY)
    for link in body.css("a"):
        link.unwrap()
    for block in body.css("[data-copy]"):
        del block.attrs["data-copy"]
    for image in body.css("img[src]"):
        source = urljoin(f"/{address_of(page.slug)}", image.attrs["src"])
        image.attrs["src"] = source.removeprefix("/")
    for fold in reversed(body.css("details")):
        box = body.parser.create_node("div")
        for name, value in fold.attributes.items():
            box.attrs[name] = value or ""
        box.inner_html = fold.inner_html or ""
        fold.replace_with(box)
    return body


def _glyphs(page: LexborNode, texts: dict[str, str]) -> str:
    uses = parse("".join(texts.values())).css("use[href]")
    used = {use.attrs["href"] for use in uses}
    glyphs = page.css(".glyphs path")
    paths = (path.html or "" for path in glyphs if f"#{path.id}" in used)
    return f'<svg class="glyphs" aria-hidden="true">{"".join(paths)}</svg>'


def sheet_files(
    project: Project, config: MkDocsConfig
) -> Iterator[tuple[str, str]]:
    """The catalogue and the two pages, each with its path in the site."""
    pages = [
        {
            "slug": page.slug,
            "title": page.title,
            "chapter": slugify(chapter, "-"),
            "items": [_entry(item, project) for item in items_of(page)],
        }
        for chapter, concepts in project.chapters.items()
        for page in concepts
    ]
    yield "assets/exercises.json", json.dumps(pages, separators=(",", ":"))
    template = config.theme.get_env().get_template("sheet.html")
    for view in ("sheet", "key"):
        html = template.render(config=config, view=view)
        yield f"{PICKER}/{view}/index.html", html


def _entry(item: Item, project: Project) -> dict[str, Any]:
    if item.exercise:
        # As written, since withholding leaves its marks in a statement.
        written = project.whole[item.page.slug].exercises
        own = next(e for e in written if e.section.anchor == item.anchor)
        text = join(b for b in own.statement if not isinstance(b, Box))
        about = {"kind": "exercise", "level": item.exercise.level}
        about["name"] = item.name
    else:
        embed = project.plan(item.page).embeds["question", item.name]
        variants = project.result(embed.job)
        text = str([(v["wording"], v.get("options")) for v in variants])
        about = {
            "kind": "choice" if "options" in variants[0] else "number",
            "name": item.name.replace("_", " ").capitalize(),
            "deck": deck_path(embed, item.page, project),
        }
    # A link carries this, so that its sheet can say what has been reworded.
    stamp = hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:4]
    return about | {"anchor": item.anchor, "stamp": stamp}
