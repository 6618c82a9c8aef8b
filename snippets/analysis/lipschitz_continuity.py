"""Lipschitz constants, bounded from below and from above."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_array, same_labels
from snippets.linear_algebra.matrix_norms import induced_norm

LAYERS = [[[2, 0], [0, 1], [1, -1]], [[1, 2, -1]]]


def lipschitz_lower_bound(x: ArrayLike, y: ArrayLike) -> float:
    """The steepest slope between samples y[i] = f(x[i]), numbers or rows."""
    same_labels(x, y, axes=0)
    x, y = as_array(x, "x"), as_array(y, "y")
    if x.shape[:1] != y.shape[:1] or not x.ndim or len(x) < 2:
        raise ValueError("x and y need the same length; pass 2 or more points")
    x, y = x.reshape(len(x), -1), y.reshape(len(y), -1)
    # On a line, the steepest chord joins two neighbours. Otherwise stand the
    # points in a ring, where any two are at most half a turn apart.
    lags = [1] if x.shape[1] == 1 else range(1, len(x) // 2 + 1)
    if len(lags) > 1 and len(x) > 20_000:
        raise ValueError("x has over 20,000 rows; pass a sample of them")
    points = np.hstack([x, y])[x[:, 0].argsort()]
    ring, steepest = np.vstack([points, points[: len(lags)]]), 0.0
    # One row to add up x's squared gaps, and one for y's.
    sums = np.repeat(np.eye(2), [x.shape[1], y.shape[1]], axis=1)
    with np.errstate(all="ignore"):  # fmax passes over a repeat's 0 / 0
        for lag in lags:
            gaps = ring[lag : lag + len(x)] - points
            run, rise = np.sqrt(sums @ gaps.T**2)
            steepest = np.fmax.reduce(rise / run, initial=steepest)
    return float(steepest)


def network_lipschitz_bound(layers: Iterable[ArrayLike]) -> float:
    """The product of the layers' spectral norms, a bound for a ReLU net."""
    norms = [induced_norm(weights) for weights in layers]
    if not norms:
        raise ValueError("layers is empty; pass weight matrices")
    return math.prod(norms)


__test__ = {
    "formula": """
        >>> x = np.array([0.0, 1.0, 3.0])
        >>> y = x**2
        >>> i, j = np.triu_indices(len(x), 1)  # every pair
        >>> slopes = abs(y[i] - y[j]) / abs(x[i] - x[j])
        >>> print(slopes.max(), lipschitz_lower_bound(x, y))
        4.0 4.0
    """,
    "slopes": """
        >>> for points in [3, 11, 1001]:
        ...     x = np.linspace(-5, 5, points)
        ...     slope = np.max(np.diff(1 / (1 + np.exp(-x))) / np.diff(x))
        ...     print(f"{points} points: steepest chord {slope:.4f}")
        3 points: steepest chord 0.0987
        11 points: steepest chord 0.2311
        1001 points: steepest chord 0.2500
    """,
    "network": """
        >>> first, second = map(np.array, LAYERS)
        >>> x = np.random.default_rng(0).standard_normal((500, 2))
        >>> y = np.maximum(x @ first.T, 0) @ second.T
        >>> low = lipschitz_lower_bound(x, y)
        >>> high = network_lipschitz_bound(LAYERS)
        >>> print(f"{low:.3f} <= L <= {high:.3f}")
        3.162 <= L <= 5.641
    """,
    "no_fixed_point": """
        >>> for end in [2, 10, 100]:
        ...     x = np.linspace(1, end, 10_000)
        ...     slope = np.max(np.diff(x + 1 / x) / np.diff(x))
        ...     print(f"on [1, {end}]: {slope:.4f}")
        on [1, 2]: 0.7500
        on [1, 10]: 0.9900
        on [1, 100]: 0.9999
        >>> x = 1.0
        >>> for step in range(5000):
        ...     x += 1 / x
        >>> print(f"after 5000 steps: {x:.1f}")
        after 5000 steps: 100.0
    """,
    "square_root": """
        >>> for points in [101, 10_001, 1_000_001]:
        ...     x = np.linspace(0, 1, points)
        ...     slope = np.max(np.diff(np.sqrt(x)) / np.diff(x))
        ...     print(f"{points} points: steepest chord {slope:.0f}")
        101 points: steepest chord 10
        10001 points: steepest chord 100
        1000001 points: steepest chord 1000
    """,
    "shear": """
        >>> a = np.array([[0.5, 10], [0, 0.5]])
        >>> print("eigenvalues:", np.linalg.eigvals(a).real)
        eigenvalues: [0.5 0.5]
        >>> print(f"Lipschitz constant: {np.linalg.norm(a, 2):.2f}")
        Lipschitz constant: 10.02
    """,
    "certificate": """
        >>> first, second = map(np.array, LAYERS)
        >>> score = (second @ np.maximum(first @ [2, 1], 0)).item()
        >>> radius = (score - 1) / network_lipschitz_bound(LAYERS)
        >>> print(f"score {score}, safe within {radius:.3f}")
        score 5, safe within 0.709
    """,
}
