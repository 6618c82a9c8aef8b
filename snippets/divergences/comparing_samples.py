"""From two raw samples to a measure of how their sources differ."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.distance import pdist, squareform

from snippets.checks import (
    as_distributions,
    as_rows,
    as_sample,
    as_size,
    same_labels,
)
from snippets.probability.random_variables import empirical_pmf
from snippets.sample_checks import round_to_coarser, same_precision


def shared_histograms(
    x: ArrayLike, y: ArrayLike, *, bins: int = 10, pseudocount: float = 0
) -> tuple[np.ndarray, np.ndarray]:
    """Two samples' shares of the same categories, or of the same bins."""
    named = str(getattr(x, "dtype", "")) == "category"  # in pandas
    x, y = same_precision(x, y)
    (seen_x, p), (seen_y, q) = empirical_pmf(x), empirical_pmf(y)
    if isinstance(seen_x[0], str) != isinstance(seen_y[0], str):
        raise ValueError("one sample holds text and the other numbers")
    if not 0 <= pseudocount < np.inf:
        raise ValueError("pseudocount must be 0 or more")
    values = np.union1d(seen_x, seen_y)
    counts = np.zeros((len(values), 2))
    counts[np.searchsorted(values, seen_x), 0] = np.round(p * np.size(x))
    counts[np.searchsorted(values, seen_y), 1] = np.round(q * np.size(y))
    named = named or isinstance(values[0], str)
    if len(values) > as_size(bins, "bins", least=2) and not named:
        pooled = counts.sum(axis=1)
        place = (pooled.cumsum() - pooled / 2) * bins // pooled.sum()
        counts = np.add.reduceat(
            counts, np.unique(place, return_index=True)[1]
        )
    p, q = counts.T + pseudocount
    return p / p.sum(), q / q.sum()


def population_stability_index(p: ArrayLike, q: ArrayLike) -> np.ndarray:
    """sum (p - q) log(p / q) along the last axis: KL both ways, in nats."""
    p, q = as_distributions(p, q)
    with np.errstate(divide="ignore", invalid="ignore"):  # empty bins
        terms = (p - q) * (np.log(p) - np.log(q))
    return np.where(p == q, 0, terms).sum(axis=-1)


def kolmogorov_smirnov_distance(x: ArrayLike, y: ArrayLike) -> float:
    """The largest gap between two samples' cumulative distributions."""
    x, y = same_precision(x, y)
    x, y = np.sort(as_sample(x, "x")), np.sort(as_sample(y, "y"))
    points = np.concatenate([x, y])
    cdf_x = np.searchsorted(x, points, side="right") / len(x)
    cdf_y = np.searchsorted(y, points, side="right") / len(y)
    return float(abs(cdf_x - cdf_y).max())


def maximum_mean_discrepancy(x: ArrayLike, y: ArrayLike) -> float:
    """MMD between two tables' rows: Gaussian kernel, standardised columns."""
    if np.ndim(x) == 2:
        same_labels(x, y)
    a, b = as_rows(x, "x"), as_rows(y, "y")
    if a.shape[1] != b.shape[1] or len(a) + len(b) > 5000:
        raise ValueError("pass the same columns, and up to 5000 rows in all")
    pool = np.vstack([a, b])
    round_to_coarser(pool, x, y)
    scale = np.where(np.ptp(pool, axis=0) > 0, pool.std(axis=0), 1)
    squared = pdist(pool / scale, "sqeuclidean")
    typical = np.median(squared[squared > 0]) if squared.any() else 1
    kernel = np.exp(-squareform(squared) / typical)
    w = np.repeat([1 / len(a), -1 / len(b)], [len(a), len(b)])
    return float(np.sqrt(max(w @ kernel @ w, 0)))


__test__ = {
    "flippers": """
        >>> from snippets.data.penguins import FLIPPER_LENGTH
        >>> adelie, chinstrap = FLIPPER_LENGTH[:146], FLIPPER_LENGTH[146:214]
        >>> edges = [0, 188.5, 195.5, np.inf]
        >>> a, c = (np.histogram(x, edges)[0] for x in (adelie, chinstrap))
        >>> p, q = a / a.sum(), c / c.sum()
        >>> terms = (p - q) * np.log(p / q)
        >>> print(f"PSI = {terms.sum():.3f}")
        PSI = 0.538
    """,
    "shuffled": """
        >>> from snippets.data.penguins import BODY_MASS, FLIPPER_LENGTH
        >>> from snippets.statistics.permutation_tests import permutation_test
        >>> ks = kolmogorov_smirnov_distance
        >>> for name, v in [("flipper", FLIPPER_LENGTH), ("mass", BODY_MASS)]:
        ...     x, y = v[:146], v[146:214]
        ...     p = permutation_test(x, y, ks, rng=0, resamples=999)
        ...     print(f"{name}: distance {ks(x, y):.2f}, p = {p:.3f}")
        flipper: distance 0.36, p = 0.001
        mass: distance 0.12, p = 0.375
    """,
    "formula": """
        >>> p, q = np.array([0.5, 0.3, 0.2]), np.array([0.4, 0.3, 0.3])
        >>> print(f"{np.sum((p - q) * np.log(p / q)):.4f}")
        0.0629
        >>> print(f"{population_stability_index(p, q):.4f}")
        0.0629
    """,
    "categories": """
        >>> old, new = ["card", "card", "cash", "card"], ["phone", "card"]
        >>> print(*shared_histograms(old, new))
        [0.75 0.25 0.  ] [0.5 0.  0.5]
    """,
    "separate": """
        >>> x = np.array([1, 2, 2, 3, 3, 3, 4, 6])
        >>> print(np.histogram(x, 3)[0], np.histogram(x + 100, 3)[0])
        [3 4 1] [3 4 1]
    """,
}
