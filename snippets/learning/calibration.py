"""Whether forecast probabilities match how often things happen."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_predictions, as_probability, as_size
from snippets.data.digits import INKED

TEN_FORECASTS = np.repeat([0.2, 0.9], 5)
TEN_OUTCOMES = np.array([1, 1, 0, 0, 0, 1, 1, 1, 1, 0])


def brier_score(probs: ArrayLike, labels: ArrayLike) -> float:
    """The mean of (q - y)^2, where q is the forecast that y is positive."""
    q, y = as_predictions(probs, labels, "probs")
    return float(np.mean((as_probability(q, "probs") - y) ** 2))


def calibration_error(
    probs: ArrayLike, labels: ArrayLike, *, bins: int = 10
) -> float:
    """The mean over cases of their bin's |mean forecast - frequency|."""
    q, y = as_predictions(probs, labels, "probs")
    q, bins = as_probability(q, "probs"), as_size(bins, "bins", most=1e6)
    # An edge such as 0.7 may be stored a little low. The last bin takes 1.
    which = np.minimum((q + 3e-8) * bins, bins - 1).astype(int)
    return float(abs(np.bincount(which, weights=q - y)).sum() / len(q))


def _odd_digit_logits(part: int) -> tuple[np.ndarray, np.ndarray]:
    """Log odds of an odd digit, and the truth, in one third of the images."""
    ink, odd = INKED[:, 1:] == 1, INKED[:, 0] % 2 == 1
    groups = ink[::3][odd[::3]], ink[::3][~odd[::3]]  # train on part 0
    a, b = ((rows.sum(axis=0) + 1) / (len(rows) + 2) for rows in groups)
    logits = ink @ np.log(a / b) + ~ink @ np.log((1 - a) / (1 - b))
    return logits[part::3], odd[part::3]


__test__ = {
    "sure": """
        >>> logits, odd = _odd_digit_logits(2)
        >>> q = 1 / (1 + np.exp(-logits))
        >>> sure = q >= 0.9
        >>> claimed, found = q[sure].mean(), odd[sure].mean()
        >>> print(f"{sure.sum()} forecasts of 0.9 or more")
        122 forecasts of 0.9 or more
        >>> print(f"mean forecast {claimed:.3f}, share odd {found:.3f}")
        mean forecast 0.988, share odd 0.943
    """,
    "formula": """
        >>> q, y = TEN_FORECASTS, TEN_OUTCOMES
        >>> which = np.minimum(np.floor(10 * q), 9)
        >>> gaps = [abs(np.sum((q - y)[which == b])) for b in range(10)]
        >>> print(f"Brier {np.mean((q - y) ** 2):.3f}")
        Brier 0.225
        >>> print(f"calibration error {sum(gaps) / len(q):.3f}")
        calibration error 0.150
    """,
    "temperature": """
        >>> z, y = _odd_digit_logits(1)  # to choose the temperature
        >>> grid = np.geomspace(0.1, 10, 201)
        >>> losses = np.logaddexp(0, (1 - 2 * y) * z / grid[:, None])
        >>> best = grid[losses.mean(axis=1).argmin()]
        >>> z, y = _odd_digit_logits(2)  # to test it
        >>> before, after = (1 / (1 + np.exp(-z / T)) for T in (1, best))
        >>> for T, q in (1, before), (best, after):
        ...     loss = np.logaddexp(0, (1 - 2 * y) * z / T).mean()
        ...     brier = np.mean((q - y) ** 2)
        ...     print(f"T = {T:.1f}: log loss {loss:.3f}, Brier {brier:.3f}")
        T = 1.0: log loss 0.396, Brier 0.107
        T = 2.3: log loss 0.319, Brier 0.100
    """,
    "lost": """
        >>> q, y = np.array([0, 0, 1, 1]), np.array([1, 1, 0, 0])
        >>> edges = np.linspace(0, 1, 11)
        >>> inside = [(a < q) & (q <= b) for a, b in zip(edges, edges[1:])]
        >>> error = sum(abs(np.sum((q - y)[rows])) for rows in inside) / 4
        >>> print(f"{np.sum(inside)} of 4 cases binned, error {error}")
        2 of 4 cases binned, error 0.5
    """,
    "noise": """
        >>> rng = np.random.default_rng(0)
        >>> for n in 100, 1000:
        ...     q = rng.random((100, n))  # 100 test sets
        ...     gaps = q - (rng.random(q.shape) < q)
        ...     sums = [np.sum(gaps * (q // 0.1 == b), 1) for b in range(10)]
        ...     errors = np.abs(sums).sum(axis=0) / n
        ...     spread = errors.std(ddof=1) / 10
        ...     print(f"{n:4} cases: {errors.mean():.3f} ± {spread:.3f}")
         100 cases: 0.099 ± 0.002
        1000 cases: 0.031 ± 0.001
    """,
}
