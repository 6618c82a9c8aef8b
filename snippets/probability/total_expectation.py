"""The laws of total expectation and total variance."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import (
    as_array,
    as_distribution,
    as_nonnegative,
    same_entries,
    same_length,
    same_order,
)

# Cache hit, cache miss; times are in milliseconds.
SHARES = np.array([0.8, 0.2])
MEANS = np.array([10.0, 60.0])
VARIANCES = np.array([9.0, 100.0])


def variance_decomposition(
    p: ArrayLike, means: ArrayLike, variances: ArrayLike
) -> tuple[np.ndarray, np.ndarray]:
    """The variance within groups and between them; their sum is Var(X)."""
    same_entries(p, means, variances)
    same_order(p, means, variances)
    p, means = as_distribution(p, "p"), as_array(means, "means")
    variances = as_nonnegative(variances, "variances")
    same_length(p=p, means=means, variances=variances)
    overall = np.vecdot(p, means)[..., None]
    return np.vecdot(p, variances), np.vecdot(p, (means - overall) ** 2)


__test__ = {
    "formula": """
        >>> mean = SHARES @ MEANS
        >>> within, between = SHARES @ VARIANCES, SHARES @ (MEANS - mean) ** 2
        >>> print(f"{within:.1f} {between:.1f}")
        27.2 400.0
        >>> within, between = variance_decomposition(SHARES, MEANS, VARIANCES)
        >>> print(f"{within:.1f} {between:.1f}")
        27.2 400.0
    """,
    "cache": """
        >>> mean = SHARES @ MEANS
        >>> within, between = variance_decomposition(SHARES, MEANS, VARIANCES)
        >>> total = within + between
        >>> print(f"mean: {mean:.1f} ms")
        mean: 20.0 ms
        >>> print(f"variance: {within:.1f} + {between:.1f} = {total:.1f} ms²")
        variance: 27.2 + 400.0 = 427.2 ms²
    """,
    "pooling": """
        >>> times = np.array([[9, 11, 9, 11], [59, 61, 59, 61]])
        >>> print("mean of the variances:", times.var(axis=1).mean())
        mean of the variances: 1.0
        >>> print("variance of the means:", times.mean(axis=1).var())
        variance of the means: 625.0
        >>> print("variance of all eight:", times.var())
        variance of all eight: 626.0
    """,
    "unweighted": """
        >>> print(f"plain: {MEANS.mean():.0f}, weighted: {SHARES @ MEANS:.0f}")
        plain: 35, weighted: 20
    """,
    "hit_rate": """
        >>> hits = np.linspace(0, 1, 101)
        >>> p = np.column_stack([hits, 1 - hits])
        >>> total = sum(variance_decomposition(p, MEANS, VARIANCES))
        >>> sd = np.sqrt(total)
        >>> for i in [0, sd.argmax(), 80, 99]:
        ...     mean = p[i] @ MEANS
        ...     print(f"{hits[i]:3.0%}: mean {mean:.1f}, sd {sd[i]:.1f} ms")
         0%: mean 60.0, sd 10.0 ms
        48%: mean 36.0, sd 26.1 ms
        80%: mean 20.0, sd 20.7 ms
        99%: mean 10.5, sd 5.9 ms
    """,
    "penguins": """
        >>> from snippets.data.penguins import BODY_MASS, SPECIES
        >>> mass = BODY_MASS / 1000
        >>> groups = [mass[SPECIES == k] for k in range(3)]
        >>> p = np.bincount(SPECIES) / mass.size
        >>> means = np.array([group.mean() for group in groups])
        >>> print(means.round(2), f"{p @ means:.3f} = {mass.mean():.3f}")
        [3.71 3.73 5.09] 4.207 = 4.207
        >>> variances = [group.var() for group in groups]
        >>> within, between = variance_decomposition(p, means, variances)
        >>> print(f"{within:.3f} + {between:.3f} = {mass.var():.3f}")
        0.210 + 0.436 = 0.646
    """,
}
