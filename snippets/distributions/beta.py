"""The beta distribution: a density over probabilities."""

import math

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_array, as_points, as_probability, same_entries


def beta_logpdf(x: ArrayLike, a: ArrayLike, b: ArrayLike) -> np.ndarray:
    """log(x^(a - 1) (1 - x)^(b - 1) / B(a, b)), for x in [0, 1]."""
    same_entries(x, a, b)
    x = as_probability(x, "x")
    a, b = as_points(a, "a"), as_points(b, "b")
    if not np.all((a > 0) & (a <= 1e9) & (b > 0) & (b <= 1e9)):
        raise ValueError("a and b must be above 0, and at most 1e9")
    log_gamma = np.vectorize(math.lgamma)
    log_beta = log_gamma(a) + log_gamma(b) - log_gamma(a + b)
    with np.errstate(divide="ignore"):  # log 0 is -inf, but 0^0 is 1
        left = (a - 1) * np.log(np.where(a == 1, 1, x))
        right = (b - 1) * np.log1p(np.where(b == 1, 0, -x))
    return left + right - log_beta


def beta_mode(a: ArrayLike, b: ArrayLike) -> np.ndarray:
    """The peak of a beta density whose parameters are both above 1."""
    same_entries(a, b)
    a, b = as_array(a, "a"), as_array(b, "b")
    if min(a.min(), b.min()) <= 1:
        raise ValueError("a or b is at most 1: no peak inside; use the mean")
    return (a - 1) / (a + b - 2)


__test__ = {
    "seller": """
        >>> a, b = 8, 2
        >>> print(f"mean {a / (a + b):.3f}, mode {beta_mode(a, b):.3f}")
        mean 0.800, mode 0.875
        >>> density = np.exp(beta_logpdf([0.5, 0.8, 0.875], a, b))
        >>> print(density.round(3))
        [0.281 3.02  3.534]
    """,
    "false_mode": """
        >>> a, b = 0.5, 0.5
        >>> print("the formula says", (a - 1) / (a + b - 2))
        the formula says 0.5
        >>> x = np.array([0.01, 0.5, 0.99])
        >>> print((x ** (a - 1) * (1 - x) ** (b - 1) / np.pi).round(2))
        [3.2  0.64 3.2 ]
        >>> beta_mode(a, b)
        Traceback (most recent call last):
        ValueError: a or b is at most 1: no peak inside; use the mean
    """,
    "two_camps": """
        >>> x = [0.25, 0.5, 0.75]
        >>> camps = np.exp([beta_logpdf(x, 10, 30), beta_logpdf(x, 30, 10)])
        >>> print("mixture: ", camps.mean(axis=0).round(2))
        mixture:  [2.89 0.02 2.89]
        >>> spread = 0.25 * 0.75 / 41 + 0.25**2
        >>> a = b = (0.25 / spread - 1) / 2
        >>> print("one beta:", np.exp(beta_logpdf(x, a, b)).round(2))
        one beta: [1.08 1.2  1.08]
    """,
    "two_sellers": """
        >>> import math
        >>> from snippets.probability.monte_carlo import monte_carlo_mean
        >>> rng = np.random.default_rng(0)
        >>> new, old = rng.beta(3, 1, 100_000), rng.beta(91, 11, 100_000)
        >>> share, error = monte_carlo_mean(new > old)
        >>> exact = 1 - math.prod((91 + i) / (102 + i) for i in range(3))
        >>> print(f"{share:.4f} ± {error:.4f}, exact {exact:.4f}")
        0.2892 ± 0.0014, exact 0.2874
    """,
    "formula": """
        >>> x, a, b = 0.8, 8, 2
        >>> area = math.gamma(a) * math.gamma(b) / math.gamma(a + b)
        >>> density = x ** (a - 1) * (1 - x) ** (b - 1) / area
        >>> print(f"{density:.4f} {np.exp(beta_logpdf(x, a, b)):.4f}")
        3.0199 3.0199
    """,
    "london": """
        >>> for x in [0.5, 0.51, 0.52, 0.53, 0.54, 0.55]:
        ...     density = np.exp(beta_logpdf(x, 5218 + 1, 4683 + 1))
        ...     print(f"density at {x:.2f}: {density:7.4f}")
        density at 0.50:  0.0000
        density at 0.51:  0.2555
        density at 0.52: 29.9291
        density at 0.53: 66.6329
        density at 0.54:  2.7765
        density at 0.55:  0.0021
    """,
}
