"""The law of total probability: a weighted average over cases."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_distribution, same_labels, same_order

# Charig et al. (1986). Rows: open, keyhole. Columns: small, large stones.
TREATED = np.array([[87, 263], [270, 80]])
CURED = np.array([[81, 192], [234, 55]])


def total_probability(
    weights: ArrayLike, conditional: ArrayLike
) -> np.ndarray:
    """p(y) = sum of p(x) p(y | x), where row x of conditional is p(y | x)."""
    same_labels(weights, conditional, axes=[-1, 0])
    same_order(weights, conditional)
    if np.shape(conditional)[-2:-1] != np.shape(weights)[-1:]:
        raise ValueError("conditional must have one row for each weight")
    p_x = as_distribution(weights, "weights")
    y_given_x = as_distribution(conditional, "each row of conditional")
    return np.einsum("...x,...xy->...y", p_x, y_given_x)


__test__ = {
    "formula": """
        >>> weights = np.array([0.25, 0.75])
        >>> conditional = np.array([[0.93, 0.07], [0.73, 0.27]])
        >>> print((weights @ conditional).round(2))
        [0.78 0.22]
        >>> print(total_probability(weights, conditional).round(2))
        [0.78 0.22]
    """,
    "open_surgery": """
        >>> weights = TREATED[0] / TREATED[0].sum()
        >>> rates = CURED[0] / TREATED[0]
        >>> conditional = np.column_stack([rates, 1 - rates])
        >>> cured, not_cured = total_probability(weights, conditional)
        >>> print(f"cured: {cured:.3f}, not cured: {not_cured:.3f}")
        cured: 0.780, not cured: 0.220
    """,
    "simpson": """
        >>> rates = CURED / TREATED
        >>> own_mix = TREATED / TREATED.sum(axis=1, keepdims=True)
        >>> same_mix = TREATED.sum(axis=0) / TREATED.sum()
        >>> plain = rates.mean(axis=1)
        >>> own = (own_mix * rates).sum(axis=1)
        >>> same = rates @ same_mix
        >>> print("plain average:", plain.round(3))
        plain average: [0.831 0.777]
        >>> print("own patients: ", own.round(3))
        own patients:  [0.78  0.826]
        >>> print("same patients:", same.round(3))
        same patients: [0.833 0.779]
    """,
    "overlap": """
        >>> faces = np.arange(1, 7)
        >>> six, even, high = faces == 6, faces % 2 == 0, faces > 3
        >>> cases = [even, high, faces < 4]
        >>> total = sum(case.mean() * six[case].mean() for case in cases)
        >>> print(f"sum over cases: {total:.3f}, P(six): {six.mean():.3f}")
        sum over cases: 0.333, P(six): 0.167
    """,
    "craps": """
        >>> totals = np.arange(2, 13)
        >>> first = (6 - abs(totals - 7)) / 36
        >>> win = first / (first + 6 / 36)
        >>> win[np.isin(totals, [7, 11])] = 1
        >>> win[np.isin(totals, [2, 3, 12])] = 0
        >>> print(f"P(win) = {first @ win:.4f}")
        P(win) = 0.4929
    """,
}
