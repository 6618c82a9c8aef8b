"""The graph that the pages' front matter declares."""

import graphlib
from collections.abc import Mapping, Sequence

from sitebuild.errors import Mistakes
from sitebuild.read.pages import Page
from sitebuild.read.paths import ReadingPath, listed_readings


def check_graph(pages: Mapping[str, Page], mistakes: Mistakes) -> None:
    graph = {slug: page.prerequisites or {} for slug, page in pages.items()}
    for slug, needed in graph.items():
        for unknown in sorted(needed.keys() - pages.keys()):
            mistakes.add(pages[slug].file, f"unknown prerequisite {unknown!r}")
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        files = [pages[slug].file for slug in error.args[1]]
        cause = f"prerequisites form a cycle: {' -> '.join(files)}"
        for file in files:
            mistakes.add(file, cause)


def check_paths(pages: Mapping[str, Page], mistakes: Mistakes) -> None:
    """A reading path takes no page before a prerequisite that it needs.

    A reader may skip what is optional, so only the optional can rest on it.
    """
    for path in pages.values():
        known, optional = set(path.assumes or []), set[str]()
        readings = listed_readings(path)
        named = known | {reading.slug for reading in readings}
        for unknown in sorted(named - pages.keys()):
            mistakes.add(path.file, f"unknown page {unknown!r}")
        for reading in (r for r in readings if r.slug in pages):
            slug = reading.slug
            for early in sorted(set(pages[slug].prerequisites or {}) - known):
                if early not in optional:
                    cause = f"{slug} comes before its prerequisite {early}; "
                    cause += "read that first, or list it under assumes"
                elif not reading.optional:
                    cause = f"{slug} needs {early}, which is optional; "
                    cause += "require that, or make this optional too"
                else:
                    continue
                mistakes.add(path.file, cause)
                known.add(early)
            (optional if reading.optional else known).add(slug)


def chains(
    pages: Mapping[str, Page], paths: Sequence[ReadingPath], menu: list[Page]
) -> dict[str, list[str]]:
    """Each page's whole chain of prerequisites. All is in reading order.

    That is the longest path's order, then the menu's, with any prerequisite
    brought forward to where it is first needed.
    """
    found: dict[str, list[str]] = {}
    position: dict[str, int] = {}

    def visit(slug: str) -> None:
        if slug in found:
            return
        direct = [s for s in pages[slug].prerequisites or {} if s in pages]
        for earlier in direct:
            visit(earlier)
        whole = set(direct).union(*(found[earlier] for earlier in direct))
        found[slug] = sorted(whole, key=position.__getitem__)
        position[slug] = len(position)

    for reading in max((path.readings for path in paths), key=len, default=[]):
        visit(reading.slug)
    for page in menu:
        visit(page.slug)
    return found
