"""Random variables and their probability mass functions."""

from contextlib import suppress

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_distribution, same_labels, same_order

# Each row is one outcome: the red die, then the blue die.
ROLLS = np.array([(red, blue) for red in range(1, 7) for blue in range(1, 7)])
P_ROLL = np.full(36, 1 / 36)


def induced_pmf(
    values: ArrayLike, p: ArrayLike
) -> tuple[np.ndarray, np.ndarray]:
    """The support and mass function of X, from its value at each outcome."""
    same_labels(values, p)
    same_order(values, p)
    seen, _ = _tally(values, "values")
    if np.shape(p) != np.shape(values):
        raise ValueError("p must be a vector, one entry for each outcome")
    group = np.searchsorted(seen, np.asarray(values))
    mass = np.bincount(group, weights=as_distribution(p, "p"))
    return seen[mass > 0], mass[mass > 0]


def empirical_pmf(observations: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """The distinct values in a sample, and the share of it that each has."""
    seen, counts = _tally(observations, "observations")
    return seen, counts / counts.sum()


def _tally(values: ArrayLike, name: str) -> tuple[np.ndarray, np.ndarray]:
    """The distinct numbers or words, in order, and how often each occurs."""
    x = np.asarray(values)
    if x.ndim != 1 or not x.size:
        raise ValueError(f"{name} must be a vector, not of shape {x.shape}")
    # Beside text, NumPy turns a NaN or a number into text too.
    given = np.asarray(values, dtype=object) if x.dtype.kind == "U" else x
    with suppress(TypeError):  # text cannot be sorted beside a missing entry
        if (x == given).all() and not np.ma.is_masked(values):
            return np.unique(x, return_counts=True)
    raise ValueError(f"{name} has a missing entry, or mixes text and numbers")


__test__ = {
    "formula": """
        >>> higher = ROLLS.max(axis=1)
        >>> print(f"{P_ROLL[higher == 4].sum():.4f}")
        0.1944
        >>> support, p = induced_pmf(higher, P_ROLL)
        >>> print(f"{p[support == 4].item():.4f}")
        0.1944
    """,
    "higher": """
        >>> support, p = induced_pmf(ROLLS.max(axis=1), P_ROLL)
        >>> for x, mass in zip(support, p):
        ...     print(f"p({x}) = {36 * mass:2.0f}/36 = {mass:.3f}")
        p(1) =  1/36 = 0.028
        p(2) =  3/36 = 0.083
        p(3) =  5/36 = 0.139
        p(4) =  7/36 = 0.194
        p(5) =  9/36 = 0.250
        p(6) = 11/36 = 0.306
        >>> print(f"P(X >= 5) = {p[support >= 5].sum():.3f}")
        P(X >= 5) = 0.556
    """,
    "words": """
        >>> seen, shares = empirical_pmf(["win", "loss", "win", "draw"])
        >>> print(seen, shares)
        ['draw' 'loss' 'win'] [0.25 0.25 0.5 ]
    """,
    "three_arrays": """
        >>> observations = np.array([6, 4, 6, 3, 5, 6, 5, 4, 6, 5])
        >>> seen, counts = np.unique(observations, return_counts=True)
        >>> print("seen:  ", seen)
        seen:   [3 4 5 6]
        >>> print("counts:", counts)
        counts: [1 2 3 4]
        >>> seen, shares = empirical_pmf(observations)
        >>> print("shares:", shares)
        shares: [0.1 0.2 0.3 0.4]
        >>> wrong = observations / observations.sum()
        >>> print(f"wrong: {wrong.size} entries with sum {wrong.sum():.0f}")
        wrong: 10 entries with sum 1
    """,
    "same_distribution": """
        >>> red, blue = ROLLS.T
        >>> for name, values in [("R + R", red + red), ("R + B", red + blue)]:
        ...     print(f"{name}: P(7) = {P_ROLL[values == 7].sum():.3f}")
        R + R: P(7) = 0.000
        R + B: P(7) = 0.167
    """,
    "three_dice": """
        >>> from itertools import product
        >>> totals = [sum(roll) for roll in product(range(1, 7), repeat=3)]
        >>> for total in [9, 10]:
        ...     print(f"p({total}) = {totals.count(total)}/216")
        p(9) = 25/216
        p(10) = 27/216
    """,
    "horse_kicks": """
        >>> from snippets.data.counts import HORSE_KICKS
        >>> deaths, p = np.arange(5), HORSE_KICKS / HORSE_KICKS.sum()
        >>> print(p)
        [0.545 0.325 0.11  0.015 0.005]
        >>> print(f"P(2 or more) = {p[deaths >= 2].sum():.2f}")
        P(2 or more) = 0.13
    """,
}
