"""Conditional expectation: the mean of X once Y is known."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_array, as_joint, same_labels, same_order

MINUTES = np.array([30, 60, 90])
PARTY = np.array([1, 2, 4])
# Rows follow MINUTES and columns follow PARTY.
VISITS = np.array([[0.2, 0.1, 0], [0.1, 0.2, 0.05], [0, 0.2, 0.15]])


def conditional_expectation(values: ArrayLike, joint: ArrayLike) -> np.ndarray:
    """E[X | Y = y] for each column y, where X takes `values` down the rows."""
    same_labels(values, joint, axes=[-1, 0])
    same_order(values, joint)
    x, joint = as_array(values, "values"), as_joint(joint)
    if x.shape[-1:] != joint.shape[-2:-1]:
        raise ValueError("values must be a vector, one value per row of joint")
    p_y = joint.sum(axis=-2, keepdims=True)
    if not p_y.all():
        raise ValueError("joint has a column of zeros, an impossible y")
    return np.sum(x[..., None] * (joint / p_y), axis=-2)


__test__ = {
    "formula": """
        >>> x_given_y = VISITS / VISITS.sum(axis=0)
        >>> print((MINUTES @ x_given_y).round(1))
        [40.  66.  82.5]
        >>> print(conditional_expectation(MINUTES, VISITS).round(1))
        [40.  66.  82.5]
    """,
    "cafe": """
        >>> means = conditional_expectation(MINUTES, VISITS)
        >>> for size, mean, p in zip(PARTY, means, VISITS.sum(axis=0)):
        ...     print(f"party of {size}: {mean:.1f} min, probability {p:.1f}")
        party of 1: 40.0 min, probability 0.3
        party of 2: 66.0 min, probability 0.5
        party of 4: 82.5 min, probability 0.2
    """,
    "contest": """
        >>> p_y = VISITS.sum(axis=0)
        >>> means = conditional_expectation(MINUTES, VISITS)
        >>> slope, intercept = np.polyfit(PARTY, means, 1, w=np.sqrt(p_y))
        >>> rules = {
        ...     "best constant": means @ p_y,
        ...     "best line": intercept + slope * PARTY,
        ...     "E[X | Y]": means,
        ... }
        >>> for name, guess in rules.items():
        ...     error = np.sum(VISITS * (MINUTES[:, None] - guess) ** 2)
        ...     print(f"{name}: {error:.2f} square minutes")
        best constant: 582.75 square minutes
        best line: 380.44 square minutes
        E[X | Y]: 345.75 square minutes
    """,
    "function_of_y": """
        >>> means = conditional_expectation(MINUTES, VISITS)
        >>> arrivals = np.array([2, 2, 1, 4, 2, 1])
        >>> print(means[np.searchsorted(PARTY, arrivals)].round(1))
        [66.  66.  40.  82.5 66.  40. ]
    """,
    "undivided": """
        >>> print("undivided:", (MINUTES @ VISITS).round(1))
        undivided: [12.  33.  16.5]
        >>> means = MINUTES @ VISITS / VISITS.sum(axis=0)
        >>> print("divided:  ", means.round(1))
        divided:   [40.  66.  82.5]
    """,
    "backwards": """
        >>> sizes = conditional_expectation(PARTY, VISITS.T)
        >>> for minutes, size in zip(MINUTES, sizes):
        ...     print(f"{minutes} min: {size:.2f} people")
        30 min: 1.33 people
        60 min: 2.00 people
        90 min: 2.86 people
    """,
    "absolute_error": """
        >>> p = VISITS[:, 2] / VISITS[:, 2].sum()
        >>> guesses = np.arange(30, 120, 0.5)
        >>> miss = abs(MINUTES - guesses[:, None])
        >>> print("least squared error: ", guesses[np.argmin(miss**2 @ p)])
        least squared error:  82.5
        >>> print("least absolute error:", guesses[np.argmin(miss @ p)])
        least absolute error: 90.0
    """,
    "galton": """
        >>> from snippets.data.tables import GALTON_CHILD, GALTON_PARENT
        >>> from snippets.data.tables import GALTON_COUNTS
        >>> joint = GALTON_COUNTS / GALTON_COUNTS.sum()
        >>> child = conditional_expectation(GALTON_CHILD, joint.T)
        >>> for i in [2, 5, 8]:
        ...     print(f"parents {GALTON_PARENT[i]}: child {child[i]:.1f}")
        parents 65.5: child 66.7
        parents 68.5: child 68.0
        parents 71.5: child 70.1
        >>> parent = conditional_expectation(GALTON_PARENT, joint)
        >>> print(f"child {GALTON_CHILD[9]}: parents {parent[9]:.1f}")
        child 70.2: parents 69.0
    """,
}
