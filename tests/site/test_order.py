"""The menu, the paths and the course take the pages in a workable order."""

from collections import Counter, defaultdict

import pytest

from sitebuild.read.text.outline import Prose, flatten
from sitebuild.read.wiki import Selection, Wiki
from tests.wiki import CONCEPTS, LABS, NAV, ROOT


@pytest.fixture(scope="module")
def sources():
    return Wiki(ROOT, NAV, Selection())


def words(page):
    """Those of the text, with its formulas and solutions but not its code."""
    blocks = flatten(b for part in page.outline.walk() for b in part.blocks)
    return sum(len(b.source.split()) for b in blocks if isinstance(b, Prose))


def weekly_words(sources):
    course = next(p for p in sources.paths if "twelve" in p.page.slug)
    weeks = Counter()
    for reading in course.readings:
        if not reading.optional:
            weeks[reading.part] += words(sources.pages[reading.slug])
    return weeks


def test_no_page_stands_in_the_menu_before_a_prerequisite(sources):
    menu = list(sources.sections)
    early = [
        (page.slug, needed)
        for page in sources.in_order
        for needed in page.prerequisites or {}
        if menu.index(needed) > menu.index(page.slug)
    ]
    assert early == []


def test_every_concept_and_lab_is_on_a_path(sources):
    read = {r.slug for path in sources.paths for r in path.readings}
    assert {*CONCEPTS, *LABS} - read == set()


def test_the_weeks_of_the_course_have_an_even_load(sources):
    weeks = weekly_words(sources)
    assert len(weeks) == 12
    assert max(weeks.values()) <= 1.5 * min(weeks.values()), weeks


def test_no_alias_names_two_concepts(sources):
    owners = defaultdict(set)
    for page in sources.concepts:
        for name in page.title, *page.aliases:
            owners[name.lower()].add(page.slug)
    assert {n: slugs for n, slugs in owners.items() if len(slugs) > 1} == {}
