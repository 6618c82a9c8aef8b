"""Learning from examples, and measuring it on examples held out."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_points, as_size, same_labels


def cross_validation_risk(
    learner: Callable[[np.ndarray, np.ndarray, np.ndarray], ArrayLike],
    loss: Callable[[np.ndarray, np.ndarray], ArrayLike],
    x: ArrayLike,
    y: ArrayLike,
    rng: np.random.Generator | int,
    *,
    folds: int = 10,
    groups: ArrayLike | None = None,
) -> float:
    """The mean of loss(y, learner(x, y, new_x)) over examples held out."""
    same_labels(x, y, groups, axes=0)
    x, y = _as_examples(x, "x"), _as_examples(y, "y")
    names = _as_examples(range(len(x)) if groups is None else groups, "groups")
    if not len(x) == len(y) == names.size:
        raise ValueError("y or groups has the wrong length; one for each row")
    names, group = np.unique(names.ravel(), return_inverse=True)
    folds = as_size(folds, "folds", least=2, most=len(names))
    fold = np.random.default_rng(rng).permutation(len(names))[group] % folds
    total = 0.0
    for k in range(folds):
        out = fold == k
        predicted = np.asarray(learner(x[~out], y[~out], x[out]))
        losses = as_points(loss(y[out], predicted), "the result of loss")
        if losses.shape != (out.sum(),):
            raise ValueError("loss has the wrong shape; return one per row")
        total += losses.sum()
    return float(total / len(x))


def _as_examples(values: ArrayLike, name: str) -> np.ndarray:
    """Numbers as floats, whose differences never wrap, and text as it is."""
    rows = np.atleast_1d(values)
    numbers = rows.dtype.kind in "biuf" or all(
        isinstance(entry, int | float) for entry in rows.flat
    )
    with suppress(TypeError):  # pandas' NA will not be compared
        if not (np.ma.is_masked(values) or (rows != rows).any()):
            return rows.astype(float) if numbers else rows
    raise ValueError(f"{name} has a NaN or missing entry; drop or fill it")


def _nearest(
    x: np.ndarray, y: np.ndarray, new_x: np.ndarray, k: int = 1
) -> np.ndarray:
    """The majority 0/1 label among the k nearest rows of x."""
    distances = ((new_x[:, None] - x) ** 2).sum(axis=-1)
    neighbours = distances.argsort(axis=1, kind="stable")[:, :k]
    return y[neighbours].mean(axis=1).round()


def _two_means(x: np.ndarray) -> np.ndarray:
    """Two clusters, each holding the rows nearest to its own mean."""
    groups = (x[:, 0] > x[:, 0].mean()) * 1.0
    for _ in range(100):
        centres = np.array([x[groups == k].mean(axis=0) for k in (0, 1)])
        groups, old = _nearest(centres, np.array([0.0, 1.0]), x), groups
        if (groups == old).all():
            return groups
    raise ValueError("the clusters of x did not settle; try another start")


__test__ = {
    "flowers": """
        >>> from snippets.estimation.bayes_classifier import PETALS, SPECIES
        >>> seen = np.mean(_nearest(PETALS, SPECIES, PETALS) != SPECIES)
        >>> rng = np.random.default_rng(0)
        >>> unseen = cross_validation_risk(
        ...     _nearest, np.not_equal, PETALS, SPECIES, rng, folds=100
        ... )
        >>> print(f"with labels: training {seen:.2f}, held out {unseen:.2f}")
        with labels: training 0.02, held out 0.07
        >>> agree = np.sum(_two_means(PETALS) == SPECIES)
        >>> print(f"without: cluster and species agree for {agree} flowers")
        without: cluster and species agree for 92 flowers
    """,
    "noise": """
        >>> from snippets.probability.monte_carlo import monte_carlo_mean
        >>> rng = np.random.default_rng(0)
        >>> x, y = rng.normal(size=(2100, 2)), rng.integers(2, size=2100)
        >>> wrong = _nearest(x[:100], y[:100], x) != y
        >>> print(f"training {wrong[:100].mean():.3f}")
        training 0.000
        >>> rate, error = monte_carlo_mean(wrong[100:])
        >>> print(f"test {rate:.3f} ± {error:.3f}")
        test 0.486 ± 0.011
    """,
    "stretched": """
        >>> from snippets.estimation.bayes_classifier import PETALS
        >>> groups = _two_means(PETALS)
        >>> moved = np.sum(_two_means(PETALS * [0.1, 1]) != groups)
        >>> print(f"{moved} flowers change cluster")
        10 flowers change cluster
    """,
    "leaderboard": """
        >>> from scipy import stats
        >>> rng = np.random.default_rng(0)
        >>> winners = rng.binomial(100, 0.2, size=(5000, 50)).min(axis=1) / 100
        >>> best, error = winners.mean(), stats.sem(winners)
        >>> print(f"winner's test error {best:.4f} ± {error:.4f}")
        winner's test error 0.1149 ± 0.0002
        >>> cdf = stats.binom.cdf(np.arange(100), 100, 0.2)
        >>> print(f"exact {np.sum((1 - cdf) ** 50) / 100:.4f}")
        exact 0.1150
    """,
    "formula": """
        >>> y = np.array([1.0, 2, 3, 6])  # guess each by the others' mean
        >>> losses = [(y[i] - np.delete(y, i).mean()) ** 2 for i in range(4)]
        >>> risk = cross_validation_risk(
        ...     lambda x, y, new_x: y.mean(),
        ...     lambda y, guess: (y - guess) ** 2,
        ...     np.zeros(4), y, rng=0, folds=4,
        ... )
        >>> print(f"{np.mean(losses):.4f} {risk:.4f}")
        6.2222 6.2222
    """,
}
