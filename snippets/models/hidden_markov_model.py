"""Hidden Markov models with discrete symbols, computed in logarithms."""

from bisect import bisect
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import (
    as_distribution,
    as_labels,
    as_size,
    same_labels,
    same_order,
)
from snippets.numerics import log_probabilities

# States: healthy, degraded. Symbols: fast, slow, failed.
SERVER = (
    [0.8, 0.2],
    [[0.95, 0.05], [0.1, 0.9]],
    [[0.8, 0.15, 0.05], [0.2, 0.4, 0.4]],
)
PINGS = [0, 1, 2]


def hmm_log_likelihood(
    start: ArrayLike,
    transition: ArrayLike,
    emission: ArrayLike,
    observations: ArrayLike,
) -> float:
    """log p(observations) by the forward algorithm; -inf if impossible."""
    model = _as_hmm(start, transition, emission)
    alpha = _log_alpha(model, _as_symbols(observations, model))
    return float(np.logaddexp.reduce(alpha[-1]))


def hmm_posterior(
    start: ArrayLike,
    transition: ArrayLike,
    emission: ArrayLike,
    observations: ArrayLike,
) -> np.ndarray:
    """p(state at t | all observations), a row for each t: forward-backward."""
    model = _as_hmm(start, transition, emission)
    x = _as_symbols(observations, model)
    joint = _log_alpha(model, x) + _log_beta(model, x)
    if joint.max() == -np.inf:
        raise ValueError("the model gives the observations probability 0")
    return np.exp(joint - np.logaddexp.reduce(joint, axis=1, keepdims=True))


def hmm_viterbi(
    start: ArrayLike,
    transition: ArrayLike,
    emission: ArrayLike,
    observations: ArrayLike,
) -> tuple[np.ndarray, float]:
    """The most probable path of states, and log p(path, observations)."""
    model = _as_hmm(start, transition, emission)
    x = _as_symbols(observations, model)
    first, move, emit = map(log_probabilities, model)
    delta = emit.T[x]
    delta[0] += first
    for t in range(1, len(x)):
        delta[t] += np.max(delta[t - 1] + move.T, axis=1)
    if delta[-1].max() == -np.inf:
        raise ValueError("the model gives the observations probability 0")
    path = [delta[-1].argmax()]
    for row in delta[-2::-1]:
        path.append(np.argmax(row + move[:, path[-1]]))
    return np.array(path[::-1]), float(delta[-1].max())


