"""The bootstrap: error bars from resampling the data."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_array

# The Earth's density relative to water: H. Cavendish, "Experiments to
# Determine the Density of the Earth" (1798), by way of R's HistData package.
CAVENDISH = np.array([
    5.50, 5.61, 4.88, 5.07, 5.26, 5.55, 5.36, 5.29, 5.58, 5.65,
    5.57, 5.53, 5.62, 5.29, 5.44, 5.34, 5.79, 5.10, 5.27, 5.39,
    5.42, 5.47, 5.63, 5.34, 5.46, 5.30, 5.75, 5.68, 5.85,
])  # fmt: skip


def bootstrap_replicates(
    data: Any,
    statistic: Callable[[Any], Any],
    rng: np.random.Generator | int,
    *,
    resamples: int = 2000,
) -> np.ndarray:
    """The statistic of each resample of the rows, drawn with replacement."""
    if isinstance(data, tuple) and np.ndim(data[0]):
        raise ValueError("data is a tuple of samples; use np.column_stack")
    table = data if hasattr(data, "iloc") else np.atleast_1d(data)
    n, rng = len(table), np.random.default_rng(rng)
    if n < 2 or resamples < 2:
        raise ValueError("pass a data array of 2+ rows, and 2+ resamples")
    draws = (rng.integers(n, size=n) for _ in range(resamples))
    values = [statistic(table.take(rows, axis=0)) for rows in draws]
    if hasattr(values[0], "reindex"):  # labels may come in any order
        labels = statistic(table).index
        values = [value.reindex(labels) for value in values]
    return as_array(values, "the result of statistic")


def percentile_interval(
    replicates: ArrayLike, *, level: float = 0.95
) -> tuple[np.ndarray, np.ndarray]:
    """The ends of the middle `level` of the replicates, down the rows."""
    replicates = as_array(replicates, "replicates")
    if not 0 <= level <= 1:
        raise ValueError("level must be a probability, such as 0.95")
    tail = (1 - level) / 2
    low, high = np.quantile(replicates, [tail, 1 - tail], axis=0)
    return low, high


__test__ = {
    "formula": """
        >>> rng = np.random.default_rng(0)
        >>> means = [rng.choice(CAVENDISH, 29).mean() for _ in range(2000)]
        >>> ours = bootstrap_replicates(CAVENDISH, np.mean, rng=0)
        >>> print(f"{np.std(means, ddof=1):.4f} {ours.std(ddof=1):.4f}")
        0.0407 0.0407
    """,
    "earth": """
        >>> rng = np.random.default_rng(0)
        >>> values = {}
        >>> for name, statistic in [("mean", np.mean), ("median", np.median)]:
        ...     values[name] = bootstrap_replicates(CAVENDISH, statistic, rng)
        ...     error = values[name].std(ddof=1)
        ...     low, high = percentile_interval(values[name])
        ...     print(f"{name} {statistic(CAVENDISH):.3f} ± {error:.3f}")
        ...     print(f"  95% interval {low:.2f} to {high:.2f}")
        mean 5.448 ± 0.041
          95% interval 5.37 to 5.53
        median 5.460 ± 0.059
          95% interval 5.34 to 5.57
        >>> exact = CAVENDISH.std() / np.sqrt(CAVENDISH.size)
        >>> print(f"with endless resamples, mean ± {exact:.3f}")
        with endless resamples, mean ± 0.040
    """,
    "coverage": """
        >>> from snippets.probability.monte_carlo import monte_carlo_mean
        >>> rng = np.random.default_rng(0)
        >>> rates = {}
        >>> for n in [8, 29]:
        ...     for law, truth in [("normal", 0), ("exponential", 1)]:
        ...         means = [
        ...             x[rng.integers(n, size=(500, n))].mean(axis=1)
        ...             for x in getattr(rng, law)(size=(1000, n))
        ...         ]
        ...         low, high = percentile_interval(np.transpose(means))
        ...         hit = (low < truth) & (truth < high)
        ...         rate, error = monte_carlo_mean(hit)
        ...         rates[law, n] = rate
        ...         print(f"{law:11} n = {n:2}: {rate:.3f} ± {error:.3f}")
        normal      n =  8: 0.871 ± 0.011
        exponential n =  8: 0.836 ± 0.012
        normal      n = 29: 0.934 ± 0.008
        exponential n = 29: 0.924 ± 0.008
    """,
    "shuffled": """
        >>> rng = np.random.default_rng(0)
        >>> means = [rng.permutation(CAVENDISH).mean() for _ in range(2000)]
        >>> print(f"standard error {np.std(means):.3f}")
        standard error 0.000
    """,
    "maximum": """
        >>> from snippets.probability.monte_carlo import monte_carlo_mean
        >>> rng = np.random.default_rng(0)
        >>> x = rng.uniform(0, 1, size=29)
        >>> tops = bootstrap_replicates(x, np.max, rng)
        >>> print("{:.3f} to {:.3f}".format(*percentile_interval(tops)))
        0.913 to 0.997
        >>> share, error = monte_carlo_mean(tops == x.max())
        >>> print(f"equal to the sample's maximum: {share:.3f} ± {error:.3f}")
        equal to the sample's maximum: 0.641 ± 0.011
        >>> print(f"exact: {1 - (1 - 1 / 29) ** 29:.3f}")
        exact: 0.639
    """,
    "duplicates": """
        >>> rng = np.random.default_rng(0)
        >>> for x in [CAVENDISH, np.repeat(CAVENDISH, 4)]:
        ...     error = bootstrap_replicates(x, np.mean, rng).std(ddof=1)
        ...     print(f"{x.size:3} rows: standard error {error:.3f}")
         29 rows: standard error 0.041
        116 rows: standard error 0.020
    """,
    "new_wire": """
        >>> rng = np.random.default_rng(0)
        >>> before, after = CAVENDISH[:6], CAVENDISH[6:]
        >>> changes = bootstrap_replicates(after, np.mean, rng)
        >>> changes -= bootstrap_replicates(before, np.mean, rng)
        >>> change, error = after.mean() - before.mean(), changes.std(ddof=1)
        >>> print(f"change {change:.3f} ± {error:.3f}")
        change 0.172 ± 0.120
        >>> print("{:.2f} to {:.2f}".format(*percentile_interval(changes)))
        -0.06 to 0.41
        >>> exact = np.sqrt(before.var() / 6 + after.var() / 23)
        >>> print(f"with endless resamples, ± {exact:.3f}")
        with endless resamples, ± 0.116
    """,
}
