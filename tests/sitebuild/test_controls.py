"""What only the site's scripts use is on the page, and in nothing else."""

import json

from selectolax.lexbor import LexborHTMLParser

PATH = """\
---
description: A path.
---
# Way

<div class="wide" markdown>

```index
readings toys/half
```

</div>

<div>Kept as typed.</div>
"""
EXERCISE = "#picture).\n\n## Exercises\n\n### 1. Halve it {.easy}\n\nDo.\n"


def count(wiki, slug, selector):
    return len(LexborHTMLParser(wiki.page(slug)).css(selector))


def test_a_link_loses_its_preview_when_its_page_is_no_concept(wiki):
    wiki.build()
    assert count(wiki, "toys/quarter", "a[data-concept]") == 1
    wiki.edit("docs/toys/half.md", "prerequisites: {}\n", "")
    wiki.build()
    assert count(wiki, "toys/quarter", "a[data-concept]") == 0


def test_controls_and_layout_stay_out_of_search_and_downloads(wiki):
    wiki.write("docs/way.md", PATH)
    wiki.add_to_nav("way.md")
    wiki.edit("docs/toys/half.md", "#picture).\n", EXERCISE)
    wiki.build()
    assert count(wiki, "toys/quarter", ".prerequisites > .chain") == 1
    assert count(wiki, "way", "h1 + .path-start") == 1
    forms = "*.md", "*.ipynb", "passages.json"
    files = (path for form in forms for path in wiki.site.rglob(form))
    text = "".join(path.read_text() for path in files)
    marks = "need first", "0 of 1", "markdown>", "<small", ".level"
    assert [mark for mark in marks if mark in text] == []
    assert "*Easy*" in text and "<div>Kept as typed.</div>" in text


def test_a_rule_in_a_questions_steps_stays_in_them(practice):
    steps = r"again.\n\n---\n\nThen stop."
    practice.edit("snippets/questions/sums/double.py", "again.", steps)
    practice.build()
    paths = practice.site.glob("assets/questions/*.json")
    deck = json.loads(
        next(t for p in paths if "Double" in (t := p.read_text()))
    )
    for variant in deck["variants"]:
        assert "Then stop" in "".join(
            deck["tags"][n] for n in variant["steps"]
        )
