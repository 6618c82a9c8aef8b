"""Expectation: the average of a variable, weighted by probability."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import (
    as_distribution,
    as_points,
    same_entries,
    same_length,
    same_order,
)

CLAIM = np.array([0, 200, 1000])
P_CLAIM = np.array([0.85, 0.10, 0.05])


def expectation(values: ArrayLike, p: ArrayLike) -> np.ndarray:
    """E[X] = sum of x p(x) along the last axis, skipping where p is 0."""
    same_entries(values, p)
    same_order(values, p)
    x, p = as_points(values, "values"), as_distribution(p, "p")
    same_length(values=x, p=p)
    if np.isinf(x).any():
        x = np.where(p > 0, x, 0)  # or 0 * inf would be NaN
    with np.errstate(invalid="ignore"):
        mean = np.vecdot(x, p)
    if np.isnan(mean).any():
        raise ValueError("values holds both inf and -inf, so has no mean")
    return mean


__test__ = {
    "formula": """
        >>> print(f"{np.sum(CLAIM * P_CLAIM):.2f}")
        70.00
        >>> print(f"{expectation(CLAIM, P_CLAIM):.2f}")
        70.00
    """,
    "premium": """
        >>> print(f"mean repair: £{expectation(CLAIM, P_CLAIM):.2f}")
        mean repair: £70.00
        >>> payout = np.maximum(CLAIM - 100, 0)
        >>> print(f"mean payout: £{expectation(payout, P_CLAIM):.2f}")
        mean payout: £55.00
    """,
    "lifetime": """
        >>> from scipy.integrate import quad
        >>> mean, _ = quad(lambda x: x * np.exp(-x / 4) / 4, 0, np.inf)
        >>> print(f"{mean:.3f} years")
        4.000 years
    """,
    "one_of_two": """
        >>> excess = np.array([0, 100, 300])
        >>> payout = np.maximum(CLAIM - excess[:, None], 0)
        >>> print(payout)
        [[   0  200 1000]
         [   0  100  900]
         [   0    0  700]]
        >>> by_excess = expectation(payout, P_CLAIM)
        >>> print(by_excess.round(2))
        [70. 55. 35.]
    """,
    "plug_in": """
        >>> def payout(repair):
        ...     return np.maximum(repair - 100, 0)
        >>> print(f"f(E[X]) = {payout(CLAIM @ P_CLAIM):.2f}")
        f(E[X]) = 0.00
        >>> print(f"E[f(X)] = {payout(CLAIM) @ P_CLAIM:.2f}")
        E[f(X)] = 55.00
    """,
    "no_mean": """
        >>> def cauchy_integral(low, high):
        ...     return np.log((1 + high**2) / (1 + low**2)) / (2 * np.pi)
        >>> for a in [1e2, 1e4, 1e6]:
        ...     even = cauchy_integral(-a, a)
        ...     uneven = cauchy_integral(-a, 9 * a)
        ...     print(f"a = {a:.0e}: to a {even:.3f}, to 9a {uneven:.3f}")
        a = 1e+02: to a 0.000, to 9a 0.699
        a = 1e+04: to a 0.000, to 9a 0.699
        a = 1e+06: to a 0.000, to 9a 0.699
    """,
    "secret_santa": """
        >>> from itertools import permutations
        >>> for n in [2, 4, 7]:
        ...     draws = np.array(list(permutations(range(n))))
        ...     own = (draws == np.arange(n)).sum(axis=1)
        ...     mean, none = own.mean(), np.mean(own == 0)
        ...     print(f"{n} people: mean {mean:.3f}, P(nobody) {none:.3f}")
        2 people: mean 1.000, P(nobody) 0.500
        4 people: mean 1.000, P(nobody) 0.375
        7 people: mean 1.000, P(nobody) 0.368
    """,
}
