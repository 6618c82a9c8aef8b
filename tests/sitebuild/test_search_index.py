"""What the search reads of a page of the sample wiki."""

import json

SECTION = r"""
## Spacing

The *area* is $2.5\,\pi$.

??? proof "Proof"
    By slicing.

## Exercises

### 9. Wedges {.easy}

Cut one.

??? solution "Solution"
    Done.
"""


def test_a_passage_holds_what_is_shown_and_none_of_its_markup(wiki):
    page = "docs/toys/half.md"
    wiki.write(page, (wiki.root / page).read_text() + SECTION)
    wiki.build()
    file = wiki.site / "search/toys/half/passages.json"
    passages = json.loads(file.read_text())
    section, proof = (p for p in passages if p["title"] == "Spacing")
    assert section["symbols"] == "2.5 π"  # not the thin space's 0.167em
    assert section["text"].startswith("The area is 2.5π.")
    assert section["defined"] == ["area"]
    assert "slicing" not in section["text"]
    assert (proof["kind"], proof["text"]) == ("proof", "By slicing.")
    exercise = next(p for p in passages if p["title"] == "9. Wedges")
    assert exercise["text"].startswith("Cut one.")  # not with its level
