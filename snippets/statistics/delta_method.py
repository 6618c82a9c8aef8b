"""The delta method: standard errors through a smooth function."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_points, same_labels


def delta_method(
    g: Callable[..., Any], estimates: ArrayLike, *, covariance: ArrayLike
) -> tuple[float, float]:
    """g(*estimates) and its standard error, from the estimates' covariance."""
    same_labels(estimates, covariance)
    x = as_points(estimates, "estimates").ravel()
    cov = np.atleast_2d(as_points(covariance, "covariance"))
    if cov.shape != (len(x), len(x)) or not cov.any():
        raise ValueError("covariance must be a square matrix, and not all 0")
    se = np.sqrt(cov.diagonal().clip(0))
    most = 1.001 * np.outer(se, se)
    if (abs(cov) > most).any() or (abs(cov - cov.T) > 1e-3 * most).any():
        raise ValueError(
            "covariance is asymmetric, or has a variance < 0 or |corr| > 1"
        )
    h = 1e-3 * se  # a step for each input
    if ((h > 0) & (h < 1e-12 * abs(x))).any():
        raise ValueError("an error is lost in rounding; subtract an offset")
    value = float(g(*x))
    up = np.array([g(*(x + step)) - value for step in np.diag(h)])
    down = np.array([g(*(x - step)) - value for step in np.diag(h)])
    gradient = (up - down) / (2 * np.where(h > 0, h, 1))
    variance = gradient @ cov @ gradient
    if not np.isfinite(variance):
        raise ValueError("an input, or g near the estimates, is NaN or inf")
    bend = abs(up + down).max() / 2e-6  # over one standard error
    if variance <= bend**2:
        raise ValueError("g is too flat or too curved here; use the bootstrap")
    return value, float(np.sqrt(variance))


__test__ = {
    "bearings": """
        >>> from snippets.data.measurements import BEARING_LIVES
        >>> x = BEARING_LIVES
        >>> mean, error = x.mean(), x.std(ddof=1) / np.sqrt(len(x))
        >>> slope = -1000 / mean**2
        >>> print(f"mean life: {mean:.1f}, standard error {error:.2f}")
        mean life: 72.2, standard error 7.82
        >>> print(f"rate: {1000 / mean:.2f}, error {abs(slope) * error:.2f}")
        rate: 13.85, error 1.50
    """,
    "titanic": """
        >>> from snippets.data.counts import TITANIC_BY_SEX
        >>> (a, b), (c, d) = TITANIC_BY_SEX  # women, men; died, survived
        >>> ratio = (b / a) / (d / c)
        >>> error = np.sqrt(1 / a + 1 / b + 1 / c + 1 / d)
        >>> low, high = ratio * np.exp([-1.96 * error, 1.96 * error])
        >>> print(f"odds ratio {ratio:.1f}, from {low:.1f} to {high:.1f}")
        odds ratio 10.1, from 8.0 to 12.8
    """,
    "moments": """
        >>> from snippets.data.measurements import BEARING_LIVES
        >>> x = BEARING_LIVES
        >>> m1, m2 = x.mean(), np.mean(x**2)
        >>> spread = m2 - m1**2
        >>> gradient = np.array([2 * m1 * m2, -(m1**2)]) / spread**2
        >>> error = np.sqrt(gradient @ np.cov(x, x**2) @ gradient / len(x))
        >>> print(f"shape {m1**2 / spread:.1f}, standard error {error:.1f}")
        shape 3.9, standard error 1.0
    """,
    "formula": """
        >>> x, y, cov = 6, 2, np.array([[0.09, 0.02], [0.02, 0.01]])
        >>> gradient = np.array([1 / y, -x / y**2])  # of x / y
        >>> print(f"{np.sqrt(gradient @ cov @ gradient):.4f}")
        0.1225
        >>> _, error = delta_method(np.divide, [x, y], covariance=cov)
        >>> print(f"{error:.4f}")
        0.1225
    """,
    "flat": """
        >>> squares = np.random.default_rng(0).normal(0, 0.1, 100_000) ** 2
        >>> error = squares.std() / len(squares) ** 0.5
        >>> print(f"mean {squares.mean():.5f} ± {error:.5f}")
        mean 0.01000 ± 0.00005
        >>> print(f"standard deviation {squares.std():.3f}")
        standard deviation 0.014
    """,
}
