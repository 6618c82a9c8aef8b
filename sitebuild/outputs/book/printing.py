"""Prints the finished pages as one PDF, and each chapter as its own.

A chapter and its answers are printed once, and bound into both.
"""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from pypdf import PdfReader
from tqdm import tqdm

from sitebuild.outputs.book.binding import bind
from sitebuild.outputs.book.pages import (
    KINDS,
    LINK,
    PAGE_NUMBER,
    BookPage,
    book_page,
    chapter_pdf,
    is_printed,
)
from sitebuild.outputs.chromium import HOST, chromium, printing_tab
from sitebuild.outputs.rendering import CachedPage
from sitebuild.read.pages import BOOK, HELPERS

ANSWERS = "Hints, answers and solutions"
# Chromium records the place of an anchor only if something links to it.
LINK_TO_EVERY_ANCHOR = """() => {
  for (const { id } of document.querySelectorAll("[id]:not(svg *)")) {
    const link = { href: `#${encodeURIComponent(id)}`, hidden: true };
    document.body.append(Object.assign(document.createElement("a"), link));
  }
}"""
Contents = list[tuple[str, list[tuple[str, str]]]]  # of (title, anchor)


@dataclass
class Chapter:
    title: str
    file: str  # of its own PDF, if it has one
    entries: list[tuple[str, str]]
    text: PdfReader
    answers: PdfReader | None

    @property
    def answers_anchor(self) -> str:
        return f"{self.entries[0][1]}answers"


def print_book(
    pages: Sequence[CachedPage], site: Path, config: MkDocsConfig
) -> None:
    print("Printing the book; this takes about a minute", flush=True)
    template = config.theme.get_env().get_template("book.html")
    groups = groupby(
        filter(_is_bound, pages),
        lambda page: page.project.sections[page.source.slug],
    )
    sections = [(title, list(group)) for title, group in groups]
    with chromium() as browser:
        tab = printing_tab(browser, site)

        def printed(part: str, **values: object) -> PdfReader:
            html = template.render(
                values, part=part, config=config, kinds=KINDS, link=LINK,
                page_number=PAGE_NUMBER.format, answers=ANSWERS,
            )  # fmt: skip
            tab.goto(HOST)
            tab.set_content(html, timeout=0)
            tab.evaluate(LINK_TO_EVERY_ANCHOR)
            pdf = tab.pdf(prefer_css_page_size=True, print_background=True)
            return PdfReader(io.BytesIO(pdf))

        shown = tqdm(sections, "Printing chapters", delay=3, mininterval=2)
        chapters = [_chapter(*section, printed) for section in shown]
        # On paper a function's helpers are nowhere else.
        helpers = [page for page in pages if page.source.slug == HELPERS]
        appendix = [_chapter("Appendix", [page], printed) for page in helpers]
        volumes = {BOOK: chapters}
        volumes |= {c.file: [c, *appendix] for c in chapters if c.file}
        for file, held in volumes.items():
            title = config.site_name if file == BOOK else held[0].title
            front = printed("front", title=title, contents=_contents(held))
            _write(site / file, title, front, held, config.site_url or "")


def _is_bound(page: CachedPage) -> bool:
    """A course's home page is its plan, which belongs in its book."""
    return is_printed(page.url) or bool(page.project.course and not page.url)


def _chapter(
    title: str, sources: list[CachedPage], printed: Callable[..., PdfReader]
) -> Chapter:
    pages: list[BookPage] = list(map(book_page, sources))
    entries = [(page.title, page.anchor) for page in pages]
    text = printed("text", pages=pages)
    file = next(filter(None, map(chapter_pdf, sources)), "")
    chapter = Chapter(title, file, entries, text, None)
    if answered := [page for page in pages if page.back]:
        chapter.answers = printed("answers", pages=answered, chapter=chapter)
    return chapter


def _contents(chapters: list[Chapter]) -> Contents:
    back = [
        (chapter.title or chapter.entries[0][0], chapter.answers_anchor)
        for chapter in chapters
        if chapter.answers
    ]
    contents = [(chapter.title, chapter.entries) for chapter in chapters]
    return contents + [(ANSWERS, back)] * bool(back)


def _write(
    path: Path,
    title: str,
    front: PdfReader,
    chapters: list[Chapter],
    site_url: str,
) -> None:
    parts = [front, *(chapter.text for chapter in chapters)]
    parts += [chapter.answers for chapter in chapters if chapter.answers]
    volume, places = bind(parts, site_url)
    for heading, entries in _contents(chapters):
        first, parent = places[entries[0][1]].sheet, None
        if heading:
            parent = volume.add_outline_item(
                title=heading, page_number=first, is_open=False
            )
        for name, anchor in entries:
            sheet = places[anchor].sheet
            volume.add_outline_item(
                title=name, page_number=sheet, parent=parent
            )
    volume.add_metadata({"/Title": title})
    volume.page_mode = "/UseOutlines"
    volume.write(path)
