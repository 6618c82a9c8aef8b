"""A course file: its weeks, and which solutions their dates release."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml

from sitebuild.errors import BuildFailure
from sitebuild.read.courses.own import OwnFolder
from sitebuild.read.pages import Page
from sitebuild.read.paths import OPTIONAL, Reading
from sitebuild.read.text.outline import Exercise

VERSION = "1"
STEPS = ("notes", "readings", "labs")  # in the order that Next takes them
COURSE = ("version", "title", "description", "text", "weeks")
WEEK = ("title", "date", "text", *STEPS, "homework", "solutions")
# Not 01/02/2027, which is two different days.
DATES = ("%Y-%m-%d", "%Y/%m/%d", "%d %B %Y", "%d %b %Y", "%B %d, %Y")
HOMEWORK = re.compile(r"(?s)(.*?)(?:#(\S+)|:? +(all|\d+(?:[ ,]+\d+)*))?")


@dataclass(frozen=True)
class Homework:
    page: Page
    exercises: list[Exercise]  # none, if the page is set as a whole

    def includes(self, slug: str, anchor: str) -> bool:
        anchors = [exercise.section.anchor for exercise in self.exercises]
        return slug == self.page.slug and (not anchors or anchor in anchors)


@dataclass
class Week:
    number: int
    title: str = ""
    text: str = ""
    starts: date | None = None
    solutions: date | None = None
    readings: list[Reading] = field(default_factory=list)
    homework: list[Homework] = field(default_factory=list)

    @property
    def slugs(self) -> list[str]:
        read = [reading.slug for reading in self.readings]
        return read + [work.page.slug for work in self.homework]


@dataclass(frozen=True)
class Course:
    file: Path
    title: str
    description: str
    text: str
    weeks: list[Week]
    today: date | None  # None releases nothing

    def is_released(self, week: Week) -> bool:
        day = week.solutions
        return bool(day and self.today and day <= self.today)

    def withholds(self, slug: str, anchor: str) -> bool:
        """A solution waits for the weeks that set it as homework, or else for
        those that read its page, or else for the whole course.
        """
        setting = [
            week
            for week in self.weeks
            if any(work.includes(slug, anchor) for work in week.homework)
        ]
        reading = [
            week
            for week in self.weeks
            if any(reading.slug == slug for reading in week.readings)
        ]
        return not all(map(self.is_released, setting or reading or self.weeks))

    @property
    def summary(self) -> str:
        out = [str(w.number) for w in self.weeks if self.is_released(w)]
        held = [
            f"week {w.number} ({w.solutions or 'no date'})"
            for w in self.weeks
            if not self.is_released(w)
        ]
        released = f"week{'s' * (len(out) > 1)} {', '.join(out)}"
        return (
            f"Course: {self.title}, from {self.file}\n"
            f"Solutions released: {released if out else 'none'}\n"
            f"Solutions withheld: {', '.join(held) or 'none'}"
        )


class _Loader(yaml.BaseLoader):
    """Reads every value as text, so that quotes make no difference."""

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        names = [key.value for key, _ in node.value]
        for at, (key, _) in enumerate(node.value):
            if key.value in names[:at]:  # YAML would keep only the last
                cause = f"{key.value!r} is repeated; does a week lack its '-'?"
                raise yaml.MarkedYAMLError(None, None, cause, key.start_mark)
        return super().construct_mapping(node, deep)


def read_course(file: Path, folder: OwnFolder, today: date | None) -> Course:
    """Fails with all of its mistakes at once."""
    try:
        with file.open("rb") as stream:
            fields = yaml.load(stream, _Loader)
    except yaml.YAMLError as error:
        raise BuildFailure(
            f"{file.name} is not YAML in UTF-8: {error}\n"
            "Indent with spaces, and put text that holds a colon in quotes."
        ) from None
    top = _Fields(fields, COURSE, file.name, "", folder)
    if (version := top.text("version")) != VERSION:
        top.blame(f"write 'version: {VERSION}'; found {version or 'none'}")
    if not (title := top.line("title")):
        top.blame("give the course a title")
    if not (listed := top.list_of("weeks")):
        top.blame("list at least one week under 'weeks'")
    weeks = [
        _Fields(week, WEEK, file.name, f"week {n}: ", folder).week(n)
        for n, week in enumerate(listed, 1)
    ]
    description, text = top.line("description") or title, top.text("text")
    folder.mistakes.report()
    return Course(file, title, description, text, weeks, today)


class _Fields:
    """The fields of the course or of a week. A wrong one reads as empty."""

    def __init__(
        self,
        fields: Any,
        known: tuple[str, ...],
        file: str,
        place: str,
        folder: OwnFolder,
    ) -> None:
        self.file, self.place, self.folder = file, place, folder
        self.fields = fields if isinstance(fields, dict) else {}
        if self.fields is not fields:
            self.blame(f"expected fields such as 'title:', found {fields!r}")
        for name in (name for name in self.fields if name not in known):
            near = get_close_matches(name.lower(), known, 1) or known
            self.blame(f"unknown field {name!r}; use {', '.join(near)}")

    def blame(self, cause: str) -> None:
        self.folder.mistakes.add(self.file, self.place + cause)

    def text(self, name: str) -> str:
        if isinstance(value := self.fields.get(name, ""), str):
            return value.strip()
        self.blame(f"{name} must be text; put it in quotes")
        return ""

    def line(self, name: str) -> str:
        return " ".join(self.text(name).split())

    def day(self, name: str) -> date | None:
        text = self.text(name)
        for form in DATES:
            with suppress(ValueError):
                return datetime.strptime(text, form).date()
        if text:
            self.blame(f"{name}: write {text!r} as year-month-day")
        return None

    def list_of(self, name: str) -> list[Any]:
        value = self.fields.get(name, [])
        return [v for v in (value if type(value) is list else [value]) if v]

    def names(self, name: str) -> list[str]:
        entries = self.list_of(name)
        for entry in (e for e in entries if not isinstance(e, str)):
            self.blame(f"{name}: expected a name with no colon, found {entry}")
        return [entry.strip() for entry in entries if isinstance(entry, str)]

    def week(self, number: int) -> Week:
        week = Week(number, self.line("title"), self.text("text"))
        week.starts, week.solutions = self.day("date"), self.day("solutions")
        if week.starts and week.solutions and week.solutions < week.starts:
            self.blame("its solutions come before its date; is a year wrong?")
        mistakes = self.folder.mistakes
        for name in (name for kind in STEPS for name in self.names(kind)):
            with mistakes.of(self.file, self.place):
                page = self.folder.find(name.removesuffix(OPTIONAL).strip())
                optional = name.endswith(OPTIONAL)
                week.readings.append(Reading(page.slug, optional, ""))
        for name in self.names("homework"):
            with mistakes.of(self.file, self.place):
                week.homework.append(_homework(name, self.folder))
        return week


def _homework(entry: str, folder: OwnFolder) -> Homework:
    parts = HOMEWORK.fullmatch(entry)
    assert parts
    page, chosen = folder.find(parts[1].strip()), parts[2] or parts[3] or ""
    if chosen == "all" or not chosen and (page.origin or page.cells):
        return Homework(page, [])
    known = {str(n): e for n, e in enumerate(page.exercises, 1)}
    offered = ", ".join(f"{n} ({e.name})" for n, e in known.items())
    known |= {e.section.anchor: e for e in page.exercises}
    # No name is an error too: in `page #2`, YAML reads "#2" as a comment.
    names = re.split("[ ,]+", chosen)
    if not set(names) <= known.keys():
        raise BuildFailure(
            f"homework {entry!r}: after the page, write 'all' or the numbers "
            f"of exercises, with no '#'. It has {offered or 'none'}"
        )
    return Homework(page, [known[name] for name in names])
