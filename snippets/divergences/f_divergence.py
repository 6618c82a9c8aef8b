"""The f-divergences: any generator, and two that have their own code."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_distributions

USERS = np.array([0.5, 0.3, 0.2])  # phone, tablet, desktop
TESTERS = np.array([0.25, 0.25, 0.5])


def f_divergence(
    p: ArrayLike,
    q: ArrayLike,
    f: Callable[[np.ndarray], np.ndarray],
    *,
    at_zero: float,
    slope: float,
) -> np.ndarray:
    """The sum of q f(p / q), given f(0) and the slope of f at infinity."""
    p, q = as_distributions(p, q)
    if not abs(f(np.ones(1))) < 1e-12:
        raise ValueError("f(1) is not 0; subtract it from f")
    with np.errstate(all="ignore"):  # zeros take the limits instead
        terms = q * f(p / q)
        limits = np.select([p < q, p > q], [q * at_zero, p * slope])
    inside = (p > 0) & (q > 0)
    if not np.isfinite(terms[inside]).all():
        raise ValueError("f(p / q) overflows or is NaN; use a closed form")
    total = np.where(inside, terms, limits).sum(axis=-1)
    if not np.all(total > -1e-12):
        raise ValueError("f is not convex, or at_zero or slope is wrong")
    return np.maximum(total, 0)


def chi_squared_divergence(p: ArrayLike, q: ArrayLike) -> np.ndarray:
    """The sum of (p - q)^2 / q: the variance of the weights p / q under q."""
    p, q = as_distributions(p, q)
    gap = p - q
    del p  # leaves room for the terms
    with np.errstate(all="ignore"):
        terms = gap / q * gap
    return np.fmax(terms, 0, out=terms).sum(axis=-1)  # 0 / 0 counts as 0


def hellinger_distance(p: ArrayLike, q: ArrayLike) -> np.ndarray:
    """The root of half the sum of (sqrt p - sqrt q)^2, from 0 to 1."""
    p, q = as_distributions(p, q)
    square = np.sum((np.sqrt(p) - np.sqrt(q)) ** 2, axis=-1) / 2
    return np.sqrt(np.minimum(square, 1))  # rounding could pass 1


__test__ = {
    "devices": """
        >>> def js(t):
        ...     return (t * np.log(t) - (t + 1) * np.log((t + 1) / 2)) / 2
        >>> generators = {  # f, f(0), slope at infinity
        ...     "KL": (lambda t: t * np.log(t), 0, np.inf),
        ...     "reverse KL": (lambda t: -np.log(t), np.inf, 0),
        ...     "total variation": (lambda t: abs(t - 1) / 2, 0.5, 0.5),
        ...     "chi-squared": (lambda t: (t - 1) ** 2, 1, np.inf),
        ...     "Hellinger²": (lambda t: (t**0.5 - 1) ** 2 / 2, 0.5, 0.5),
        ...     "Jensen-Shannon": (js, np.log(2) / 2, np.log(2) / 2),
        ... }
        >>> for name, (f, zero, slope) in generators.items():
        ...     d = f_divergence(USERS, TESTERS, f, at_zero=zero, slope=slope)
        ...     print(f"{name:15} {d:.4f}")
        KL              0.2180
        reverse KL      0.2393
        total variation 0.3000
        chi-squared     0.4400
        Hellinger²      0.0564
        Jensen-Shannon  0.0556
    """,
    "merging": """
        >>> merge = np.array([[1, 0], [1, 0], [0, 1]])
        >>> before = chi_squared_divergence(USERS, TESTERS)
        >>> after = chi_squared_divergence(USERS @ merge, TESTERS @ merge)
        >>> print(f"three devices {before:.3f}, two {after:.3f}")
        three devices 0.440, two 0.360
    """,
    "bounded": """
        >>> p = [0.5, 0.5]
        >>> for share in [0.1, 0.001, 0]:
        ...     q = [share, 1 - share]
        ...     chi, h = chi_squared_divergence(p, q), hellinger_distance(p, q)
        ...     print(f"{share:5}: chi-squared {chi:5.1f}, Hellinger {h:.3f}")
          0.1: chi-squared   1.8, Hellinger 0.325
        0.001: chi-squared 249.3, Hellinger 0.520
            0: chi-squared   inf, Hellinger 0.541
    """,
    "missing": """
        >>> q = np.array([0, 0.5, 0.5])  # nobody tested on a phone
        >>> t = USERS[1:] / q[1:]
        >>> def f(t):
        ...     return abs(t - 1) / 2
        >>> print(f"TV, term dropped: {q[1:] @ f(t):.3f}")
        TV, term dropped: 0.250
        >>> tv = f_divergence(USERS, q, f, at_zero=0.5, slope=0.5)
        >>> print(f"TV: {tv:.3f}")
        TV: 0.500
        >>> print(f"KL, term dropped: {q[1:] @ (t * np.log(t)):.3f}")
        KL, term dropped: -0.337
    """,
    "weights": """
        >>> rng = np.random.default_rng(0)
        >>> w = rng.choice(USERS / TESTERS, p=TESTERS, size=(200, 1000))
        >>> size = w.sum(axis=1) ** 2 / (w**2).sum(axis=1)
        >>> error = size.std(ddof=1) / 200**0.5
        >>> print(f"simulated: {size.mean():.1f} ± {error:.1f}")
        simulated: 695.5 ± 0.5
        >>> chi_squared = chi_squared_divergence(USERS, TESTERS)
        >>> print(f"predicted: {1000 / (1 + chi_squared):.1f}")
        predicted: 694.4
    """,
    "weldon": """
        >>> from math import comb
        >>> from snippets.data.counts import WELDON_DICE
        >>> p = WELDON_DICE / WELDON_DICE.sum()
        >>> q = [comb(12, k) * 2 ** (12 - k) / 3**12 for k in range(10)]
        >>> q.append(1 - sum(q))  # ten or more
        >>> print(f"chi-squared {chi_squared_divergence(p, q):.5f}")
        chi-squared 0.00135
        >>> print(f"KL {p @ np.log(p / q):.5f} nats")
        KL 0.00067 nats
    """,
    "formula": """
        >>> p, q = USERS, TESTERS
        >>> def f(t):
        ...     return (t - 1) ** 2
        >>> ours = f_divergence(p, q, f, at_zero=1, slope=np.inf)
        >>> print(f"{np.sum(q * f(p / q)):.4f} {ours:.4f}")
        0.4400 0.4400
    """,
}
