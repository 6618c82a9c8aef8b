"""The posterior of a parameter, computed on a grid."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import (
    as_array,
    as_distribution,
    as_points,
    same_entries,
    same_length,
    same_order,
)
from snippets.numerics import log_probabilities, log_sum

BIASES = (np.arange(1000) + 0.5) / 1000


def grid_posterior(
    prior: ArrayLike, log_likelihood: ArrayLike
) -> tuple[np.ndarray, np.ndarray]:
    """The posterior probability of each grid point, and the log evidence."""
    same_entries(prior, log_likelihood)
    same_order(prior, log_likelihood)
    prior = as_distribution(prior, "prior")
    logs = as_points(log_likelihood, "log_likelihood")
    same_length(prior=prior, log_likelihood=logs)
    logs = np.where(prior > 0, logs, -np.inf)
    top = logs.max(axis=-1, keepdims=True)
    if not np.isfinite(top).all():
        raise ValueError("log_likelihood is inf, or the prior bars the data")
    log_joint = log_probabilities(prior) + (logs - top)
    log_total = log_sum(log_joint)
    return np.exp(log_joint - log_total[..., None]), log_total + top[..., 0]


def grid_credible_interval(
    grid: ArrayLike, posterior: ArrayLike, *, level: float = 0.95
) -> tuple[float, float]:
    """The grid points that leave at most (1 - level) / 2 in each tail."""
    same_entries(grid, posterior)
    same_order(grid, posterior)
    grid = as_array(grid, "grid", ndim=1)
    p = as_distribution(posterior, "posterior")
    if p.shape != grid.shape or (grid[1:] <= grid[:-1]).any():
        raise ValueError("grid must be increasing, one point per probability")
    if not 0 <= level <= 1:
        raise ValueError("level must be from 0 to 1, such as 0.95")
    tail = (1 - level) / 2
    low = grid[np.argmax(p.cumsum() > tail)]
    high = grid[::-1][np.argmax(p[::-1].cumsum() > tail)]
    return float(min(low, high)), float(max(low, high))


__test__ = {
    "formula": """
        >>> biases, prior = np.array([0.25, 0.5, 0.75]), [0.3, 0.4, 0.3]
        >>> likelihood = biases**7 * (1 - biases) ** 3
        >>> print((prior * likelihood / np.sum(prior * likelihood)).round(3))
        [0.008 0.381 0.611]
        >>> print(grid_posterior(prior, np.log(likelihood))[0].round(3))
        [0.008 0.381 0.611]
    """,
    "three_coins": """
        >>> biases, prior = np.array([0.25, 0.5, 0.75]), [0.3, 0.4, 0.3]
        >>> likelihood = biases**7 * (1 - biases) ** 3
        >>> evidence = np.sum(prior * likelihood)
        >>> posterior = prior * likelihood / evidence
        >>> print(posterior.round(3), f"evidence {evidence:.6f}")
        [0.008 0.381 0.611] evidence 0.001024
    """,
    "fine_grid": """
        >>> from snippets.estimation.likelihood import COIN
        >>> prior = BIASES * (1 - BIASES)
        >>> prior /= prior.sum()
        >>> k, n = sum(COIN), len(COIN)
        >>> likelihood = BIASES**k * (1 - BIASES) ** (n - k)
        >>> evidence = np.sum(prior * likelihood)
        >>> posterior = prior * likelihood / evidence
        >>> print(f"mean: {posterior @ BIASES:.3f}")
        mean: 0.643
        >>> print(f"P(bias > 0.5): {posterior[BIASES > 0.5].sum():.3f}")
        P(bias > 0.5): 0.867
        >>> ends = np.searchsorted(posterior.cumsum(), [0.025, 0.975])
        >>> print("95% interval:", BIASES[ends])
        95% interval: [0.3855 0.8615]
        >>> print(f"evidence: {evidence:.6f}")
        evidence: 0.000932
    """,
    "one_at_a_time": """
        >>> from snippets.estimation.likelihood import COIN
        >>> belief = BIASES * (1 - BIASES)
        >>> belief /= belief.sum()
        >>> evidence = 1.0
        >>> for toss in COIN:
        ...     chance = BIASES if toss else 1 - BIASES
        ...     forecast = belief @ chance
        ...     belief = belief * chance / forecast
        ...     evidence *= forecast
        >>> print(f"mean {belief @ BIASES:.3f}, evidence {evidence:.6f}")
        mean 0.643, evidence 0.000932
    """,
    "widens": """
        >>> prior = (1 - BIASES) ** 9  # Beta(1, 10)
        >>> success, failure = prior * BIASES, prior * (1 - BIASES)
        >>> beliefs = {"prior": prior, "success": success, "failure": failure}
        >>> spread = {}
        >>> for name, weights in beliefs.items():
        ...     p = weights / weights.sum()
        ...     spread[name] = p @ (BIASES - p @ BIASES) ** 2
        ...     print(f"{name}: variance {spread[name]:.5f}")
        prior: variance 0.00689
        success: variance 0.01068
        failure: variance 0.00588
    """,
    "underflow": """
        >>> print((BIASES**1400 * (1 - BIASES) ** 600).max())
        0.0
        >>> logs = 1400 * np.log(BIASES) + 600 * np.log1p(-BIASES)
        >>> weights = np.exp(logs - logs.max())  # the prior is flat
        >>> below = weights.cumsum() / weights.sum()
        >>> print("95% interval:", BIASES[below.searchsorted([0.025, 0.975])])
        95% interval: [0.6795 0.7195]
    """,
    "coarse_grid": """
        >>> biases = np.array([0.25, 0.5, 0.75])
        >>> logs = 1400 * np.log(biases) + 600 * np.log1p(-biases)
        >>> weights = [0.3, 0.4, 0.3] * np.exp(logs - logs.max())
        >>> print((weights / weights.sum()).round(6))
        [0. 0. 1.]
    """,
    "taxis": """
        >>> fleet = np.arange(1, 101)
        >>> logs = np.where(fleet >= 6, -4 * np.log(fleet), -np.inf)
        >>> posterior, _ = grid_posterior(np.full(100, 0.01), logs)
        >>> print(f"P(N = 6) = {posterior[5]:.3f}")
        P(N = 6) = 0.391
        >>> print(f"mean {posterior @ fleet:.2f}")
        mean 8.29
        >>> print(grid_credible_interval(fleet, posterior))
        (6.0, 19.0)
    """,
}
