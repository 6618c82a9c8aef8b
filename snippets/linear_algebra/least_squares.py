"""Least squares, and the QR factors that solve it."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_array, same_labels

HEIGHTS = np.array([2.0, 6, 8, 8])
ONES_AND_WEEKS = np.array([[1.0, 0], [1, 1], [1, 2], [1, 3]])


def solve_least_squares(A: ArrayLike, b: ArrayLike) -> np.ndarray:
    """The x that minimises |b - A x|, from R x = Q'b."""
    same_labels(A, b, axes=0)
    rtol = 1e-7 if np.asarray(A).dtype == np.float32 else 1e-10
    A, b = as_array(A, "A", 1 if np.ndim(A) == 1 else 2), as_array(b, "b")
    m, n = len(A), A[0].size
    if b.shape not in [(m,), (m, 1)]:
        raise ValueError("b must hold one number for each row of A")
    R, Qtb = np.hsplit(np.linalg.qr(np.column_stack([A, b]), "r")[:n], [n])
    lengths = np.linalg.norm(R, axis=0)  # so that units do not matter
    if not lengths.all() or np.linalg.matrix_rank(R / lengths, rtol=rtol) < n:
        raise ValueError("A has dependent columns; drop or centre some")
    return np.linalg.solve(R, Qtb.ravel())


def gram_schmidt(matrix: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """Q with orthonormal columns and upper triangular R, with A = Q R."""
    A = as_array(matrix, "matrix", ndim=2)
    Q = np.zeros(A.shape, order="F")  # stored by columns
    for j, a in enumerate(A.T):
        v = a - Q[:, :j] @ (a @ Q[:, :j])
        v -= Q[:, :j] @ (v @ Q[:, :j])
        if np.linalg.norm(v) <= 1e-10 * np.linalg.norm(a):
            raise ValueError(f"column {j} is zero or depends on earlier ones")
        Q[:, j] = v / np.linalg.norm(v)
    return Q, np.triu(Q.T @ A)


__test__ = {
    "seedling": """
        >>> A, b = ONES_AND_WEEKS, HEIGHTS
        >>> residual = b - A @ [3, 2]
        >>> print("residual", residual, " dot products", A.T @ residual)
        residual [-1.  1.  1. -1.]  dot products [0. 0.]
    """,
    "factors": """
        >>> Q, R = gram_schmidt(ONES_AND_WEEKS)
        >>> print(R.round(3))
        [[2.    3.   ]
         [0.    2.236]]
        >>> print(np.linalg.solve(R, Q.T @ HEIGHTS).round(6))
        [3. 2.]
    """,
    "formula": """
        >>> A, b = ONES_AND_WEEKS, HEIGHTS
        >>> x = np.linalg.solve(A.T @ A, A.T @ b)
        >>> print(x.round(6), solve_least_squares(A, b).round(6))
        [3. 2.] [3. 2.]
    """,
    "squared": """
        >>> A = np.array([[1, 1], [1e-8, 0], [0, 1e-8]])
        >>> print("A'A =", (A.T @ A).tolist())
        A'A = [[1.0, 1.0], [1.0, 1.0]]
        >>> Q, R = np.linalg.qr(A)
        >>> print("by QR:", np.linalg.solve(R, Q.T @ (A @ [1, 1])).round(6))
        by QR: [1. 1.]
    """,
}
