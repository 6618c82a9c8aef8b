"""The Bayes classifier, with a Gaussian fitted to each class."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import (
    as_classes,
    as_distribution,
    as_rows,
    same_labels,
)
from snippets.estimation.gaussian_mle import gaussian_mle

# Petal lengths in mm of 50 Iris versicolor, then 50 Iris virginica: measured
# by E. Anderson, published by R. A. Fisher (1936), as in scikit-learn.
PETAL_LENGTH = np.array([
    47, 45, 49, 40, 46, 45, 47, 33, 46, 39, 35, 42, 40, 47, 36, 44, 45,
    41, 45, 39, 48, 40, 49, 47, 43, 44, 48, 50, 45, 35, 38, 37, 39, 51,
    45, 45, 47, 44, 41, 40, 44, 46, 40, 33, 42, 42, 42, 43, 30, 41, 60,
    51, 59, 56, 58, 66, 45, 63, 58, 61, 51, 53, 55, 50, 51, 53, 55, 67,
    69, 50, 57, 49, 67, 49, 57, 60, 48, 49, 56, 58, 61, 64, 56, 51, 56,
    61, 56, 55, 48, 54, 56, 51, 51, 59, 57, 52, 50, 52, 54, 51,
])  # fmt: skip
# Petal widths in mm of 50 Iris versicolor, then 50 Iris virginica: measured
# by E. Anderson, published by R. A. Fisher (1936), as in scikit-learn.
PETAL_WIDTH = np.array([
    14, 15, 15, 13, 15, 13, 16, 10, 13, 14, 10, 15, 10, 14, 13, 14, 15,
    10, 15, 11, 18, 13, 15, 12, 13, 14, 14, 17, 15, 10, 11, 10, 12, 16,
    15, 16, 15, 13, 13, 13, 12, 14, 12, 10, 13, 12, 13, 13, 11, 13, 25,
    19, 21, 18, 22, 21, 17, 18, 18, 25, 20, 19, 21, 20, 24, 23, 18, 22,
    23, 15, 23, 20, 20, 18, 21, 18, 18, 18, 21, 16, 19, 20, 22, 15, 14,
    23, 24, 18, 18, 21, 24, 23, 19, 23, 25, 23, 19, 20, 23, 18,
])  # fmt: skip
PETALS = np.column_stack([PETAL_LENGTH, PETAL_WIDTH])
SPECIES = np.repeat([0, 1], 50)


def fit_gaussian_classes(
    x: ArrayLike, labels: ArrayLike
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each class's share, mean and covariance; labels count from 0."""
    same_labels(x, labels, axes=0)
    x = as_rows(x, "x")
    y = as_classes(labels, len(x))
    fits = [gaussian_mle(x[y == k]) for k in range(y.max() + 1)]
    means, covs = map(np.array, zip(*fits, strict=True))
    return np.bincount(y) / len(x), means, covs


def gaussian_log_joint(
    x: ArrayLike, priors: ArrayLike, means: ArrayLike, covs: ArrayLike
) -> np.ndarray:
    """log(prior_k N(x | mean_k, cov_k)), with x by row and k by column."""
    same_labels(*(table for table in (x, means) if np.ndim(table) == 2))
    same_labels(priors, means, covs if np.ndim(covs) == 1 else None, axes=0)
    labelled = hasattr(priors, "axes") and not hasattr(means, "axes")
    if labelled and not priors.index.is_monotonic_increasing:  # type: ignore[union-attr]
        raise ValueError("labels unsorted beside an array; call sort_index()")
    x, means = as_rows(x, "x"), as_rows(means, "means")
    priors, d, logs = as_distribution(priors, "priors"), x.shape[1], []
    if means.shape != (k := priors.size, d) or np.ma.count(covs) != k * d * d:
        raise ValueError(f"pass {k} means and full covs for x's {d} columns")
    for mean, cov in zip(means, np.asarray(covs, float).reshape(k, d, d)):  # noqa: B905
        unit = np.sqrt(abs(cov.diagonal())) + 1e-7 * abs(mean) + 1e-150
        c = cov / np.outer(unit, unit)  # here, below 1e-11 is only rounding
        if not abs(c - c.T).max() < 1e-5 or np.linalg.eigvalsh(c)[0] < 1e-11:
            raise np.linalg.LinAlgError("a covariance is singular or invalid")
        z = np.linalg.inv(np.linalg.cholesky(cov)) @ (x - mean).T
        log_det = np.linalg.slogdet(2 * np.pi * cov).logabsdet
        logs.append(-(np.sum(z**2, axis=0) + log_det) / 2)
    with np.errstate(divide="ignore"):  # a prior of 0 rules its class out
        return np.log(priors) + np.transpose(logs)


def gaussian_class_posteriors(
    x: ArrayLike, priors: ArrayLike, means: ArrayLike, covs: ArrayLike
) -> np.ndarray:
    """P(class | x) for each row of x; the Bayes rule takes the largest."""
    log_joint = gaussian_log_joint(x, priors, means, covs)
    log_density = np.logaddexp.reduce(log_joint, axis=1, keepdims=True)
    if log_density.min() < -1e9:  # rounding would swamp the differences
        raise ValueError("x has a row far from every class; check its units")
    return np.exp(log_joint - log_density)


