"""Input checks. Each returns clean float64 or says how to mend the input.

A result may share memory with the argument, so never write into it.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike


def as_array(raw: ArrayLike, name: str, ndim: int | None = None) -> np.ndarray:
    """Numbers that are safe to square, with `ndim` axes if that is given."""
    try:
        x, unreal = np.asarray(raw, float), np.asarray(raw).dtype.kind in "cmM"
    except TypeError:
        raise ValueError(f"{name} is a dict or set, or has NA") from None
    if ndim not in (None, x.ndim) or not x.size:
        raise ValueError(f"{name} has the wrong shape, {x.shape}")
    if unreal or np.ma.is_masked(raw) or not max(-x.min(), x.max()) < 1e150:
        raise ValueError(f"{name} has NaN/missing, complex, time or huge data")
    return x


def as_sample(values: ArrayLike, name: str) -> np.ndarray:
    """Two or more observations of one quantity."""
    x = as_array(values, name)
    if x.ndim != 1 or len(x) < 2:
        raise ValueError(f"{name} must be a flat list of 2 or more numbers")
    return x


def as_points(raw: ArrayLike, name: str) -> np.ndarray:
    """Real numbers of any size and shape: infinite is fine, NaN is not."""
    try:
        x, unreal = np.asarray(raw, float), np.asarray(raw).dtype.kind in "cmM"
    except TypeError:
        raise ValueError(f"{name} is a dict or set, or has NA") from None
    if unreal or np.ma.is_masked(raw) or np.isnan(x).any():
        raise ValueError(f"{name} has a NaN, missing, complex or time entry")
    return x


def as_positive(values: ArrayLike, name: str) -> np.ndarray:
    """Numbers above zero, up to the size of a variance."""
    x = as_points(values, name)
    if not (x.size and 0 < x.min() <= x.max() < 1e250):
        raise ValueError(f"{name} must be above 0, and not empty or huge")
    return x


def as_nonnegative(values: ArrayLike, name: str) -> np.ndarray:
    """Numbers from zero up to the size of a variance."""
    x = as_points(values, name)
    if not (x.size and 0 <= x.min() <= x.max() < 1e250):
        raise ValueError(f"{name} must be 0 or more, and not empty or huge")
    return x


def as_probability(values: ArrayLike, name: str) -> np.ndarray:
    """Separate probabilities, each from 0 to 1 but for rounding."""
    p = as_points(values, name)
    if not (p.size and -1e-6 < p.min() <= p.max() < 1 + 1e-6):
        raise ValueError(f"{name} must be a probability, from 0 to 1")
    return p.clip(0, 1)


def as_counts(values: ArrayLike, name: str, most: float = 1e15) -> np.ndarray:
    """Whole numbers from 0 to `most`, as floats, whose products never wrap."""
    k = as_points(values, name)
    if not (k == k.round().clip(0, most)).all():
        raise ValueError(f"{name} must be whole, and from 0 to {most:g}")
    return k


def as_size(size: int, name: str, least: int = 1, most: float = 1e15) -> int:
    """One whole number from `least` to `most`: a size, rank or step limit."""
    if not (least <= size <= most and size % 1 == 0):
        raise ValueError(f"{name} must be whole, and from {least} to {most:g}")
    return int(size)


def as_labels(values: ArrayLike, name: str, classes: int) -> np.ndarray:
    """Indices from 0 to classes - 1."""
    k = np.asarray(values)
    k = np.array(k.tolist()) if k.dtype == object else k  # pandas boxes them
    numbers = k.dtype.kind in "biuf" and not np.ma.is_masked(values)
    if not (numbers and np.isin(k, np.arange(classes)).all()):
        raise ValueError(
            f"{name} must list whole numbers from 0 to {classes - 1}, none "
            "missing; number names by np.unique(..., return_inverse=True), "
            "and bin amounts"
        )
    return k.astype(int)


def as_distribution(raw: ArrayLike, name: str) -> np.ndarray:
    """Probabilities along the last axis, rescaled if they were rounded."""
    try:
        p = np.asarray(np.nan if np.ma.is_masked(raw) else raw, dtype=float)
    except TypeError:
        raise ValueError(f"{name} is a dict or set, or has NA") from None
    total = p.sum(axis=-1, keepdims=True)
    gap, rounding = abs(total - 1), 0.0055 * min([*p.shape[-1:], 4])
    if not (p.ndim and gap.max() < rounding and p.min() > -1e-6):
        fault = f"{name} must be nonnegative and sum to 1; its sum is"
        mend = "Divide counts by their sum, but count or bin raw samples first"
        raise ValueError(f"{fault} {total.flat[gap.argmax()]:g}.\n{mend}.")
    return (p := p / total).clip(0, 1, out=p)


def as_distributions(p: ArrayLike, q: ArrayLike) -> tuple[np.ndarray, ...]:
    """Two distributions on the same outcomes, matched by any pandas labels."""
    labels = [x.axes[-1] for x in (p, q) if hasattr(x, "axes")]
    if len(labels) == 2:
        axis = None if np.ndim(p) == np.ndim(q) else 0  # rows beside a Series
        p, q = (x.T for x in p.T.align(q.T, axis=axis, fill_value=0))  # type: ignore[union-attr]
    elif labels and not labels[0].is_monotonic_increasing:
        raise ValueError("labels unsorted beside an array; call sort_index()")
    if np.shape(p)[-1:] != np.shape(q)[-1:]:
        raise ValueError("p and q need arrays of the same number of outcomes")
    return as_distribution(p, "p"), as_distribution(q, "q")


def as_joint(raw: ArrayLike, name: str = "joint") -> np.ndarray:
    """A table of probabilities on the last two axes: X by row, Y by column."""
    table = np.asanyarray(raw)
    if table.ndim < 2 or {"All", "Total"} & set(getattr(raw, "columns", ())):
        raise ValueError(f"{name} must be a table, without totals (margins)")
    cells = table.reshape(*table.shape[:-2], -1)
    return as_distribution(cells, name).reshape(table.shape)


def as_rows(values: ArrayLike, name: str) -> np.ndarray:
    """One observation in each row; a vector holds a single feature."""
    x = as_array(values, name)
    if x.ndim > 2:
        raise ValueError(f"{name} must be a matrix, not of shape {x.shape}")
    return x if x.ndim == 2 else x.reshape(-1, 1)


def as_targets(values: ArrayLike, rows: int) -> np.ndarray:
    """The number to predict for each row, from shape (n,) or (n, 1)."""
    y = as_array(values, "y")
    if y.shape not in [(rows,), (rows, 1)]:
        raise ValueError("y must hold one number for each row of x")
    return y.ravel()


def as_classes(labels: ArrayLike, rows: int) -> np.ndarray:
    """A label for each row to learn from, using every class from 0 up."""
    y = np.ravel(labels)
    if len(y) != rows or len(classes := set(y.tolist())) < 2:
        raise ValueError("labels must list a class for each row, of 2 or more")
    if classes != set(range(len(classes))):
        raise ValueError(
            "labels must number the classes from 0, skipping none, and none "
            "missing; use np.unique(..., return_inverse=True), and bin amounts"
        )
    return np.asarray(y, dtype=int)


def as_binary(labels: ArrayLike, rows: int) -> np.ndarray:
    """True for each positive, from booleans, 0 and 1, or -1 and 1."""
    y = np.ravel(labels).tolist()
    if len(y) != rows or not (set(y) <= {0, 1} or set(y) <= {-1, 1}):
        raise ValueError(
            f"labels, the second argument, must list {rows} of 0/1, -1/1 or "
            "booleans, none missing; for names, pass labels == positive_name"
        )
    return np.asarray(labels).ravel() == 1


def as_predictions(
    values: Any, labels: ArrayLike, name: str
) -> tuple[np.ndarray, np.ndarray]:
    """One number for each case, and whether the case is positive."""
    same_labels(values, labels, axes=0)
    y, x = as_binary(labels, len(values)), as_points(values, name)
    if x.size != y.size:
        raise ValueError(f"{name} must be one column: the positive class's")
    if not x.size:
        raise ValueError(f"{name} is empty")
    return x.ravel(), y


def as_trials(k: ArrayLike, n: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """Counts of k successes in n trials."""
    if "count" in [getattr(x, "name", "") for x in (k, n)]:
        same_order(k, n)  # from value_counts: its labels are groups, not rows
    k, n = as_counts(k, "k"), as_counts(n, "n")
    if (k > n).any():
        raise ValueError("k exceeds n; pass k successes out of n trials")
    return k, n


def as_gradient(values: ArrayLike, x: np.ndarray) -> np.ndarray:
    """A slope for each entry of x. Reshaping would hide a lost transpose."""
    g = as_array(values, "the gradient (is the rate too high?)")
    if g.squeeze().shape != x.squeeze().shape:
        raise ValueError(f"the gradient has shape {g.shape}, not {x.shape}")
    return g.reshape(x.shape)


def same_length(**arrays: np.ndarray) -> None:
    """Refuse last axes that differ, which NumPy might silently broadcast."""
    shapes = {name: x.shape for name, x in arrays.items()}
    if len({shape[-1:] for shape in shapes.values()}) > 1:
        raise ValueError(f"the last axes must be of one length: {shapes}")


def same_labels(*arguments: object, axes: ArrayLike = -1) -> None:
    """Refuse pandas arguments whose labels differ along the given axes."""
    pairs = zip(arguments, np.full(len(arguments), axes), strict=True)
    labels = [x.axes[axis] for x, axis in pairs if hasattr(x, "axes")]
    if not all(other.equals(labels[0]) for other in labels[1:]):
        raise ValueError("the pandas labels differ; match them with .reindex")


def same_order(*arguments: ArrayLike) -> None:
    """Refuse a Series of unsorted outcomes beside an array without labels."""
    plain = [x for x in arguments if np.ndim(x) and not hasattr(x, "to_numpy")]
    series = [x for x in arguments if hasattr(x, "axes") and np.ndim(x) == 1]
    if plain and not all(x.axes[0].is_monotonic_increasing for x in series):
        raise ValueError("labels unsorted beside an array; call sort_index()")


def same_entries(*arguments: ArrayLike) -> None:
    """Refuse arguments whose entries NumPy would pair up wrongly."""
    shapes = {np.shape(x) for x in arguments} - {(1,)}
    if any((*shape, 1) in shapes for shape in shapes if len(shape) == 1):
        raise ValueError("shapes (n, 1) and (n,) clash; ravel the column")
    axes = [x.axes[::-1] for x in arguments if hasattr(x, "axes")]
    if not all(a.equals(b) for x in axes for y in axes for a, b in zip(x, y)):  # noqa: B905
        raise ValueError("the pandas labels differ; match them with .reindex")
