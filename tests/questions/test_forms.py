from fractions import Fraction

import numpy as np
import pytest

from sitebuild.errors import BuildFailure
from sitebuild.run.kinds.variants import public_variants
from snippets.questions.forms import Question, Slip, bit, factor, linear, tex
from tests.questions.wording import numbers


def test_numbers_are_written_as_one_would_write_them():
    given = [Fraction(-2, 4), 1 / 3, 123456, 2.5e-7, -0.0, -np.inf]
    written = r"-\tfrac{1}{2}, 0.3333, 123456, 2.5 \times 10^{-7}, 0, -\infty"
    assert tex(given) == f"({written})"
    assert numbers(written) == pytest.approx([-0.5, 0.3333, 123456, 2.5e-7, 0])
    assert (factor(-2), factor(2)) == ("(-2)", "2")
    assert linear([-1, 0, -2, 1], ["x", "y", "z", ""]) == "-x - 2z + 1"
    assert linear([2, -1], "xy") == "2x - y"
    assert (bit(0.99999), bit(1 / 3, 2)) == ("1 bit", "0.33 bits")


def test_a_variant_whose_slip_nears_the_answer_is_left_out():
    def square(rng):
        x = rng.integers(170, 230) / 100
        return Question(f"{x}", x * x, "", [Slip(2 * x, "", "")])

    drawn = [float(variant["wording"]) for variant in public_variants(square)]
    assert len(set(drawn)) == 20
    assert min(abs(x * x - 2 * x) for x in drawn) > 0.03


def test_a_question_needs_twenty_variants():
    def few(rng):
        return Question(f"{rng.integers(19)}", 1, "", [Slip(2, "", "")])

    with pytest.raises(BuildFailure, match="19 different wordings"):
        public_variants(few)
