"""Stirling's approximation, and what it leaves over."""

import math

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_counts, as_points, same_entries


def stirling_remainder(n: ArrayLike) -> np.ndarray:
    """log n! - log(sqrt(2 pi n) (n / e)^n), for any real n > 0."""
    n = as_points(n, "n")
    if not np.all(n > 0):
        raise ValueError("n must be above 0")
    # From 12 up, sum Stirling's series, as that difference would cancel.
    t = 1 / np.maximum(n, 12)
    r = np.array(t * (1 / 12 - t**2 * (1 / 360 - t**2 / 1260)))
    m = n[n < 12]
    stirling = np.log(2 * np.pi * m) / 2 + m * np.log(m) - m
    r[n < 12] = np.vectorize(math.lgamma, otypes=[float])(m + 1) - stirling
    return r[()]


def log_binomial_coefficient(n: ArrayLike, k: ArrayLike) -> np.ndarray:
    """The logarithm of the number of ways to choose k things from n."""
    same_entries(n, k)
    n, k = as_counts(n, "n", most=1e100), as_counts(k, "k")
    if (k > n).any():
        raise ValueError("k exceeds n; pass n first")
    one_way = (k == 0) | (k == n)  # where Stirling's formula fails, at 0!
    k, j = np.maximum(k, 1), np.maximum(n - k, 1)
    r = stirling_remainder(k + j) - stirling_remainder(k)
    r -= stirling_remainder(j)
    entropy = k * np.log1p(j / k) + j * np.log1p(k / j)  # n H(k / n)
    root = np.log(2 * np.pi * k * j / (k + j)) / 2
    return np.where(one_way, 0, entropy - root + r)[()]


__test__ = {
    "hundred": """
        >>> exact = math.factorial(100)
        >>> stirling = math.sqrt(200 * math.pi) * (100 / math.e) ** 100
        >>> print(f"exact {exact:.4e}, Stirling {stirling:.4e}")
        exact 9.3326e+157, Stirling 9.3248e+157
        >>> print(f"ratio {stirling / exact:.5f}")
        ratio 0.99917
    """,
    "robbins": """
        >>> for n in [1, 10, 100]:
        ...     low, high = 1 / (12 * n + 1), 1 / (12 * n)
        ...     r = stirling_remainder(n)
        ...     print(f"n = {n:3}: {low:.9f} < {r:.9f} < {high:.9f}")
        n =   1: 0.076923077 < 0.081061467 < 0.083333333
        n =  10: 0.008264463 < 0.008330563 < 0.008333333
        n = 100: 0.000832639 < 0.000833331 < 0.000833333
    """,
    "choose": """
        >>> for n, k in [(10, 3), (100, 30), (10_000, 3000)]:
        ...     each = math.log(math.comb(n, k)) / n
        ...     print(f"n = {n}: {each:.4f} nats per item")
        n = 10: 0.4787 nats per item
        n = 100: 0.5864 nats per item
        n = 10000: 0.6104 nats per item
        >>> entropy = -0.3 * math.log(0.3) - 0.7 * math.log(0.7)
        >>> print(f"entropy: {entropy:.4f} nats")
        entropy: 0.6109 nats
    """,
    "two_errors": """
        >>> for n in [1, 5, 10, 20, 100]:
        ...     share = -math.expm1(-stirling_remainder(n))
        ...     gap = share * math.factorial(n)
        ...     print(f"n = {n:3}: short by {share:.2%}, or {gap:.2e}")
        n =   1: short by 7.79%, or 7.79e-02
        n =   5: short by 1.65%, or 1.98e+00
        n =  10: short by 0.83%, or 3.01e+04
        n =  20: short by 0.42%, or 1.01e+16
        n = 100: short by 0.08%, or 7.77e+154
    """,
    "short_form": """
        >>> short = 100 * math.log(100) - 100
        >>> print(f"{short:.1f} against log 100! = {math.lgamma(101):.1f}")
        360.5 against log 100! = 363.7
        >>> print(f"a factor of {math.exp(math.lgamma(101) - short):.1f}")
        a factor of 25.1
    """,
    "cancelling": """
        >>> n = 1e18
        >>> naive = math.lgamma(n + 1) - math.lgamma(n - 1) - math.lgamma(3)
        >>> print(f"{naive:.2f}")
        -0.69
        >>> print(f"{log_binomial_coefficient(n, 2):.2f}")
        82.20
    """,
    "sorting": """
        >>> n = 1_000_000
        >>> nats = (n + 0.5) * math.log(n) - n + math.log(2 * math.pi) / 2
        >>> print(f"Stirling: {nats / math.log(2):,.2f} bits")
        Stirling: 18,488,884.82 bits
        >>> print(f"lgamma:   {math.lgamma(n + 1) / math.log(2):,.2f} bits")
        lgamma:   18,488,884.82 bits
    """,
    "formula": """
        >>> n = 10
        >>> stirling = math.sqrt(2 * math.pi * n) * (n / math.e) ** n
        >>> r = math.log(math.factorial(n) / stirling)
        >>> print(f"{r:.7f} {stirling_remainder(n):.7f}")
        0.0083306 0.0083306
    """,
}
