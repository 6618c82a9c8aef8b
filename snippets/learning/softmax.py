"""Softmax and its relatives: from scores to probabilities."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_points
from snippets.numerics import log_sum

WORDS = ["mat", "sofa", "floor", "moon"]
WORD_LOGITS = [3.0, 2.0, 1.0, -1.0]


def softmax(logits: ArrayLike, *, temperature: float = 1) -> np.ndarray:
    """exp(z / T) divided by its sum, along the last axis."""
    weights = np.exp(_below_top(logits, temperature))
    return weights / weights.sum(axis=-1, keepdims=True)


def log_softmax(logits: ArrayLike, *, temperature: float = 1) -> np.ndarray:
    """The logarithm of softmax, accurate where softmax rounds to 0 or 1."""
    z = _below_top(logits, temperature)
    rest = np.exp(z)  # the largest term is 1, which log1p adds back
    np.put_along_axis(rest, z.argmax(axis=-1, keepdims=True), 0, axis=-1)
    return z - np.log1p(rest.sum(axis=-1, keepdims=True))


def _below_top(logits: ArrayLike, temperature: float) -> np.ndarray:
    """(z - max z) / T: never above 0, so its exponential cannot overflow."""
    try:
        z = np.asarray(logits, dtype=float)
    except TypeError:
        raise ValueError("logits is a dict or set, or has NA") from None
    top = z.max(axis=-1, keepdims=True, initial=-np.inf)
    if np.ma.is_masked(logits) or not (z.ndim and np.isfinite(top).all()):
        raise ValueError("logits must be rows, none missing; mask by -inf")
    if z.shape[1:] == (1,) and len(z) > 1:
        raise ValueError("logits is a column; ravel it, or use sigmoid")
    if not 0 < temperature < np.inf:
        raise ValueError("temperature must be above 0, and finite")
    return (z - top) / temperature


def log_sum_exp(logits: ArrayLike) -> np.ndarray:
    """log(sum(exp(z))) along the last axis; -inf stands for a zero term."""
    z = as_points(logits, "logits")
    if not (z.ndim and z.size and z.max() < np.inf):
        raise ValueError("logits must be rows of finite numbers or -inf")
    return log_sum(z)


def sigmoid(logits: ArrayLike) -> np.ndarray:
    """1 / (1 + exp(-z)), entry by entry: from log odds to probability."""
    z = as_points(logits, "logits")
    with np.errstate(over="ignore"):  # 1 / (1 + inf) is rightly 0
        return 1 / (1 + np.exp(-z))


__test__ = {
    "next_word": """
        >>> p = softmax(WORD_LOGITS)
        >>> for word, z, chance in zip(WORDS, WORD_LOGITS, p):
        ...     print(f"{word:5} exp = {np.exp(z):6.3f}, p = {chance:.3f}")
        mat   exp = 20.086, p = 0.657
        sofa  exp =  7.389, p = 0.242
        floor exp =  2.718, p = 0.089
        moon  exp =  0.368, p = 0.012
        >>> print(f"log of the total: {np.log(np.exp(WORD_LOGITS).sum()):.3f}")
        log of the total: 3.420
    """,
    "two_classes": """
        >>> print(f"{softmax([3, 2])[0]:.4f} {sigmoid(3 - 2):.4f}")
        0.7311 0.7311
    """,
    "jacobian": """
        >>> z, step = np.array(WORD_LOGITS), 1e-6 * np.eye(4)
        >>> p = softmax(z)
        >>> matrix = np.diag(p) - np.outer(p, p)
        >>> print(matrix.round(3))
        [[ 0.225 -0.159 -0.058 -0.008]
         [-0.159  0.183 -0.022 -0.003]
         [-0.058 -0.022  0.081 -0.001]
         [-0.008 -0.003 -0.001  0.012]]
        >>> slopes = (softmax(z + step) - softmax(z - step)) / 2e-6
        >>> print(np.allclose(matrix, slopes))
        True
    """,
    "overflow": """
        >>> z = np.add(WORD_LOGITS, 1000)
        >>> with np.errstate(all="ignore"):
        ...     print(np.exp(z) / np.exp(z).sum())
        [nan nan nan nan]
        >>> print(softmax(z).round(3))
        [0.657 0.242 0.089 0.012]
    """,
    "underflow": """
        >>> with np.errstate(divide="ignore"):
        ...     print(np.log(softmax([800, 0]))[1])
        -inf
        >>> print(log_softmax([800, 0])[1])
        -800.0
    """,
    "twice": """
        >>> for z in [WORD_LOGITS, [100, 0, 0, 0]]:
        ...     once = softmax(z)
        ...     print(f"once {once[0]:.3f}, twice {softmax(once)[0]:.3f}")
        once 0.657, twice 0.363
        once 1.000, twice 0.475
    """,
    "gumbel": """
        >>> rng = np.random.default_rng(0)
        >>> noisy = WORD_LOGITS + rng.gumbel(size=(100_000, 4))
        >>> shares = np.bincount(noisy.argmax(axis=1)) / len(noisy)
        >>> errors = np.sqrt(shares * (1 - shares) / len(noisy))
        >>> for row in zip(WORDS, shares, errors, softmax(WORD_LOGITS)):
        ...     print("{:5} {:.4f} ± {:.4f}, exact {:.4f}".format(*row))
        mat   0.6565 ± 0.0015, exact 0.6572
        sofa  0.2422 ± 0.0014, exact 0.2418
        floor 0.0892 ± 0.0009, exact 0.0889
        moon  0.0121 ± 0.0003, exact 0.0120
    """,
    "formula": """
        >>> z = np.array(WORD_LOGITS)
        >>> print((np.exp(z) / np.exp(z).sum()).round(3), softmax(z).round(3))
        [0.657 0.242 0.089 0.012] [0.657 0.242 0.089 0.012]
    """,
    "penguins": """
        >>> from snippets.data.penguins import FLIPPER_LENGTH, SPECIES
        >>> counts = np.bincount(SPECIES)
        >>> means = np.bincount(SPECIES, FLIPPER_LENGTH) / counts
        >>> v = np.mean((FLIPPER_LENGTH - means[SPECIES]) ** 2)
        >>> for x in [185, 200, 215]:
        ...     z = np.log(counts) - (x - means) ** 2 / (2 * v)
        ...     print(f"{x} mm:", softmax(z).round(2))
        185 mm: [0.86 0.14 0.  ]
        200 mm: [0.45 0.52 0.04]
        215 mm: [0.   0.01 0.99]
    """,
}
