"""A teacher's own folder: its notes, notebooks and data."""

import os
import posixpath
import re
import shutil
import weakref
from collections.abc import Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from tempfile import mkdtemp
from urllib.parse import quote, unquote, urlsplit

from sitebuild.errors import BuildFailure, Mistakes
from sitebuild.read.labs import read_lab
from sitebuild.read.leaks import require_withholdable
from sitebuild.read.litter import is_litter
from sitebuild.read.pages import OWN, Page, read_note, slug_of
from sitebuild.read.text.spans import relinked

READERS = {".md": read_note, ".ipynb": read_lab}
# Each marks a folder that a program made: an environment, or a built site.
MADE = ("pyvenv.cfg", "conda-meta", ".bits-and-priors")
MOST_BYTES, MOST_FILES = 500_000_000, 10_000


def is_source(entry: os.DirEntry[str]) -> bool:
    made = any(os.path.exists(os.path.join(entry, name)) for name in MADE)
    return not (made or is_litter(entry.name) or entry.name == "node_modules")


def _files_in(folder: Path) -> Iterator[Path]:
    for entry in filter(is_source, list(os.scandir(folder))):
        if entry.is_dir():
            yield from _files_in(Path(entry))
        elif entry.is_file():
            yield Path(entry)


class OwnFolder:
    """Their code runs in a copy, so that nothing of theirs is written to."""

    def __init__(
        self, folder: Path, wiki: Mapping[str, Page], mistakes: Mistakes
    ) -> None:
        self.folder, self.wiki, self.mistakes = folder, wiki, mistakes
        self.files: set[str] = set()
        self.pages: dict[str, Page] = {}  # those asked for, by file
        size = 0
        for path in _files_in(folder):
            self.files.add(name := path.relative_to(folder).as_posix())
            mistakes.names[f"docs/{OWN}/{name}"] = name
            size += path.stat().st_size
            if size > MOST_BYTES or len(self.files) > MOST_FILES:
                raise BuildFailure(
                    f"{folder} holds over {MOST_BYTES // 10**6} MB or "
                    f"{MOST_FILES} files; give the course a folder of its own"
                )

    def find(self, name: str) -> Page:
        """The page of a file of theirs, or else of the wiki."""
        file = posixpath.normpath(name.replace("\\", "/"))
        if file in self.files:
            return self.pages.get(file) or self._read(file)
        if page := self._in_wiki(name):
            return page
        own = (f for f in self.files if Path(f).suffix in READERS)
        known = {n: n for n in [*self.wiki, *own]}
        known |= {posixpath.basename(n): n for n in sorted(known.values())}
        known |= {page.title: slug for slug, page in self.wiki.items()}
        near = get_close_matches(slug_of(urlsplit(name).path), known, 1, 0.5)
        advice = f"; did you mean {known[near[0]]}?" if near else ""
        raise BuildFailure(f"no page or file is named {name!r}{advice}")

    def _in_wiki(self, name: str) -> Page | None:
        address = urlsplit(name)
        slug = slug_of(address.path.removesuffix("index.html")).lstrip("./")
        parts = slug.lower().split("/")
        # An address may have any folders before the site's root.
        starts = range(len(parts) if address.netloc else 1)
        slugs = ("/".join(parts[start:]) for start in starts)
        found = (self.wiki[s] for s in slugs if s in self.wiki)
        return next((page for page in found if page.slug != "index"), None)

    def _read(self, file: str) -> Page:
        stem, suffix = posixpath.splitext(file)
        if suffix not in READERS:
            raise BuildFailure(
                f"{file} is no .md or .ipynb page; link to it in 'text'"
            )
        slug = f"{OWN}/" + re.sub(r"[^\w/-]+", "-", stem.lower())
        slug = re.sub(r"/(index|readme)$", r"/\1-page", slug)  # not a front
        for other, page in self.pages.items():
            if page.slug == slug:
                raise BuildFailure(
                    f"{file} and {other} would share an address"
                )
        origin, page = f"docs/{OWN}/{file}", Page(slug, file, "", "")
        with self.mistakes.of(origin):
            text = (self.folder / file).read_text(encoding="utf-8-sig")
            page = READERS[suffix](f"{OWN}/{stem}", text)
            prose = [c.text for c in page.cells if not c.is_code]
            require_withholdable("\n\n".join(prose) or text)
        self.pages[file] = replace(page, slug=slug, origin=origin)
        return self.pages[file]

    def linked(self, page: Page) -> Page:
        """With links that work from its address, once all pages are found."""
        cells = tuple(
            c if c.is_code else replace(c, text=self.links(c.text, page))
            for c in page.cells
        )
        return replace(page, body=self.links(page.body, page), cells=cells)

    def links(self, text: str, page: Page) -> str:
        home = posixpath.dirname(page.origin.removeprefix(f"docs/{OWN}/"))

        def moved(path: str) -> str:
            file = posixpath.normpath(posixpath.join(home, unquote(path)))
            if file in self.pages:
                target = f"{self.pages[file].slug}.md"
            elif file in self.files:
                target = f"{OWN}/{file}"
                if Path(file).suffix in READERS:
                    cause = f"it links to {file}; list that in a week too"
                    self.mistakes.add(page.file, cause)
            elif found := self._in_wiki(path):
                target = f"{found.slug}.md"
            else:
                return path
            here = posixpath.dirname(page.slug) or "."
            return quote(posixpath.relpath(target, here))

        return relinked(text, moved)

    def copy_beside(self, docs: Path) -> Path:
        """A wiki's root for this build, with their files in its `docs`."""
        root = Path(mkdtemp(prefix="bits-and-priors-")).resolve()
        weakref.finalize(self, shutil.rmtree, root, ignore_errors=True)
        pages = shutil.ignore_patterns("*.md", "*.ipynb")
        shutil.copytree(
            docs, root / "docs", ignore=pages, copy_function=shutil.copyfile
        )
        for file in self.files:
            copy = root / "docs" / OWN / file
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self.folder / file, copy)
        return root
