import itertools

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from snippets.data.counts import TITANIC_BY_CLASS, TITANIC_BY_SEX
from snippets.statistics.likelihood_ratio_test import (
    chi_squared_fit_test,
    chi_squared_independence_test,
)
from tests.support import close


def test_fit_matches_scipy():
    seen, p = [0, 25, 45, 30], np.array([0.1, 0.2, 0.3, 0.4])
    expected = stats.chisquare(seen, 100 * p, ddof=1)
    assert chi_squared_fit_test(seen, p, fitted=1) == close(expected)


@pytest.mark.parametrize("table", [TITANIC_BY_CLASS, TITANIC_BY_SEX])
def test_independence_matches_scipy_and_ignores_unused_labels(table):
    expected = stats.chi2_contingency(table, correction=False)[:2]
    assert chi_squared_independence_test(table) == close(expected)
    assert chi_squared_independence_test(np.pad(table, 1)) == close(expected)


def test_false_alarm_rate():
    p = np.outer([0.5, 0.3, 0.2], [0.4, 0.6]).ravel()
    tables = np.random.default_rng(0).multinomial(200, p, 1000)
    results = map(chi_squared_independence_test, tables.reshape(-1, 3, 2))
    assert np.mean([p < 0.05 for _, p in results]) == close(0.05, abs=0.02)


def test_neyman_pearson_by_enumeration():
    null, other = np.random.default_rng(0).dirichlet(np.ones(8), 2)
    rivals = np.array(list(itertools.product([0, 1], repeat=8)))
    ours = other > 1.5 * null
    allowed = rivals[rivals @ null <= ours @ null + 1e-12]
    assert (allowed @ other).max() == close(ours @ other)


@pytest.mark.parametrize(
    "table, cause",
    [
        ([[3, 1], [1, 3]], "too small"),
        ([[30, 40], [0, 0]], "too few"),
        ([[0, 0], [0, 0]], "too few"),
        ([[0.2, 0.3], [0.4, 0.1]], "whole"),
        ([[20, np.nan], [30, 40]], "NaN"),
        ([[10, 20, 30], [30, 15, 45]], "totals"),
        ([[10, 30], [20, 15], [30, 45]], "totals"),
        ([[10, 20, 30], [30, 40, 70], [40, 60, 100]], "totals"),
    ],
)
def test_refused_tables(table, cause):
    with pytest.raises(ValueError, match=cause):
        chi_squared_independence_test(table)


def test_labels_in_another_order_are_refused():
    counts = pd.Series({"a": 70, "b": 30})
    with pytest.raises(ValueError, match="labels"):
        chi_squared_fit_test(counts, pd.Series({"b": 0.3, "a": 0.7}))
