"""Chi-squared tests of counts."""

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from snippets.checks import as_counts, as_distribution, same_labels, same_order


def chi_squared_fit_test(
    counts: ArrayLike, p: ArrayLike, *, fitted: int = 0
) -> tuple[float, float]:
    """X² and its p-value; p has `fitted` parameters fitted to the counts."""
    same_labels(counts, p)
    same_order(counts, p)
    counts, p = as_counts(counts, "counts"), as_distribution(p, "p")
    if counts.shape != p.shape or p.ndim != 1:
        raise ValueError("pass one count for each probability, zeros included")
    return _pearson(counts, counts.sum() * p, df=len(p) - 1 - fitted)


def chi_squared_independence_test(table: ArrayLike) -> tuple[float, float]:
    """X² and its p-value, for a table of counts with no totals."""
    seen = as_counts(table, "the counts in table")
    if seen.ndim != 2:
        raise ValueError("table must have rows and columns; use pd.crosstab")
    seen = seen[seen.any(axis=1)][:, seen.any(axis=0)]  # drop unused labels
    rows, columns = seen.sum(axis=1), seen.sum(axis=0)
    for lines, totals in (seen, columns), (seen.T, rows):
        if len(lines) > 2 and (2 * lines[-1] == totals).all():
            raise ValueError(
                "the last row or column is the sum of the others; leave out "
                "totals, or move it first if it really holds counts"
            )
    expected = np.outer(rows, columns) / seen.sum()
    return _pearson(seen, expected, df=(len(rows) - 1) * (len(columns) - 1))


def _pearson(
    seen: np.ndarray, expected: np.ndarray, df: int
) -> tuple[float, float]:
    """Pearson's statistic and its tail, where that tail can be trusted."""
    if df < 1 or not seen.any():
        raise ValueError("there are too few categories to test anything")
    if expected.min() < 1 or np.mean(expected < 5) > 0.2:
        raise ValueError("expected counts too small; merge, or test exactly")
    statistic = np.sum((seen - expected) ** 2 / expected)
    return float(statistic), float(stats.chi2.sf(statistic, df))


__test__ = {
    "weldon": """
        >>> from snippets.data.counts import WELDON_DICE
        >>> k, n = int(WELDON_DICE @ np.arange(11)), 12 * 26_306
        >>> seen, expected = np.array([k, n - k]), np.array([n, 2 * n]) / 3
        >>> terms = seen * np.log(seen / expected)
        >>> g = 2 * terms.sum()
        >>> print(f"{k} of {n}: G = {g:.2f}, p = {stats.chi2.sf(g, 1):.1e}")
        106598 of 315672: G = 26.85, p = 2.2e-07
    """,
    "three_tests": """
        >>> for k, n in [(106_598, 315_672), (1, 12)]:
        ...     fit, null = k / n, 1 / 3
        ...     heads, tails = fit / null, (1 - fit) / (1 - null)
        ...     g = 2 * (k * np.log(heads) + (n - k) * np.log(tails))
        ...     wald = n * (fit - null) ** 2 / (fit * (1 - fit))
        ...     score = n * (fit - null) ** 2 / (null * (1 - null))
        ...     print(f"G {g:.2f}, Wald {wald:.2f}, score {score:.2f}")
        G 26.85, Wald 26.74, score 26.91
        G 4.23, Wald 9.82, score 3.37
    """,
    "titanic": """
        >>> from snippets.data.counts import TITANIC_BY_CLASS
        >>> seen = TITANIC_BY_CLASS
        >>> expected = np.outer(seen.sum(1), seen.sum(0)) / seen.sum()
        >>> g = 2 * np.sum(seen * np.log(seen / expected))
        >>> pearson = np.sum((seen - expected) ** 2 / expected)
        >>> print(f"G = {g:.1f}, Pearson = {pearson:.1f}")
        G = 180.9, Pearson = 190.4
    """,
    "formula": """
        >>> seen, p = np.array([30, 50, 20]), np.array([0.25, 0.5, 0.25])
        >>> statistic = np.sum((seen - 100 * p) ** 2 / (100 * p))
        >>> print(f"{statistic:.3f} {stats.chi2.sf(statistic, df=2):.3f}")
        2.000 0.368
        >>> print(np.round(chi_squared_fit_test(seen, p), 3))
        [2.    0.368]
    """,
    "boundary": """
        >>> z = np.random.default_rng(0).standard_normal(50_000)
        >>> alarm = np.maximum(z, 0) ** 2 > 3.841
        >>> print(f"{alarm.mean():.1%} ± {alarm.std() / len(z) ** 0.5:.1%}")
        2.5% ± 0.1%
    """,
}
