"""Packs texts that share most of their markup, for the browser to rejoin."""

import re


class Tags:
    """Each tag, with the text after it, stored once."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def pack(self, markup: str) -> list[int]:
        """The positions in `stored` of the pieces that add up to `markup`."""
        numbers, pieces = self._numbers, re.split("(?=<)", markup)
        return [numbers.setdefault(piece, len(numbers)) for piece in pieces]

    @property
    def stored(self) -> list[str]:
        return list(self._numbers)
