"""What an index yields: lines of Markdown."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple


class Styled(NamedTuple):
    """A line that needs the site's styles, and what a download has instead."""

    screen: str
    plain: str = ""


Lines = Iterator[str | Styled]


def boxed(style: str, lines: Iterable[str | Styled]) -> Lines:
    yield Styled(f'<div class="{style}" markdown>\n')
    yield from lines
    yield Styled("\n</div>\n")


def small(text: str) -> Styled:
    """A remark under an item of a list."""
    return Styled(f"    <small>{text}</small>", f"    {text}")
