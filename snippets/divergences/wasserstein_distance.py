"""Wasserstein distances: on the line, between tables, between Gaussians."""

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse
from scipy.optimize import linprog

from snippets.checks import as_array, as_distribution, same_labels, same_order
from snippets.linear_algebra.positive_semidefinite import psd_square_root

BEFORE = [1, 2, 2, 3, 5]
AFTER = [2, 4, 4, 4, 4]


def wasserstein_1d(
    x: ArrayLike,
    y: ArrayLike,
    *,
    order: float = 1,
    x_weights: ArrayLike | None = None,
    y_weights: ArrayLike | None = None,
) -> float:
    """The Wasserstein distance between two samples, which may be weighted."""
    if not (order := float(order)) >= 1:
        raise ValueError(f"order is {order}; pass 1 or more")
    x, cdf_x = _staircase(x, x_weights, "x")
    y, cdf_y = _staircase(y, y_weights, "y")
    u = np.union1d(cdf_x, cdf_y)  # where either quantile function steps
    gaps = abs(x[np.searchsorted(cdf_x, u)] - y[np.searchsorted(cdf_y, u)])
    unit = gaps.max() or 1  # keeps the powers in range
    work = np.diff(u, prepend=0) @ (gaps / unit) ** order
    return float(work ** (1 / order) * unit)


def _staircase(
    values: ArrayLike, weights: ArrayLike | None, name: str
) -> tuple[np.ndarray, np.ndarray]:
    """The sorted values, and the share of the weight up to each."""
    same_labels(values, weights, axes=0)
    if getattr(weights, "name", None) in ("count", "proportion"):
        # These come from value_counts: their labels are outcomes, not rows.
        same_order(values, weights)  # type: ignore[arg-type]
    x = as_array(values, name)
    w = np.ones(x.size) if weights is None else as_array(weights, "weights")
    if x.shape not in [(w.size,), (w.size, 1)]:
        raise ValueError(f"{name} must be one column, as long as any weights")
    if w.min() < 0 or not w.any():
        raise ValueError("weights must be 0 or more, and not all 0")
    x, w = x.ravel()[w.ravel() > 0], w[w > 0]
    ranks = np.argsort(x)
    cumulative = np.cumsum(w[ranks])
    return x[ranks], cumulative / cumulative[-1]


def transport_plan(p: ArrayLike, q: ArrayLike, cost: ArrayLike) -> np.ndarray:
    """The cheapest table with row sums p and column sums q, each to 1e-9."""
    same_labels(p, cost, axes=0)
    same_order(p, q, cost)
    same_labels(q, cost)
    p, q = as_distribution(p, "p"), as_distribution(q, "q")
    cost = as_array(cost, "cost", ndim=2)
    if cost.shape != p.shape + q.shape or cost.size > 100_000:
        raise ValueError("cost must be len(p) by len(q), and 100,000 at most")
    rows = sparse.kron(sparse.eye(p.size), np.ones((1, q.size)))
    columns = sparse.kron(np.ones((1, p.size)), sparse.eye(q.size))
    # A constant taken from a row or column takes the same from every plan.
    extra = cost - cost.min(axis=1, keepdims=True)
    extra -= extra.min(axis=0)
    # The solver's tolerances are absolute, so give it large numbers.
    result = linprog(  # type: ignore[call-overload]  # stubs omit sparse
        extra.ravel() / (extra.max() or 1) * 1e6,
        A_eq=sparse.vstack([rows, columns]),
        b_eq=np.concatenate([p, q]) * 1e6,
        options={"presolve": False},
    )
    if not result.success:
        raise ValueError(f"no plan found ({result.message}); rescale cost")
    plan = abs(result.x).reshape(cost.shape) / 1e6
    if extra[plan > 0].any() and abs(cost[plan > 0]).max() < extra.max() / 1e7:
        raise ValueError("cost's largest entries hide the rest; lower them")
    return plan


def gaussian_wasserstein(
    mean_p: ArrayLike, cov_p: ArrayLike, mean_q: ArrayLike, cov_q: ArrayLike
) -> float:
    """W2 (not squared) between Gaussians; covariances may be singular."""
    same_labels(mean_p, cov_p, mean_q, cov_q)
    mean_p, mean_q = as_array(mean_p, "mean_p"), as_array(mean_q, "mean_q")
    a, b = (psd_square_root(np.atleast_2d(cov)) for cov in (cov_p, cov_q))
    if not mean_p.size == mean_q.size == len(a) == len(b):
        raise ValueError("the means and covariances differ in dimension")
    shift = mean_p.ravel() - mean_q.ravel()
    # The best plan pairs a z with b R z, for the rotation R = v u.T.
    u, _, vt = np.linalg.svd(a @ b)
    b = b @ vt.T
    return float(np.sqrt(shift @ shift + np.sum((b @ u.T - a) ** 2)))


