"""Decision theory: the action with the least expected loss, and shrinkage."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import (
    as_array,
    as_distribution,
    as_sample,
    same_labels,
    same_order,
)

# Rows: the bird is female, male. Columns: say female, say male, test its DNA.
SEXING_LOSS = np.array([[0, 10, 2], [10, 0, 2]])


def bayes_action(posterior: ArrayLike, loss: ArrayLike) -> np.ndarray:
    """The column of loss[state, action] with the least expected loss."""
    same_labels(posterior, loss, axes=[-1, 0])
    same_order(posterior, loss)
    p, loss = as_distribution(posterior, "posterior"), as_array(loss, "loss")
    if loss.ndim != 2 or len(loss) != p.shape[-1]:
        raise ValueError("loss needs a row per state and a column per action")
    return np.argmin(p @ loss, axis=-1)


def james_stein(x: ArrayLike, *, variance: float) -> np.ndarray:
    """Estimates that share one noise variance, shrunk towards their mean."""
    x = as_sample(x, "x")
    if len(x) < 4 or np.ndim(variance) or not 0 < variance < np.inf:
        raise ValueError("pass 4 or more estimates, and one variance above 0")
    gaps, noise = x - x.mean(), (len(x) - 3) * variance
    return x - noise / max(gaps @ gaps, noise) * gaps


__test__ = {
    "one_bird": """
        >>> for male in [0.1, 0.7, 0.9]:
        ...     expected = np.array([1 - male, male]) @ SEXING_LOSS
        ...     print(f"P(male) = {male}: {expected.round(1)}")
        P(male) = 0.1: [1. 9. 2.]
        P(male) = 0.7: [7. 3. 2.]
        P(male) = 0.9: [9. 1. 2.]
    """,
    "colony": """
        >>> from snippets.data.penguins import BODY_MASS, IS_MALE
        >>> grams, male = BODY_MASS[:146], IS_MALE[:146]  # the Adelies
        >>> means = np.array([grams[male == k].mean() for k in (0, 1)])
        >>> variance = np.mean((grams - means[male]) ** 2)
        >>> p = np.exp(-((grams[:, None] - means) ** 2) / (2 * variance))
        >>> p /= p.sum(axis=1, keepdims=True)
        >>> guess, best = p.argmax(axis=1), (p @ SEXING_LOSS).argmin(axis=1)
        >>> for name, act in [("likelier sex", guess), ("Bayes rule", best)]:
        ...     cost = SEXING_LOSS[male, act].mean()
        ...     print(f"{name}: {np.sum(act == 2)} tests, loss {cost:.2f}")
        likelier sex: 0 tests, loss 1.37
        Bayes rule: 46 tests, loss 0.97
    """,
    "shrink": """
        >>> rng, truth = np.random.default_rng(0), np.linspace(-1.5, 1.5, 10)
        >>> raw = rng.normal(truth, 1, (2000, 10))
        >>> shrunk = np.array([james_stein(x, variance=1) for x in raw])
        >>> for name, guess in [("raw", raw), ("shrunk", shrunk)]:
        ...     loss = np.sum((guess - truth) ** 2, axis=1)
        ...     error = loss.std() / 2000**0.5
        ...     print(f"{name}: {loss.mean():.1f} ± {error:.1f}")
        raw: 9.9 ± 0.1
        shrunk: 6.5 ± 0.1
    """,
    "formula": """
        >>> posterior = np.array([[0.9, 0.1], [0.3, 0.7], [0.1, 0.9]])
        >>> print(np.argmin(posterior @ SEXING_LOSS, axis=1))
        [0 2 1]
        >>> print(bayes_action(posterior, SEXING_LOSS))
        [0 2 1]
    """,
}
