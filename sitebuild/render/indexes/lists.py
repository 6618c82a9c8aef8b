"""Indexes that list pages, or parts of them, in the navigation's order."""

from posixpath import dirname, relpath

from sitebuild.read.pages import BOOK, Page
from sitebuild.read.paths import read_readings
from sitebuild.read.text.spans import as_text
from sitebuild.render.indexes.lines import Lines, boxed, small
from sitebuild.run.project import Project


def _entry(page: Page, source: Page) -> str:
    return f"{page.link(source.slug)}: {as_text(page.description)}"


def contents(source: Page, project: Project) -> Lines:
    for chapter, pages in project.chapters.items():
        links = " · ".join(page.link(source.slug) for page in pages)
        yield f"**{chapter}**\n:   {links}\n"


def _others_in(name: str, source: Page, project: Project) -> list[Page]:
    return [p for p in project.folders.get(name, []) if p != source]


def folder(source: Page, project: Project, name: str) -> Lines:
    for page in _others_in(name, source, project):
        yield f"- {_entry(page, source)}"


def titles(source: Page, project: Project, name: str) -> Lines:
    for page in _others_in(name, source, project):
        yield f"- {page.link(source.slug)}"


def headings(source: Page, project: Project, *section: str) -> Lines:
    for chapter, pages in project.chapters.items():
        yield f"## {chapter}\n"
        for page in pages:
            yield f"**{page.title}**\n"
            for part in page.outline.under(" ".join(section)):
                yield f"- {page.link(source.slug, part.title, part.anchor)}"
            yield ""


def readings(source: Page, project: Project, *words: str) -> Lines:
    return boxed("readings", _readings(source, project, *words))


def _readings(source: Page, project: Project, *words: str) -> Lines:
    for reading in read_readings(words):
        if not (page := project.pages.get(reading.slug)):
            continue
        exercises = [
            page.link(source.slug, exercise.name, exercise.section.anchor)
            for exercise in page.exercises
        ]
        label = "**Lab.** " if page.cells else ""
        label += "*Optional.* " if reading.optional else ""
        yield f"1. {label}{_entry(page, source)}"
        if exercises:
            yield small(f"Exercises: {'; '.join(exercises)}.")


def book(source: Page, project: Project) -> Lines:
    if project.edition.with_book:
        path = relpath(BOOK, dirname(source.slug) or ".")
        yield f"The whole wiki is also [one PDF book]({path})."
        yield "{ .screen }"
