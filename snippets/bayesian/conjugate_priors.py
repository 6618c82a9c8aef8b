"""Conjugate priors: updating a beta or a Dirichlet by adding counts."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import (
    as_counts,
    as_points,
    as_trials,
    same_entries,
    same_order,
)


def beta_posterior(
    k: ArrayLike, n: ArrayLike, a: ArrayLike, b: ArrayLike
) -> tuple[np.ndarray, np.ndarray]:
    """What a Beta(a, b) prior becomes after k successes in n trials."""
    same_entries(k, n, a, b)
    a, b = as_points(a, "a"), as_points(b, "b")
    if not np.all((a > 0) & (a < 1e150) & (b > 0) & (b < 1e150)):
        raise ValueError("a and b must be above 0, and not NaN or huge")
    k, n, a, b = np.broadcast_arrays(*as_trials(k, n), a, b)
    return a + k, b + (n - k)


def dirichlet_posterior(counts: ArrayLike, alpha: ArrayLike) -> np.ndarray:
    """What a Dirichlet(alpha) prior becomes after these category counts."""
    same_entries(counts, alpha)
    same_order(counts, alpha)
    counts, alpha = as_counts(counts, "counts"), as_points(alpha, "alpha")
    if not np.all((alpha > 0) & (alpha < 1e150)):
        raise ValueError("alpha must be above 0, and not NaN or huge")
    if counts.ndim == 0 or counts.shape[-1] < 2:
        raise ValueError("counts must list 2 or more categories in each row")
    if alpha.ndim and alpha.shape[-1] != counts.shape[-1]:
        raise ValueError("alpha must be one number, or one for each category")
    return alpha + counts


__test__ = {
    "formula": """
        >>> k, n, a, b = 7, 10, 2, 2
        >>> print(a + k, b + n - k)
        9 5
        >>> print(*beta_posterior(k, n, a, b))
        9.0 5.0
    """,
    "coin": """
        >>> from snippets.estimation.likelihood import COIN
        >>> for prior in [(2, 2), (20, 20)]:
        ...     a, b = prior[0] + COIN.count(1), prior[1] + COIN.count(0)
        ...     mean = a / (a + b)
        ...     print(f"Beta{prior} -> Beta({a:g}, {b:g}), mean {mean:.3f}")
        Beta(2, 2) -> Beta(9, 5), mean 0.643
        Beta(20, 20) -> Beta(27, 23), mean 0.540
    """,
    "matches": """
        >>> alpha = np.add([2, 1, 2], [6, 0, 3])
        >>> print(alpha)
        [8 1 5]
        >>> print("win, draw, loss:", (alpha / alpha.sum()).round(3))
        win, draw, loss: [0.571 0.071 0.357]
    """,
    "conflict": """
        >>> from snippets.bayesian.posterior_predictive import (
        ...     beta_binomial_distribution,
        ... )
        >>> sizes = np.array([50, 1])  # Beta(50, 50) and Beta(1, 1)
        >>> a, b = sizes + 20, sizes
        >>> means = a / (a + b)
        >>> evidence = [
        ...     beta_binomial_distribution(20, s, s)[20] for s in sizes
        ... ]
        >>> weights = np.array([0.99, 0.01]) * evidence
        >>> weights /= weights.sum()
        >>> print(f"beta: mean {means[0]:.3f}, evidence {evidence[0]:.1e}")
        beta: mean 0.583, evidence 4.7e-06
        >>> print(f"mixture: mean {weights @ means:.3f},", weights.round(3))
        mixture: mean 0.951, [0.01 0.99]
    """,
    "rate_or_scale": """
        >>> from scipy import stats
        >>> print(f"second argument: mean {stats.gamma(14, 5).mean():.1f}")
        second argument: mean 19.0
        >>> print(f"scale = rate: mean {stats.gamma(14, scale=5).mean():.1f}")
        scale = rate: mean 70.0
        >>> right = stats.gamma(14, scale=1 / 5)
        >>> print(f"scale = 1/rate: mean {right.mean():.1f}")
        scale = 1/rate: mean 2.8
    """,
    "two_designs": """
        >>> from snippets.bayesian.posterior_predictive import (
        ...     beta_binomial_distribution,
        ... )
        >>> a, b = [13, 21], [89, 81]
        >>> rng = np.random.default_rng(0)
        >>> old, new = rng.beta(a, b, size=(100_000, 2)).T
        >>> chance = np.mean(new > old)
        >>> error = np.sqrt(chance * (1 - chance) / len(new))
        >>> print(f"simulated: {chance:.4f} ± {error:.4f}")
        simulated: 0.9363 ± 0.0008
        >>> below = beta_binomial_distribution(101, a[1], b[1])
        >>> print(f"exact: {below[13:].sum():.4f}")
        exact: 0.9365
    """,
    "horse_kicks": """
        >>> from snippets.data.counts import HORSE_KICKS
        >>> years, deaths = HORSE_KICKS.sum(), HORSE_KICKS @ np.arange(5)
        >>> for prior_a, prior_b in [(1, 1), (5, 1)]:
        ...     a, b = prior_a + deaths, prior_b + years
        ...     mean, sd = a / b, np.sqrt(a) / b
        ...     print(f"Gamma({a}, {b}): mean {mean:.3f}, sd {sd:.3f}")
        Gamma(123, 201): mean 0.612, sd 0.055
        Gamma(127, 201): mean 0.632, sd 0.056
    """,
}
