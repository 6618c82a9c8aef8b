"""Tests whose null distribution comes from rearranging the data."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import gammaln

from snippets.checks import as_array, as_counts, as_sample, same_labels
from snippets.sample_checks import round_to_coarser


def permutation_test(
    x: ArrayLike,
    y: ArrayLike,
    statistic: Callable[[np.ndarray, np.ndarray], Any],
    rng: np.random.Generator | int,
    *,
    resamples: int = 9999,
) -> float:
    """The p-value of |statistic(x, y)|, for independent, unpaired groups."""
    if np.ndim(x) == 2:
        same_labels(x, y)
    kind = np.asarray(x).dtype.kind
    if kind not in "biufO" or any(isinstance(v, str) for v in np.ravel(x)):
        pool = np.concatenate([x, y])
    else:
        pool = np.concatenate([as_array(x, "x"), as_array(y, "y")])
        round_to_coarser(pool, x, y)
    n, rng = np.shape(x)[0], np.random.default_rng(rng)
    values = [statistic(pool[:n], pool[n:])]
    for _ in range(resamples):
        shuffled = rng.permutation(pool)
        values.append(statistic(shuffled[:n], shuffled[n:]))
    sizes = np.abs(values)
    if sizes.ndim != 1 or np.isnan(sizes).any():
        raise ValueError("the statistic must give one number, and never NaN")
    tie = 1e-6 * np.nan_to_num(sizes, posinf=0).mean()  # float32's rounding
    return float(np.mean(sizes >= sizes[0] - tie))


def sign_flip_test(
    differences: ArrayLike,
    rng: np.random.Generator | int,
    *,
    resamples: int = 9999,
) -> float:
    """The two-sided p-value for paired data, by swapping within pairs."""
    d, rng = as_sample(differences, "differences"), np.random.default_rng(rng)
    bar = abs(d.sum()) - 1e-7 * abs(d).sum()  # so rounding breaks no tie
    flips = (rng.random(len(d)) < 0.5 for _ in range(resamples))
    extreme = sum(abs(d @ (1 - 2.0 * flip)) >= bar for flip in flips)
    return float((extreme + 1) / (resamples + 1))


def fisher_exact_test(table: ArrayLike) -> float:
    """The two-sided p-value for independence in a 2 by 2 table of counts."""
    counts = as_counts(table, "the counts in table", most=1e6)
    if counts.shape != (2, 2):
        raise ValueError("table must be 2 by 2, with no totals")
    a, b, c, d = counts.ravel()
    moves = np.arange(-min(a, d), min(b, c) + 1)  # these keep all the totals
    cells = np.array([a + moves, b - moves, c - moves, d + moves])
    log_ways = -gammaln(cells + 1).sum(axis=0)
    ways = np.exp(log_ways - log_ways.max())
    as_rare = log_ways <= log_ways[moves == 0] + 1e-7  # ties count
    return float(ways[as_rare].sum() / ways.sum())


__test__ = {
    "tea": """
        >>> from itertools import combinations
        >>> right = [sum(c < 4 for c in s) for s in combinations(range(8), 4)]
        >>> print("ways to get 0 to 4 right:", np.bincount(right))
        ways to get 0 to 4 right: [ 1 16 36 16  1]
        >>> print(f"p = {right.count(4) / len(right):.4f}")
        p = 0.0143
    """,
    "maize": """
        >>> from itertools import product
        >>> from snippets.data.measurements import DARWIN_MAIZE
        >>> d = DARWIN_MAIZE
        >>> totals = np.array(list(product([1, -1], repeat=15))) @ d
        >>> extreme = abs(totals) >= d.sum()
        >>> print(f"{extreme.sum()} of {2**15}: p = {extreme.mean():.4f}")
        1726 of 32768: p = 0.0527
    """,
    "shuttle": """
        >>> from snippets.data.tables import LAUNCH_FAHRENHEIT
        >>> from snippets.data.tables import O_RING_INCIDENTS
        >>> cold, damaged = LAUNCH_FAHRENHEIT < 65, O_RING_INCIDENTS > 0
        >>> table = np.bincount(2 * cold + damaged, minlength=4).reshape(2, 2)
        >>> print(table.tolist(), f"p = {fisher_exact_test(table):.4f}")
        [[16, 3], [0, 4]] p = 0.0040
    """,
    "formula": """
        >>> from itertools import combinations
        >>> x, y = [12, 15, 19, 21], [8, 9, 11, 14]
        >>> sums = np.array([sum(group) for group in combinations(x + y, 4)])
        >>> gaps = abs(2 * sums - sum(x + y))  # the observed split comes first
        >>> print(f"exact: {np.mean(gaps >= gaps[0]):.3f}")
        exact: 0.057
    """,
    "welch": """
        >>> def welch(x, y):
        ...     noise = x.var(ddof=1) / len(x) + y.var(ddof=1) / len(y)
        ...     return (x.mean() - y.mean()) / np.sqrt(noise)
        >>> x, y = [12, 15, 19, 21], [8, 9, 11, 14]
        >>> p = permutation_test(x, y, welch, rng=0)
        >>> print(f"sampled: {p:.3f} ± {np.sqrt(p * (1 - p) / 9999):.3f}")
        sampled: 0.057 ± 0.002
    """,
    "spread": """
        >>> rng, alarms = np.random.default_rng(0), []
        >>> for _ in range(400):
        ...     pool = np.r_[rng.normal(0, 3, 10), rng.normal(0, 1, 50)]
        ...     rows = np.vstack([pool, rng.permuted([pool] * 99, axis=1)])
        ...     gaps = abs(rows[:, :10].mean(1) - rows[:, 10:].mean(1))
        ...     alarms.append(np.mean(gaps >= gaps[0]) <= 0.05)
        >>> print(f"{np.mean(alarms):.0%} ± {np.std(alarms) / 400**0.5:.0%}")
        30% ± 2%
    """,
}
