"""Likelihood: the data's probability as a function of the parameter."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_points, as_probability

COIN = [1, 1, 0, 1, 1, 0, 1, 0, 1, 1]
SAMPLE = [1, 2, 3, 6]


def bernoulli_log_likelihood(
    tosses: ArrayLike, theta: ArrayLike
) -> np.ndarray:
    """heads log(theta) + tails log(1 - theta), for each bias theta."""
    x, theta = as_points(tosses, "tosses"), as_probability(theta, "theta")
    if not x.size or x.squeeze().ndim > 1 or not np.isin(x, [0, 1]).all():
        raise ValueError("tosses must be one sequence of 0s and 1s")
    heads, tails = x.sum(), x.size - x.sum()
    with np.errstate(divide="ignore"):
        # A face that never came up adds nothing, even if it is impossible.
        log_head = np.log(np.where(heads, theta, 1))
        log_tail = np.log1p(-np.where(tails, theta, 0))
    return heads * log_head + tails * log_tail


__test__ = {
    "formula": """
        >>> x, theta = np.array(COIN), 0.7
        >>> log = np.sum(x * np.log(theta) + (1 - x) * np.log(1 - theta))
        >>> print(f"{log:.4f} {bernoulli_log_likelihood(x, theta):.4f}")
        -6.1086 -6.1086
    """,
    "coin": """
        >>> biases = [0.3, 0.5, 0.7, 0.9]
        >>> logs = bernoulli_log_likelihood(COIN, biases)
        >>> for theta, log in zip(biases, logs):
        ...     print(f"theta = {theta}: L = {np.exp(log):.6f}, log {log:.3f}")
        theta = 0.3: L = 0.000075, log -9.498
        theta = 0.5: L = 0.000977, log -6.931
        theta = 0.7: L = 0.002224, log -6.109
        theta = 0.9: L = 0.000478, log -7.645
        >>> ratio = np.exp(logs[2] - logs[1])
        >>> print(f"0.7 against 0.5: {ratio:.2f} to 1")
        0.7 against 0.5: 2.28 to 1
    """,
    "readings": """
        >>> x, var, logs = np.array(SAMPLE), 4, {}
        >>> constant = -len(x) / 2 * np.log(2 * np.pi * var)
        >>> for mean in [0, 2, 3, 4]:
        ...     logs[mean] = constant - np.sum((x - mean) ** 2) / (2 * var)
        ...     print(f"mean {mean}: log-likelihood {logs[mean]:.3f}")
        mean 0: log-likelihood -12.698
        mean 2: log-likelihood -8.698
        mean 3: log-likelihood -8.198
        mean 4: log-likelihood -8.698
    """,
    "area": """
        >>> theta = np.linspace(0, 1, 1001)
        >>> for name, tosses in [("one head", [1]), ("ten tosses", COIN)]:
        ...     curve = np.exp(bernoulli_log_likelihood(tosses, theta))
        ...     print(f"{name}: area {np.trapezoid(curve, theta):.6f}")
        one head: area 0.500000
        ten tosses: area 0.000758
    """,
    "underflow": """
        >>> tosses = np.tile(COIN, 200)
        >>> for theta in [0.5, 0.7]:
        ...     product = theta ** tosses.sum() * (1 - theta) ** 600
        ...     log = bernoulli_log_likelihood(tosses, theta)
        ...     print(f"theta = {theta}: product {product}, log {log:.1f}")
        theta = 0.5: product 0.0, log -1386.3
        theta = 0.7: product 0.0, log -1221.7
    """,
    "units": """
        >>> from snippets.distributions.gaussian import gaussian_logpdf
        >>> for unit, size in [("mm", 1), ("m", 0.001)]:
        ...     x, means = size * np.array(SAMPLE), [[3 * size], [0]]
        ...     near, far = gaussian_logpdf(x, means, 4 * size**2).sum(axis=1)
        ...     print(f"{unit}: {near:.2f}, {far:.2f}, gap {near - far:.2f}")
        mm: -8.20, -12.70, gap 4.50
        m: 19.43, 14.93, gap 4.50
    """,
    "plausible": """
        >>> theta = np.linspace(0, 1, 100_001)
        >>> for copies in [1, 4, 16, 64]:
        ...     logs = bernoulli_log_likelihood(COIN * copies, theta)
        ...     low, high = theta[logs >= logs.max() - np.log(8)][[0, -1]]
        ...     print(f"n = {10 * copies:3}: {low:.3f} to {high:.3f}")
        n =  10: 0.381 to 0.921
        n =  40: 0.542 to 0.831
        n = 160: 0.623 to 0.770
        n = 640: 0.662 to 0.736
    """,
    "kicks": """
        >>> from snippets.data.counts import HORSE_KICKS
        >>> years = HORSE_KICKS  # how many had 0, 1, 2, 3 and 4 deaths
        >>> deaths, rates = years @ np.arange(5), np.arange(4, 9) / 10
        >>> logs = deaths * np.log(rates) - years.sum() * rates
        >>> ratios = np.exp(logs - logs.max())
        >>> for rate, ratio in zip(rates, ratios):
        ...     print(f"rate {rate}: {ratio:.5f} of the best here")
        rate 0.4: 0.00008 of the best here
        rate 0.5: 0.10612 of the best here
        rate 0.6: 1.00000 of the best here
        rate 0.7: 0.30312 of the best here
        rate 0.8: 0.00743 of the best here
    """,
    "stopping": """
        >>> from math import comb
        >>> fixed = sum(comb(12, k) for k in range(4)) / 2**12
        >>> waiting = sum(comb(11, k) for k in range(3)) / 2**11
        >>> print(f"twelve tosses: {fixed:.3f}, third tail: {waiting:.3f}")
        twelve tosses: 0.073, third tail: 0.033
    """,
}
