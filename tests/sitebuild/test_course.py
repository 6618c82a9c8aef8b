"""A teacher's course, made from the sample wiki."""

import json
from dataclasses import replace
from datetime import date

import pytest
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException
from nbformat import v4

from sitebuild.commands.build import build
from sitebuild.commands.course import start_course
from sitebuild.errors import BuildFailure
from sitebuild.read.wiki import Selection, Wiki
from sitebuild.run import runner
from tests.wiki import ROOT

NAV = ["index.md", {"Toys": ["toys/half.md", "toys/quarter.md"]}]
EXERCISES = """
## Exercises

### 1. Early

??? solution "Solution"

    Secretearly.

### 2. Late

??? solution "Solution"

    Secretlate.
"""
COURSE = """\
version: 1
title: Sums & <b>parts</b>
weeks:
  - date: 2027-01-04
    readings: [toys/half]
    solutions: 2027-01-11
  - homework: [toys/half 2]
    solutions: 2027-01-18
"""
NOTE = """\
Read [halving](toys/half.md#example), [the work](Work.ipynb) and
[the handout](<hand out.txt>), for $5 or $6:
- a list

<!--
## Secretcomment
-->

```python
not_run()
```

```python exec="on"
print(open("My notes/data.txt").read())
```

??? success "Solution"

    $$x$$
    Secretnote, and [the key](key.txt).
"""


@pytest.fixture
def teacher(wiki):
    """The wiki, with a teacher's folder `class` beside its sources."""
    wiki.edit("docs/toys/half.md", "#picture).\n", "#picture).\n" + EXERCISES)
    wiki.write("class/course.yml", COURSE)
    return wiki


def publish(wiki, day, **options):
    file, today = wiki.root / "class/course.yml", date(2027, 1, day)
    build(wiki.root, wiki.site, None, course=file, today=today, **options)


def read(wiki, text):
    file = wiki.root / "class/course.yml"
    file.write_bytes(text if isinstance(text, bytes) else text.encode())
    return Wiki(wiki.root, NAV, Selection(course=file))


def test_dates_release_solutions_and_run_nothing(teacher, monkeypatch, capsys):
    secrets = ["secretearly", "secretlate"]
    teacher.build()
    monkeypatch.setattr(runner, "pool", lambda _: pytest.fail("code ran"))
    for day, out in [(18, secrets), (11, secrets[:1]), (10, [])]:
        publish(teacher, day)
        assert teacher.published(secrets) == out
    assert "Solutions released: week 1\n" in capsys.readouterr().out
    publish(teacher, 18, solutions=False)
    assert teacher.published(secrets) == []

    assert teacher.published(["toys/quarter", "quarter/"]) == []
    assert "<b>parts" not in teacher.page("") + teacher.page("toys/half")
    assert "See the picture." in teacher.page("toys/half")


def test_a_skipped_prerequisite_is_background(teacher):
    text = (
        "version: 1\ntitle: T\nweeks: [{title: Q & A, readings: toys/quarter}]"
    )
    teacher.write("class/course.yml", text)
    publish(teacher, 1)
    front = teacher.page("")
    assert 'href="toys/half/"' in front.partition("Background: 1 page")[2]
    assert "known" not in front
    assert "· Week 1: Q &amp; A<" in teacher.page("toys/quarter")
    catalogue = json.loads((teacher.site / "assets/paths.json").read_text())
    assert len(catalogue["paths"]["index"]) == 1


