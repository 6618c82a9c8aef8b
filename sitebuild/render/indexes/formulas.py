"""A chapter's formula sheet, from the formulas that its pages already hold."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sitebuild.errors import BuildFailure
from sitebuild.read.pages import LINK, Page
from sitebuild.read.text.outline import Prose, Section, flatten, without
from sitebuild.read.text.spans import SPANS, as_text, as_typed
from sitebuild.render.indexes.lines import Lines, boxed
from sitebuild.run.project import Project

PICK = re.compile(
    r"(?P<page>[\w-]+)(?:#(?P<anchor>[\w-]+))?"
    r"(?P<marks>(?: `[^`]+`)*)"
    r"(?:: (?:\*\*(?P<name>.+?)\.\*\* ?)?(?P<condition>.*))?"
)
MOMENTS = re.compile(r"(?m)^\| (Mean|Variance|Covariance) \| (.*) \|$")


@dataclass(frozen=True)
class Pick:
    slug: str
    anchor: str = ""  # or nothing, for the opening
    marks: tuple[str, ...] = ()  # a piece of each wanted formula's TeX
    name: str = ""  # in place of the heading
    condition: str = ""


def read_picks(sheet: Page, chapter: str) -> Iterator[Pick]:
    """One to a line of the fence, which an indented line continues."""
    for fence in sheet.outline.fences():
        if fence.inside.split()[:2] != ["formulas", chapter]:
            continue
        _, *lines = re.split(r"\n+(?=\S)", fence.inside.strip())
        for line in lines:
            if not (found := PICK.fullmatch(" ".join(line.split()))):
                raise BuildFailure(
                    f"{line!r}: write page#anchor `some TeX`: its conditions"
                )
            yield Pick(
                f"{chapter}/{found['page']}",
                found["anchor"] or "",
                tuple(found["marks"].split("`")[1::2]),
                found["name"] or "",
                found["condition"] or "",
            )


def formulas(sheet: Page, project: Project, chapter: str, *_: str) -> Lines:
    return boxed("formula-sheet", _results(sheet, project, chapter))


def _results(sheet: Page, project: Project, chapter: str) -> Lines:
    picks = list(read_picks(sheet, chapter))
    for page in (p for p in project.folders.get(chapter, []) if p.is_concept):
        yield f"## {page.link(sheet.slug)}\n"
        chosen = [pick for pick in picks if pick.slug == page.slug]
        for pick in chosen or [Pick(page.slug)]:
            if chosen:
                lines = list(_result(pick, page, sheet, project))
            else:
                lines = list(_opening(page, project))
            if not pick.anchor:
                lines.append(_moments(page, project))
            yield from boxed("result", lines)


def _prose(section: Section, page: Page, project: Project) -> str:
    blocks = flatten(without(section.blocks, "proof", "hint", "solution"))
    text = "\n\n".join(b.source for b in blocks if isinstance(b, Prose))
    return project.markdown(page, text)


def _result(
    pick: Pick, page: Page, sheet: Page, project: Project
) -> Iterator[str]:
    place = f"{page.slug}#{pick.anchor}".rstrip("#")
    sections = {"": page.outline} | {s.anchor: s for s in page.outline.walk()}
    if pick.anchor not in sections:
        raise BuildFailure(f"the pick {place} names no heading")
    section = sections[pick.anchor]
    spans = SPANS.finditer(_prose(section, page, project))
    found = [span["math"] for span in spans if span["math"]]
    displayed = [tex for tex in found if tex.startswith("$$")]
    name = ""
    if pick.anchor or pick.name:
        title = as_typed(pick.name or section.title, label=True)
        name = f"**{page.link(sheet.slug, title, pick.anchor)}.** "
    yield f"{name}{pick.condition}\n"
    for mark in pick.marks or [""]:
        among = displayed + found if mark else displayed
        wanted = "".join(mark.split())
        tex = next((t for t in among if wanted in "".join(t.split())), None)
        if tex is None:
            lack = f"formula with {mark}" if mark else "displayed formula"
            raise BuildFailure(f"{place} has no {lack}")
        yield _displayed(tex)


def _opening(page: Page, project: Project) -> Iterator[str]:
    """Its first displayed formula, after the sentence that leads into it."""
    before, *rest = _prose(page.outline, page, project).split("$$")
    if not rest:
        yield as_text(page.description)
        return
    lead = re.split(r"\n\n|(?<=[.?])\s+(?=[A-Z])", before.strip())[-1]
    yield LINK.sub(lambda link: link["text"], lead) + "\n"
    yield _displayed(rest[0])


def _displayed(tex: str) -> str:
    """Less the punctuation of the sentence that it stood in."""
    stop = r"(?<!\\)(?<!\\right)[.,;](?=(\s*\\end\{\w+\})?$)"
    tex = re.sub(stop, "", tex.strip("$").strip())
    return f"$$\n{tex}\n$$\n"


def _moments(page: Page, project: Project) -> str:
    """A distribution's mean and variance, from its fact box."""
    boxes = (f.source for f in page.outline.fences() if f.kind == "facts")
    rows = MOMENTS.findall(project.markdown(page, "".join(boxes)))
    text = " ".join(f"{name}: {value}." for name, value in rows)
    return LINK.sub(lambda link: link["text"], text)
