"""The graph that the pages' front matter declares."""

import graphlib
import re
from collections.abc import Mapping, Sequence

from sitebuild.errors import Mistakes
from sitebuild.read.pages import Page
from sitebuild.read.paths import ReadingPath, listed_readings
from sitebuild.read.text.spans import as_text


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

    def visit(slug: str) -> None:
        if slug in found:
            return
        direct = [s for s in pages[slug].prerequisites or {} if s in pages]
        for earlier in direct:
            visit(earlier)
        whole = set(direct).union(*(found[earlier] for earlier in direct))
        found[slug] = [earlier for earlier in found if earlier in whole]

    for reading in max((path.readings for path in paths), key=len, default=[]):
        visit(reading.slug)
    for page in menu:
        visit(page.slug)
    return found


def with_neighbours(text: str, page: Page, pages: Mapping[str, Page]) -> str:
    """`text` with prerequisites after its opening, and what it leads to."""
    needed = [
        f"    - {pages[slug].link(page.slug)}: {as_text(reason)}\n"
        for slug, reason in (page.prerequisites or {}).items()
        if slug in pages
    ]
    if page.assumes:
        known = (pages[slug] for slug in page.assumes if slug in pages)
        links = ", ".join(other.link(page.slug) for other in known)
        needed.append(f"    This path takes as known: {links}.\n")
    if needed:
        box = f'!!! prerequisites "Prerequisites"\n\n{"".join(needed)}\n'
        text = re.sub(r"(?m)^(?=## |```cell)", lambda _: box, text, count=1)
    followers = [
        other.link(page.slug) + (" (lab)" if other.cells else "")
        for other in pages.values()
        if page.slug in (other.prerequisites or {})
    ]
    if followers:
        text += f"\n\n**Leads to:** {' · '.join(followers)}\n"
    return text
