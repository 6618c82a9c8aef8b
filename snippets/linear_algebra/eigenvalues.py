"""Eigenvalues and eigenvectors, in a fixed order and with fixed signs."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.matrix_checks import as_square

RABBITS = np.array([[1, 1], [2, 0]])


def sorted_eigenpairs(matrix: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """Eigenvalues by falling real part, and unit eigenvectors as columns."""
    A = as_square(matrix, "matrix")
    symmetric = (A == A.T).all()  # eigh keeps these real and orthogonal
    values, V = np.linalg.eigh(A) if symmetric else np.linalg.eig(A)
    if not values.imag.any():  # newer NumPy makes even real ones complex
        values, V = values.real, V.real
    order = np.argsort(-values, kind="stable")
    values, V = values[order], V[:, order]
    return values, fix_signs(V)


def fix_signs(columns: ArrayLike) -> np.ndarray:
    """Unit columns, turned so that the first entry over 1e-6 is positive."""
    V = np.asarray(columns)
    first = (abs(V) > 1e-6).argmax(axis=0, keepdims=True)
    signs = np.sign(np.take_along_axis(V, first, axis=0))
    return V * signs.conj() + 0.0  # adding zero turns -0.0 into 0.0


__test__ = {
    "formula": """
        >>> A = RABBITS
        >>> roots = np.roots([1, -np.trace(A), np.linalg.det(A)]).real
        >>> values, V = sorted_eigenpairs(A)
        >>> print(roots.round(3), values.round(3))
        [ 2. -1.] [ 2. -1.]
        >>> print(np.allclose(A @ V, V * values))
        True
    """,
    "warren": """
        >>> x = np.array([1, 0])  # adults, young
        >>> for season in range(1, 7):
        ...     x = RABBITS @ x
        ...     print(f"season {season}: {x[0]:2} adults, {x[1]:2} young")
        season 1:  1 adults,  2 young
        season 2:  3 adults,  2 young
        season 3:  5 adults,  6 young
        season 4: 11 adults, 10 young
        season 5: 21 adults, 22 young
        season 6: 43 adults, 42 young
    """,
    "pairs": """
        >>> values, vectors = sorted_eigenpairs(RABBITS)
        >>> for value, v in zip(values, vectors.T):
        ...     print(f"eigenvalue {value:2.0f}, eigenvector {v.round(3)}")
        eigenvalue  2, eigenvector [0.707 0.707]
        eigenvalue -1, eigenvector [ 0.447 -0.894]
    """,
    "quarter_turn": """
        >>> values = np.linalg.eigvals([[0, -1], [1, 0]])
        >>> print(values.round(3) + 0)
        [0.+1.j 0.-1.j]
    """,
    "order_and_sign": """
        >>> print(np.linalg.eig(np.diag([2, 3, 1])).eigenvalues.real)
        [2. 3. 1.]
        >>> v = np.array([1, 1])
        >>> print([np.allclose(RABBITS @ u, 2 * u) for u in (v, -v)])
        [True, True]
    """,
    "rows": """
        >>> values, vectors = np.linalg.eig(RABBITS)
        >>> for name, v in [("row", vectors[0]), ("column", vectors[:, 0])]:
        ...     print(name, np.allclose(RABBITS @ v, values[0] * v))
        row False
        column True
    """,
    "cull": """
        >>> for survival in [1, 1 / 2, 1 / 3, 1 / 4]:
        ...     A = [[survival, survival], [2, 0]]
        ...     growth = abs(np.linalg.eigvals(A)).max()
        ...     print(f"survival {survival:.3f}: growth {growth:.3f}")
        survival 1.000: growth 2.000
        survival 0.500: growth 1.281
        survival 0.333: growth 1.000
        survival 0.250: growth 0.843
    """,
}