def test_own_files_are_untouched_and_private_unless_linked(teacher):
    listed = "    notes: [My notes/Week 1.md, My notes/Work.ipynb]\n    read"
    teacher.edit("class/course.yml", "    read", listed)
    code = "open('made.txt', 'w').close(); print(open('data.txt').read() * 2)"
    for name, text in {
        "Week 1.md": NOTE,
        "Work.ipynb": v4.writes(
            v4.new_notebook(cells=[v4.new_code_cell(code)])
        ),
        "data.txt": "figures",
        "hand out.txt": "handedout",
        "key.txt": "secretkey",
        "marks.csv": "secretmarks",
        "exam.md": "# Exam\n\nsecretexam",
    }.items():
        teacher.write(f"class/My notes/{name}", text)
    folder = teacher.root / "class"
    before = {path: path.stat().st_mtime_ns for path in folder.rglob("*")}
    public = ["figuresfigures", "handedout", "not_run"]
    held, private = ["secretnote", "secretkey"], ["secretmarks", "secretexam"]
    private.append("secretcomment")

    publish(teacher, 4)
    assert teacher.published(public + held + private) == public
    note = teacher.page("course/my-notes/week-1")
    assert 'href="../../../toys/half/#example"' in note
    assert "<p>figures</p>" in note and "<li>a list</li>" in note
    publish(teacher, 11)
    assert teacher.published(held + private) == held
    assert {p: p.stat().st_mtime_ns for p in folder.rglob("*")} == before


@pytest.mark.parametrize(
    "typed",
    [
        COURSE.replace("\n", "\r\n").encode("utf-8-sig"),
        COURSE.encode("utf-16"),
        COURSE.replace("2027-01-11", "11 January 2027"),
        COURSE.replace("2027-01-11", '"2027-1-11"').replace(
            ": 1\n", ': "1"\n'
        ),
        COURSE.replace("[toys/half]", "docs/toys/half.md"),
        COURSE.replace("[toys/half]", "https://example.org/wiki/toys/half/"),
        COURSE.replace("[toys/half 2]", "/toys/half/#2-late"),
    ],
)
def test_a_file_is_read_as_people_type_it(teacher, typed):
    assert read(teacher, typed).course == read(teacher, COURSE).course


def test_all_mistakes_are_reported_at_once(teacher):
    text = COURSE.replace("version: 1", "version: 2").replace("date", "Date")
    text = text.replace("[toys/half]", "[toys/haf]")
    text = text.replace("2027-01-18", "01/02/2027")
    with pytest.raises(BuildFailure) as failure:
        read(teacher, text.replace("[toys/half 2]", "toys/half #2"))
    for cause in [
        "write 'version: 1'; found 2",
        "week 1: unknown field 'Date'; use date",
        "week 1: no page or file is named 'toys/haf'; did you mean toys/half?",
        "week 2: solutions: write '01/02/2027' as year-month-day",
        "It has 1 (Early), 2 (Late)",
    ]:
        assert cause in failure.value.message


def test_last_years_date_does_not_release_a_week(teacher):
    with pytest.raises(
        BuildFailure, match="week 1: its solutions come before"
    ):
        read(teacher, COURSE.replace("2027-01-11", "2026-01-11"))


def test_a_build_from_the_wrong_folder_does_not_replace_a_course(teacher):
    publish(teacher, 4)
    with pytest.raises(BuildFailure, match="holds a course"):
        teacher.build()
    assert teacher.published(["secretearly"]) == []


def test_a_week_without_its_dash_does_not_replace_the_last(teacher):
    with pytest.raises(BuildFailure, match="'solutions' is repeated"):
        read(teacher, COURSE.replace("  - homework", "    homework"))


@pytest.mark.parametrize(
    "fold",
    [
        '??? solution "Solution"\n\nSecret',
        '??? solution "Solution"\n  Secret',
        "??? solution “Solution”\n\n    Secret",
        "?? solution\n\n    Secret",
        "??? Solution:\n\n    Secret",
        "<details><summary>Solution</summary>Secret</details>",
        "<!-- BEGIN SOLUTION -->\nSecret\n<!-- END SOLUTION -->",
        "```python\n# BEGIN SOLUTION\nsecret = 1\n# END SOLUTION\n```",
    ],
)
def test_a_fold_that_would_not_hide_its_solution_is_refused(teacher, fold):
    cells = [v4.new_markdown_cell(fold)]
    teacher.write("class/a.md", fold)
    teacher.write("class/b.ipynb", v4.writes(v4.new_notebook(cells=cells)))
    with pytest.raises(BuildFailure, match=r"(?s)a.md.*hides.*b.ipynb.*hides"):
        read(teacher, COURSE.replace("[toys/half]", "[a.md, b.ipynb]"))


