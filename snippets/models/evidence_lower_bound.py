"""The evidence lower bound: summed, sampled, in closed form and maximised."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import (
    as_array,
    as_distribution,
    as_points,
    same_entries,
    same_labels,
    same_order,
)
from snippets.distributions.multivariate_gaussian import (
    multivariate_gaussian_logpdf,
    sample_multivariate_gaussian,
)
from snippets.divergences.kl_divergence import gaussian_kl
from snippets.probability.monte_carlo import monte_carlo_mean

# The readings x, the matrix W and the variance of the noise.
ONE_CLOCK = [1.5], [[1.0]], 0.5
TWO_CLOCKS = [1.5], [[1.0, -1.0]], 0.1


def discrete_elbo(log_joint: ArrayLike, q: ArrayLike) -> np.ndarray:
    """E_q[log p(x, z) - log q(z)] in nats, with z along the last axis."""
    same_entries(log_joint, q)
    same_order(log_joint, q)
    log_p, q = as_points(log_joint, "log_joint"), as_distribution(q, "q")
    if log_p.shape[-1:] != q.shape[-1:] or not log_p.max() < np.inf:
        raise ValueError("log_joint needs a log, not inf, for each q")
    log_q = np.log(np.where(q > 0, q, 1))
    return np.sum(q * np.where(q > 0, log_p - log_q, 0), axis=-1)


def sampled_elbo(
    log_joint: Callable[[np.ndarray], ArrayLike],
    mean: ArrayLike,
    cov: ArrayLike,
    size: int,
    rng: np.random.Generator | int,
) -> tuple[np.ndarray, np.ndarray]:
    """The ELBO of q = N(mean, cov) in any model, and its standard error."""
    z = sample_multivariate_gaussian(mean, cov, size, rng)
    log_q = multivariate_gaussian_logpdf(z, mean, cov)
    log_p = as_array(log_joint(z), "log_joint(z)").squeeze()
    if log_p.shape != log_q.shape:
        raise ValueError("log_joint(z) needs one value for each row of z")
    return monte_carlo_mean(log_p - log_q)


def linear_gaussian_elbo(
    x: ArrayLike, w: ArrayLike, noise: float, mean: ArrayLike, cov: ArrayLike
) -> float:
    """The ELBO of q = N(mean, cov) when z ~ N(0, I), x ~ N(w z, noise I)."""
    same_labels(w, mean, cov)
    x, w = _linear_model(x, w, noise := float(noise))
    kl = gaussian_kl(mean, cov, np.zeros(w.shape[1]), np.eye(w.shape[1]))
    errors = x - w @ np.asarray(mean, float).ravel()
    squares = errors @ errors + np.sum(w @ np.array(cov, float, ndmin=2) * w)
    fit = -(len(x) * np.log(2 * np.pi * noise) + squares / noise) / 2
    return float(fit - kl)


def fit_mean_field(
    x: ArrayLike,
    w: ArrayLike,
    noise: float,
    *,
    tol: float = 1e-12,
    max_sweeps: int = 10_000,
) -> tuple[np.ndarray, np.ndarray]:
    """The mean and diagonal cov that maximise the linear Gaussian ELBO."""
    x, w = _linear_model(x, w, noise)
    precision, pull = np.eye(w.shape[1]) + w.T @ w / noise, w.T @ x / noise
    mean, sd = np.zeros_like(pull), precision.diagonal() ** -0.5
    # Along a flat ridge, a tiny gradient can be far from the top.
    if np.linalg.eigvalsh(sd[:, None] * precision * sd)[0] < 1e-6:
        raise ValueError("w has columns too alike; centre them, or drop some")
    for _ in range(max_sweeps):
        for j, row in enumerate(precision):
            mean[j] += (pull[j] - row @ mean) / row[j]
        gradient = pull - precision @ mean
        if abs(sd * gradient).max() <= tol * abs(sd * pull).max():
            return mean, np.diag(sd**2)
    raise ValueError("the ascent did not converge; raise max_sweeps or tol")


def _linear_model(
    x: ArrayLike, w: ArrayLike, noise: float
) -> tuple[np.ndarray, np.ndarray]:
    """The readings as a vector, and the matrix with a row for each."""
    same_labels(x, w, axes=0)
    x, w = as_array(x, "x"), as_array(w, "w", ndim=2)
    if x.shape not in [(len(w),), (len(w), 1)] or not 0 < noise < np.inf:
        raise ValueError("pass one x for each row of w, and noise above 0")
    return x.ravel(), w


__test__ = {
    "formula": """
        >>> joint, q = np.array([0.18, 0.06]), np.array([0.6, 0.4])
        >>> bound = np.sum(q * (np.log(joint) - np.log(q)))
        >>> print(f"{bound:.4f} {discrete_elbo(np.log(joint), q):.4f}")
        -1.4812 -1.4812
    """,
    "clock": """
        >>> for m, v in [(0, 1), (1.5, 0.5), (1, 1 / 3)]:
        ...     fit = -np.log(np.pi) / 2 - (1.5 - m) ** 2 - v
        ...     bound = fit - (m**2 + v - 1 - np.log(v)) / 2
        ...     # The divergence from N(m, v) to the posterior, N(1, 1/3).
        ...     gap = (3 * (m - 1) ** 2 + 3 * v - 1 - np.log(3 * v)) / 2
        ...     print(f"{bound:.3f} + {gap:.3f} = {bound + gap:.3f}")
        -3.822 + 1.951 = -1.872
        -2.294 + 0.422 = -1.872
        -1.872 + 0.000 = -1.872
        >>> from statistics import NormalDist
        >>> evidence = NormalDist(0, np.sqrt(3 / 2)).pdf(1.5)
        >>> print(f"log evidence: {np.log(evidence):.3f}")
        log evidence: -1.872
    """,
    "two_clocks": """
        >>> mean, cov = fit_mean_field(*TWO_CLOCKS)
        >>> x, w, noise = map(np.array, TWO_CLOCKS)
        >>> exact_cov = np.linalg.inv(np.eye(2) + w.T @ w / noise)
        >>> exact_mean = exact_cov @ w.T @ x / noise
        >>> print("mean field:", mean.round(3), cov.diagonal().round(3))
        mean field: [ 0.714 -0.714] [0.091 0.091]
        >>> print("exact:", exact_mean.round(3), exact_cov.diagonal().round(3))
        exact: [ 0.714 -0.714] [0.524 0.524]
    """,
    "sampled": """
        >>> m, v = 1.5, 0.5
        >>> epsilon = np.random.default_rng(0).standard_normal(10_000)
        >>> z = m + np.sqrt(v) * epsilon
        >>> fit = -np.log(np.pi) / 2 - (1.5 - z) ** 2
        >>> bounds = fit - (m**2 + v - 1 - np.log(v)) / 2
        >>> error = bounds.std(ddof=1) / np.sqrt(len(bounds))
        >>> print(f"{bounds.mean():.3f} ± {error:.3f}")
        -2.292 ± 0.007
    """,
    "positive": """
        >>> m, v = 1, 1 / 3  # q is the posterior
        >>> for unit, size in [("seconds", 1), ("minutes", 60)]:
        ...     noise, square = 0.5 / size**2, ((1.5 - m) ** 2 + v) / size**2
        ...     fit = -(np.log(2 * np.pi * noise) + square / noise) / 2
        ...     print(f"{unit}: {fit - (m**2 + v - 1 - np.log(v)) / 2:.3f}")
        seconds: -1.872
        minutes: 2.223
    """,
    "ranking": """
        >>> from statistics import NormalDist
        >>> for noise in [0.1, 1.0]:
        ...     evidence = np.log(NormalDist(0, np.sqrt(2 + noise)).pdf(1.5))
        ...     precision = np.eye(2) + np.outer([1, -1], [1, -1]) / noise
        ...     ratio = precision.diagonal().prod() / np.linalg.det(precision)
        ...     bound = evidence - np.log(ratio) / 2
        ...     print(f"noise {noise}: ELBO {bound:.3f}, exact {evidence:.3f}")
        noise 0.1: ELBO -2.701, exact -1.826
        noise 1.0: ELBO -1.987, exact -1.843
    """,
    "hard_labels": """
        >>> from statistics import NormalDist
        >>> log_joint = np.log([NormalDist(m).pdf(2.5) / 2 for m in [2, 4]])
        >>> evidence = np.logaddexp(*log_joint)
        >>> posterior = np.exp(log_joint - evidence)
        >>> for q in [posterior, [0.5, 0.5], [1, 0]]:
        ...     bound = discrete_elbo(log_joint, q)
        ...     print(f"q = {np.round(q, 3)}: ELBO {bound:.3f} nats")
        q = [0.731 0.269]: ELBO -1.424 nats
        q = [0.5 0.5]: ELBO -1.544 nats
        q = [1 0]: ELBO -1.737 nats
        >>> print(f"log evidence: {evidence:.3f}")
        log evidence: -1.424
    """,
}
