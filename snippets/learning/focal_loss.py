"""The focal loss: cross-entropy that discounts easy examples."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_array, as_labels, same_labels
from snippets.learning.cross_entropy_loss import fit_linear_model

# 10,000 patches of plain background, and 10 objects that the model misses.
PATCH_LOGITS = np.repeat([-4.0, -1.0], [10_000, 10])
PATCH_LABELS = np.repeat([0, 1], [10_000, 10])


def focal_loss(
    logits: ArrayLike,
    labels: ArrayLike,
    *,
    gamma: float = 2,
    alpha: float | None = None,
) -> float:
    """The mean of -(1 - q)^gamma log q, where q is the true label's chance."""
    return _focal(logits, labels, gamma, alpha)[0]


def focal_gradient(
    logits: ArrayLike,
    labels: ArrayLike,
    *,
    gamma: float = 2,
    alpha: float | None = None,
) -> np.ndarray:
    """The derivative of the mean focal loss in each logit."""
    return _focal(logits, labels, gamma, alpha)[1]


def _focal(
    logits: ArrayLike, labels: ArrayLike, gamma: float, alpha: float | None
) -> tuple[float, np.ndarray]:
    """The mean focal loss and its gradient."""
    for axis in 0, -1:
        same_labels(logits, labels, axes=axis)
    z, y = as_array(logits, "logits"), as_labels(labels, "labels", 2)
    if z.shape != y.shape:
        raise ValueError("labels must be 0 or 1, one for each logit")
    if not (0 <= gamma < np.inf and (alpha is None or 0 <= alpha <= 1)):
        raise ValueError("gamma must be 0 or more, and alpha from 0 to 1")
    sign = np.where(y, 1, -1)
    log_q, log_miss = -np.logaddexp(0, -sign * z), -np.logaddexp(0, sign * z)
    weight = 1 if alpha is None else np.where(y, alpha, 1 - alpha)
    discount = weight * np.exp(gamma * log_miss)  # (1 - q)^gamma
    slope = discount * (gamma * np.exp(log_q) * log_q - np.exp(log_miss))
    return float(np.mean(-discount * log_q)), sign * slope / z.size


def fit_focal_classifier(
    x: ArrayLike,
    labels: ArrayLike,
    *,
    gamma: float = 2,
    alpha: float | None = None,
    penalty: float = 0.01,
) -> tuple[np.ndarray, float]:
    """w and b at a local minimum of the focal loss plus penalty |w|^2 / 2."""
    same_labels(x, labels, axes=0)
    y = np.asanyarray(labels).reshape(-1, 1)
    if len(y) < 2 or not set(y.ravel().tolist()) <= {0, 1}:
        raise ValueError("labels must list 0 or 1 for each row, none missing")
    if y.min() == y.max() or alpha in (0, 1):
        raise ValueError("labels and alpha must give weight to both classes")
    weights, bias = fit_linear_model(
        lambda z: _focal(z, y, gamma, alpha), x, 1, penalty
    )
    return weights[:, 0], float(bias[0])


__test__ = {
    "patches": """
        >>> share = {}
        >>> for gamma in [0, 1, 2]:
        ...     easy = 10_000 * focal_loss([-4], [0], gamma=gamma)
        ...     hard = 10 * focal_loss([-1], [1], gamma=gamma)
        ...     share[gamma] = hard / (easy + hard)
        ...     print(f"gamma {gamma}: easy {easy:6.2f}, hard {hard:5.2f}")
        gamma 0: easy 181.50, hard 13.13
        gamma 1: easy   3.26, hard  9.60
        gamma 2: easy   0.06, hard  7.02
    """,
    "checked": """
        >>> z, y = np.array([-2.0, -1.0, 2.0]), [0, 1, 0]
        >>> print(focal_gradient(z, y).round(4))
        [ 0.0016 -0.2561  0.3589]
        >>> steps = 1e-6 * np.eye(3)
        >>> gaps = [focal_loss(z + h, y) - focal_loss(z - h, y) for h in steps]
        >>> print(np.allclose(np.divide(gaps, 2e-6), focal_gradient(z, y)))
        True
    """,
    "detector": """
        >>> from snippets.learning.softmax import sigmoid
        >>> rng = np.random.default_rng(0)
        >>> y = np.repeat([0, 1], [1960, 40])
        >>> x = rng.normal(size=(2000, 2)) + 1.5 * y[:, None]
        >>> for gamma in [0, 2]:
        ...     w, b = fit_focal_classifier(x, y, gamma=gamma, penalty=1e-4)
        ...     q = sigmoid(x @ w + b)
        ...     found = y[np.argsort(q)[-40:]].sum()
        ...     print(f"gamma {gamma}: w = {w.round(2)}, b = {b:.2f}")
        ...     print(f"  {found} in the top 40, mean q {q.mean():.3f}")
        gamma 0: w = [1.52 1.45], b = -5.93
          16 in the top 40, mean q 0.020
        gamma 2: w = [0.55 0.54], b = -2.19
          16 in the top 40, mean q 0.124
    """,
    "one_alpha": """
        >>> slopes = focal_gradient(PATCH_LOGITS, PATCH_LABELS)
        >>> weighted = focal_gradient(PATCH_LOGITS, PATCH_LABELS, alpha=0.25)
        >>> for name, g in [
        ...     ("no alpha", slopes),
        ...     ("0.25 for all", 0.25 * slopes),
        ...     ("0.25 and 0.75", weighted),
        ... ]:
        ...     ratio = -g[-10:].sum() / g[:-10].sum()
        ...     print(f"{name}: objects pull {ratio:.1f} times as hard")
        no alpha: objects pull 44.3 times as hard
        0.25 for all: objects pull 44.3 times as hard
        0.25 and 0.75: objects pull 14.8 times as hard
    """,
    "timid": """
        >>> from snippets.learning.softmax import sigmoid
        >>> y, x = [1] * 9 + [0], np.zeros(10)
        >>> reported = {}
        >>> for gamma in [0, 1, 2, 5]:
        ...     w, b = fit_focal_classifier(x, y, gamma=gamma)
        ...     reported[gamma] = sigmoid(b)
        ...     print(f"gamma {gamma}: reports {reported[gamma]:.3f}")
        gamma 0: reports 0.900
        gamma 1: reports 0.774
        gamma 2: reports 0.694
        gamma 5: reports 0.597
    """,
    "recovered": """
        >>> z = np.log(0.6 / 0.4)
        >>> up, down = abs(focal_gradient([z, z], [1, 0]))
        >>> print(f"reported 0.6, true {down / (up + down):.3f}")
        reported 0.6, true 0.748
    """,
    "formula": """
        >>> z, y = np.array([-2.0, -1.0, 2.0]), np.array([0, 1, 0])
        >>> q = 1 / (1 + np.exp(np.where(y == 1, -z, z)))
        >>> losses = -((1 - q) ** 2) * np.log(q)
        >>> print(f"{losses.mean():.4f} {focal_loss(z, y):.4f}")
        0.7846 0.7846
    """,
}
