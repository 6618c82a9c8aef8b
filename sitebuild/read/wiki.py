"""A wiki's sources: its pages, in the navigation's order, and its snippets."""

import os
import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property, lru_cache, partial
from itertools import permutations
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from sitebuild.cache import PACKAGE, Store
from sitebuild.errors import Mistakes
from sitebuild.read.courses.course import Course, read_course
from sitebuild.read.courses.own import OwnFolder
from sitebuild.read.courses.syllabus import course_nav, course_pages
from sitebuild.read.labs import read_lab
from sitebuild.read.leaks import require_no_open_solution
from sitebuild.read.litter import is_litter
from sitebuild.read.pages import OWN, Page, read_page
from sitebuild.read.paths import reading_paths
from sitebuild.read.prerequisites import check_graph, check_paths
from sitebuild.read.snippets.library import Library
from sitebuild.read.solutions import withhold
from sitebuild.read.text.spans import relinked

INSTALLED = PACKAGE / "wiki"
# Under `serve`, a page that has not been edited is not read again.
READERS = {
    ".md": lru_cache(4096)(read_page),
    ".ipynb": lru_cache(256)(read_lab),
}


def cache_folder(root: Path) -> Path:
    installed = root == INSTALLED
    usual = (
        user_cache_path("bits-and-priors") if installed else root / ".cache"
    )
    return Path(os.environ.get("BITS_AND_PRIORS_CACHE") or usual).resolve()


def navigation_entries(
    nav: Any, section: str = ""
) -> Iterator[tuple[str, str]]:
    """Each (section, slug) of MkDocs' nested navigation, in order."""
    if isinstance(nav, str):
        slug, suffix = posixpath.splitext(nav)
        if suffix in READERS and "://" not in nav:
            yield section, slug
    elif isinstance(nav, dict):
        for title, entries in nav.items():
            yield from navigation_entries(entries, title)
    else:
        for entry in nav:
            yield from navigation_entries(entry, section)


def as_markdown(nav: Any) -> Any:
    """The navigation for MkDocs: notebooks as pages, and titles as text."""
    if isinstance(nav, str):
        return nav if "://" in nav else re.sub(r"\.ipynb$", ".md", nav)
    if isinstance(nav, dict):
        return {
            str(title).replace("<", "&lt;"): as_markdown(entry)
            for title, entry in nav.items()
        }
    return list(map(as_markdown, nav))


def _grouped(pairs: Iterable[tuple[str, Page]]) -> dict[str, list[Page]]:
    groups: dict[str, list[Page]] = {}
    for name, page in pairs:
        groups.setdefault(name, []).append(page)
    return groups


@dataclass(frozen=True)
class Selection:
    """Which pages and solutions a site holds."""

    solutions: bool = True
    course: Path | None = None
    today: date = field(default_factory=date.today)


