"""Cross-entropy: the average surprise of someone with the wrong model."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_distributions

WEATHER = np.array([0.3, 0.7])  # rain, dry
FORECAST = np.array([0.4, 0.6])


def cross_entropy(
    p: ArrayLike, q: ArrayLike, *, base: float = np.e
) -> np.ndarray:
    """H(p, q) = -sum p log q along the last axis; p is the truth."""
    p, q = as_distributions(p, q)
    with np.errstate(divide="ignore"):
        log_q = np.log(np.where(p > 0, q, 1))  # 0 log 0 = 0
    return np.sum(-p * log_q, axis=-1) / np.log(base)


__test__ = {
    "forecast": """
        >>> from snippets.information.entropy import entropy
        >>> p, q = WEATHER, FORECAST
        >>> print(f"H(p, q) = {cross_entropy(p, q):.3f} nats")
        H(p, q) = 0.632 nats
        >>> print(f"H(p)    = {entropy(p):.3f} nats")
        H(p)    = 0.611 nats
        >>> print(f"H(q, p) = {cross_entropy(q, p):.3f} nats")
        H(q, p) = 0.696 nats
    """,
    "misquoted": """
        >>> from snippets.information.entropy import entropy
        >>> print(f"H(q) = {entropy(FORECAST):.3f} nats")
        H(q) = 0.673 nats
    """,
    "densities": """
        >>> from scipy import integrate, stats
        >>> p, q = stats.norm(loc=1, scale=2), stats.norm(loc=0, scale=1)
        >>> integral, _ = integrate.quad(
        ...     lambda x: -p.pdf(x) * q.logpdf(x), -20, 20
        ... )
        >>> closed_form = np.log(2 * np.pi) / 2 + (4 + 1) / 2
        >>> print(f"{integral:.3f} and {closed_form:.3f} nats")
        3.419 and 3.419 nats
    """,
    "no_order": """
        >>> for q in np.array([[0.4, 0.6], [0.1, 0.9]]):
        ...     actual, expected = -WEATHER @ np.log(q), -q @ np.log(q)
        ...     print(f"q = {q}: H(p, q) {actual:.3f}, H(q) {expected:.3f}")
        q = [0.4 0.6]: H(p, q) 0.632, H(q) 0.673
        q = [0.1 0.9]: H(p, q) 0.765, H(q) 0.325
    """,
    "scipy_call": """
        >>> from scipy import stats
        >>> excess = stats.entropy(WEATHER, FORECAST)
        >>> print(f"stats.entropy(p, q): {excess:.3f} nats")
        stats.entropy(p, q): 0.022 nats
        >>> print(f"plus H(p): {excess + stats.entropy(WEATHER):.3f} nats")
        plus H(p): 0.632 nats
    """,
    "linear_score": """
        >>> for rain in [0.3, 0.01, 0.0]:
        ...     q = [rain, 1 - rain]
        ...     pay, nats = WEATHER @ q, cross_entropy(WEATHER, q)
        ...     print(f"says {rain:.2f}: pay {pay:.3f}, H(p, q) {nats:.3f}")
        says 0.30: pay 0.580, H(p, q) 0.611
        says 0.01: pay 0.696, H(p, q) 1.389
        says 0.00: pay 0.700, H(p, q) inf
    """,
    "one_year": """
        >>> rng = np.random.default_rng(0)
        >>> days = (rng.random(365) > WEATHER[0]).astype(int)  # 0 is rain
        >>> hers, honest = -np.log(FORECAST[days]), -np.log(WEATHER[days])
        >>> for name, x in [("hers", hers), ("excess", hers - honest)]:
        ...     error = x.std(ddof=1) / np.sqrt(x.size)
        ...     print(f"{name}: {x.mean():.3f} ± {error:.3f} nats")
        hers: 0.616 ± 0.009 nats
        excess: 0.039 ± 0.010 nats
    """,
    "formula": """
        >>> p, q = WEATHER, FORECAST
        >>> print(f"{-np.sum(p * np.log(q)):.4f} {cross_entropy(p, q):.4f}")
        0.6325 0.6325
    """,
    "christenings": """
        >>> from snippets.data.counts import LONDON_BOYS, LONDON_GIRLS
        >>> counts = np.column_stack([LONDON_BOYS, LONDON_GIRLS])
        >>> halves = np.split(counts, 2)
        >>> early, late = (n.sum(axis=0) / n.sum() for n in halves)
        >>> models = {"coin": [0.5, 0.5], "fitted": early, "hindsight": late}
        >>> for name, q in models.items():
        ...     bits = -late @ np.log2(q)
        ...     print(f"{name}: {q[0]:.3f} boys, {bits:.5f} bits")
        coin: 0.500 boys, 1.00000 bits
        fitted: 0.519 boys, 0.99946 bits
        hindsight: 0.515 boys, 0.99939 bits
    """,
}
