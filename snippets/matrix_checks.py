"""Checks of matrices, and the factor that proves one a covariance.

A result may share memory with the argument, so never write into it.
"""

from contextlib import suppress

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_array, as_points


def as_square(values: ArrayLike, name: str) -> np.ndarray:
    """A square matrix."""
    a = as_array(values, name, ndim=2)
    if a.shape != a.T.shape:
        raise ValueError(f"{name} must be square, not of shape {a.shape}")
    rows, columns = map(list, getattr(values, "axes", [[], []]))
    if rows != columns and set(rows) == set(columns):
        raise ValueError(f"{name} has its row and column labels in two orders")
    return a


def as_symmetric(values: ArrayLike, name: str) -> np.ndarray:
    """A matrix that equals its transpose, up to float32 rounding."""
    a = np.atleast_2d(as_points(values, name))
    if a.shape != (len(a), len(a)) or not abs(a).max() < 1e250:
        raise ValueError(f"{name} must be square, and not infinite or huge")
    unit = np.sqrt(abs(a.diagonal()))  # each row may have its own
    if (abs(a - a.T) > 1e-5 * (np.outer(unit, unit) + abs(a))).any():
        raise ValueError(f"{name} must be symmetric")
    return (a + a.T) / 2


def cholesky_factor(values: ArrayLike, name: str) -> np.ndarray:
    """The lower triangular L for which a covariance equals L @ L.T."""
    cov = as_symmetric(values, name)
    with suppress(np.linalg.LinAlgError):
        root = np.linalg.cholesky(cov)
        if abs(np.linalg.inv(root.T / np.sqrt(cov.diagonal()))).max() < 3e5:
            return root  # else some direction holds rounding, not variance
    raise ValueError(
        f"{name} is not positive definite; check its signs, and drop "
        "variables that are constant or combinations of others"
    )
