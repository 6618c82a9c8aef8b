"""Finite Markov chains. Row i of a matrix holds the moves out of state i."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_distribution, same_labels

# The docks are campus, market and park, in that order.
BIKES = np.array([[0.7, 0.3, 0], [0.3, 0.5, 0.2], [0.3, 0, 0.7]])


def stationary_distribution(transition: ArrayLike) -> np.ndarray:
    """The one distribution with pi A = pi."""
    A = _as_transition(transition)
    power = (A + np.eye(len(A))) / 2  # the same pi, and no period
    for _ in range(100):
        if np.allclose(power, power[0], rtol=1e-12, atol=1e-300):
            return power.mean(axis=0)  # the start is forgotten
        power = power @ power
        power /= power.sum(axis=1, keepdims=True)  # or rounding would grow
    raise ValueError("several distributions are stationary, or nearly so")


def mean_hitting_times(transition: ArrayLike, target: ArrayLike) -> np.ndarray:
    """Mean steps from each state to the first at which `target` is True."""
    same_labels(transition, target)
    A, target = _as_transition(transition), np.array(np.ravel(target).tolist())
    if target.dtype != bool or target.shape != (len(A),):
        raise ValueError("target must list True or False for each state")
    equations = np.eye(len(A)) - A * ~target[:, None]  # h = 0 on the target
    h, _, rank, _ = np.linalg.lstsq(equations, ~target, rcond=1e-10)
    if rank < len(A) or not target.any():
        raise ValueError("some state never reaches the target, or hardly ever")
    return np.where(target, 0, h)


def _as_transition(transition: ArrayLike) -> np.ndarray:
    A = as_distribution(transition, "each row of transition")
    if A.shape != (len(A), len(A)):
        raise ValueError(f"transition must be square, not of shape {A.shape}")
    same_labels(transition, transition, axes=[0, 1])
    return A


__test__ = {
    "rides": """
        >>> p = np.array([0, 1, 0])
        >>> for t in [1, 2, 3, 20]:
        ...     later = p @ np.linalg.matrix_power(BIKES, t)
        ...     print(f"{t:2}", later.round(3))
         1 [0.3 0.5 0.2]
         2 [0.42 0.34 0.24]
         3 [0.468 0.296 0.236]
        20 [0.5 0.3 0.2]
    """,
    "formula": """
        >>> p = np.array([1, 0, 0])
        >>> for _ in range(50):
        ...     p = p @ BIKES
        >>> print(p.round(4), stationary_distribution(BIKES).round(4))
        [0.5 0.3 0.2] [0.5 0.3 0.2]
    """,
    "ferry": """
        >>> A, p = np.array([[0, 1], [1, 0]]), np.array([1, 0])
        >>> print(p, p @ A, p @ A @ A, p @ A @ A @ A)
        [1 0] [0 1] [1 0] [0 1]
        >>> print(np.array([0.5, 0.5]) @ A)
        [0.5 0.5]
    """,
}
