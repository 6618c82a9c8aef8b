"""Gibbs sampling: redraw each coordinate in turn, given the others."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_size


def gibbs_sample(
    conditionals: Sequence[Callable],
    start: ArrayLike,
    sweeps: int,
    rng: np.random.Generator | int,
) -> np.ndarray:
    """The state after each sweep; conditionals[i](x, rng) redraws x[i]."""
    if np.shape(start) != (len(conditionals),) or np.ma.is_masked(start):
        raise ValueError("start must list one number for each conditional")
    rng, x = np.random.default_rng(rng), np.array(start, dtype=float)
    chain = np.empty((as_size(sweeps, "sweeps"), len(x)))
    for t in range(len(chain)):
        for i, draw in enumerate(conditionals):
            x[i] = draw(x, rng)  # the next draw sees this new value
        chain[t] = x
    if not np.isfinite(chain).all():
        raise ValueError("a conditional gave NaN or an infinite value")
    return chain


def _marks(rho: float) -> list[Callable]:
    """The full conditionals of two standard Gaussians with correlation rho."""
    sd = np.sqrt(1 - rho**2)
    return [
        lambda x, rng: rng.normal(rho * x[1], sd),
        lambda x, rng: rng.normal(rho * x[0], sd),
    ]


__test__ = {
    "by_hand": """
        >>> y = 2
        >>> for z_x, z_y in [(-1, 0.5), (0.2, -1)]:
        ...     x = 0.8 * y + 0.6 * z_x
        ...     y = 0.8 * x + 0.6 * z_y
        ...     print(f"x = {x:.2f}, y = {y:.2f}")
        x = 1.00, y = 1.10
        x = 1.00, y = 0.20
    """,
    "formula": """
        >>> rng = np.random.default_rng(0)
        >>> x, y = np.zeros((2, 10_000))  # many separate chains
        >>> for _ in range(30):
        ...     x = rng.normal(0.8 * y, 0.6)
        ...     y = rng.normal(0.8 * x, 0.6)
        >>> print(f"E[XY] = {np.mean(x * y):.2f} ± {np.std(x * y) / 100:.2f}")
        E[XY] = 0.80 ± 0.01
    """,
    "call": """
        >>> conditionals = [
        ...     lambda x, rng: rng.normal(0.8 * x[1], 0.6),
        ...     lambda x, rng: rng.normal(0.8 * x[0], 0.6),
        ... ]
        >>> chain = gibbs_sample(conditionals, [0, 0], 10_000, rng=0)
        >>> batches = chain.prod(axis=1).reshape(25, -1).mean(axis=1)
        >>> print(f"{batches.mean():.2f} ± {batches.std(ddof=1) / 5:.2f}")
        0.81 ± 0.02
    """,
    "at_once": """
        >>> rng = np.random.default_rng(0)
        >>> x, y = np.zeros((2, 10_000))
        >>> for _ in range(30):
        ...     x, y = rng.normal(0.8 * y, 0.6), rng.normal(0.8 * x, 0.6)
        >>> print(f"variances {x.var():.1f} and {y.var():.1f}")
        variances 1.0 and 1.0
        >>> print(f"E[XY] = {np.mean(x * y):.2f} ± {np.std(x * y) / 100:.2f}")
        E[XY] = 0.00 ± 0.01
    """,
}
