"""Draws the variants of a checked question, and keeps those that are fair."""

import inspect
import itertools
import math
import numbers
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from sitebuild.errors import BuildFailure

PUBLIC_VARIANTS = 20
MOST_DRAWS = 1500
DIGITS = 3

Variant = dict[str, Any]


def public_variants(ask: Callable[..., Any]) -> list[Variant]:
    """What the site offers. A choice may have fewer than a number must."""
    found = list(itertools.islice(variants(ask, ""), PUBLIC_VARIANTS))
    if not found or len(found) < PUBLIC_VARIANTS and "options" not in found[0]:
        raise BuildFailure(
            f"{MOST_DRAWS} draws gave {len(found)} different wordings whose "
            f"answer and slips all differ, and {PUBLIC_VARIANTS} are needed"
        )
    return found


def variants(ask: Callable[..., Any], seed: str) -> Iterator[Variant]:
    """Fair variants with different wordings, the same for the same seed."""
    rng = np.random.default_rng(list(f"{ask.__name__} {seed}".encode()))
    seen = set()
    for _ in range(MOST_DRAWS):
        question = ask(rng)  # None turns down awkward numbers
        variant = question and _variant(question, rng)
        if variant and variant["wording"] not in seen:
            seen.add(variant["wording"])
            yield variant


def _variant(question: Any, rng: np.random.Generator) -> Variant | None:
    if not question.slips:
        raise BuildFailure("give at least one slip")
    answers = [question.answer, *(slip.answer for slip in question.slips)]
    variant: Variant = {
        "wording": inspect.cleandoc(question.wording),
        "steps": inspect.cleandoc(question.steps),
        "unit": question.unit,
    }
    if isinstance(question.answer, str):
        if len(set(answers)) < len(answers):
            return None
        order = rng.permutation(len(answers)).tolist()
        variant["options"] = [answers[i] for i in order]
        marks = [
            {"value": order.index(i), "within": 0} for i in range(len(order))
        ]
    else:
        variant["whole"] = isinstance(question.answer, numbers.Integral)
        marks = [_mark(answer, variant["whole"]) for answer in answers]
        if any(itertools.starmap(_overlap, itertools.combinations(marks, 2))):
            return None
    variant["answer"] = marks[0]
    variant["slips"] = [
        mark | {"reply": inspect.cleandoc(slip.reply), "see": slip.see}
        for mark, slip in zip(marks[1:], question.slips, strict=True)
    ]
    return variant


def _mark(answer: Any, whole: bool) -> dict[str, Any]:
    """A value, and how near to it a typed number must come."""
    value = float(f"{float(answer):.12g}")
    if math.isnan(value):
        raise BuildFailure("an answer or a slip is NaN")
    value = value if abs(value) > 1e-13 else 0.0
    if math.isinf(value) or not value or whole and value.is_integer():
        return {"value": value, "within": 1e-9}
    # Just under one in the last digit, so that rounding either way will do.
    last_digit = 10.0 ** (math.floor(math.log10(abs(value))) + 1 - DIGITS)
    return {"value": value, "within": float(f"{0.99 * last_digit:.2g}")}


def _overlap(a: dict[str, Any], b: dict[str, Any]) -> bool:
    gap, reach = abs(a["value"] - b["value"]), a["within"] + b["within"]
    return bool(a["value"] == b["value"] or gap <= 2 * reach)
