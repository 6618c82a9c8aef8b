"""Fisher information: how fast a model changes with its parameters."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_array, as_distribution, same_labels, same_order


def fisher_information(p: ArrayLike, jacobian: ArrayLike) -> np.ndarray:
    """The variance of the score, from p and its derivatives dp / dtheta.

    A vector of derivatives gives a number. A matrix, with a row for each
    outcome and a column for each parameter, gives the information matrix.
    """
    same_labels(p, jacobian, axes=0)
    same_order(p, jacobian)
    p, slopes = as_distribution(p, "p"), as_array(jacobian, "jacobian")
    if p.shape != slopes.shape[:1] or slopes.ndim > 2:
        raise ValueError(f"jacobian is {slopes.shape}; pass a row per outcome")
    if slopes[p == 0].any():
        raise ValueError("p is 0 where jacobian is not; move off the boundary")
    if np.any(abs(slopes.sum(axis=0)) > 0.01 * abs(slopes).sum(axis=0)):
        raise ValueError("jacobian does not sum to 0, as slopes of p must")
    scores = slopes.T / np.where(p > 0, p, 1)
    return (p * scores) @ scores.T


__test__ = {
    "coins": """
        >>> step = 0.001
        >>> for theta in [0.5, 0.9, 0.99]:
        ...     p, slopes = np.array([theta, 1 - theta]), np.array([1, -1])
        ...     info = p @ (slopes / p) ** 2
        ...     kl = p @ np.log(p / (p + step * slopes))
        ...     bend = 2 * kl / step**2
        ...     print(f"{theta:.2f}: I = {info:6.2f}, from KL {bend:6.2f}")
        0.50: I =   4.00, from KL   4.00
        0.90: I =  11.11, from KL  11.18
        0.99: I = 101.01, from KL 108.22
    """,
    "uniform": """
        >>> n = 10
        >>> x = np.random.default_rng(0).uniform(0, 1, size=(100_000, n))
        >>> squares = ((n + 1) / n * x.max(axis=1) - 1) ** 2
        >>> error = squares.std(ddof=1) / np.sqrt(squares.size)
        >>> print(f"variance: {squares.mean():.5f} ± {error:.5f}")
        variance: 0.00830 ± 0.00006
        >>> print(f"exact: {1 / (n * (n + 2)):.5f}, 'bound': {1 / n:.5f}")
        exact: 0.00833, 'bound': 0.10000
    """,
    "empirical": """
        >>> theta, tosses = 0.9, np.array([1, 0] * 50)
        >>> scores = tosses / theta - (1 - tosses) / (1 - theta)
        >>> print(f"on the data: {np.mean(scores**2):.1f}")
        on the data: 50.6
        >>> print(f"under the model: {1 / (theta * (1 - theta)):.1f}")
        under the model: 11.1
    """,
    "pooling": """
        >>> theta, info = 0.01, {}
        >>> for k in range(1, 501):
        ...     clear, slope = (1 - theta) ** k, k * (1 - theta) ** (k - 1)
        ...     info[k] = slope**2 / clear + slope**2 / (1 - clear)
        >>> best = max(info, key=info.get)
        >>> for k in [1, 10, best, 500]:
        ...     print(f"pools of {k:3}: {info[k]:4.0f}")
        pools of   1:  101
        pools of  10:  965
        pools of 159: 6542
        pools of 500: 1687
    """,
    "formula": """
        >>> p, slopes = np.array([0.9, 0.1]), np.array([1, -1])
        >>> info = np.sum(p * (slopes / p) ** 2)
        >>> print(f"{info:.4f} {fisher_information(p, slopes):.4f}")
        11.1111 11.1111
    """,
}
