"""The geometric and negative binomial distributions: waits for successes."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import gammaln, xlog1py

from snippets.checks import as_points, same_entries


def negative_binomial_logpmf(
    failures: ArrayLike, r: ArrayLike, p: ArrayLike
) -> np.ndarray:
    """log(C(f + r - 1, f) p^r (1 - p)^f): f failures before success r."""
    same_entries(failures, r, p)
    f, r, p = (as_points(v, "failures, r or p") for v in (failures, r, p))
    if not np.all(f == f.round().clip(0, 1e9)):
        raise ValueError("failures must be whole, and from 0 to 1e9")
    if not np.all((r > 0) & (r <= 1e9) & (p > 0) & (p <= 1)):
        raise ValueError("r must be in (0, 1e9], and p in (0, 1]")
    ways = gammaln(f + r) - gammaln(r) - gammaln(f + 1)
    return ways + r * np.log(p) + xlog1py(f, -p)


__test__ = {
    "six": """
        >>> p = 1 / 6
        >>> print(f"on roll 3: {(1 - p) ** 2 * p:.3f}")
        on roll 3: 0.116
        >>> for k in [4, 6, 20]:
        ...     print(f"within {k} rolls: {1 - (1 - p) ** k:.3f}")
        within 4 rolls: 0.518
        within 6 rolls: 0.665
        within 20 rolls: 0.974
    """,
    "faces": """
        >>> mean = sum(6 / unseen for unseen in range(1, 7))
        >>> rolls = np.random.default_rng(0).integers(6, size=(5000, 120))
        >>> firsts = [np.argmax(rolls == face, axis=1) for face in range(6)]
        >>> waits = np.max(firsts, axis=0) + 1
        >>> error = waits.std() / len(waits) ** 0.5
        >>> print(f"{mean:.1f}; simulated {waits.mean():.2f} ± {error:.2f}")
        14.7; simulated 14.70 ± 0.09
    """,
    "formula": """
        >>> k, p = 3, 1 / 6
        >>> print(f"{(1 - p) ** (k - 1) * p:.4f}")
        0.1157
        >>> print(f"{np.exp(negative_binomial_logpmf(k - 1, 1, p)):.4f}")
        0.1157
    """,
    "conventions": """
        >>> from scipy.stats import geom, nbinom
        >>> for wait in [geom(p=1 / 6), nbinom(n=1, p=1 / 6)]:
        ...     print(f"from {wait.support()[0]}, with mean {wait.mean():.0f}")
        from 1, with mean 6
        from 0, with mean 5
    """,
    "overdue": """
        >>> waits = np.random.default_rng(0).geometric(1 / 6, size=100_000)
        >>> left = waits[waits > 10] - 10
        >>> error = left.std() / len(left) ** 0.5
        >>> print(f"rolls still to go: {left.mean():.2f} ± {error:.2f}")
        rolls still to go: 6.02 ± 0.04
    """,
}
