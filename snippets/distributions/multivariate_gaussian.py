"""The Gaussian distribution in several dimensions."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_array, as_labels, as_size, same_labels
from snippets.matrix_checks import cholesky_factor

# An invented population: height in cm and weight in kg.
BODY_MEAN = np.array([170, 70])
BODY_COV = np.array([[64, 48], [48, 100]])


def multivariate_gaussian_logpdf(
    x: ArrayLike, mean: ArrayLike, cov: ArrayLike
) -> np.ndarray:
    """log N(x | mean, cov) for one point x, or for each row of x."""
    squares, root = _squared_distance(x, mean, cov)
    log_det = 2 * np.log(root.diagonal()).sum()
    return -(squares + len(root) * np.log(2 * np.pi) + log_det) / 2


def mahalanobis_distance(
    x: ArrayLike, mean: ArrayLike, cov: ArrayLike
) -> np.ndarray:
    """How far x, or each row of x, is from the mean in standard deviations."""
    return np.sqrt(_squared_distance(x, mean, cov)[0])


def _squared_distance(
    x: ArrayLike, mean: ArrayLike, cov: ArrayLike
) -> tuple[np.ndarray, np.ndarray]:
    """|z|^2, where L z = x - mean, for each row of x; and the factor L."""
    same_labels(x, mean, cov)
    x, mean = np.atleast_1d(as_array(x, "x")), as_array(mean, "mean").ravel()
    root = cholesky_factor(cov, "cov")
    if not x.shape[-1] == len(mean) == len(root):
        raise ValueError("mean, cov and the rows of x differ in dimension")
    # A few rows at a time, so that z stays small.
    parts = np.array_split(x.reshape(-1, len(mean)), 1 + x.size // 50_000)
    whiten = np.linalg.inv(root.T)
    squares = [np.vecdot(z := (part - mean) @ whiten, z) for part in parts]
    return np.concatenate(squares).reshape(x.shape[:-1]), root


def sample_multivariate_gaussian(
    mean: ArrayLike, cov: ArrayLike, size: int, rng: np.random.Generator | int
) -> np.ndarray:
    """Draws mean + L z from N(mean, cov), one to a row."""
    same_labels(mean, cov)
    mean, root = as_array(mean, "mean").ravel(), cholesky_factor(cov, "cov")
    if len(mean) != len(root):
        raise ValueError("mean and cov differ in dimension")
    shape = as_size(size, "size"), len(mean)
    return mean + np.random.default_rng(rng).standard_normal(shape) @ root.T


def gaussian_conditional(
    mean: ArrayLike, cov: ArrayLike, given: ArrayLike, values: ArrayLike
) -> tuple[np.ndarray, np.ndarray]:
    """The mean and covariance of the other entries, once x[given] = values."""
    given = as_labels(given, "given, as positions,", np.size(mean)).ravel()
    same_labels(mean, cov)
    if hasattr(mean, "iloc"):
        same_labels(mean.iloc[given], values)
    mean, values = as_array(mean, "mean").ravel(), as_array(values, "values")
    rest, k = np.delete(np.arange(len(mean)), given), len(given)
    if not 0 < values.size == k == len(mean) - len(rest) < len(mean):
        raise ValueError("given must list some entries, one for each value")
    if np.shape(cov) != (len(mean), len(mean)):
        raise ValueError("mean and cov differ in dimension")
    order = np.concatenate([given, rest])
    root = cholesky_factor(np.asanyarray(cov)[np.ix_(order, order)], "cov")
    z = (values.ravel() - mean[given]) @ np.linalg.inv(root[:k, :k].T)
    return mean[rest] + root[k:, :k] @ z, root[k:, k:] @ root[k:, k:].T


__test__ = {
    "two_people": """
        >>> people = [[182, 85], [182, 55]]
        >>> distance = mahalanobis_distance(people, BODY_MEAN, BODY_COV)
        >>> print(distance.round(2))
        [1.68 3.35]
        >>> logs = multivariate_gaussian_logpdf(people, BODY_MEAN, BODY_COV)
        >>> print(logs.round(2))
        [ -7.4  -11.62]
    """,
    "tall": """
        >>> mean, cov = gaussian_conditional(BODY_MEAN, BODY_COV, [0], [182])
        >>> print(f"{mean[0]:.1f} kg, variance {cov[0, 0]:.1f}")
        79.0 kg, variance 64.0
    """,
    "sampling": """
        >>> from snippets.probability.monte_carlo import monte_carlo_mean
        >>> z = np.random.default_rng(0).standard_normal((50_000, 2))
        >>> x = BODY_MEAN + z @ np.linalg.cholesky(BODY_COV).T
        >>> mean, error = monte_carlo_mean((x - BODY_MEAN).prod(axis=1))
        >>> print(f"covariance: {mean:.1f} ± {error:.1f}, exact 48")
        covariance: 47.8 ± 0.4, exact 48
    """,
    "singular": """
        >>> with_sum = [[64, 48, 112], [48, 100, 148], [112, 148, 260]]
        >>> expected = [170, 70, 240]
        >>> try:
        ...     multivariate_gaussian_logpdf(expected, expected, with_sum)
        ... except ValueError as error:
        ...     print(str(error).partition(";")[0])
        cov is not positive definite
    """,
    "determinant": """
        >>> zero, cov = np.zeros(200), 0.01 * np.eye(200)
        >>> with np.errstate(all="ignore"):
        ...     print(np.linalg.det(cov))
        0.0
        >>> print(f"{multivariate_gaussian_logpdf(zero, zero, cov):.2f}")
        276.73
    """,
    "inverse": """
        >>> cov = 1 / (1 + np.add.outer(np.arange(7), np.arange(7)))
        >>> x, exact = cov.sum(axis=1), cov.sum()
        >>> by_inverse = x @ np.linalg.inv(cov) @ x
        >>> z = np.linalg.solve(np.linalg.cholesky(cov), x)
        >>> for name, got in [("inverse", by_inverse), ("factor", z @ z)]:
        ...     print(f"{name} right to 1e-13: {abs(got - exact) < 1e-13}")
        inverse right to 1e-13: False
        factor right to 1e-13: True
    """,
    "not_joint": """
        >>> from snippets.probability.monte_carlo import monte_carlo_mean
        >>> rng = np.random.default_rng(0)
        >>> x = rng.standard_normal(10_000)
        >>> y = np.where(rng.random(10_000) < 0.5, x, -x)
        >>> for name, values in [("E[XY]", x * y), ("P(X+Y=0)", x + y == 0)]:
        ...     mean, error = monte_carlo_mean(values)
        ...     print(f"{name}: {mean:.3f} ± {error:.3f}")
        E[XY]: -0.024 ± 0.017
        P(X+Y=0): 0.507 ± 0.005
    """,
    "shell": """
        >>> from snippets.probability.monte_carlo import monte_carlo_mean
        >>> x = np.random.default_rng(0).standard_normal((2000, 100))
        >>> distance = np.linalg.norm(x, axis=1)
        >>> mean, error = monte_carlo_mean(distance**2)
        >>> print(f"mean squared distance: {mean:.1f} ± {error:.1f}")
        mean squared distance: 100.2 ± 0.3
        >>> print(f"distances {distance.min():.1f} to {distance.max():.1f}")
        distances 7.3 to 12.5
    """,
    "formula": """
        >>> x, mean, cov = np.array([182, 85]), BODY_MEAN, BODY_COV
        >>> square = (x - mean) @ np.linalg.inv(cov) @ (x - mean)
        >>> volume = np.sqrt((2 * np.pi) ** len(x) * np.linalg.det(cov))
        >>> ours = np.exp(multivariate_gaussian_logpdf(x, mean, cov))
        >>> print(f"{np.exp(-square / 2) / volume:.4e} {ours:.4e}")
        6.0942e-04 6.0942e-04
    """,
    "galton": """
        >>> from snippets.data.tables import GALTON_CHILD, GALTON_COUNTS
        >>> from snippets.data.tables import GALTON_PARENT
        >>> cells = [(a, b) for a in GALTON_PARENT for b in GALTON_CHILD]
        >>> parent, child = np.repeat(cells, GALTON_COUNTS.ravel(), axis=0).T
        >>> cov = np.cov(parent, child)
        >>> slope = cov[0, 1] / cov[0, 0]
        >>> for height in [65.5, 67.5, 69.5, 71.5]:
        ...     fit = child.mean() + slope * (height - parent.mean())
        ...     seen = child[parent == height].mean()
        ...     print(f"parents {height}: predict {fit:.1f}, seen {seen:.1f}")
        parents 65.5: predict 66.3, seen 66.7
        parents 67.5: predict 67.6, seen 67.6
        parents 69.5: predict 68.9, seen 68.7
        parents 71.5: predict 70.2, seen 70.1
    """,
    "flat": """
        >>> from scipy import stats
        >>> x, cov = np.ones(2), np.ones((2, 2))
        >>> square = x @ np.linalg.pinv(cov) @ x
        >>> print(f"{-(square + np.log(2 * np.pi * 2)) / 2:.4f}")
        -1.7655
        >>> flat = stats.multivariate_normal([0, 0], cov, allow_singular=True)
        >>> print(f"{flat.logpdf(x):.4f}, off the line {flat.logpdf([1, 0])}")
        -1.7655, off the line -inf
    """,
}
