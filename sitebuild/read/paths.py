"""Reading paths: any page that lists others in `readings` fences."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from html import unescape

from sitebuild.read.pages import Page
from sitebuild.read.text.outline import Fence, flatten

OPTIONAL = "(optional)"


@dataclass(frozen=True)
class Reading:
    slug: str
    optional: bool
    part: str  # the heading that it stands under, such as "Week 1"


@dataclass(frozen=True)
class ReadingPath:
    page: Page
    readings: list[Reading]

    @cached_property
    def required(self) -> list[str]:
        return [r.slug for r in self.readings if not r.optional]

    @cached_property
    def around(self) -> dict[str, tuple[str, Reading, str]]:
        """Each page's reading, between the slugs before and after it.

        The path's own page stands at both ends.
        """
        ends = [self.page.slug]
        stops = ends + [reading.slug for reading in self.readings] + ends
        return {
            reading.slug: (stops[at], reading, stops[at + 2])
            for at, reading in enumerate(self.readings)
        }


def read_readings(words: Sequence[str], part: str = "") -> list[Reading]:
    """From the words of a fence, after `readings`."""
    return [
        Reading(word, after == OPTIONAL, part)
        for word, after in zip(words, [*words[1:], ""], strict=False)
        if word != OPTIONAL
    ]


def listed_readings(page: Page) -> list[Reading]:
    """All that the page lists, in order, with repeats and unknown names."""
    found = []
    for section in page.outline.walk():
        part = unescape(section.title) if section.level > 1 else ""
        for block in flatten(section.blocks):
            if isinstance(block, Fence) and block.kind == "index":
                name, *words = block.inside.split() or [""]
                if name == "readings":
                    found += read_readings(words, part)
    return found


def reading_paths(
    candidates: Iterable[Page], pages: Mapping[str, Page]
) -> list[ReadingPath]:
    """A page listed twice is a step once: where it is first required."""
    paths = []
    for page in candidates:
        listed = [r for r in listed_readings(page) if r.slug in pages]
        required = {r.slug for r in listed if not r.optional}
        steps: dict[str, Reading] = {}
        for reading in listed:
            if not (reading.optional and reading.slug in required):
                steps.setdefault(reading.slug, reading)
        if steps:
            paths.append(ReadingPath(page, list(steps.values())))
    return paths
