"""Gradients: a function's slopes along each axis."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_array


def central_differences(
    f: Callable, x: ArrayLike, step: ArrayLike = 1e-5
) -> np.ndarray:
    """Estimate a gradient or Jacobian; the axes of f(x) come before x's."""
    x = as_array(x, "x")
    h = np.full(x.shape, as_array(step, "step")) * np.maximum(1, abs(x))
    if not (x + h > x).all():
        raise ValueError("step must be large enough to raise each entry of x")
    places = np.array([0, -2, -1, 1, 2, np.e])  # e catches a fast wave
    centre, heights = f(x.copy()), []
    for i in np.ndindex(x.shape):
        points = np.full((5, *x.shape), x)
        points[:, *i] += places[1:] * h[i]
        heights.append([centre, *map(f, points)])
    y = np.moveaxis(as_array(heights, "f near x"), [0, 1], [-2, -1])
    near, far = (y[..., 3] - y[..., 2]) / 2, (y[..., 4] - y[..., 1]) / 4
    error = 4 * y @ np.linalg.inv(np.vander(places))[0]  # from the t^5 term
    allowed = 1e-6 * np.ptp(y, axis=(-2, -1)) + 1e-14 * abs(y[..., 0, 0])
    if (abs(error).max(axis=-1) > allowed).any():
        raise ValueError("f has a corner, noise or fine detail; change step")
    return ((4 * near - far) / 3).reshape(y.shape[:-2] + x.shape) / h


__test__ = {
    "small_step": """
        >>> def f(x, y):
        ...     return x**2 + x * y + y**3
        >>> for east, north in [(0.02, 0.01), (0.002, 0.001)]:
        ...     rise = f(1 + east, 1 + north) - f(1, 1)
        ...     print(f"predicted {3 * east + 4 * north:.6f}, true {rise:.6f}")
        predicted 0.100000, true 0.100901
        predicted 0.010000, true 0.010009
    """,
    "formula": """
        >>> def f(x, y):
        ...     return x**2 + x * y + y**3
        >>> h = 1e-5
        >>> east = (f(1 + h, 1) - f(1 - h, 1)) / (2 * h)
        >>> north = (f(1, 1 + h) - f(1, 1 - h)) / (2 * h)
        >>> print(f"{east:.6f} {north:.6f}")
        3.000000 4.000000
    """,
    "hessian": """
        >>> def gradient(point):
        ...     x, y = point
        ...     return [2 * x + y, x + 3 * y**2]
        >>> print(central_differences(gradient, [1, 1]).round(6))
        [[2. 1.]
         [1. 6.]]
    """,
}
