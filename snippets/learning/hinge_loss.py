"""The hinge loss and the linear support vector machine."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_array, same_labels
from snippets.learning.cross_entropy_loss import whitened_design

# Four emails: +1 is spam and -1 is not.
EMAIL_SCORES = np.array([2.5, 0.4, -1.5, 0.5])
EMAIL_LABELS = np.array([1, 1, -1, -1])


def hinge_loss(scores: ArrayLike, labels: ArrayLike) -> float:
    """The mean of max(0, 1 - label * score), for labels -1 and +1."""
    s, y = _scores_and_signs(scores, labels)
    return float(np.mean(np.maximum(0, 1 - y * s)))


def hinge_subgradient(scores: ArrayLike, labels: ArrayLike) -> np.ndarray:
    """A slope of the mean hinge loss in each score; 0 at the corner."""
    s, y = _scores_and_signs(scores, labels)
    return np.where(y * s < 1, -y, 0) / y.size


def _scores_and_signs(
    scores: ArrayLike, labels: ArrayLike
) -> tuple[np.ndarray, np.ndarray]:
    """A label of -1 or +1 for each score."""
    for axis in 0, -1:
        same_labels(scores, labels, axes=axis)
    s, y = as_array(scores, "scores"), as_array(labels, "labels")
    if s.shape != y.shape:
        raise ValueError(f"scores is {s.shape}, but labels is {y.shape}")
    if not ((y == -1) | (y == 1)).all():
        raise ValueError("labels must be -1 or +1; for 0/1, pass 2 * y - 1")
    return s, y


def fit_linear_svm(
    x: ArrayLike, labels: ArrayLike, *, penalty: float = 0.01
) -> tuple[np.ndarray, float]:
    """w and b that minimise the loss of x @ w + b, plus penalty |w|^2 / 2."""
    same_labels(x, labels, axes=0)
    design, ridge, back = whitened_design(x, penalty)
    y = as_array(labels, "labels").ravel()
    if len(y) != len(design) or set(y) != {-1, 1}:
        raise ValueError("labels must give each row -1 or +1, and use both")
    design *= y[:, None]  # design @ theta is now the margins
    weights = back @ _solve_svm(design, ridge)
    return weights[:-1], float(weights[-1])


def _solve_svm(rows: np.ndarray, ridge: np.ndarray) -> np.ndarray:
    """Newton steps on alpha * spare = beta * slack = mu, as mu shrinks."""
    n, theta = len(rows), np.zeros(len(ridge))
    alpha = beta = np.full(n, 0.5 / n)  # multipliers, which sum to 1 / n
    slack, spare = np.full(n, 2.0), np.ones(n)  # margin + slack - spare = 1
    for _ in range(300):
        gap = alpha @ spare + beta @ slack
        objective = slack.mean() + ridge @ theta**2 / 2
        pull = rows.T @ alpha - ridge * theta
        if gap < 1e-11 * objective and abs(pull).max() < 1e-8 * alpha.sum():
            return theta
        mu, give = 0.1 * gap / n, slack / beta + spare / alpha
        short = (1 - rows @ theta + mu / alpha - mu / beta) / give
        system = np.diag(ridge) + (rows.T / give) @ rows
        move = np.linalg.solve(system, pull + rows.T @ short)
        shift = short - rows @ move / give
        to_slack = (mu + slack * shift) / beta - slack
        to_spare = (mu - spare * shift) / alpha - spare
        now = np.array([alpha, beta, slack, spare])
        change = np.array([shift, -shift, to_slack, to_spare])
        step = 0.99 / max(0.99, np.max(-change / now))  # stay positive
        alpha, beta, slack, spare = now + step * change
        theta = theta + step * move
    raise ValueError("the fit did not converge; raise penalty or scale x")


__test__ = {
    "emails": """
        >>> margins = EMAIL_LABELS * EMAIL_SCORES
        >>> print(margins, np.maximum(0, 1 - margins))
        [ 2.5  0.4  1.5 -0.5] [0.  0.6 0.  1.5]
        >>> print(f"mean {hinge_loss(EMAIL_SCORES, EMAIL_LABELS):.3f}")
        mean 0.525
        >>> print(hinge_subgradient(EMAIL_SCORES, EMAIL_LABELS))
        [ 0.   -0.25  0.    0.25]
    """,
    "irises": """
        >>> from snippets.estimation.bayes_classifier import PETALS, SPECIES
        >>> y = 2 * SPECIES - 1
        >>> w, b = fit_linear_svm(PETALS, y, penalty=0.1)
        >>> margins = (y * (PETALS @ w + b)).round(6)
        >>> print(f"score = {w[0]:.3f} length + {w[1]:.3f} width {b:+.2f}")
        score = 0.276 length + 0.483 width -21.21
        >>> print(f"{np.sum(margins < 0)} wrong in 100")
        5 wrong in 100
        >>> support = margins <= 1
        >>> print(f"{support.sum()} on or inside the margin")
        15 on or inside the margin
    """,
    "zero_one": """
        >>> y = (EMAIL_LABELS + 1) // 2
        >>> for scores in [[2, 2, -2, -2], [2, 2, 2, 2]]:
        ...     print(scores, "loss", np.maximum(0, 1 - y * scores).mean())
        [2, 2, -2, -2] loss 0.5
        [2, 2, 2, 2] loss 0.5
        >>> hinge_loss(EMAIL_SCORES, y)
        Traceback (most recent call last):
        ValueError: labels must be -1 or +1; for 0/1, pass 2 * y - 1
    """,
    "no_odds": """
        >>> for spam in [6, 9]:
        ...     y = [1] * spam + [-1] * (10 - spam)
        ...     w, b = fit_linear_svm(np.zeros(10), y)
        ...     print(f"{spam} spam in 10: best score {b:.3f}")
        6 spam in 10: best score 1.000
        9 spam in 10: best score 1.000
    """,
    "descent": """
        >>> from snippets.estimation.bayes_classifier import PETALS, SPECIES
        >>> x, y = PETALS - PETALS.mean(axis=0), 2 * SPECIES - 1
        >>> def objective(w, b):
        ...     return hinge_loss(x @ w + b, y) + 0.1 * (w @ w) / 2
        >>> w, b = np.zeros(2), 0.0
        >>> for t in range(1, 2001):
        ...     g, rate = hinge_subgradient(x @ w + b, y), 1 / (0.1 * t)
        ...     w, b = w - rate * (x.T @ g + 0.1 * w), b - rate * g.sum()
        ...     if t in (20, 200, 2000):
        ...         print(f"step {t:4}: {objective(w, b):.4f}")
        step   20: 0.7203
        step  200: 0.1245
        step 2000: 0.1244
        >>> best = objective(*fit_linear_svm(x, y, penalty=0.1))
        >>> print(f"minimum: {best:.4f}")
        minimum: 0.1244
    """,
    "formula": """
        >>> s, y = EMAIL_SCORES, EMAIL_LABELS
        >>> losses = np.maximum(0, 1 - y * s)
        >>> print(f"{losses.mean():.3f} {hinge_loss(s, y):.3f}")
        0.525 0.525
    """,
}
