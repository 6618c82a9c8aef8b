"""Symmetric matrices and the Rayleigh quotient."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_points, same_labels
from snippets.matrix_checks import as_symmetric

MARKS = np.array([[5.0, 2.0], [2.0, 2.0]])


def rayleigh_quotient(matrix: ArrayLike, x: ArrayLike) -> np.ndarray:
    """x'Ax / x'x for a symmetric matrix and a vector, or each row of x."""
    same_labels(matrix, x)
    A, x = as_symmetric(matrix, "matrix"), as_points(x, "x")
    if x.shape[-1:] != (len(A),) or not x.any(-1).all() or np.isinf(x).any():
        raise ValueError(f"x must be nonzero and finite, {len(A)} to a row")
    x = x / abs(x).max(axis=-1, keepdims=True)  # so that x'Ax stays in range
    return np.vecdot(x, x @ A) / np.vecdot(x, x)


__test__ = {
    "formula": """
        >>> A, x = MARKS, np.array([1, 1])
        >>> print(x @ A @ x / (x @ x), rayleigh_quotient(A, x))
        5.5 5.5
    """,
    "layers": """
        >>> values, Q = np.linalg.eigh(MARKS)
        >>> for value, q in zip(values, Q.T):
        ...     print(f"eigenvalue {value:.0f} contributes")
        ...     print((value * np.outer(q, q)).round(3))
        eigenvalue 1 contributes
        [[ 0.2 -0.4]
         [-0.4  0.8]]
        eigenvalue 6 contributes
        [[4.8 2.4]
         [2.4 1.2]]
    """,
    "weightings": """
        >>> for x in [(1, 0), (0, 1), (1, 1), (2, 1), (1, -2)]:
        ...     print(f"{x!s:7} quotient {rayleigh_quotient(MARKS, x):.1f}")
        (1, 0)  quotient 5.0
        (0, 1)  quotient 2.0
        (1, 1)  quotient 5.5
        (2, 1)  quotient 6.0
        (1, -2) quotient 1.0
    """,
    "repeated": """
        >>> A = np.ones((3, 3)) + np.eye(3)
        >>> u, v = np.array([1, -1, 0]), np.array([1, 0, -1])
        >>> print(A @ u, A @ v, "dot product", u @ v)
        [ 1. -1.  0.] [ 1.  0. -1.] dot product 1
        >>> values, Q = np.linalg.eigh(A)
        >>> print(values.round(3), np.allclose(Q.T @ Q, np.eye(3)))
        [1. 1. 4.] True
    """,
    "one_triangle": """
        >>> A = np.array([[1, 4], [1, 1]])
        >>> print("eigh:", np.linalg.eigvalsh(A).round(3) + 0)
        eigh: [0. 2.]
        >>> print("true:", np.sort(np.linalg.eigvals(A).real).round(3))
        true: [-1.  3.]
    """,
    "complex_entries": """
        >>> hermitian = np.array([[1, -1j], [1j, 1]])
        >>> print(np.linalg.eigvalsh(hermitian).round(3) + 0)
        [0. 2.]
        >>> symmetric = np.array([[1, 1j], [1j, 1]])
        >>> values = np.linalg.eigvals(symmetric).round(3)
        >>> print(np.sort(values))
        [1.-1.j 1.+1.j]
    """,
    "squared_error": """
        >>> top, other = np.array([2, 1]), np.array([1, -2])
        >>> for t in [0.1, 0.01, 0.001]:
        ...     x = top + t * other
        ...     error = 6 - x @ MARKS @ x / (x @ x)
        ...     print(f"t = {t}: error {error:.2e}")
        t = 0.1: error 4.95e-02
        t = 0.01: error 5.00e-04
        t = 0.001: error 5.00e-06
    """,
}
