"""The pages of a course's site: its front, and all that its weeks need."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date
from typing import Any

from sitebuild.read.courses.course import Course, Homework, Week
from sitebuild.read.courses.own import OwnFolder
from sitebuild.read.pages import HELPERS, OWN, Page
from sitebuild.read.paths import OPTIONAL, listed_readings
from sitebuild.read.prerequisites import chains, check_graph, check_paths
from sitebuild.read.text.jupyter import from_plain
from sitebuild.read.text.spans import as_text

FRONT = "index"
# Every course has these. Their lists are made from the pages that are there.
REFERENCE = [
    "notation",
    *("reference/glossary", "reference/map", "reference/functions", HELPERS),
    *("reference/exercises", "reference/mistakes", "reference/review"),
]


def course_pages(course: Course, folder: OwnFolder) -> dict[str, Page]:
    own = {page.slug: folder.linked(page) for page in folder.pages.values()}
    pages = {**folder.wiki, **own}
    check_graph(pages, folder.mistakes)
    check_paths(pages, folder.mistakes)
    folder.mistakes.report()
    before = chains(pages, [], list(pages.values()))
    origin = f"docs/{OWN}/{course.file.name}"
    front = Page(FRONT, course.title, "", course.description, origin=origin)
    text = _front(course, front, folder, pages, before)
    own[FRONT] = front = replace(
        front, body="\n\n".join(text) + "\n", ordinary=True
    )

    wanted = {slug for week in course.weeks for slug in week.slugs}
    wanted |= {r.slug for page in own.values() for r in listed_readings(page)}
    wanted = wanted.union(REFERENCE, *(p.targets for p in own.values()))
    wanted = wanted.union(*(before.get(slug, []) for slug in wanted))
    return {s: page for s, page in pages.items() if s in wanted} | own


def course_nav(pages: Mapping[str, Page], sections: Mapping[str, str]) -> Any:
    """The course and its own pages, and then the wiki's in their order."""
    own = [s for s, page in pages.items() if page.origin and s != FRONT]
    groups = {"Course notes": own}
    for slug, section in sections.items():
        if slug in pages and slug not in (FRONT, *REFERENCE):
            groups.setdefault(section or "Reference", []).append(slug)
    reference = [slug for slug in REFERENCE if slug in pages]
    groups["Reference"] = reference + groups.pop("Reference", [])
    return [{"Home": f"{FRONT}.md"}] + [
        {title: [f"{slug}.md" for slug in slugs]}
        for title, slugs in groups.items()
        if slugs
    ]


def _front(
    course: Course,
    front: Page,
    folder: OwnFolder,
    pages: Mapping[str, Page],
    before: Mapping[str, list[str]],
) -> Iterator[str]:
    yield f"# {as_text(course.title)}"
    yield folder.links(from_plain(course.text), front)
    yield "```index\nbook\n```"
    met: set[str] = set()
    for week in course.weeks:
        title = as_text(week.title)
        if not re.match(r"(?i)weeks? *\d", title):
            title = f"Week {week.number}: {title}".removesuffix(": ")
        yield f"## {title} {{#week-{week.number}}}"
        if week.starts:
            yield f"*{week.starts:%A} {_day(week.starts)}*"
        yield folder.links(from_plain(week.text), front)
        if week.readings:
            names = (
                f"{r.slug} {OPTIONAL * r.optional}" for r in week.readings
            )
            yield "\n".join(["```index", "readings", *names, "```"])
        if week.homework:
            yield "**Homework**"
            yield "\n".join(n for w in week.homework for n in _homework(w))
        yield _release(week, course)
        met.update(reading.slug for reading in week.readings)
        needed = {earlier for slug in week.slugs for earlier in before[slug]}
        if skipped := [slug for slug in before if slug in needed - met]:
            count = f"{len(skipped)} page{'s' * (len(skipped) > 1)}"
            yield f'??? note "Background: {count} that this week builds on"'
            yield "    Not covered so far. Read any that are new to you."
            yield "\n".join(_background(pages[s], course) for s in skipped)
            met.update(skipped)


def _day(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _homework(work: Homework) -> Iterator[str]:
    page = work.page
    for exercise in work.exercises or page.exercises:
        link = page.link(FRONT, exercise.name, exercise.section.anchor)
        yield f"- {link} ({as_text(page.title)})"
    if not page.exercises:
        yield f"- {page.link(FRONT)}"


def _release(week: Week, course: Course) -> str:
    if course.is_released(week):
        return "This week's solutions are out."
    if week.solutions and course.today:
        return f"Solutions are due on {_day(week.solutions)}."
    return ""


def _background(page: Page, course: Course) -> str:
    later = [
        f" (in week {week.number})"
        for week in course.weeks
        if any(reading.slug == page.slug for reading in week.readings)
    ]
    return f"    - {page.link(FRONT)}{''.join(later[:1])}"