def hmm_baum_welch(
    start: ArrayLike,
    transition: ArrayLike,
    emission: ArrayLike,
    sequences: Iterable[ArrayLike],
    *,
    tol: float = 1e-6,
    max_steps: int = 1000,
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Start, transition and emission fitted by EM, and each log-likelihood."""
    pi, a, b = model = _as_hmm(start, transition, emission)
    data, history = [_as_symbols(x, model) for x in sequences], []
    if max(map(len, data), default=0) < 2:
        raise ValueError("no sequence has two symbols; for one, pass [x]")
    reached = [pi @ np.linalg.matrix_power(a, t) > 0 for t in range(len(a))]
    if len(np.unique(np.column_stack([b, *reached]), axis=0)) < len(a):
        raise ValueError("two states are identical; vary their emission rows")
    for step in range(max_steps + 1):
        counts = [np.zeros_like(table) for table in model]
        history.append(sum(_add_counts(model, x, counts) for x in data))
        if step and history[-1] - history[-2] <= tol * sum(map(len, data)):
            return pi, a, b, np.array(history)
        for table, count in zip(model, counts, strict=True):
            total = count.sum(axis=-1, keepdims=True)
            np.divide(count, total, out=table, where=total > 0)  # if visited
    raise ValueError("Baum-Welch did not converge; raise max_steps or tol")


def hmm_sample(
    start: ArrayLike,
    transition: ArrayLike,
    emission: ArrayLike,
    steps: int,
    rng: np.random.Generator | int,
) -> tuple[np.ndarray, np.ndarray]:
    """A random path of states, and the symbols that they emit."""
    sums = [p.cumsum(axis=-1) for p in _as_hmm(start, transition, emission)]
    cdf, move, emit = [(s / s[..., -1:]).tolist() for s in sums]
    states, symbols = [], []
    for u, v in np.random.default_rng(rng).random(
        (as_size(steps, "steps"), 2)
    ):
        states.append(bisect(cdf, u))
        symbols.append(bisect(emit[states[-1]], v))
        cdf = move[states[-1]]
    return np.array(states), np.array(symbols)


def _log_alpha(model: list[np.ndarray], x: np.ndarray) -> np.ndarray:
    """Row t is log p(the symbols up to t, state at t)."""
    first, move, emit = map(log_probabilities, model)
    alpha = emit.T[x]
    alpha[0] += first
    for t in range(1, len(x)):
        alpha[t] += np.logaddexp.reduce(alpha[t - 1] + move.T, axis=1)
    return alpha


def _log_beta(model: list[np.ndarray], x: np.ndarray) -> np.ndarray:
    """Row t is log p(the symbols after t | state at t)."""
    _, move, emit = map(log_probabilities, model)
    beta = np.zeros((len(x), len(move)))
    for t in range(len(x) - 1, 0, -1):
        beta[t - 1] = np.logaddexp.reduce(move + emit[:, x[t]] + beta[t], 1)
    return beta


def _add_counts(model: list[np.ndarray], x: np.ndarray, counts: list) -> float:
    """Add x's expected starts, moves and symbols to counts; give log p(x)."""
    _, move, emit = map(log_probabilities, model)
    alpha, beta = _log_alpha(model, x), _log_beta(model, x)
    if (log_p := np.logaddexp.reduce(alpha[-1])) == -np.inf:
        raise ValueError("the model gives a sequence probability 0")
    gamma = np.exp(alpha + beta - log_p)
    counts[0] += gamma[0]
    for i in range(len(move)):  # a row at a time, so no T by K by K array
        log_xi = alpha[:-1, [i]] + move[i] + emit.T[x[1:]] + beta[1:] - log_p
        counts[1][i] += np.exp(log_xi).sum(axis=0)
    np.add.at(counts[2].T, x, gamma)
    return float(log_p)


def _as_hmm(
    start: ArrayLike, transition: ArrayLike, emission: ArrayLike
) -> list[np.ndarray]:
    """Fresh copies of a model's three tables, checked against each other."""
    pi = as_distribution(start, "start")
    a = as_distribution(transition, "each row of transition")
    b = as_distribution(emission, "each row of emission")
    if pi.ndim != 1 or a.shape != pi.shape * 2 or b.shape[:-1] != pi.shape:
        raise ValueError("the shapes must be (K,), (K, K) and (K, symbols)")
    same_labels(start, transition, transition, emission, axes=[0, 0, 1, 0])
    same_order(start, transition, emission)
    return [pi, a, b]


def _as_symbols(values: ArrayLike, model: list[np.ndarray]) -> np.ndarray:
    """One sequence of the model's symbols, from a vector or a column."""
    x = as_labels(values, "a sequence's observations", model[2].shape[1])
    if not x.size or x.squeeze().ndim > 1:
        raise ValueError(f"a sequence of observations has shape {x.shape}")
    return x.ravel()


__test__ = {
    "formula": """
        >>> start, A, B = map(np.array, SERVER)
        >>> alpha = start * B[:, PINGS[0]]
        >>> for symbol in PINGS[1:]:
        ...     alpha = alpha @ A * B[:, symbol]
        >>> ours = hmm_log_likelihood(start, A, B, PINGS)
        >>> print(f"{np.log(alpha.sum()):.4f} {ours:.4f}")
        -4.1274 -4.1274
    """,
    "by_hand": """
        >>> from itertools import product
        >>> start, A, B = map(np.array, SERVER)
        >>> paths = {
        ...     z: start[z[0]] * A[z[:-1], z[1:]].prod() * B[z, PINGS].prod()
        ...     for z in product([0, 1], repeat=3)
        ... }
        >>> total = sum(paths.values())
        >>> print(f"all 8 paths: {total:.7f}")
        all 8 paths: 0.0161245
        >>> alpha = [start * B[:, PINGS[0]]]
        >>> for symbol in PINGS[1:]:
        ...     alpha.append(alpha[-1] @ A * B[:, symbol])
        >>> print(f"the table's last row: {alpha[-1].sum():.7f}")
        the table's last row: 0.0161245
    """,
    "decode": """
        >>> degraded = hmm_posterior(*SERVER, PINGS)[:, 1]
        >>> print("P(degraded):", degraded.round(3))
        P(degraded): [0.328 0.616 0.721]
        >>> path, log_joint = hmm_viterbi(*SERVER, PINGS)
        >>> share = np.exp(log_joint - hmm_log_likelihood(*SERVER, PINGS))
        >>> print(f"best path: {path}, with probability {share:.3f}")
        best path: [1 1 1], with probability 0.321
    """,
    "learn": """
        >>> states, x = hmm_sample(*SERVER, 1000, np.random.default_rng(0))
        >>> guess = (
        ...     [0.5, 0.5],
        ...     [[0.8, 0.2], [0.2, 0.8]],
        ...     [[0.5, 0.3, 0.2], [0.3, 0.3, 0.4]],
        ... )
        >>> _, A, B, history = hmm_baum_welch(*guess, [x], tol=1e-5)
        >>> print(A.round(2))
        [[0.95 0.05]
         [0.11 0.89]]
        >>> print(B.round(2))
        [[0.8  0.15 0.05]
         [0.2  0.42 0.38]]
        >>> print(f"log-likelihood: {history[0]:.1f} to {history[-1]:.1f}")
        log-likelihood: -1001.3 to -855.7
    """,
    "underflow": """
        >>> start, A, B = map(np.array, SERVER)
        >>> raw, logs = start, np.log(start)
        >>> for symbol in PINGS * 400:
        ...     raw = raw * B[:, symbol] @ A
        ...     logs = logs + np.log(B[:, symbol])
        ...     logs = np.logaddexp.reduce(logs + np.log(A).T, axis=1)
        >>> print(f"raw: {raw.sum()}, in logs: {np.logaddexp(*logs):.1f}")
        raw: 0.0, in logs: -1481.8
    """,
    "lost_state": """
        >>> coins = np.array([[7 / 8, 1 / 8], [1 / 8, 7 / 8]])
        >>> x = [0] * 400 + [1] * 800
        >>> belief, score = np.array([0.5, 0.5]), 0
        >>> for symbol in x:
        ...     belief = belief * coins[:, symbol]
        ...     score += np.log(belief.sum())
        ...     belief /= belief.sum()
        >>> print(f"rescaled: {score:.1f}, belief {belief}")
        rescaled: -1717.7, belief [1. 0.]
        >>> logs = np.log(0.5) + np.log(coins[:, x]).sum(axis=1)
        >>> score = np.logaddexp(*logs)
        >>> print(f"in logs: {score:.1f}, {np.exp(logs - score).round(3)}")
        in logs: -939.3, [0. 1.]
    """,
    "best_states": """
        >>> moves = [[1, 0, 0], [0, 0, 1], [0, 0, 1]]
        >>> model = [0.4, 0.3, 0.3], moves, [[1], [1], [1]]
        >>> print("each step:", hmm_posterior(*model, [0, 0]).argmax(axis=1))
        each step: [0 2]
        >>> print("best path:", hmm_viterbi(*model, [0, 0])[0])
        best path: [0 0]
    """,
    "alarm": """
        >>> for failures in [1, 2, 3]:
        ...     x = [0] * 20 + [2] * failures
        ...     now = hmm_posterior(*SERVER, x)[-1, 1]
        ...     later = hmm_posterior(*SERVER, x + [0] * 20)[len(x) - 1, 1]
        ...     print(f"{failures} failed: {now:.3f}, later {later:.3f}")
        1 failed: 0.355, later 0.070
        2 failed: 0.813, later 0.374
        3 failed: 0.958, later 0.759
    """,
    "geyser": """
        >>> from snippets.data.measurements import ERUPTION_MINUTES
        >>> states = (ERUPTION_MINUTES > 3).astype(int)
        >>> moves = np.zeros((2, 2))
        >>> np.add.at(moves, (states[:-1], states[1:]), 1)
        >>> print((moves / moves.sum(axis=1, keepdims=True)).round(2))
        [[0.06 0.94]
         [0.52 0.48]]
    """,
}
