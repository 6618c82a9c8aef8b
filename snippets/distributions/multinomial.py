"""The multinomial distribution: counts of each outcome in n trials."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import gammaln, xlogy

from snippets.checks import (
    as_counts,
    as_distribution,
    same_entries,
    same_order,
)

SUPPORT = np.array([0.5, 0.3, 0.2])


def multinomial_logpmf(counts: ArrayLike, p: ArrayLike) -> np.ndarray:
    """log(n! prod p^c / c!), for the counts c along the last axis."""
    same_entries(counts, p)
    same_order(counts, p)
    c, p = as_counts(counts, "counts", most=1e9), as_distribution(p, "p")
    if c.shape[-1:] != p.shape[-1:]:
        raise ValueError("counts and p must list the same number of outcomes")
    ways = gammaln(c.sum(axis=-1) + 1) - gammaln(c + 1).sum(axis=-1)
    return ways + xlogy(c, p).sum(axis=-1)


__test__ = {
    "poll": """
        >>> polls = [[5, 3, 2], [3, 5, 2], [10, 0, 0]]
        >>> chances = np.exp(multinomial_logpmf(polls, SUPPORT))
        >>> print(chances.round(5))
        [0.08505 0.03062 0.00098]
    """,
    "moments": """
        >>> from snippets.probability.monte_carlo import monte_carlo_mean
        >>> exact = 10 * (np.diag(SUPPORT) - np.outer(SUPPORT, SUPPORT))
        >>> print(exact.round(2))
        [[ 2.5 -1.5 -1. ]
         [-1.5  2.1 -0.6]
         [-1.  -0.6  1.6]]
        >>> rng = np.random.default_rng(0)
        >>> gaps = rng.multinomial(10, SUPPORT, size=50_000) - 10 * SUPPORT
        >>> mean, error = monte_carlo_mean(gaps[:, 0] * gaps[:, 1])
        >>> print(f"simulated Cov(A, B): {mean:.3f} ± {error:.3f}")
        simulated Cov(A, B): -1.504 ± 0.012
    """,
    "lead": """
        >>> cov = (np.diag(SUPPORT) - np.outer(SUPPORT, SUPPORT)) / 1000
        >>> wrong = np.sqrt(cov[0, 0] + cov[1, 1])
        >>> right = np.sqrt(cov[0, 0] + cov[1, 1] - 2 * cov[0, 1])
        >>> print(f"as if independent: {100 * wrong:.2f} points")
        as if independent: 2.14 points
        >>> print(f"with covariance:   {100 * right:.2f} points")
        with covariance:   2.76 points
    """,
    "sequence": """
        >>> from math import factorial, prod
        >>> for counts in [[10, 0, 0], [5, 3, 2]]:
        ...     one = np.prod(SUPPORT**counts)
        ...     every = one * factorial(10) / prod(map(factorial, counts))
        ...     print(f"{counts}: one order {one:.6f}, any order {every:.6f}")
        [10, 0, 0]: one order 0.000977, any order 0.000977
        [5, 3, 2]: one order 0.000034, any order 0.085050
    """,
    "upset": """
        >>> def wrong_winner(n):
        ...     a, b = np.indices((n + 1, n + 1)).reshape(2, -1)
        ...     polls = np.column_stack([a, b, n - a - b])[a + b <= n]
        ...     upsets = polls[polls[:, 0] <= polls[:, 1:].max(axis=1)]
        ...     return np.exp(multinomial_logpmf(upsets, SUPPORT)).sum()
        >>> for n in [10, 30, 100]:
        ...     print(f"{n:3} voters: {wrong_winner(n):.3f}")
         10 voters: 0.342
         30 voters: 0.137
        100 voters: 0.013
    """,
    "formula": """
        >>> import math
        >>> c, p = [5, 3, 2], SUPPORT
        >>> ways = math.factorial(sum(c)) / math.prod(map(math.factorial, c))
        >>> chance = ways * np.prod(p**c)
        >>> print(f"{chance:.5f} {np.exp(multinomial_logpmf(c, p)):.5f}")
        0.08505 0.08505
    """,
}
