"""Refuses a solution that is written so that withholding would miss it."""

import re
from collections.abc import Iterable, Iterator

from sitebuild.errors import BuildFailure
from sitebuild.read.labs import HOW_TO, SOLUTION
from sitebuild.read.pages import Page
from sitebuild.read.solutions import is_solution
from sitebuild.read.text.outline import (
    Block,
    Box,
    Fence,
    Prose,
    join,
    read_outline,
)

FOLD = (
    "write '??? solution \"Solution\"', and indent all of the solution under "
    "it by four spaces"
)
TAG = "give each cell of the solution the tag 'solution'"
# Meant to open a solution, but no box: a mistyped fold, or a notebook's mark.
NEAR_MISS = r"(?im)^(?:[ >]*[?!]{2}|.*<summary\b| *(?:#+|<!--) *begin\b)"
NEAR_MISS += r".*\bsolutions?\b.*"

NUMBER = r"\(?(?:\d[\d.]*[a-z]?|[a-z]\b)\)?"
TASK = r"(?:exercise|problem|question|task|homework|assignment|quiz|week)s?"
NAME = r"(?:(?:model|worked|sample|suggested|full|hints and) )?"
NAME += r"(?:solutions?|answers?)(?: key)?"
NAME += rf"(?: (?:to|for)(?: the)? {TASK})?(?: {NUMBER})?"
# "Answers" and "Problem 2: solution", but not "Solutions of linear systems".
TITLE = re.compile(
    rf"(?i)\W*(?:{TASK}\W+)?(?:{NUMBER}\W+)?(?:the )?{NAME}"
    r"(?:\W*$|[*_ ]*[:.(–—]| - | to | for )"
)
# "Solution." opening a line or a comment, or "**Answer:**" anywhere.
LEAD_IN = re.compile(
    r"(?m)(?:^(?:[-*_+>#. \d]|<\w+>)*|\*\*|<summary>)"
    rf"(?=[A-Z])(?i:{NAME}) *(?:[:.*_<]|$)"
)


def require_withholdable(markdown: str) -> None:
    """A fold that is nearly right would publish its solution."""
    for part in read_outline(markdown.expandtabs(4) + "\n").walk():
        if misses := list(_near_misses([Prose(part.head), *part.blocks])):
            raise BuildFailure(f"{misses[0].strip()!r} hides nothing: {FOLD}")


def _near_misses(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        if not isinstance(block, Box):
            yield from re.findall(NEAR_MISS, block.source)
        elif not is_solution(block):
            yield from _near_misses(block.blocks)
        elif not join(block.blocks).strip():
            yield block.head


def require_no_open_solution(page: Page) -> None:
    """For a page whose solutions are to be withheld."""
    # A page may show how a solution is written.
    require_withholdable(page.outline.without("markdown"))
    labels = []
    for section in page.outline.walk():
        if TITLE.match(section.title) and any(
            _opens_in_view(part.blocks, page) for part in section.walk()
        ):
            labels.append(section.head)
        labels += _labels(section.blocks, page)
    if labels:
        raise BuildFailure(
            *(
                f"what follows {label.strip()!r} would be published while "
                f"solutions are withheld: {TAG if page.cells else FOLD}; or, "
                "if students may read it, call it something else"
                for label in labels
            )
        )


def _labels(blocks: list[Block], page: Page) -> Iterator[str]:
    """The lead-ins and boxes that announce a solution, and then show it."""
    for at, block in enumerate(blocks):
        if (text := _in_view(block, page)) is None:
            continue
        if not isinstance(block, Box):
            found = LEAD_IN.search(text)
            if found and (
                re.search(r"\w", text[found.end() :])
                or _opens_in_view(blocks[at + 1 :], page)
            ):
                yield text[found.start() :].partition("\n")[0][:40]
        elif TITLE.match(block.kind) or TITLE.match(block.title):
            yield block.head
        else:
            yield from _labels(block.blocks, page)


def _opens_in_view(blocks: list[Block], page: Page) -> bool:
    filled = (b for b in blocks if b.source.strip() not in ("", HOW_TO))
    first = next(filled, None)
    return first is not None and _in_view(first, page) is not None


def _in_view(block: Block, page: Page) -> str | None:
    """Its text, unless it is a solution or a task, which are withheld."""
    if isinstance(block, Fence) and block.kind == "cell" and page.cells:
        code = page.cells[int(block.inside.split()[0])].text
        return None if SOLUTION.search(code) else code
    return None if is_solution(block) else block.source
