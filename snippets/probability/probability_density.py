"""Probability density: probability per unit length."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_array, same_labels


def density_on_grid(x: ArrayLike, heights: ArrayLike) -> np.ndarray:
    """Rescale a curve, straight between the points x, to have area 1."""
    same_labels(x, heights)
    x, heights = as_array(x, "x", ndim=1), as_array(heights, "heights")
    if heights.min() < 0:
        raise ValueError("heights must be 0 or more")
    if heights.shape[-1:] != x.shape or (x[1:] <= x[:-1]).any():
        raise ValueError("x must be increasing points, one for each height")
    area = np.trapezoid(heights, x)
    if np.min(area) < 1e-300:
        raise ValueError("the curve has no area; move or widen the grid")
    return heights / np.expand_dims(area, -1)


__test__ = {
    "formula": """
        >>> x = np.linspace(-1, 1, 2001)
        >>> heights = np.exp(-50 * x**2)
        >>> p = heights / np.trapezoid(heights, x)
        >>> print(f"{p.max():.3f} {density_on_grid(x, heights).max():.3f}")
        3.989 3.989
    """,
    "rod": """
        >>> def density(x, sd=0.1):
        ...     return np.exp(-((x / sd) ** 2) / 2) / np.sqrt(2 * np.pi) / sd
        >>> print(f"peak: {density(0):.3f} per cm")
        peak: 3.989 per cm
        >>> area = {}
        >>> for limit in [0.01, 0.2, 1.0]:
        ...     x = np.linspace(-limit, limit, 2001)
        ...     area[limit] = np.trapezoid(density(x), x)
        ...     print(f"within {limit:.2f} cm: {area[limit]:.4f}")
        within 0.01 cm: 0.0797
        within 0.20 cm: 0.9545
        within 1.00 cm: 1.0000
    """,
    "normalising": """
        >>> x = np.linspace(-1, 1, 2001)
        >>> p = density_on_grid(x, np.exp(-50 * x**2))
        >>> print(f"peak {p.max():.3f}, area {np.trapezoid(p, x):.3f}")
        peak 3.989, area 1.000
    """,
    "units": """
        >>> from statistics import NormalDist
        >>> for unit, sd in [("mm", 1), ("cm", 0.1), ("m", 0.001)]:
        ...     peak = NormalDist(0, sd).pdf(0)
        ...     print(f"{peak:7.3f} per {unit}")
          0.399 per mm
          3.989 per cm
        398.942 per m
    """,
    "forgotten_width": """
        >>> for points in [101, 1001]:
        ...     x, step = np.linspace(-1, 1, points, retstep=True)
        ...     p = np.exp(-50 * x**2) * np.sqrt(50 / np.pi)
        ...     print(f"sum {p.sum():3.0f}, times step {p.sum() * step:.3f}")
        sum  50, times step 1.000
        sum 500, times step 1.000
    """,
    "missed_peak": """
        >>> from scipy import integrate, stats
        >>> length = stats.norm(loc=30, scale=0.1)
        >>> for low, high in [(0, 1000), (29, 31)]:
        ...     area, _ = integrate.quad(length.pdf, low, high)
        ...     print(f"from {low} to {high}: {area:.3f}")
        from 0 to 1000: 0.000
        from 29 to 31: 1.000
    """,
    "better_saw": """
        >>> x = np.linspace(-1, 1, 2001)
        >>> inside = slice(800, 1201)  # from -0.2 to 0.2
        >>> for sd in [0.1, 0.08, 0.06]:
        ...     p = density_on_grid(x, np.exp(-((x / sd) ** 2) / 2))
        ...     scrap = 1 - np.trapezoid(p[inside], x[inside])
        ...     print(f"width {sd:.2f}: peak {p.max():.2f}, scrap {scrap:.2%}")
        width 0.10: peak 3.99, scrap 4.55%
        width 0.08: peak 4.99, scrap 1.24%
        width 0.06: peak 6.65, scrap 0.09%
    """,
    "geyser": """
        >>> from snippets.data.measurements import ERUPTION_MINUTES
        >>> edges = np.array([1.5, 2.5, 4, 4.5, 5.5])
        >>> counts, _ = np.histogram(ERUPTION_MINUTES, edges)
        >>> share = counts / counts.sum()
        >>> density = share / np.diff(edges)
        >>> for row in zip(edges, edges[1:], share, density):
        ...     print("{} to {}: share {:.2f}, {:.2f} per min".format(*row))
        1.5 to 2.5: share 0.34, 0.34 per min
        2.5 to 4.0: share 0.15, 0.10 per min
        4.0 to 4.5: share 0.27, 0.54 per min
        4.5 to 5.5: share 0.24, 0.24 per min
    """,
}
