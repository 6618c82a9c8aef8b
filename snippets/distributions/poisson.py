"""The Poisson distribution: a count of rare, independent events."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import gammaln, xlogy

from snippets.checks import as_counts, as_points, same_entries


def poisson_logpmf(k: ArrayLike, mean: ArrayLike) -> np.ndarray:
    """log(mean^k e^-mean / k!): k events, where `mean` are expected."""
    same_entries(k, mean)
    k, mean = as_counts(k, "k", most=1e9), as_points(mean, "mean")
    if not np.all((mean >= 0) & (mean < np.inf)):
        raise ValueError("mean must be 0 or more, and finite")
    return xlogy(k, mean) - mean - gammaln(k + 1)


__test__ = {
    "lifeboat": """
        >>> import math
        >>> chances = [math.exp(-2)]
        >>> for k in [1, 2, 3]:
        ...     chances.append(chances[-1] * 2 / k)
        >>> print(np.round(chances, 3))
        [0.135 0.271 0.271 0.18 ]
        >>> print(f"four or more: {1 - sum(chances):.3f}")
        four or more: 0.143
    """,
    "kicks": """
        >>> import math
        >>> from snippets.data.counts import HORSE_KICKS
        >>> mean = HORSE_KICKS @ np.arange(5) / 200
        >>> print(f"mean {mean:.2f}, chance of none {math.exp(-mean):.3f}")
        mean 0.61, chance of none 0.543
        >>> for k, years in enumerate(HORSE_KICKS):
        ...     expected = 200 * mean**k * math.exp(-mean) / math.factorial(k)
        ...     print(f"{k} killed: {years:3}, expect {expected:.1f}")
        0 killed: 109, expect 108.7
        1 killed:  65, expect 66.3
        2 killed:  22, expect 20.2
        3 killed:   3, expect 4.1
        4 killed:   1, expect 0.6
    """,
    "formula": """
        >>> import math
        >>> k, mean = 3, 2
        >>> chance = mean**k * math.exp(-mean) / math.factorial(k)
        >>> print(f"{chance:.4f} {np.exp(poisson_logpmf(k, mean)):.4f}")
        0.1804 0.1804
    """,
    "weather": """
        >>> k = np.arange(40)
        >>> steady = np.exp(poisson_logpmf(k, 2))
        >>> mixed = np.exp(poisson_logpmf(k, [[0.5], [3.5]])).mean(axis=0)
        >>> for name, p in [("steady", steady), ("mixed", mixed)]:
        ...     print(f"{name}: variance {p @ (k - 2) ** 2:.2f}")
        ...     print(f"  none {p[0]:.1%}, six or more {p[6:].sum():.1%}")
        steady: variance 2.00
          none 13.5%, six or more 1.7%
        mixed: variance 4.25
          none 31.8%, six or more 7.1%
    """,
}
