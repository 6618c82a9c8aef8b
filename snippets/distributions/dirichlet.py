"""The Dirichlet distribution: a density over probability vectors."""

import math

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import (
    as_distribution,
    as_points,
    same_entries,
    same_order,
)


def dirichlet_logpdf(x: ArrayLike, alpha: ArrayLike) -> np.ndarray:
    """log(Gamma(sum alpha) prod x^(alpha - 1) / Gamma(alpha)), by rows."""
    same_entries(x, alpha)
    same_order(x, alpha)
    x, alpha = as_distribution(x, "x"), as_points(alpha, "alpha")
    if x.shape[-1:] != alpha.shape[-1:]:
        raise ValueError("alpha needs one entry for each outcome in x")
    if not 0 < alpha.min() <= alpha.max() <= 1e9:
        raise ValueError("alpha must be above 0, and at most 1e9")
    log_gamma = np.vectorize(math.lgamma)
    constant = log_gamma(alpha.sum(axis=-1)) - log_gamma(alpha).sum(axis=-1)
    with np.errstate(all="ignore"):  # log 0 is -inf, but 0^0 is 1
        powers = np.vecdot(alpha - 1, np.log(np.where(alpha == 1, 1, x)))
    if np.isnan(powers).any():
        raise ValueError("the density has no limit at x; move x off the edge")
    return constant + powers


__test__ = {
    "articles": """
        >>> mixes = [[0.5, 0.25, 0.25], [0.6, 0.2, 0.2], [0.1, 0.1, 0.8]]
        >>> density = np.exp(dirichlet_logpdf(mixes, [4, 2, 2]))
        >>> print(density.round(2))
        [6.56 7.26 0.07]
    """,
    "by_gammas": """
        >>> from snippets.probability.monte_carlo import monte_carlo_mean
        >>> rng = np.random.default_rng(0)
        >>> gammas = rng.gamma([4, 2, 2], size=(20_000, 3))
        >>> draws = gammas / gammas.sum(axis=1, keepdims=True)
        >>> means, errors = monte_carlo_mean(draws)
        >>> print(means.round(3), "±", errors.round(3))
        [0.5   0.249 0.251] ± [0.001 0.001 0.001]
    """,
    "sparse": """
        >>> from snippets.probability.monte_carlo import monte_carlo_mean
        >>> rng = np.random.default_rng(0)
        >>> for alpha in [0.01, 0.1, 1, 100]:
        ...     draws = rng.dirichlet([alpha] * 10, size=5000)
        ...     top, error = monte_carlo_mean(draws.max(axis=1))
        ...     print(f"alpha {alpha:4}: top share {top:.4f} ± {error:.4f}")
        alpha 0.01: top share 0.9435 ± 0.0017
        alpha  0.1: top share 0.6682 ± 0.0027
        alpha    1: top share 0.2939 ± 0.0011
        alpha  100: top share 0.1159 ± 0.0001
    """,
    "uniforms": """
        >>> from snippets.probability.monte_carlo import monte_carlo_mean
        >>> rng = np.random.default_rng(0)
        >>> u = rng.random((200_000, 3))
        >>> for name, draws in [
        ...     ("rescaled uniforms", u / u.sum(axis=1, keepdims=True)),
        ...     ("Dirichlet(1, 1, 1)", rng.dirichlet([1, 1, 1], 200_000)),
        ... ]:
        ...     share, error = monte_carlo_mean(draws[:, 0] > 0.5)
        ...     print(f"{name}: {share:.3f} ± {error:.3f}")
        rescaled uniforms: 0.168 ± 0.001
        Dirichlet(1, 1, 1): 0.252 ± 0.001
    """,
    "same_topic": """
        >>> from snippets.probability.monte_carlo import monte_carlo_mean
        >>> rng = np.random.default_rng(0)
        >>> for alpha in [0.01, 0.1, 1]:
        ...     draws = rng.dirichlet([alpha] * 10, size=20_000)
        ...     mean, error = monte_carlo_mean((draws**2).sum(axis=1))
        ...     exact = (alpha + 1) / (10 * alpha + 1)
        ...     print(f"{alpha:4}: {mean:.4f} ± {error:.4f} ({exact:.4f})")
        0.01: 0.9208 ± 0.0011 (0.9182)
         0.1: 0.5473 ± 0.0014 (0.5500)
           1: 0.1821 ± 0.0003 (0.1818)
    """,
    "formula": """
        >>> x, alpha = np.array([0.5, 0.25, 0.25]), np.array([4, 2, 2])
        >>> scale = math.gamma(sum(alpha)) / math.prod(map(math.gamma, alpha))
        >>> density = scale * np.prod(x ** (alpha - 1))
        >>> print(f"{density:.4f} {np.exp(dirichlet_logpdf(x, alpha)):.4f}")
        6.5625 6.5625
    """,
}
