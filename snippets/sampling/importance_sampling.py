"""Importance sampling: weighted draws from the wrong distribution."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_points, same_labels


def self_normalised_mean(
    values: ArrayLike, log_weights: ArrayLike
) -> tuple[float, float]:
    """sum(w h) / sum(w) for independent draws, and its standard error."""
    same_labels(values, log_weights, axes=0)
    h, w = as_points(values, "values"), _shares(log_weights)
    if h.shape != w.shape or len(h) < 2 or abs(h).max() > 1e150:
        raise ValueError("give two or more finite values, a log weight each")
    mean = w @ h
    return mean, np.sqrt(np.sum((w * (h - mean)) ** 2))


def weights_effective_size(log_weights: ArrayLike) -> float:
    """sum(w)^2 / sum(w^2): from 1 to the number of draws."""
    return 1 / np.sum(_shares(log_weights) ** 2)


def _shares(log_weights: ArrayLike) -> np.ndarray:
    logs = as_points(log_weights, "log_weights")
    if logs.ndim != 1 or not np.isfinite(logs.max(initial=-np.inf)):
        raise ValueError("log_weights must be a vector with a finite maximum")
    w = np.exp(logs - logs.max())
    return w / w.sum()


__test__ = {
    "by_hand": """
        >>> x = np.array([3.2, 4.1, 4.5, 3.9])
        >>> terms = (x > 4) * np.exp(8 - 4 * x)
        >>> print(f"{terms[1]:.2e} {terms[2]:.2e} mean {terms.mean():.2e}")
        2.25e-04 4.54e-05 mean 6.76e-05
    """,
    "formula": """
        >>> import math
        >>> z = np.random.default_rng(1).standard_normal(10_000)
        >>> print("plain draws beyond 4:", np.sum(z > 4))
        plain draws beyond 4: 0
        >>> x = z + 4
        >>> terms = (x > 4) * np.exp(8 - 4 * x)
        >>> error = terms.std(ddof=1) / np.sqrt(len(x))
        >>> print(f"weighted: {terms.mean():.2e} ± {error:.0e}")
        weighted: 3.11e-05 ± 7e-07
        >>> exact = math.erfc(4 / math.sqrt(2)) / 2
        >>> print(f"exact:    {exact:.2e}")
        exact:    3.17e-05
    """,
    "overshoot": """
        >>> x = 4 + np.random.default_rng(0).exponential(1 / 4, 10_000)
        >>> log_weights = -x**2 / 2 + 4 * x  # log f - log q, less a constant
        >>> mean, error = self_normalised_mean(x, log_weights)
        >>> print(f"mean beyond 4: {mean:.3f} ± {error:.3f}")
        mean beyond 4: 4.224 ± 0.002
    """,
    "light_tails": """
        >>> z = np.random.default_rng(0).standard_normal(10_000)
        >>> for sd in [2, 0.3]:
        ...     x = sd * z
        ...     w = sd * np.exp((z**2 - x**2) / 2)
        ...     terms = w * x**2
        ...     error = terms.std(ddof=1) / np.sqrt(len(x))
        ...     print(f"sd {sd:3}: {terms.mean():.2f} ± {error:.2f}")
        sd   2: 1.02 ± 0.01
        sd 0.3: 0.29 ± 0.05
    """,
}
