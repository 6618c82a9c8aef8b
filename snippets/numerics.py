"""Stable forms that several pages share. They expect checked input."""

import numpy as np


def log_probabilities(p: np.ndarray) -> np.ndarray:
    """log p, which is -inf where p is 0."""
    with np.errstate(divide="ignore"):
        return np.log(p)


def kl_terms(p: np.ndarray, q: np.ndarray) -> np.ndarray:
    """p log(p / q) - p + q, entry by entry: never negative."""
    with np.errstate(all="ignore"):
        return np.where((t := q / p) < np.inf, p * (t - 1 - np.log(t)), q)


def log_sum(logs: np.ndarray, axis: int = -1) -> np.ndarray:
    """log(sum(exp(logs))) without overflow; -inf stands for a zero."""
    top = logs.max(axis=axis, keepdims=True, initial=-1e300)
    with np.errstate(divide="ignore"):
        return np.log(np.exp(logs - top).sum(axis=axis)) + top.squeeze(axis)
