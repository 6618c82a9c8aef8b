"""Two error bars for a proportion: confidence and credible intervals."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betainccinv, betaincinv

from snippets.checks import as_points, as_trials, same_entries


def clopper_pearson_interval(
    k: ArrayLike, n: ArrayLike, *, level: float = 0.95
) -> tuple[np.ndarray, np.ndarray]:
    """The exact confidence interval for a rate, from k successes in n."""
    same_entries(k, n)
    k, n = as_trials(k, n)
    # A binomial tail, as a function of the rate, is a beta CDF.
    low, _ = beta_credible_interval(np.maximum(k, 1), n - k + 1, level=level)
    _, high = beta_credible_interval(k + 1, np.maximum(n - k, 1), level=level)
    return np.where(k == 0, 0, low)[()], np.where(k == n, 1, high)[()]


def beta_credible_interval(
    a: ArrayLike, b: ArrayLike, *, level: float = 0.95
) -> tuple[np.ndarray, np.ndarray]:
    """The interval that holds `level` of Beta(a, b), with equal tails."""
    same_entries(a, b)
    a, b = as_points(a, "a"), as_points(b, "b")
    if not np.all((a >= 1e-6) & (a <= 1e14) & (b >= 1e-6) & (b <= 1e14)):
        raise ValueError("a and b must be from 1e-6 to 1e14")
    if not 0 <= level < 1:
        raise ValueError("level must be from 0 to below 1, such as 0.95")
    a, b = a + a / 1e14, b + b / 1e14  # SciPy can miss at exactly 1000
    tail = (1 - level) / 2
    return betaincinv(a, b, tail), betainccinv(a, b, tail)


__test__ = {
    "formula": """
        >>> from scipy import stats
        >>> k, n = 7, 10
        >>> low, high = clopper_pearson_interval(k, n)
        >>> print(f"P(7 or more | low):   {stats.binom.sf(k - 1, n, low):.4f}")
        P(7 or more | low):   0.0250
        >>> print(f"P(7 or fewer | high): {stats.binom.cdf(k, n, high):.4f}")
        P(7 or fewer | high): 0.0250
        >>> print(stats.beta.cdf(beta_credible_interval(9, 5), 9, 5).round(4))
        [0.025 0.975]
    """,
    "two_intervals": """
        >>> from snippets.estimation.likelihood import COIN
        >>> k, n = sum(COIN), len(COIN)
        >>> confidence = clopper_pearson_interval(k, n)
        >>> print(f"estimate {k / n:.3f}, confidence", np.round(confidence, 3))
        estimate 0.700, confidence [0.348 0.933]
        >>> a, b = 2 + k, 2 + n - k
        >>> credible = beta_credible_interval(a, b)
        >>> print(f"mean {a / (a + b):.3f}, credible", np.round(credible, 3))
        mean 0.643, credible [0.386 0.861]
    """,
    "coverage": """
        >>> from math import comb
        >>> k, ways = np.arange(11), [comb(10, j) for j in range(11)]
        >>> biases = np.array([0.01, 0.1, 0.5, 0.7])[:, None]
        >>> chance = ways * biases**k * (1 - biases) ** (10 - k)
        >>> for name, (low, high) in [
        ...     ("confidence", clopper_pearson_interval(k, 10)),
        ...     ("credible", beta_credible_interval(2 + k, 12 - k)),
        ... ]:
        ...     hit = (low <= biases) & (biases <= high)
        ...     print(f"{name:10}", (chance * hit).sum(axis=1).round(3))
        confidence [0.996 0.987 0.979 0.989]
        credible   [0.    0.93  0.979 0.953]
    """,
    "two_readings": """
        >>> from snippets.probability.monte_carlo import monte_carlo_mean
        >>> rng = np.random.default_rng(0)
        >>> x = rng.uniform(-0.5, 0.5, size=(100_000, 2))  # the truth is 0
        >>> hit = (x.min(axis=1) < 0) & (0 < x.max(axis=1))
        >>> gap = abs(x[:, 0] - x[:, 1])
        >>> for name, runs in [
        ...     ("all runs", hit),
        ...     ("gap over 0.5", hit[gap > 0.5]),
        ...     ("gap under 0.1", hit[gap < 0.1]),
        ... ]:
        ...     rate, error = monte_carlo_mean(runs)
        ...     print(f"{name}: {rate:.3f} ± {error:.3f}")
        all runs: 0.499 ± 0.002
        gap over 0.5: 1.000 ± 0.000
        gap under 0.1: 0.054 ± 0.002
    """,
    "wald": """
        >>> from math import comb
        >>> k, ways = np.arange(11), [comb(10, j) for j in range(11)]
        >>> margin = 1.96 * np.sqrt(k / 10 * (1 - k / 10) / 10)
        >>> for bias in [0.5, 0.7, 0.9]:
        ...     chance = ways * bias**k * (1 - bias) ** (10 - k)
        ...     covered = chance[abs(k / 10 - bias) <= margin].sum()
        ...     print(f"bias {bias}: coverage {covered:.3f}")
        bias 0.5: coverage 0.891
        bias 0.7: coverage 0.840
        bias 0.9: coverage 0.650
    """,
    "christenings": """
        >>> from snippets.data.counts import LONDON_BOYS, LONDON_GIRLS
        >>> boys, girls = LONDON_BOYS[0], LONDON_GIRLS[0]
        >>> confidence = clopper_pearson_interval(boys, boys + girls)
        >>> credible = beta_credible_interval(2 + boys, 2 + girls)
        >>> print(np.round(confidence, 3), np.round(credible, 3))
        [0.517 0.537] [0.517 0.537]
    """,
}