def open_solutions(teacher, text, *cells, day=10):
    """The files refused on this day, of a note and a notebook with `text`."""
    cells = [v4.new_markdown_cell(f"# Work\n\n{text}"), *cells]
    teacher.write("class/a.md", f"# Note\n\n{text}")
    teacher.write("class/b.ipynb", v4.writes(v4.new_notebook(cells=cells)))
    teacher.write(
        "class/c.yml", COURSE.replace("half]", "half, a.md, b.ipynb]")
    )
    chosen = Selection(True, teacher.root / "class/c.yml", date(2027, 1, day))
    found = Wiki(teacher.root, NAV, chosen).mistakes.found
    assert all("would be published" in c for f in found for c in found[f])
    return sorted(file.removeprefix("docs/course/") for file in found)


@pytest.mark.parametrize(
    "text",
    [
        "## Solution\n\n42",
        "### Solution\n42",
        "## Answers\n\n### 1\n\n42",
        "## ANSWER KEY\n\n![scan](key.png)",
        "## **Solutions to the exercises**\n\n42",
        "## Problem 2: model answer\n\n42",
        "Solution\n--------\n\n42",
        "**Solution.** It is 42.",
        "1. Six sevens? **Answer:** 42",
        "Solution 2:\n\n```text\n42\n```",
        '??? note "Answer"\n\n    42',
        "<details><summary>Answer</summary>42</details>",
    ],
)
def test_a_solution_in_the_open_is_refused_until_its_date(teacher, text):
    assert open_solutions(teacher, text) == ["a.md", "b.ipynb"]
    assert open_solutions(teacher, text, day=11) == []


@pytest.mark.parametrize(
    "text",
    [
        "## Solutions of linear systems\n\nAnswer the following.",
        "## Solution sets\n\nThere is one\nsolution. Find it.",
        '## Solution\n\n??? solution "Solution"\n\n    **Answer:** 42',
        "**Answer:**",
    ],
)
def test_what_gives_no_solution_away_is_not_refused(teacher, text):
    assert open_solutions(teacher, text) == []


@pytest.mark.parametrize(
    "text, code, tags, refused",
    [
        ("## Solution", "x = 42", [], ["b.ipynb"]),
        ("Find x.", "# Solution\nx = 42", [], ["b.ipynb"]),
        ("## Solution", "x = 42", ["solution"], []),
        ("## Solution", "# BEGIN SOLUTION\nx = 42\n# END SOLUTION", [], []),
    ],
)
def test_code_called_a_solution_must_be_marked(
    teacher, text, code, tags, refused
):
    cell = v4.new_code_cell(code, metadata={"tags": tags})
    assert open_solutions(teacher, text, cell) == refused


def test_a_mistake_in_a_note_names_the_teachers_file(teacher, caplog):
    teacher.edit("class/course.yml", "[toys/half]", "[note.md]")
    teacher.write("class/note.md", "[gone](gone.md)")
    with pytest.raises(MkDocsException):
        publish(teacher, 4)
    assert " note.md: dead link" in caplog.text


def test_any_page_of_the_real_wiki_can_do_without_its_links():
    nav = load_config(str(ROOT / "mkdocs.yml")).nav
    wiki = Wiki(ROOT, nav, Selection())
    wiki.left_out = set(wiki.pages)
    for page in wiki.in_order:
        rest = replace(page, body=wiki.without_dead_ends(page.body, page))
        if not page.slug.startswith("about/"):  # these quote links as code
            assert not rest.targets & wiki.left_out, page.slug


def test_the_starter_reads_and_overwrites_nothing(tmp_path):
    start_course(file := tmp_path / "course.yml")
    nav = load_config(str(ROOT / "mkdocs.yml")).nav
    wiki = Wiki(ROOT, nav, Selection(course=file))
    assert [p.page.slug for p in wiki.paths] == ["index"]
    with pytest.raises(BuildFailure, match="exists"):
        start_course(file)
