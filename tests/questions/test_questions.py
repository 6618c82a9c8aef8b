"""Every variant's answer is confirmed from its wording alone.

A question `name` of `snippets/questions/chapter/page.py` has a judge `name`
in `tests/questions/chapter/page.py`, which uses none of our functions. It
returns the answer, or for a choice some words of the right option only.
"""

import importlib
import inspect
import itertools
import math
import re

import pytest

from sitebuild.run.kinds.variants import PUBLIC_VARIANTS, variants
from tests.questions.wording import numbers
from tests.support import close
from tests.wiki import ROOT

CLASS_SIZE = 40  # sheets need variants that the site does not have
FOLDER = ROOT / "snippets/questions"
QUESTIONS = [
    f"{path.parent.name}.{path.stem}.{name}"
    for path in sorted(FOLDER.glob("*/*.py"))
    for name in re.findall(r"(?m)^def ([^\W_]\w*)", path.read_text())
]


@pytest.mark.parametrize("question", QUESTIONS)
def test_question(question):
    page, _, name = question.rpartition(".")
    ask = getattr(importlib.import_module(f"snippets.questions.{page}"), name)
    judges = importlib.import_module(f"tests.questions.{page}")
    assert "snippets" not in inspect.getsource(judges)
    wanted = PUBLIC_VARIANTS + CLASS_SIZE
    drawn = list(itertools.islice(variants(ask, ""), wanted))
    for variant in drawn:
        expected = getattr(judges, name)(variant["wording"])
        answer = variant["answer"]["value"]
        if "options" in variant:
            right = [text for text in variant["options"] if expected in text]
            assert right == [variant["options"][answer]], variant["wording"]
        else:
            assert answer == close(expected, 1e-5, 1e-9), variant["wording"]
            assert any(
                answer == close(x, abs=variant["answer"]["within"])
                for x in _stated(variant["steps"])
            ), f"the steps never reach {answer}: {variant['steps']}"
    assert len(drawn) == wanted or "options" in drawn[0]
    assert len({variant.get("whole") for variant in drawn}) == 1


def _stated(steps):
    infinite = re.search("infty|infinite", steps)
    return numbers(steps) + [math.inf, -math.inf] * bool(infinite)
