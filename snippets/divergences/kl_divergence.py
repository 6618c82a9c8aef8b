"""The Kullback-Leibler divergence, discrete and Gaussian."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import (
    as_array,
    as_distributions,
    as_positive,
    same_entries,
    same_labels,
    same_length,
    same_order,
)
from snippets.learning.softmax import log_softmax
from snippets.matrix_checks import cholesky_factor
from snippets.numerics import kl_terms

FAIR = np.full(6, 1 / 6)
LOADED = np.array([1 / 2, 1 / 6, 1 / 12, 1 / 12, 1 / 12, 1 / 12])


def kl_divergence(
    p: ArrayLike, q: ArrayLike, *, base: float = np.e
) -> np.ndarray:
    """KL(p || q) = sum p log(p / q) along the last axis; p is the truth."""
    return kl_terms(*as_distributions(p, q)).sum(axis=-1) / np.log(base)


def kl_divergence_from_logits(
    logits_p: ArrayLike, logits_q: ArrayLike, *, base: float = np.e
) -> np.ndarray:
    """KL between two softmaxes along the last axis; -inf masks a class."""
    same_entries(logits_p, logits_q)
    same_order(logits_p, logits_q)
    log_p, log_q = log_softmax(logits_p), log_softmax(logits_q)
    same_length(logits_p=log_p, logits_q=log_q)
    with np.errstate(invalid="ignore"):  # masks give inf - inf and 0 * inf
        log_ratio = np.where(log_p > -np.inf, log_p - log_q, 0)
        terms = np.where(log_ratio < np.inf, np.exp(log_p) * log_ratio, np.inf)
    return np.maximum(terms.sum(axis=-1), 0) / np.log(base)


def gaussian_kl(
    mean_p: ArrayLike, cov_p: ArrayLike, mean_q: ArrayLike, cov_q: ArrayLike
) -> float:
    """KL(N(mean_p, cov_p) || N(mean_q, cov_q)) in nats."""
    same_labels(mean_p, cov_p, mean_q, cov_q)
    mean_p, mean_q = as_array(mean_p, "mean_p"), as_array(mean_q, "mean_q")
    root_p = cholesky_factor(cov_p, "cov_p")
    root_q = cholesky_factor(cov_q, "cov_q")
    if not (d := mean_p.size) == mean_q.size == len(root_p) == len(root_q):
        raise ValueError("the means and covariances differ in dimension")
    # Solving with the Cholesky factors needs no inverse and no determinant.
    trace = np.sum(np.linalg.solve(root_q, root_p) ** 2)
    shift = np.linalg.solve(root_q, mean_p.ravel() - mean_q.ravel())
    log_det_ratio = 2 * np.log(root_q.diagonal() / root_p.diagonal()).sum()
    return float(max(trace - d + log_det_ratio, 0) + shift @ shift) / 2


def diagonal_gaussian_kl(
    mean_p: ArrayLike, var_p: ArrayLike, mean_q: ArrayLike, var_q: ArrayLike
) -> np.ndarray:
    """Gaussian KL in nats, with independent coordinates on the last axis."""
    same_entries(mean_p, var_p, mean_q, var_q)
    shift = as_array(mean_p, "mean_p") - as_array(mean_q, "mean_q")
    var_p, var_q = as_positive(var_p, "var_p"), as_positive(var_q, "var_q")
    ratio = var_p / var_q
    return np.sum(ratio - 1 - np.log(ratio) + shift**2 / var_q, axis=-1) / 2


__test__ = {
    "die": """
        >>> terms = FAIR * np.log(FAIR / LOADED)
        >>> print(terms.round(3))
        [-0.183  0.     0.116  0.116  0.116  0.116]
        >>> print(f"{kl_divergence(FAIR, LOADED):.3f} nats")
        0.279 nats
        >>> print(f"{kl_divergence(FAIR, LOADED, base=2):.3f} bits")
        0.403 bits
        >>> print(f"{kl_divergence(LOADED, FAIR):.3f} nats, reversed")
        0.318 nats, reversed
    """,
    "misquoted": """
        >>> quoted = 0.386
        >>> for p, q in [(FAIR, LOADED), (LOADED, FAIR)]:
        ...     nats = p @ np.log(p / q)
        ...     row = np.round(nats / np.log([np.e, 2, 10]), 3)
        ...     print(row, "has" if quoted in row else "lacks", quoted)
        [0.279 0.403 0.121] lacks 0.386
        [0.318 0.459 0.138] lacks 0.386
    """,
    "formula": """
        >>> p, q = FAIR, LOADED
        >>> print(f"{np.sum(p * np.log(p / q)):.4f} {kl_divergence(p, q):.4f}")
        0.2790 0.2790
    """,
    "triangle": """
        >>> p, r, q = [0.5, 0.5], [0.75, 0.25], [0.9, 0.1]
        >>> print(f"direct: {kl_divergence(p, q):.3f} nats")
        direct: 0.511 nats
        >>> detour = kl_divergence(p, r) + kl_divergence(r, q)
        >>> print(f"by way of r: {detour:.3f} nats")
        by way of r: 0.236 nats
    """,
    "zeros": """
        >>> never_six = [0.2, 0.2, 0.2, 0.2, 0.2, 0]
        >>> print(kl_divergence(FAIR, never_six))
        inf
        >>> for epsilon in [1e-6, 1e-12]:
        ...     patched = np.add(never_six, epsilon)
        ...     print(f"{np.sum(FAIR * np.log(FAIR / patched)):.2f} nats")
        1.85 nats
        4.15 nats
    """,
    "negative": """
        >>> print(f"{np.sum(FAIR * np.log(FAIR / (6 * LOADED))):.3f}")
        -1.513
        >>> rolls = np.array([1, 4, 1, 2, 1])
        >>> print(f"{np.log(FAIR / LOADED)[rolls - 1].mean():.3f}")
        -0.521
    """,
    "gaussians": """
        >>> print(f"{gaussian_kl(0, 1, 0, 9):.3f} nats: the model is too wide")
        0.654 nats: the model is too wide
        >>> print(f"{gaussian_kl(0, 9, 0, 1):.3f} nats: it is too narrow")
        2.901 nats: it is too narrow
    """,
    "evidence": """
        >>> per_face = np.log(FAIR / LOADED)
        >>> n = int(np.ceil(np.log(1000) / (FAIR @ per_face)))
        >>> rng = np.random.default_rng(0)
        >>> counts = rng.multinomial(n, FAIR, size=100_000)
        >>> log_ratio = counts @ per_face
        >>> for name, x in [
        ...     ("mean log ratio", log_ratio),
        ...     ("reaches 1000", log_ratio >= np.log(1000)),
        ...     ("favours loaded", log_ratio < 0),
        ... ]:
        ...     error = x.std(ddof=1) / np.sqrt(x.size)
        ...     print(f"{name}: {x.mean():.3f} ± {error:.4f}")
        mean log ratio: 6.982 ± 0.0105
        reaches 1000: 0.531 ± 0.0016
        favours loaded: 0.025 ± 0.0005
    """,
    "logits": """
        >>> teacher = [[2, 0, -np.inf], [0, 0, -np.inf]]
        >>> student = [[1, 0, -np.inf], [0, -800, -np.inf]]
        >>> for nats in kl_divergence_from_logits(teacher, student):
        ...     print(f"{nats:.3f} nats")
        0.067 nats
        399.307 nats
    """,
    "latent_codes": """
        >>> mean, log_var = [[1, 0], [0, 0]], np.log([[1, 4], [1, 1]])
        >>> print(diagonal_gaussian_kl(mean, np.exp(log_var), 0, 1).round(3))
        [1.307 0.   ]
    """,
}
