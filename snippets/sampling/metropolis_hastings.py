"""Random-walk Metropolis, and two checks on a chain's output."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_array, as_size


def random_walk_metropolis(
    log_target: Callable,
    start: ArrayLike,
    step: float,
    size: int,
    rng: np.random.Generator | int,
) -> np.ndarray:
    """The state after each of `size` Gaussian proposals of deviation step."""
    if isinstance(start, dict | set) or np.ma.is_masked(start):
        raise ValueError("start must be a number or an array, none missing")
    rng, x = np.random.default_rng(rng), np.asarray(start, dtype=float)
    here = log_target(x)
    if not (np.isfinite(here) and 0 < step < np.inf):
        raise ValueError("log_target(start) must be finite, and step above 0")
    chain = np.empty((as_size(size, "size"), *x.shape))
    for t, move in enumerate(rng.normal(0, step, chain.shape)):
        there = log_target(x + move)
        if not there < np.inf:
            raise ValueError(f"log_target({x + move}) is {there}")
        if rng.random() < np.exp(min(there - here, 0)):
            x, here = x + move, there
        chain[t] = x  # after a rejection, the old state again
    return chain


def chain_effective_size(draws: ArrayLike) -> float:
    """n / (1 + 2 sum of autocorrelations) for one quantity, at most n."""
    x = as_array(draws, "draws", ndim=1)
    n = len(x)
    if np.ptp(x) == 0:
        raise ValueError("the chain never moved")
    padded = 2 ** (2 * n - 1).bit_length()  # so that no lag wraps round
    power = abs(np.fft.rfft(x - x.mean(), padded)) ** 2
    products = np.fft.irfft(power)[: n - n % 2]  # summed, at each lag
    pairs = (products / products[0]).reshape(-1, 2).sum(axis=1)
    before_noise = np.logical_and.accumulate(pairs > 0)
    return n / max(2 * pairs[before_noise].sum() - 1, 1)


def split_r_hat(chains: ArrayLike) -> float:
    """R-hat of one quantity, from the halves of each row's chain."""
    x = as_array(chains, "chains", ndim=2)
    if x.shape[1] < max(4, len(x)):
        raise ValueError("put each chain in a row, longer than the columns")
    n = x.shape[1] // 2
    halves = np.vstack([x[:, :n], x[:, -n:]])
    if not np.ptp(halves, axis=1).any():
        raise ValueError("the chains never moved")
    within = halves.var(axis=1, ddof=1).mean()
    between = halves.mean(axis=1).var(ddof=1)
    return np.sqrt((n - 1) / n + between / within)


def _log_wells(x: np.ndarray) -> np.ndarray:
    """The log density of the bead's position, up to a constant."""
    return -2 * (x**2 - 1) ** 2


__test__ = {
    "by_hand": """
        >>> x = 1.0
        >>> for y, u in [(0.5, 0.2), (1.5, 0.6), (-0.8, 0.9)]:
        ...     ratio = np.exp(_log_wells(y) - _log_wells(x))
        ...     x = y if u < ratio else x
        ...     print(f"proposed {y:4}, ratio {ratio:.3f}, now at {x}")
        proposed  0.5, ratio 0.325, now at 0.5
        proposed  1.5, ratio 0.135, now at 0.5
        proposed -0.8, ratio 2.377, now at -0.8
    """,
    "formula": """
        >>> f = np.array([1, 3, 6])  # three states; propose either other one
        >>> A = np.minimum(1, f / f[:, None]) / 2 * (1 - np.eye(3))
        >>> A += np.diag(1 - A.sum(axis=1))  # rejections stay put
        >>> print(np.linalg.matrix_power(A, 50)[0].round(3))
        [0.1 0.3 0.6]
    """,
    "tuning": """
        >>> for step in [0.05, 1.5, 30]:
        ...     x = random_walk_metropolis(_log_wells, 1, step, 5000, rng=0)
        ...     rate, n = np.mean(np.diff(x) != 0), chain_effective_size(x)
        ...     print(f"step {step:4}: {rate:3.0%} accepted, worth {n:.0f}")
        step 0.05: 95% accepted, worth 12
        step  1.5: 36% accepted, worth 627
        step   30:  2% accepted, worth 46
    """,
    "four_chains": """
        >>> rng = np.random.default_rng(0)
        >>> for step in [0.05, 1.5]:
        ...     chains = [
        ...         random_walk_metropolis(_log_wells, start, step, 5000, rng)
        ...         for start in [-2, -1, 1, 2]
        ...     ]
        ...     r_hat = split_r_hat(np.array(chains)[:, 500:])
        ...     print(f"step {step:4}: R-hat {r_hat:.3f}")
        step 0.05: R-hat 1.528
        step  1.5: R-hat 1.002
    """,
}