class Wiki:
    def __init__(self, root: Path, nav: Any, selection: Selection) -> None:
        self.root, self.mistakes = root, Mistakes()
        self.source = root  # a course's `root` is a copy
        self._take_navigation(nav)
        self.cache = cache_folder(root)
        self.store = Store(self.cache / "store")
        own = (root / "snippets").is_dir()
        snippets = (root if own else PACKAGE.parent) / "snippets"
        self.library = Library(snippets, self.store)
        self.unread: set[str] = set()
        docs = root / "docs"
        names = (path.relative_to(docs) for path in sorted(docs.rglob("*")))
        found = [
            self._read(name)
            for name in names
            if name.suffix in READERS and not is_litter(name)
        ]
        self.pages = {page.slug: page for page in found}
        self._check_distinct("address", ((p.slug, p) for p in found))
        self._check_distinct("title", ((p.title, p) for p in found))
        self._check_navigation()
        check_graph(self.pages, self.mistakes)
        check_paths(self.pages, self.mistakes)

        self.course: Course | None = None
        self.left_out: set[str] = set()
        self.own_files: set[str] = set()
        if selection.course:
            today = selection.today if selection.solutions else None
            self._narrow_to(selection.course, today)
        # So that withholding changes no job, and no stamp of an exercise.
        self.whole = dict(self.pages)
        for slug, page in self.whole.items():
            if self.course:
                self._withhold(page, partial(self.course.withholds, slug))
            elif not selection.solutions:
                self._withhold(page, lambda _: True)

        self.in_order = [
            self.pages[s] for s in self.sections if s in self.pages
        ]
        self.concepts = [p for p in self.in_order if p.is_concept]
        self.paths = reading_paths(self.in_order, self.pages)
        self.chapters = _grouped(
            (self.sections[page.slug], page) for page in self.concepts
        )
        self.folders = _grouped(
            (posixpath.dirname(page.slug), page) for page in self.in_order
        )
        self.followers = _grouped(
            (needed, page)
            for page in self.pages.values()
            for needed in page.prerequisites or {}
        )

    def _take_navigation(self, nav: Any) -> None:
        self.nav = nav
        self.sections = {s: title for title, s in navigation_entries(nav)}

    def _narrow_to(self, file: Path, today: date | None) -> None:
        # Held, since its copy of the teacher's files lasts as long as it does.
        self._folder = OwnFolder(file.parent, self.pages, self.mistakes)
        self.course = read_course(file, self._folder, today)
        pages = course_pages(self.course, self._folder)
        self.left_out = self.pages.keys() - pages.keys()
        self.own_files = {f"{OWN}/{name}" for name in self._folder.files}
        self.pages = pages
        self._take_navigation(course_nav(pages, self.sections))
        self.root = self._folder.copy_beside(self.root / "docs")

    def _withhold(self, page: Page, is_held: Callable[[str], bool]) -> None:
        anchors = (exercise.section.anchor for exercise in page.exercises)
        if any(map(is_held, ["", *anchors])):
            with self.mistakes.of(page.file):
                require_no_open_solution(page)
            self.pages[page.slug] = withhold(page, is_held)

    def without_dead_ends(self, text: str, page: Page) -> str:
        """The page's `text`, with links to pages left out as plain words."""

        def kept(path: str) -> str | None:
            slug = page.resolve(path).removesuffix(".ipynb")
            return None if slug in self.left_out else path

        return relinked(text, kept) if self.left_out else text

    @cached_property
    def private_files(self) -> set[str]:
        """Those of docs/ that are a teacher's or a solution's, unless a
        published page links to them.
        """
        linked = {t for page in self.whole.values() for t in page.targets}
        linked |= self.own_files
        return linked.difference(*(p.targets for p in self.pages.values()))

    @cached_property
    def withheld(self) -> set[tuple[str, str, str]]:
        """Each (module, kind, name) of snippet of an unpublished solution."""
        pages = self.pages.values()
        return {(p.module, *snippet) for p in pages for snippet in p.withheld}

    def _read(self, name: Path) -> Page:
        slug, file = name.with_suffix("").as_posix(), f"docs/{name.as_posix()}"
        with self.mistakes.of(file):
            text = (self.root / file).read_text(encoding="utf-8-sig")
            return READERS[name.suffix](slug, text)
        # A stand-in, so that the pages that link here are not blamed.
        self.unread.add(slug)
        return Page(slug, file, f"# {file}\n", file)

    def _check_distinct(
        self, what: str, named: Iterable[tuple[str, Page]]
    ) -> None:
        for alike in _grouped(named).values():
            for one, other in permutations(alike, 2):
                cause = f"{other.file} has the same {what}"
                self.mistakes.add(one.file, cause)

    def _check_navigation(self) -> None:
        for slug in self.pages.keys() - self.sections.keys():
            file = self.pages[slug].file
            self.mistakes.add(file, "missing from the nav in mkdocs.yml")
        for slug in sorted(self.sections.keys() - self.pages.keys()):
            cause = f"the nav lists {slug}, which is not in docs/"
            self.mistakes.add("mkdocs.yml", cause)
