"""A page read into data."""

import re
from dataclasses import replace

from sitebuild.read.pages import read_page
from sitebuild.read.text.outline import Box, Fence, join
from tests.wiki import ROOT

PAGE = read_page(
    "toys/page",
    """---
description: A page.
---
# Title

The opening.

## Twice

~~~figure
curve
~~~
/// caption
A curve.
///

````markdown
## No heading
??? solution "No box"
````

## Twice

## Exercises

### 1. First {.easy}

Add them.

??? hint "Hint"

    Count.

1. A part.

    ???+ Solution

\t\tSECRET one.

??? solution "Solution"

    SECRET two.

    ??? proof "Why"

        ```example
        sum
        ```

### 2. A [link](other.md) {#second .hard}

Again.
""",
)


def test_sections_and_their_anchors():
    assert join(PAGE.outline.blocks).strip() == "The opening."
    anchors = ["twice", "twice_1", "exercises", "1-first", "second"]
    assert list(PAGE.headings) == anchors


def test_fences_are_found_in_boxes_but_not_in_fences():
    figure, markdown, example = PAGE.outline.fences()
    assert (figure.key, figure.caption) == (("figure", "curve"), "A curve.")
    assert (markdown.kind, example.key) == ("markdown", ("example", "sum"))


def test_exercises():
    first, second = PAGE.exercises
    assert (first.name, first.section.classes) == ("First", ["easy"])
    assert second.section.classes == ["hard"]
    assert join(first.statement).split() == [
        "Add",
        "them.",
        "1.",
        "A",
        "part.",
    ]
    assert [join(b.blocks).strip() for b in first.folds("hint")] == ["Count."]
    assert len(first.folds("solution")) == 2


def test_leaving_out_solutions_leaves_all_else():
    page = replace(PAGE, body=PAGE.outline.without("solution"))
    assert "SECRET" not in page.body and "```example" not in page.body
    assert "Count." in page.body and '??? solution "No box"' in page.body
    assert page.headings == PAGE.headings


def test_the_parts_of_each_real_page_add_up_to_it():
    kinds = set()
    for path in ROOT.glob("docs/**/*.md"):
        page = read_page(path.stem, path.read_text())
        bare = re.compile(r"(?m)^ +$")
        assert bare.sub("", page.outline.source) == bare.sub("", page.body)
        kinds |= {type(b) for s in page.outline.walk() for b in s.blocks}
    assert {Box, Fence} <= kinds
