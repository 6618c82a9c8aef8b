"""The cross-entropy loss, its gradient, and softmax regression."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import minimize

from snippets.checks import (
    as_classes,
    as_labels,
    as_rows,
    same_labels,
)
from snippets.learning.softmax import log_softmax

# Three photographs, scored as cat, dog and fox.
PHOTO_LOGITS = np.array([[2.0, 0.0, -1.0], [1.0, 1.0, 1.0], [3.0, 0.0, 0.0]])
PHOTO_LABELS = [0, 1, 2]


def cross_entropy_loss(
    logits: ArrayLike, labels: ArrayLike, *, ignore: int | None = None
) -> float:
    """The mean of -log softmax(z)[y] over the labels not ignored, in nats."""
    z, y, _ = _counted_rows(logits, labels, ignore)
    return float(np.mean(-log_softmax(z)[np.arange(len(y)), y]))


def cross_entropy_gradient(
    logits: ArrayLike, labels: ArrayLike, *, ignore: int | None = None
) -> np.ndarray:
    """The derivative of the mean loss in each logit: (softmax - truth) / n."""
    z, y, counted = _counted_rows(logits, labels, ignore)
    log_q, truth = log_softmax(z), y[:, None] == np.arange(z.shape[1])
    gradient = np.zeros(np.shape(logits))
    # expm1 gives q - 1 without losing its digits when q is nearly 1.
    gradient[counted] = np.where(truth, np.expm1(log_q), np.exp(log_q))
    return gradient / len(y)


def _counted_rows(
    logits: ArrayLike, labels: ArrayLike, ignore: int | None
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The logits and labels that are not ignored, and where they stood."""
    same_labels(logits, labels, axes=0)
    z, y = np.asanyarray(logits), np.asanyarray(labels)
    if not z.ndim or z.shape[:-1] != y.shape or z.shape[-1] < 2:
        raise ValueError(
            f"logits {z.shape} need the shape of labels {y.shape} and then an "
            "axis of 2 or more classes; labels are indices, not one-hot rows"
        )
    counted = y != ignore
    if not counted.any():
        raise ValueError("labels is empty, or every label is ignored")
    y = as_labels(y[counted], "labels other than ignore=", z.shape[-1])
    return z[counted], y, counted


def fit_softmax_regression(
    x: ArrayLike, labels: ArrayLike, *, penalty: float = 0.01
) -> tuple[np.ndarray, np.ndarray]:
    """W and b that minimise the loss of x @ W + b, plus penalty |W|^2 / 2."""
    same_labels(x, labels, axes=0)
    x = as_rows(x, "x")
    y = as_classes(labels, len(x))
    rows = np.arange(len(y))

    def loss_and_gradient(z: np.ndarray) -> tuple[float, np.ndarray]:
        log_q = log_softmax(z)
        errors = np.exp(log_q)
        errors[rows, y] = np.expm1(log_q[rows, y])  # q - 1
        return -log_q[rows, y].mean(), errors / len(y)

    return fit_linear_model(loss_and_gradient, x, y.max() + 1, penalty)


def fit_linear_model(
    loss_and_gradient: Callable, x: ArrayLike, outputs: int, penalty: float
) -> tuple[np.ndarray, np.ndarray]:
    """W and b at a minimum of a smooth loss(x @ W + b) + penalty |W|^2 / 2."""
    design, ridge, back = whitened_design(x, penalty)

    def log_objective(flat: np.ndarray) -> tuple[float, np.ndarray]:
        theta = flat.reshape(outputs, -1)
        loss, slopes = loss_and_gradient((theta @ design.T).T)
        total = loss + np.sum(ridge * theta**2) / 2
        gradient = slopes.T @ design + ridge * theta
        return np.log(total), gradient.ravel() / total

    fit = minimize(
        log_objective,
        np.zeros(outputs * len(ridge)),
        method="trust-ncg",
        jac=True,
        hess="2-point",
        options={"gtol": 1e-8, "maxiter": 500},
    )
    if not abs(fit.jac).max() < 1e-6:
        raise ValueError("the fit did not converge; raise penalty or scale x")
    weights = back @ fit.x.reshape(outputs, -1).T
    return weights[:-1], weights[-1]


