"""Deals each student their own variants, and tabulates the answers."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pathvalidate import sanitize_filename

from sitebuild.outputs.catalogues.exercises import Texts
from sitebuild.outputs.rendering import CachedPage
from sitebuild.read.classes.roster import Student
from sitebuild.read.classes.seats import Seats
from sitebuild.read.classes.sheets import Sheet
from sitebuild.render.questions import answer
from sitebuild.run.class_variants import class_variants
from sitebuild.run.kinds.variants import Variant
from sitebuild.run.project import Project


@dataclass(frozen=True)
class Hand:
    student: Student
    seat: int
    file: str
    variants: dict[str, Variant]  # by the question's id


@dataclass(frozen=True)
class Deal:
    sheet: Sheet
    hands: list[Hand]
    exercises: dict[str, dict[str, Texts]]  # by the page's slug


def deal(
    sheet: Sheet,
    students: Sequence[Student],
    seats: Seats,
    pages: Sequence[CachedPage],
    project: Project,
) -> Deal:
    places = seats.assign([student.key for student in students])
    seeds = [
        (item, seats.sign("question", item.id, sheet.draw))
        for item in sheet.items
        if not item.exercise
    ]
    drawn = class_variants(seeds, max(places) + 1, project)
    files = _file_names(dict(zip(places, students, strict=True)))
    hands = [
        Hand(
            student,
            seat,
            files[seat],
            {id: found[seat % len(found)] for id, found in drawn.items()},
        )
        for student, seat in zip(students, places, strict=True)
    ]
    texts = {page.source.slug: page.rendered.for_sheets for page in pages}
    return Deal(sheet, hands, texts)


def _file_names(seated: dict[int, Student]) -> dict[int, str]:
    """Of two names that a disk would confuse, the later gets its seat too."""
    names: dict[int, str] = {}
    taken = set()
    for seat, student in sorted(seated.items()):
        stem = re.sub(r"^[-.~=+@]", "_", student.name)
        stem = str(sanitize_filename(stem, "_", max_len=120)) or "_"
        while (folded := Student(stem.upper()).key) in taken:
            stem += f" ({seat + 1})"
        taken.add(folded)
        names[seat] = f"{stem}.pdf"
    return names


def _text(cell: str) -> str:
    """What a spreadsheet would run as a formula is marked as text."""
    return re.sub(r"(^|;)(?= ?[-+=@＝＋－＠])", r"\1'", cell)


def answers_csv(dealt: Deal) -> bytes:
    """A row for each student and question."""
    table = csv.writer(text := io.StringIO())
    table.writerow(
        ["Name", "ID", "File", "Number", "Item", "Answer", "Within", "Unit"]
    )
    for hand in dealt.hands:
        who = [*map(_text, [hand.student.name, hand.student.id, hand.file])]
        for number, item in enumerate(dealt.sheet.items, 1):
            if variant := hand.variants.get(item.id):
                within = variant["answer"]["within"]
                marks = answer(variant, 12), within, _text(variant["unit"])
                table.writerow([*who, number, item.id, *marks])
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark


def remarks(dealt: Deal, project: Project) -> Iterator[str]:
    """Where a question has too few variants for this class."""
    for number, item in enumerate(dealt.sheet.items, 1):
        if item.exercise:
            continue
        job = project.plan(item.page).embeds["question", item.name].job
        used = {hand.variants[item.id]["wording"] for hand in dealt.hands}
        if used & {variant["wording"] for variant in project.result(job)}:
            yield f"Question {number} has no version that is not on the site"
        elif len(used) < len(dealt.hands):
            yield (
                f"Question {number}: {len(dealt.hands)} students share "
                f"{len(used)} versions"
            )
