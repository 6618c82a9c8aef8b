"""Bregman divergences: the height of a convex function above its tangent."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import (
    as_array,
    as_nonnegative,
    as_positive,
    same_entries,
    same_labels,
    same_order,
)
from snippets.numerics import kl_terms


def bregman_divergence(
    x: ArrayLike,
    y: ArrayLike,
    phi: Callable[[np.ndarray], float],
    gradient: Callable[[np.ndarray], ArrayLike],
) -> float:
    """The height of a convex phi at the vector x above its tangent at y."""
    same_labels(x, y)
    x, y = as_array(x, "x", ndim=1), as_array(y, "y", ndim=1)
    slope = as_array(gradient(y), "gradient(y)", ndim=1)
    if not len(x) == len(y) == len(slope):
        raise ValueError("x, y and gradient(y) need the same length")
    at_x, at_y = as_array([phi(x), phi(y)], "[phi(x), phi(y)]", ndim=1)
    gap = at_x - at_y - slope @ (x - y)
    if gap < -1e-9 * (abs(at_x) + abs(at_y) + abs(slope) @ abs(y)):
        raise ValueError("phi is not convex, or gradient is not its gradient")
    return float(max(gap, 0))


def generalised_kl(x: ArrayLike, y: ArrayLike) -> np.ndarray:
    """The sum of x log(x / y) - x + y, for amounts that need not sum to 1."""
    same_entries(x, y)
    same_order(x, y)
    return kl_terms(as_nonnegative(x, "x"), as_nonnegative(y, "y")).sum(-1)


def itakura_saito(x: ArrayLike, y: ArrayLike) -> np.ndarray:
    """The sum of x / y - 1 - log(x / y), for positive amounts."""
    same_entries(x, y)
    ratio = as_positive(x, "x") / as_positive(y, "y")
    return np.sum(ratio - 1 - np.log(ratio), axis=-1)


__test__ = {
    "sales": """
        >>> for x, y in [(2, 1), (101, 100), (200, 100)]:
        ...     kl, saito = generalised_kl(x, y), itakura_saito(x, y)
        ...     print(f"sold {x}, forecast {y}: squared {(x - y) ** 2}")
        ...     print(f"  KL {kl:.5f}, Itakura-Saito {saito:.5f}")
        sold 2, forecast 1: squared 1
          KL 0.38629, Itakura-Saito 0.30685
        sold 101, forecast 100: squared 1
          KL 0.00498, Itakura-Saito 0.00005
        sold 200, forecast 100: squared 10000
          KL 38.62944, Itakura-Saito 0.30685
    """,
    "best_forecast": """
        >>> sold = np.array([1, 2, 9])
        >>> guesses = np.linspace(1, 9, 801)[:, None]
        >>> for d in [generalised_kl, itakura_saito]:
        ...     second = guesses[d(sold, guesses).argmin(), 0]
        ...     first = guesses[d(guesses, sold).argmin(), 0]
        ...     print(f"{d.__name__}: {second:.2f}, swapped {first:.2f}")
        generalised_kl: 4.00, swapped 2.62
        itakura_saito: 4.00, swapped 1.86
    """,
    "not_convex": """
        >>> low, middle, high = itakura_saito(1, [[2], [6], [10]])
        >>> print(f"curve {middle:.3f}, chord {(low + high) / 2:.3f}")
        curve 0.958, chord 0.798
    """,
    "mahalanobis": """
        >>> a = np.array([[2, 1], [1, 3]])
        >>> x, y = np.array([1, 2]), np.array([3, -1])
        >>> for u, v in [(x, y), (y, x)]:
        ...     gap = u @ a @ u - v @ a @ v - (2 * a @ v) @ (u - v)
        ...     print(f"from {u} to {v}: {gap}")
        from [1 2] to [ 3 -1]: 23
        from [ 3 -1] to [1 2]: 23
        >>> print((x - y) @ a @ (x - y))
        23
    """,
    "formula": """
        >>> x, y = np.array([2.0, 101.0]), np.array([1.0, 100.0])
        >>> def phi(v):
        ...     return np.sum(v * np.log(v))
        >>> def gradient(v):
        ...     return np.log(v) + 1
        >>> gap = phi(x) - phi(y) - gradient(y) @ (x - y)
        >>> print(f"{gap:.4f} {bregman_divergence(x, y, phi, gradient):.4f}")
        0.3913 0.3913
    """,
}
