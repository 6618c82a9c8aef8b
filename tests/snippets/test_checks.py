from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

import snippets
from snippets import checks
from tests.support import close


@pytest.mark.parametrize(
    ("values", "total"),
    [
        ([], "0"),
        (1.0, "1"),
        ([2, 2], "4"),
        ([50, 50], "100"),
        ([0.5, 0.52], "1.02"),
        ([0.2, 0.2, 0.2, 0.2, 0.23], "1.03"),
        ([[0.5, 0.5], [0.5, 0.4]], "0.9"),
        ([np.inf, 0], "inf"),
        ([np.nan, 1], "nan"),
        ([None, 1], "nan"),
        ([-0.5, 1.5], "1"),
        (pd.Series([1, None], dtype="Float64"), "nan"),
    ],
)
def test_what_is_no_distribution_is_refused_with_its_sum(values, total):
    with pytest.raises(ValueError, match=rf"^weights .* its sum is {total}\."):
        checks.as_distribution(values, "weights")


def test_a_rounded_sum_is_rescaled():
    p = checks.as_distribution([Fraction(1, 2), 0.51, -1e-17], "p")
    assert p == close([50 / 101, 51 / 101, 0])


@pytest.mark.parametrize("typed", [[0.17] * 6, [0.14] * 7, [0.33] * 3])
def test_two_typed_decimals_are_rounding(typed):
    assert snippets.entropy(typed) == close(np.log(len(typed)))


def test_labels_are_matched_in_series_and_in_rows():
    one = pd.Series({"b": 0.75, "a": 0.25})
    rows = pd.DataFrame({"c": [0.5, 0], "b": [0.5, 1]}, index=["b", "a"])
    matched = [0.25, 0.75, 0], [[0, 0.5, 0.5], [0, 1, 0]]
    for step in (1, -1):
        found = checks.as_distributions(*[one, rows][::step])[::step]
        assert [side.tolist() for side in found] == list(matched)
    p, q = checks.as_distributions(rows, rows.iloc[::-1, ::-1])
    assert p.tolist() == q.tolist()


def test_labels_in_another_order_are_refused():
    table = pd.DataFrame({"a": [1, 2], "b": [3, 4]})
    checks.same_labels(table, table.mean(), [0, 1])
    checks.same_labels(table, table["a"], axes=0)
    with pytest.raises(ValueError, match="labels differ"):
        checks.same_labels([0, 1], table, table.mean()[::-1])
    with pytest.raises(ValueError, match="labels differ"):
        checks.same_labels(table, table["a"][::-1], axes=[0, -1])


@pytest.mark.parametrize(
    ("check", "arguments", "cause"),
    [
        (checks.as_array, ([], "x"), "shape"),
        (checks.as_array, ([[1]], "x", 1), "shape"),
        (checks.as_array, ([1, np.nan], "x"), "NaN"),
        (checks.as_array, ([-1e200], "x"), "huge"),
        (checks.as_array, (np.ma.array([1, 2], mask=[0, 1]), "x"), "missing"),
        (checks.as_array, (pd.to_timedelta([1, None], "s"), "x"), "time"),
        (checks.as_sample, (pd.to_timedelta([1, None], "s"), "x"), "time"),
        (checks.as_points, ([np.inf, np.nan], "x"), "NaN"),
        (checks.as_positive, ([1, 0], "x"), "above 0"),
        (checks.as_nonnegative, (-1, "x"), "0 or more"),
        (checks.as_probability, (50, "x"), "from 0 to 1"),
        (checks.as_counts, ([1.5], "x"), "whole"),
        (checks.as_counts, ([np.inf], "x"), "whole"),
        (checks.as_counts, (np.ma.array([1, 2], mask=[0, 1]), "x"), "missing"),
        (checks.as_size, (0, "x"), "from 1"),
        (checks.as_labels, (["a"], "x", 2), "np.unique"),
        (checks.as_labels, ([0, -1], "x", 2), "from 0 to 1"),
        (checks.as_classes, ([1, 2], 2), "from 0"),
        (checks.as_classes, (["a", "b"], 2), "from 0"),
        (checks.as_classes, ([0, 1], 3), "each row"),
        (checks.as_joint, ([0.5, 0.5],), "table"),
        (checks.as_rows, ([[[1]]], "x"), "matrix"),
        (checks.as_trials, (3, 2), "exceeds"),
    ],
)
def test_a_check_names_its_cause(check, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        check(*arguments)


CASES = [
    ("beta_logpdf", [0.2, 0.6], [2, 3], 4),
    ("beta_mode", [2, 3], [4, 6]),
    ("binomial_approximation", [1, 2], [5, 7], 0.5),
    ("binomial_exponent", [1, 2], [5, 7], 0.5),
    ("binomial_logpmf", [1, 2], [5, 7], 0.5),
    ("diagonal_gaussian_kl", [1, 2], [3, 4], 0, 1),
    ("dirichlet_logpdf", [0.2, 0.8], [2, 3]),
    ("gaussian_cdf", [1, 2], [3, 5], 1),
    ("gaussian_logpdf", [1, 2], [3, 5], 1),
    ("generalised_kl", [1, 2], [3, 5]),
    ("itakura_saito", [1, 2], [3, 5]),
    ("kl_divergence_from_logits", [1, 2], [3, 5]),
    ("log_binomial_coefficient", [5, 7], [1, 2]),
    ("multinomial_logpmf", [1, 2], [0.2, 0.8]),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0])
def test_entries_are_never_paired_wrongly(case):
    name, a, b, *rest = case
    function = getattr(snippets, name)
    labelled = pd.Series(a, ["x", "y"]), pd.Series(b, ["x", "y"])
    assert function(*labelled, *rest) == close(function(a, b, *rest))
    with pytest.raises(ValueError, match="labels"):
        function(labelled[0], labelled[1][::-1], *rest)
    with pytest.raises(ValueError, match="labels"):
        function(pd.DataFrame([a, a]), pd.DataFrame([b, b])[::-1], *rest)
    with pytest.raises(ValueError, match="column"):
        function(np.c_[a], b, *rest)


def test_a_column_beside_a_row_makes_a_table():
    x = np.arange(3)
    assert snippets.gaussian_logpdf(x[:, None], x[None, :], 1).shape == (3, 3)
    assert snippets.gaussian_logpdf(x[:, None], x[:2], 1).shape == (3, 2)


@pytest.mark.filterwarnings("ignore::numpy.exceptions.ComplexWarning")
def test_an_imaginary_part_is_never_dropped():
    with pytest.raises(ValueError, match="complex"):
        snippets.sorted_eigenpairs(np.array([[1, 1j], [-1j, 1]]))
