"""Generating functions of a variable with finitely many values."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_distribution, as_points, same_labels, same_order

POINTS = np.array([0, 2, 3])
P_POINTS = np.array([0.5, 0.3, 0.2])


def cumulant_generating_function(
    t: ArrayLike, values: ArrayLike, p: ArrayLike
) -> np.ndarray:
    """K(t) = log E[exp(t X)], where X takes `values` with the chances `p`."""
    same_labels(values, p)
    same_order(values, p)
    x, p = as_points(values, "values"), as_distribution(p, "p")
    if x.ndim != 1 or x.shape != p.shape:
        raise ValueError("values and p must be vectors of one length")
    terms = np.multiply.outer(as_points(t, "t"), x[p > 0]) + np.log(p[p > 0])
    if not np.isfinite(terms).all():
        raise ValueError("t and values must be finite")
    top = terms.max(axis=-1)  # taken out, so that exp cannot overflow
    return top + np.log(np.exp(terms - top[..., None]).sum(axis=-1))


__test__ = {
    "two_turns": """
        >>> M = np.polynomial.Polynomial([0.5, 0, 0.3, 0.2])  # powers of z
        >>> print((M**2).coef.round(2))  # the chances of 0 to 6 points
        [0.25 0.   0.3  0.2  0.09 0.12 0.04]
    """,
    "formula": """
        >>> print(f"{np.log(P_POINTS @ np.exp(0.5 * POINTS)):.4f}")
        0.7938
        >>> print(f"{cumulant_generating_function(0.5, POINTS, P_POINTS):.4f}")
        0.7938
    """,
}
