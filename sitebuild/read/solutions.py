"""Takes solutions out of a page, before any output is made from it."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from sitebuild.read.labs import SOLUTION
from sitebuild.read.pages import Cell, Page
from sitebuild.read.text.outline import (
    Block,
    Box,
    Fence,
    Prose,
    Section,
    flatten,
    join,
    read_outline,
)
from sitebuild.read.text.spans import VALUE

NOTICES = {
    "all": "*The solutions are withheld.*",
    "some": "*Some of the solutions are withheld.*",
    "lab": "*The solutions are withheld, and so are the results from here on."
    " Run the notebook to see yours.*",
}
SOLUTION_NAME = r"(?i)solutions?\b"  # of a box's kind or title
EMPTY_TASK = r"\1# BEGIN SOLUTION\n\1# END SOLUTION"


def withhold(page: Page, is_held: Callable[[str], bool]) -> Page:
    """`is_held` is asked with an exercise's anchor, or "" outside any."""
    if page.cells:
        return _lab(page) if is_held("") else page
    owners = {
        part.anchor: exercise.section.anchor
        for exercise in page.exercises
        for part in exercise.section.walk()
    }
    shut = [e for e in page.exercises if is_held(e.section.anchor)]
    notice = NOTICES["all" if shut == page.exercises else "some"]
    body = ""
    for part in page.outline.walk():
        held = is_held(owners.get(part.anchor, ""))
        body += part.head
        if part.title == "Exercises" and any(map(_solved, part.sections)):
            body += f"\n\n{notice}" * bool(shut)
        body += join(_less(part.blocks, part.anchor) if held else part.blocks)
    if body == page.outline.source:
        return page
    rest = replace(page, body=body)
    gone = _shown(page) - _shown(rest)
    # An example that no block shows may still work out a solution's numbers.
    read = _read(page) - _read(rest)
    gone |= {("example", name) for name in read} - _shown(rest)
    return replace(rest, withheld=tuple(sorted(gone)))


def is_solution(block: Block) -> bool:
    return isinstance(block, Box) and any(
        re.match(SOLUTION_NAME, name) for name in (block.kind, block.title)
    )


def _solved(section: Section) -> bool:
    return any(map(is_solution, flatten(section.blocks)))


def _less(blocks: Iterable[Block], heading: str) -> Iterator[Block]:
    for block in blocks:
        if not isinstance(block, Box):
            yield block
        elif not is_solution(block):
            yield replace(block, blocks=list(_less(block.blocks, heading)))
        elif anchors := sorted(_anchors(block, heading)):
            # A link into the solution leads to where it would be.
            margin = block.head.removesuffix(block.head.lstrip())
            marks = "".join(f'<span id="{name}"></span>' for name in anchors)
            yield Prose(f"{margin}{marks}\n\n")


def _anchors(solution: Box, heading: str) -> set[str]:
    found = Section(anchor=heading, blocks=solution.blocks).anchors()
    for block in flatten(solution.blocks):
        if isinstance(block, Prose):
            found |= read_outline(block.source).anchors()
            found.update(
                re.findall(r'(?:\{:? *#| id=")([\w-]+)', block.source)
            )
    return found - {heading, ""}


def _shown(page: Page) -> set[tuple[str, str]]:
    fences = page.outline.fences()
    return {(f.kind, name) for f in fences for name in f.inside.split()}


def _read(page: Page) -> set[str]:
    return set(re.findall(r"(\w+)\.", " ".join(VALUE.findall(page.body))))


def _lab(page: Page) -> Page:
    """Whatever runs after a solution may show it, so its output goes too."""
    solved = (
        number
        for number, cell in enumerate(page.cells)
        if cell.is_code and (cell.solution or SOLUTION.search(cell.text))
    )
    first = next(solved, len(page.cells))

    def silenced(block: Block) -> Block:
        if not (isinstance(block, Fence) and block.kind == "cell"):
            return block
        number, _, view = block.inside.partition(" ")
        if int(number) < first:
            return block
        notice = f"{NOTICES['lab']}\n\n" * (int(number) == first)
        code = f"{notice}```cell\n{number} code\n```"
        return Prose("" if view == "plot" else code)

    body = page.outline.rewritten(
        lambda part: map(silenced, _less(part.blocks, part.anchor))
    )
    cells = (_cell(c, n >= first) for n, c in enumerate(page.cells))
    return replace(page, body=body, cells=tuple(cells))


def _cell(cell: Cell, silenced: bool) -> Cell:
    if cell.solution:
        text = ""
    elif cell.is_code:
        text = SOLUTION.sub(EMPTY_TASK, cell.text)
    else:
        outline = read_outline(cell.text + "\n")
        text = outline.rewritten(lambda part: _less(part.blocks, ""))
    caption = "" if silenced else cell.caption
    return replace(cell, text=text.strip(), caption=caption)