__test__ = {
    "formula": """
        >>> priors, means = np.array([0.5, 0.5]), np.array([42.6, 55.52])
        >>> variances = np.array([21.64, 29.85])
        >>> bells = np.exp(-((50 - means) ** 2) / (2 * variances))
        >>> joint = priors * bells / np.sqrt(2 * np.pi * variances)
        >>> print((joint / joint.sum()).round(4))
        [0.3557 0.6443]
        >>> p = gaussian_class_posteriors([50], priors, means, variances)
        >>> print(p[0].round(4))
        [0.3557 0.6443]
    """,
    "one_petal": """
        >>> priors, means, covs = fit_gaussian_classes(PETAL_LENGTH, SPECIES)
        >>> print(priors, means.ravel().round(2), covs.ravel().round(2))
        [0.5 0.5] [42.6  55.52] [21.64 29.85]
        >>> lengths = [45, 48, 50, 55]
        >>> p = gaussian_class_posteriors(lengths, priors, means, covs)
        >>> for length, chance in zip(lengths, p[:, 1]):
        ...     print(f"{length} mm: P(virginica) = {chance:.3f}")
        45 mm: P(virginica) = 0.132
        48 mm: P(virginica) = 0.393
        50 mm: P(virginica) = 0.644
        55 mm: P(virginica) = 0.967
    """,
    "floor": """
        >>> from snippets.distributions.gaussian import gaussian_logpdf
        >>> priors, means, covs = fit_gaussian_classes(PETAL_LENGTH, SPECIES)
        >>> x = np.linspace(20, 80, 6001)
        >>> joint = 0.5 * np.exp(gaussian_logpdf(x, means, covs[:, 0]))
        >>> threshold = x[np.argmax(joint[1] > joint[0])]
        >>> error = np.trapezoid(joint.min(axis=0), x)
        >>> print(f"boundary {threshold:.1f} mm, Bayes error {error:.3f}")
        boundary 48.9 mm, Bayes error 0.100
    """,
    "plug_in": """
        >>> from snippets.distributions.gaussian import gaussian_logpdf
        >>> from snippets.probability.monte_carlo import monte_carlo_mean
        >>> _, means, covs = fit_gaussian_classes(PETAL_LENGTH, SPECIES)
        >>> x, sds = np.linspace(20, 80, 601), np.sqrt(covs[:, 0])
        >>> joint = np.exp(gaussian_logpdf(x, means, sds**2)) / 2
        >>> rng = np.random.default_rng(0)
        >>> for n in [3, 10, 50]:
        ...     data = rng.normal(means, sds, size=(500, 2, n))
        ...     mean, var = data.mean(axis=2), data.var(axis=2)
        ...     fit = gaussian_logpdf(x, mean[..., None], var[..., None])
        ...     missed = np.where(fit[:, 1] > fit[:, 0], joint[0], joint[1])
        ...     rate, error = monte_carlo_mean(np.trapezoid(missed, x))
        ...     print(f"{n:2} of each: error {rate:.4f} ± {error:.4f}")
         3 of each: error 0.1742 ± 0.0043
        10 of each: error 0.1097 ± 0.0007
        50 of each: error 0.1017 ± 0.0001
        >>> print(f"Bayes error {np.trapezoid(joint.min(axis=0), x):.4f}")
        Bayes error 0.1003
    """,
    "rare": """
        >>> _, means, covs = fit_gaussian_classes(PETAL_LENGTH, SPECIES)
        >>> for priors in [[0.5, 0.5], [0.95, 0.05]]:
        ...     p = gaussian_class_posteriors([52], priors, means, covs)
        ...     print(f"priors {priors}: P(virginica) = {p[0, 1]:.3f}")
        priors [0.5, 0.5]: P(virginica) = 0.842
        priors [0.95, 0.05]: P(virginica) = 0.219
    """,
    "far_away": """
        >>> model = fit_gaussian_classes(PETAL_LENGTH, SPECIES)
        >>> p = gaussian_class_posteriors([15, 200], *model)
        >>> print(p.round(3))
        [[1. 0.]
         [0. 1.]]
    """,
    "two_features": """
        >>> wrong = {}
        >>> for name, x in [("length", PETALS[:, :1]), ("both", PETALS)]:
        ...     wrong[name] = 0
        ...     for i, label in enumerate(SPECIES):
        ...         rest = np.arange(100) != i
        ...         model = fit_gaussian_classes(x[rest], SPECIES[rest])
        ...         guess = gaussian_class_posteriors(x[[i]], *model).argmax()
        ...         wrong[name] += int(guess != label)
        ...     print(f"{name}: {wrong[name]} wrong in 100")
        length: 7 wrong in 100
        both: 5 wrong in 100
    """,
}
