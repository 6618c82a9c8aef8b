"""Mutual information: what one variable tells you about another."""

from contextlib import suppress

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_joint, as_points, same_labels
from snippets.numerics import kl_terms

# Rows: pays monthly, pays yearly. Columns: leaves, stays.
PLAN = np.array([[0.3, 0.2], [0.1, 0.4]])


def mutual_information(joint: ArrayLike, *, base: float = np.e) -> np.ndarray:
    """I(X; Y) = sum p(x) KL(p(y | x) || p(y)), over the last two axes."""
    joint = as_joint(joint)
    p_x = joint.sum(axis=-1, keepdims=True)
    p_y = joint.sum(axis=-2, keepdims=True)
    y_given_x = joint / np.where(p_x > 0, p_x, 1)
    return np.sum(p_x * kl_terms(y_given_x, p_y), axis=(-2, -1)) / np.log(base)


def joint_frequencies(x: ArrayLike, y: ArrayLike) -> np.ndarray:
    """The share of each pair of labels, with x by row and y by column."""
    same_labels(x, y, axes=0)
    if np.ndim(x) != 1 or np.shape(x) != np.shape(y) or not np.size(x):
        raise ValueError("x and y must be flat lists of one length, not empty")
    row, column = _ranks(x, "x"), _ranks(y, "y")
    height, width = int(row.max()) + 1, int(column.max()) + 1
    if height * width > 10**8:
        raise ValueError("x and y need over 100 million cells; bin them")
    counts = np.bincount(row * width + column, minlength=height * width)
    return counts.reshape(height, width) / row.size


def _ranks(labels: ArrayLike, name: str) -> np.ndarray:
    """Each label's place among the distinct labels, once sorted."""
    values = np.asarray(labels, dtype=object)
    with suppress(TypeError):  # text mixed with numbers cannot be sorted
        place = {kind: i for i, kind in enumerate(sorted(set(values)))}
        floats = [k for k in place if isinstance(k, float | np.floating)]
        if any(kind % 1 > 0 for kind in floats):
            raise ValueError(f"{name} holds continuous values; bin them first")
        if all(kind == kind for kind in place) and not np.ma.is_masked(labels):
            return np.fromiter(map(place.get, values), dtype=int)
    raise ValueError(f"{name} has missing labels, or mixes text and numbers")


def gaussian_mutual_information(
    correlation: ArrayLike, *, base: float = np.e
) -> np.ndarray:
    """I(X; Y) = -log(1 - r^2) / 2 for a jointly Gaussian pair."""
    r = as_points(correlation, "correlation")
    if not (abs(r) < 1 + 1e-12).all():
        raise ValueError("correlation must be from -1 to 1")
    with np.errstate(divide="ignore"):  # a perfect correlation gives inf
        return -np.log1p(-np.minimum(r**2, 1)) / 2 / np.log(base)


__test__ = {
    "plan": """
        >>> product = np.outer(PLAN.sum(axis=1), PLAN.sum(axis=0))
        >>> pointwise = np.log2(PLAN / product)
        >>> print(pointwise.round(3))
        [[ 0.585 -0.585]
         [-1.     0.415]]
        >>> print(f"{np.sum(PLAN * pointwise):.3f} bits")
        0.125 bits
    """,
    "best_question": """
        >>> complained = np.array([[0.1, 0.0], [0.3, 0.6]])
        >>> for name, joint in [("plan", PLAN), ("complained", complained)]:
        ...     right = joint.max(axis=1).sum()
        ...     gain = mutual_information(joint, base=2)
        ...     print(f"{name}: {right:.0%} right, gain {gain:.3f} bits")
        plan: 70% right, gain 0.125 bits
        complained: 70% right, gain 0.144 bits
    """,
    "from_labels": """
        >>> plan = ["month", "month", "month", "year", "year", "year"]
        >>> left = [True, True, False, False, False, False]
        >>> joint = joint_frequencies(plan, left)
        >>> print(f"{mutual_information(joint, base=2):.3f} bits")
        0.459 bits
    """,
    "plug_in": """
        >>> rng = np.random.default_rng(0)
        >>> unrelated = np.outer(np.full(12, 1 / 12), [0.4, 0.6])
        >>> estimates = {}
        >>> for n in [50, 500, 5000]:
        ...     counts = rng.multinomial(n, unrelated.ravel(), size=2000)
        ...     tables = counts.reshape(-1, 12, 2) / n
        ...     bits = estimates[n] = mutual_information(tables, base=2)
        ...     error = bits.std(ddof=1) / np.sqrt(bits.size)
        ...     rule = 11 / (2 * n * np.log(2))
        ...     print(f"{n:4}: {bits.mean():.5f} ± {error:.5f} ({rule:.5f})")
          50: 0.19614 ± 0.00167 (0.15870)
         500: 0.01584 ± 0.00016 (0.01587)
        5000: 0.00159 ± 0.00002 (0.00159)
    """,
    "xor": """
        >>> x, z = np.array([0, 0, 1, 1]), np.array([0, 1, 0, 1])
        >>> y = x ^ z
        >>> for name, seen in [("X", x), ("Z", z), ("X, Z", 2 * x + z)]:
        ...     bits = mutual_information(joint_frequencies(seen, y), base=2)
        ...     print(f"I({name}; Y) = {bits:.3f} bits")
        I(X; Y) = 0.000 bits
        I(Z; Y) = 0.000 bits
        I(X, Z; Y) = 1.000 bits
    """,
    "densities": """
        >>> h = np.log2(2 * np.pi * np.e) / 2
        >>> bits = gaussian_mutual_information(0.99, base=2)
        >>> print(f"h(X) = h(Y) = {h:.3f} bits, I(X; Y) = {bits:.3f} bits")
        h(X) = h(Y) = 2.047 bits, I(X; Y) = 2.826 bits
    """,
    "parabola": """
        >>> from snippets.information.entropy import entropy
        >>> x = np.array([-1, 0, 1])
        >>> y = x**2
        >>> print(f"covariance: {np.mean(x * y) - x.mean() * y.mean():.3f}")
        covariance: 0.000
        >>> bits = entropy(np.bincount(y) / 3, base=2)
        >>> print(f"information: {bits:.3f} bits")
        information: 0.918 bits
    """,
    "shuffled": """
        >>> rng = np.random.default_rng(0)
        >>> number = np.arange(50)
        >>> left = number % 5 < 2
        >>> for y in [left, rng.permutation(left)]:
        ...     joint = joint_frequencies(number, y)
        ...     print(f"{mutual_information(joint, base=2):.3f} bits")
        0.971 bits
        0.971 bits
    """,
    "formula": """
        >>> product = np.outer(PLAN.sum(axis=1), PLAN.sum(axis=0))
        >>> nats = np.sum(PLAN * np.log(PLAN / product))
        >>> print(f"{nats:.4f} {mutual_information(PLAN):.4f}")
        0.0863 0.0863
    """,
    "titanic": """
        >>> from snippets.data.counts import TITANIC_BY_CLASS, TITANIC_BY_SEX
        >>> tables = {"class": TITANIC_BY_CLASS, "sex": TITANIC_BY_SEX}
        >>> for name, n in tables.items():
        ...     bits = mutual_information(n / n.sum(), base=2)
        ...     print(f"{name}: {bits:.3f} bits")
        class: 0.059 bits
        sex: 0.142 bits
    """,
}
