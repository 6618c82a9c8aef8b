"""The gamma distribution: a total of exponential waits."""

import math

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_points, same_entries


def gamma_logpdf(
    x: ArrayLike, shape: ArrayLike, rate: ArrayLike
) -> np.ndarray:
    """log(b^a x^(a - 1) e^(-b x) / Gamma(a)), for shape a and rate b."""
    same_entries(x, shape, rate)
    x, a, b = (as_points(v, "x, shape or rate") for v in (x, shape, rate))
    if not np.all((x >= 0) & (x < 1e150)):
        raise ValueError("x has a negative or huge entry")
    if not np.all((a > 0) & (a <= 1e8) & (b > 0) & (b < 1e150)):
        raise ValueError("shape must be in (0, 1e8], and rate in (0, 1e150)")
    with np.errstate(divide="ignore"):  # log 0 is -inf, but 0^0 is 1
        power = (a - 1) * np.log(np.where(a == 1, 1, x))
    return a * np.log(b) - np.vectorize(math.lgamma)(a) + power - b * x


__test__ = {
    "barber": """
        >>> haircuts = np.random.default_rng(0).exponential(1 / 4, (40_000, 3))
        >>> over = haircuts.sum(axis=1) > 1
        >>> print(f"by counting: {math.exp(-4) * (1 + 4 + 4**2 / 2):.3f}")
        by counting: 0.238
        >>> print(f"simulated:   {over.mean():.3f} ± {over.std() / 200:.3f}")
        simulated:   0.240 ± 0.002
    """,
    "bearings": """
        >>> from scipy.stats import gamma
        >>> from snippets.data.measurements import BEARING_LIVES
        >>> b = BEARING_LIVES.mean() / BEARING_LIVES.var()
        >>> a = BEARING_LIVES.mean() * b
        >>> print(f"shape {a:.2f}, rate {b:.4f} per million revolutions")
        shape 3.88, rate 0.0537 per million revolutions
        >>> for life in [25, 50, 100]:
        ...     seen = np.sum(BEARING_LIVES < life)
        ...     expected = 23 * gamma.cdf(life, a, scale=1 / b)
        ...     print(f"failed before {life}: {seen}, expect {expected:.1f}")
        failed before 25: 1, expect 1.3
        failed before 50: 7, expect 7.0
        failed before 100: 18, expect 18.4
    """,
    "formula": """
        >>> x, a, b = 0.5, 3, 4
        >>> density = b**a / math.gamma(a) * x ** (a - 1) * math.exp(-b * x)
        >>> print(f"{density:.4f} {np.exp(gamma_logpdf(x, a, b)):.4f}")
        1.0827 1.0827
    """,
    "shift": """
        >>> from scipy.stats import gamma
        >>> print(gamma(3, scale=1 / 4).mean())  # right
        0.75
        >>> print(gamma(3, 4).mean(), gamma(3, 1 / 4).mean())  # wrong
        7.0 3.25
    """,
}