__test__ = {
    "ratings": """
        >>> print(f"W1 = {wasserstein_1d(BEFORE, AFTER):.3f} stars")
        W1 = 1.400 stars
        >>> print(f"W2 = {wasserstein_1d(BEFORE, AFTER, order=2):.3f} stars")
        W2 = 1.483 stars
    """,
    "plan": """
        >>> stars = np.arange(1, 6)
        >>> p, q = [0.2, 0.4, 0.2, 0, 0.2], [0, 0.2, 0, 0.8, 0]
        >>> cost = (stars[:, None] - stars) ** 2
        >>> table = transport_plan(p, q, cost)
        >>> print(table.round(2))
        [[0.  0.2 0.  0.  0. ]
         [0.  0.  0.  0.4 0. ]
         [0.  0.  0.  0.2 0. ]
         [0.  0.  0.  0.  0. ]
         [0.  0.  0.  0.2 0. ]]
        >>> print(f"W2 = {np.sqrt(np.sum(table * cost)):.3f} stars")
        W2 = 1.483 stars
    """,
    "gaussians": """
        >>> print(f"{gaussian_wasserstein(0, 1, 4, 16):.3f}")
        5.000
        >>> along_x, along_y = np.diag([1, 0]), np.diag([0, 1])
        >>> w2 = gaussian_wasserstein([0, 0], along_x, [0, 0], along_y)
        >>> print(f"{w2:.3f}")
        1.414
    """,
    "labels": """
        >>> monday, tuesday = ["cat", "cat", "dog"], ["cat", "dog", "dog"]
        >>> for names in [["cat", "dog", "owl"], ["cat", "owl", "dog"]]:
        ...     x = [names.index(animal) for animal in monday]
        ...     y = [names.index(animal) for animal in tuesday]
        ...     p, q = (np.bincount(z, minlength=3) / 3 for z in (x, y))
        ...     w1, tv = abs(np.cumsum(p - q)).sum(), abs(p - q).sum() / 2
        ...     print(f"{names}: W1 {w1:.3f}, TV {tv:.3f}")
        ['cat', 'dog', 'owl']: W1 0.333, TV 0.333
        ['cat', 'owl', 'dog']: W1 0.667, TV 0.333
    """,
    "histograms": """
        >>> from scipy.stats import wasserstein_distance
        >>> p, q = [0.8, 0.2, 0], [0, 0.2, 0.8]
        >>> print(f"as samples: {wasserstein_distance(p, q):.1f}")
        as samples: 0.0
        >>> bins = [1, 2, 3]
        >>> print(f"as weights: {wasserstein_distance(bins, bins, p, q):.1f}")
        as weights: 1.6
        >>> ours = wasserstein_1d(bins, bins, x_weights=p, y_weights=q)
        >>> print(f"ours:       {ours:.1f}")
        ours:       1.6
    """,
    "clock": """
        >>> hours = np.arange(24)
        >>> p, q = np.zeros((2, 24))
        >>> p[[22, 23]] = q[[0, 1]] = 0.5
        >>> line = abs(hours[:, None] - hours)
        >>> circle = np.minimum(line, 24 - line)
        >>> for name, cost in [("line", line), ("circle", circle)]:
        ...     w1 = np.sum(transport_plan(p, q, cost) * cost)
        ...     print(f"{name}: {w1:.1f} hours")
        line: 22.0 hours
        circle: 2.0 hours
    """,
    "sleep": """
        >>> from snippets.data.measurements import EXTRA_SLEEP
        >>> first, second = EXTRA_SLEEP
        >>> moves = np.sort(second) - np.sort(first)
        >>> print(moves.round(1))
        [1.5 1.3 1.  1.2 1.6 1.2 2.6 2.4 1.2 1.8]
        >>> w1, w2 = np.mean(abs(moves)), np.mean(moves**2) ** 0.5
        >>> print(f"W1 {w1:.2f}, W2 {w2:.2f} hours")
        W1 1.58, W2 1.66 hours
        >>> paired = np.mean((second - first) ** 2) ** 0.5
        >>> print(f"patient by patient, at order 2: {paired:.2f}")
        patient by patient, at order 2: 1.96
    """,
    "formula": """
        >>> moves = np.sort(AFTER) - np.sort(BEFORE)
        >>> w2 = np.mean(abs(moves) ** 2) ** (1 / 2)
        >>> print(f"{w2:.4f} {wasserstein_1d(BEFORE, AFTER, order=2):.4f}")
        1.4832 1.4832
    """,
}