def whitened_design(
    x: ArrayLike, penalty: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Uncorrelated columns and 1s, their penalties, and the map to (w, b)."""
    x = as_rows(x, "x")
    if not 0 < penalty < np.inf:
        raise ValueError("penalty must be above 0, and finite")
    mean = x.mean(axis=0)
    axes, s, scores = np.linalg.svd((x - mean).T, full_matrices=False)
    scale = np.sqrt(s**2 / len(x) + penalty)
    if scale.min() < 1e-10 * scale.max():
        raise ValueError("x is huge beside the penalty; standardise it")
    axes, scores = axes / scale, scores.T * (s / scale)
    design = np.column_stack([scores, np.ones(len(x))])
    back = np.block([[axes, np.zeros((len(mean), 1))], [-mean @ axes, 1]])
    return design, np.append(penalty / scale**2, 0), back


__test__ = {
    "photos": """
        >>> log_q = log_softmax(PHOTO_LOGITS)[[0, 1, 2], PHOTO_LABELS]
        >>> for log in log_q:
        ...     print(f"q(truth) = {np.exp(log):.3f}, loss {-log:.3f}")
        q(truth) = 0.844, loss 0.170
        q(truth) = 0.333, loss 1.099
        q(truth) = 0.045, loss 3.095
        >>> print(f"mean {-log_q.mean():.3f}")
        mean 1.454
    """,
    "checked": """
        >>> gradient = cross_entropy_gradient(PHOTO_LOGITS, PHOTO_LABELS)
        >>> print(gradient.round(3))
        [[-0.052  0.038  0.014]
         [ 0.111 -0.222  0.111]
         [ 0.303  0.015 -0.318]]
        >>> slopes = [
        ...     cross_entropy_loss(PHOTO_LOGITS + step, PHOTO_LABELS)
        ...     - cross_entropy_loss(PHOTO_LOGITS - step, PHOTO_LABELS)
        ...     for step in 1e-6 * np.eye(9).reshape(9, 3, 3)
        ... ]
        >>> print(np.allclose(np.divide(slopes, 2e-6), gradient.ravel()))
        True
    """,
    "binary": """
        >>> z, y = np.array([2.0, -1.0, 0.5]), np.array([1, 0, 0])
        >>> print(f"{np.mean(np.logaddexp(0, (1 - 2 * y) * z)):.4f}")
        0.4714
        >>> print(f"{cross_entropy_loss(np.column_stack([0 * z, z]), y):.4f}")
        0.4714
    """,
    "irises": """
        >>> from snippets.estimation.bayes_classifier import PETALS, SPECIES
        >>> weights, bias = fit_softmax_regression(PETALS, SPECIES)
        >>> logits = PETALS @ weights + bias
        >>> w, b = weights[:, 1] - weights[:, 0], bias[1] - bias[0]
        >>> print(f"log odds = {w[0]:.2f} length + {w[1]:.2f} width {b:+.1f}")
        log odds = 0.56 length + 0.98 width -43.3
        >>> print(f"loss {cross_entropy_loss(logits, SPECIES):.3f} nats")
        loss 0.103 nats
        >>> print(f"{np.sum(logits.argmax(axis=1) != SPECIES)} wrong in 100")
        6 wrong in 100
    """,
    "valley": """
        >>> x = np.array([[50, 2], [70, 3], [95, 3], [120, 5]])
        >>> raw = np.column_stack([x, np.ones(4)])
        >>> design, ridge, back = whitened_design(x, penalty=0.01)
        >>> print(f"{np.linalg.cond(raw):.1f} to {np.linalg.cond(design):.1f}")
        293.4 to 1.0
    """,
    "probabilities": """
        >>> for name, row in [("logits", [20, 0, 0]), ("softmax", [1, 0, 0])]:
        ...     right = cross_entropy_loss([row], [0])
        ...     wrong = cross_entropy_loss([row], [1])
        ...     print(f"{name:7}: if right {right:.3f}, if wrong {wrong:.3f}")
        logits : if right 0.000, if wrong 20.000
        softmax: if right 0.551, if wrong 1.551
    """,
    "clipping": """
        >>> for gap in [10, 40, 800]:  # how far the true class trails
        ...     log_q = log_softmax([gap, 0])[1]
        ...     clipped = -np.log(np.clip(np.exp(log_q), 1e-7, 1))
        ...     print(f"gap {gap:3}: clipped {clipped:.2f}, true {-log_q:.2f}")
        gap  10: clipped 10.00, true 10.00
        gap  40: clipped 16.12, true 40.00
        gap 800: clipped 16.12, true 800.00
    """,
    "separable": """
        >>> x, y = np.array([[-2], [-1], [1], [2]]), [0, 0, 1, 1]
        >>> for penalty in [1e-2, 1e-4, 1e-6, 1e-8]:
        ...     weights, bias = fit_softmax_regression(x, y, penalty=penalty)
        ...     loss = cross_entropy_loss(x @ weights + bias, y)
        ...     slope = weights[0, 1] - weights[0, 0]
        ...     print(f"{penalty:.0e}: slope {slope:5.2f}, loss {loss:.1e}")
        1e-02: slope  3.41, loss 1.7e-02
        1e-04: slope  7.23, loss 3.6e-04
        1e-06: slope 11.38, loss 5.7e-06
        1e-08: slope 15.67, loss 7.8e-08
    """,
    "formula": """
        >>> z, y = PHOTO_LOGITS, PHOTO_LABELS
        >>> losses = np.log(np.exp(z).sum(axis=1)) - z[[0, 1, 2], y]
        >>> print(f"{losses.mean():.4f} {cross_entropy_loss(z, y):.4f}")
        1.4545 1.4545
    """,
}
