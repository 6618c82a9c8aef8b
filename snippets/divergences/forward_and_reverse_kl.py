"""Fitting one Gaussian by each direction of the KL divergence."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import (
    as_array,
    as_distribution,
    as_nonnegative,
    same_labels,
    same_order,
)
from snippets.distributions.gaussian import gaussian_logpdf

WEIGHTS = np.array([0.7, 0.3])
MEANS = np.array([-3.0, 3.0])
VARIANCES = np.array([1.0, 0.09])


def fit_forward_kl(
    weights: ArrayLike, means: ArrayLike, variances: ArrayLike
) -> tuple[float, float]:
    """Mean and variance of the Gaussian q with least KL(mixture || q)."""
    same_labels(weights, means, variances, axes=0)
    same_order(weights, means, variances)
    weights = as_distribution(weights, "weights")
    means = as_array(means, "means").ravel()
    variances = as_nonnegative(variances, "variances").ravel()
    if not weights.shape == means.shape == variances.shape:
        raise ValueError("weights, means and variances need the same length")
    mean = weights @ means
    return float(mean), float(weights @ (variances + (means - mean) ** 2))


def fit_reverse_kl(
    log_p: Callable[[np.ndarray], ArrayLike], mean: float, variance: float
) -> tuple[float, float]:
    """Move N(mean, variance) downhill until KL(q || p) is stationary.

    log_p takes an array, is smooth, and may be off by a constant.
    """
    if not variance > 0:
        raise ValueError("variance must be above 0")
    mean, sd = float(mean), float(variance) ** 0.5
    u, du = np.linspace(-8, 8, 4001, retstep=True)
    mass = np.exp(-(u**2) / 2) / np.sqrt(2 * np.pi) * du
    for _ in range(1000):
        logs = np.asarray(log_p(mean + sd * u), dtype=float).ravel()
        if logs.shape != u.shape or not abs(logs).max() < 1e150:
            raise ValueError("log_p must return one finite value for each x")
        terms = np.array([u, u**2 - 1]) * mass * (logs - mass @ logs)
        pull, stretch = terms.sum(axis=1) + [0, 1]
        if max(abs(pull), abs(stretch)) < 1e-8:
            # Half of the grid should give the same sums.
            if abs(2 * terms[:, ::2].sum(axis=1) + [0, 1]).max() > 1e-6:
                raise ValueError("log_p is too rough for the grid; smooth it")
            return mean, sd**2
        mean += float(sd * pull / max(1, 1 - stretch) / 2)
        sd *= float(np.exp(np.tanh(stretch) / 4))
    raise ValueError("the fit did not converge; try another mean and variance")


def cyclists_logpdf(x: ArrayLike, means: ArrayLike = MEANS) -> np.ndarray:
    """The log density of the cyclists' positions, given the paths' means."""
    left, right = (
        np.log(weight) + gaussian_logpdf(x, mean, variance)
        for weight, mean, variance in np.c_[WEIGHTS, means, VARIANCES]
    )
    return np.logaddexp(left, right)


def cyclists_kls(
    mean: float, variance: float, means: ArrayLike = MEANS
) -> tuple[float, float]:
    """KL(p || q) and KL(q || p) for a Gaussian q, summed on a fine grid."""
    x, dx = np.linspace(-30, 30, 6001, retstep=True)
    log_p = cyclists_logpdf(x, means)
    log_q = gaussian_logpdf(x, mean, variance)
    p, q = np.exp(log_p) * dx, np.exp(log_q) * dx
    if not np.allclose([p.sum(), q.sum()], 1, rtol=1e-7):
        raise ValueError("p and q must fit a grid from -30 to 30 in 0.01s")
    return p @ (log_p - log_q), q @ (log_q - log_p)


__test__ = {
    "fits": """
        >>> forward = fit_forward_kl(WEIGHTS, MEANS, VARIANCES)
        >>> reverse = fit_reverse_kl(cyclists_logpdf, mean=-1, variance=1)
        >>> for name, (m, v) in [("forward", forward), ("reverse", reverse)]:
        ...     print(f"{name}: mean {m:.2f}, sd {v**0.5:.2f}")
        ...     print("  KL(p||q) %.3f, KL(q||p) %.3f" % cyclists_kls(m, v))
        forward: mean -1.20, sd 2.88
          KL(p||q) 0.808, KL(q||p) 2.549
        reverse: mean -3.00, sd 1.00
          KL(p||q) 5.013, KL(q||p) 0.357
    """,
    "peaks": """
        >>> for mean, variance in zip(MEANS, VARIANCES):
        ...     height = np.exp(cyclists_logpdf(mean))
        ...     _, kl = cyclists_kls(mean, variance)
        ...     print(f"peak of height {height:.3f}: reverse KL {kl:.3f}")
        peak of height 0.279: reverse KL 0.357
        peak of height 0.399: reverse KL 1.204
    """,
    "starts": """
        >>> for start in [(-1, 1), (3, 0.25), (0, 25)]:
        ...     mean, variance = fit_reverse_kl(cyclists_logpdf, *start)
        ...     _, kl = cyclists_kls(mean, variance)
        ...     print(f"{start}: mean {mean:.2f}, reverse KL {kl:.3f}")
        (-1, 1): mean -3.00, reverse KL 0.357
        (3, 0.25): mean 3.00, reverse KL 1.204
        (0, 25): mean -3.00, reverse KL 0.357
    """,
    "argument_order": """
        >>> def kl_div(input, target):
        ...     return np.sum(target * (np.log(target) - input))
        >>> p, q = np.array([0.7, 0.3]), np.array([0.99, 0.01])
        >>> print(f"(log q, p): {kl_div(np.log(q), p):.3f}, forward")
        (log q, p): 0.778, forward
        >>> print(f"(log p, q): {kl_div(np.log(p), q):.3f}, reverse")
        (log p, q): 0.309, reverse
        >>> print(f"(q, p): {kl_div(q, p):.3f}, nonsense")
        (q, p): -1.307, nonsense
    """,
    "heavy_tails": """
        >>> def log_student(x):
        ...     return -2 * np.log1p(x**2 / 3)
        >>> mean, variance = fit_reverse_kl(log_student, mean=1, variance=1)
        >>> print(f"variance {variance:.3f}")
        variance 1.588
    """,
    "formula": """
        >>> mean = WEIGHTS @ MEANS
        >>> variance = WEIGHTS @ (VARIANCES + (MEANS - mean) ** 2)
        >>> print(f"{mean:.3f} {variance:.3f}")
        -1.200 8.287
        >>> print("%.3f %.3f" % fit_forward_kl(WEIGHTS, MEANS, VARIANCES))
        -1.200 8.287
    """,
}
