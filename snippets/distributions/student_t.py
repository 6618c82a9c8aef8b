"""Student's t distribution: a Gaussian over a noisy standard deviation."""

import math

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_points, same_entries


def student_t_logpdf(
    x: ArrayLike, df: ArrayLike, loc: ArrayLike = 0, scale: ArrayLike = 1
) -> np.ndarray:
    """The log density of loc + scale T, where T has df degrees of freedom."""
    same_entries(x, df, loc, scale)
    x, df, loc, scale = (as_points(v, "input") for v in (x, df, loc, scale))
    if not np.all((df > 0) & (df <= 1e8) & (scale > 0)):
        raise ValueError("df and scale must be above 0, and df at most 1e8")
    z = (x - loc) / (scale * np.sqrt(df))
    if not np.all(abs(z) < 1e150):
        raise ValueError("x and loc are too far apart")
    log_gamma = np.vectorize(math.lgamma)
    ratio = log_gamma((df + 1) / 2) - log_gamma(df / 2)
    peak = ratio - np.log(scale * np.sqrt(df * np.pi))
    return peak - (df + 1) / 2 * np.log1p(z**2)


__test__ = {
    "sleep": """
        >>> from scipy.stats import t
        >>> from snippets.data.measurements import EXTRA_SLEEP
        >>> gains = EXTRA_SLEEP[1] - EXTRA_SLEEP[0]
        >>> mean, s = gains.mean(), gains.std(ddof=1)
        >>> error, point = s / np.sqrt(10), t.ppf(0.975, df=9)
        >>> margin = point * error
        >>> print(f"standard error {error:.3f}, 97.5% point {point:.3f}")
        standard error 0.389, 97.5% point 2.262
        >>> print(f"from {mean - margin:.2f} to {mean + margin:.2f} hours")
        from 0.70 to 2.46 hours
    """,
    "table": """
        >>> from scipy.stats import t
        >>> for df in [1, 2, 4, 9, 30, 1000]:
        ...     print(f"{df:4} degrees: {t.ppf(0.975, df):6.3f}")
           1 degrees: 12.706
           2 degrees:  4.303
           4 degrees:  2.776
           9 degrees:  2.262
          30 degrees:  2.042
        1000 degrees:  1.962
    """,
    "newcomb": """
        >>> from scipy.stats import t
        >>> from snippets.data.measurements import NEWCOMB
        >>> for x in [NEWCOMB, NEWCOMB[NEWCOMB > 0]]:
        ...     _, centre, scale = t.fit(x, fdf=4)
        ...     print(f"{len(x)} readings")
        ...     print(f"  Gaussian: {x.mean():.1f}, scale {x.std():.1f}")
        ...     print(f"  t:        {centre:.1f}, scale {scale:.1f}")
        66 readings
          Gaussian: 26.2, scale 10.7
          t:        27.5, scale 4.5
        64 readings
          Gaussian: 27.8, scale 5.0
          t:        27.6, scale 4.1
    """,
    "formula": """
        >>> x, df = 2, 9
        >>> ratio = math.gamma((df + 1) / 2) / math.gamma(df / 2)
        >>> bell = (1 + x**2 / df) ** (-(df + 1) / 2)
        >>> print(f"{ratio / math.sqrt(df * math.pi) * bell:.4f}")
        0.0617
        >>> print(f"{np.exp(student_t_logpdf(x, df)):.4f}")
        0.0617
    """,
    "scale": """
        >>> from scipy.stats import t
        >>> print(f"{t(df=3, scale=10).std():.2f}")
        17.32
        >>> print(f"{t(df=3, scale=10 * np.sqrt(1 / 3)).std():.2f}")
        10.00
    """,
    "too_narrow": """
        >>> from scipy.stats import t
        >>> for n in [3, 10, 100]:
        ...     print(f"n = {n}: misses {2 * t.sf(1.96, df=n - 1):.1%}")
        n = 3: misses 18.9%
        n = 10: misses 8.2%
        n = 100: misses 5.3%
    """,
}
