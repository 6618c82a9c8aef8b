"""The Kalman filter: a drifting level, and one step of the general case."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_array, as_points, same_labels


def local_level_filter(
    readings: ArrayLike, *, drift: float, noise: float
) -> tuple[np.ndarray, np.ndarray, float]:
    """Means, variances, and log p(the later readings | the first)."""
    try:
        y: np.ndarray = np.ma.asarray(readings, float).filled(np.nan)
    except TypeError:
        raise ValueError("pass an array, with NaN for each gap") from None
    y = np.atleast_1d(y.squeeze())
    if y.ndim != 1 or not y.size or np.isnan(y[0]) or np.isinf(y).any():
        raise ValueError("pass one finite series, without its leading NaNs")
    if not (0 <= drift < np.inf and 0 < noise < np.inf):
        raise ValueError("drift must be 0 or more, and noise above 0")
    Q, R = float(drift), float(noise)
    means, variances = [float(y[0])], [R]
    for reading in y[1:].tolist():
        m, P = means[-1], variances[-1] + Q
        if reading == reading:  # not NaN
            K = P / (P + R)
            m, P = m + K * (reading - m), K * R  # (1 - K) P, not subtracting
        means.append(m)
        variances.append(P)
    mean, var = np.array(means), np.array(variances)
    e, S = y[1:] - mean[:-1], var[:-1] + Q + R
    return mean, var, float(-np.nansum(np.log(2 * np.pi * S) + e**2 / S) / 2)


def kalman_step(
    mean: ArrayLike,
    cov: ArrayLike,
    y: ArrayLike,
    *,
    A: ArrayLike,
    Q: ArrayLike,
    H: ArrayLike,
    R: ArrayLike,
) -> tuple[np.ndarray, np.ndarray]:
    """The state's mean and covariance after moving on and then reading y."""
    same_labels(mean, cov, A, Q, H)
    same_labels(y, R, H if np.ndim(H) == 2 else None, axes=0)
    m, y = as_array(mean, "mean").ravel(), as_array(y, "y").ravel()
    given = [as_points(M, "a matrix") for M in (A, cov, Q, H, R)]
    if not all(abs(M).max() < 1e250 for M in given):
        raise ValueError("a matrix has an infinite or huge entry")
    (A, P, Q, H, R), n, k = np.atleast_2d(*given), len(m), len(y)
    if not A.shape == P.shape == Q.shape == (n, n):
        raise ValueError(f"A, cov and Q must each be {n} by {n}")
    if H.shape != (k, n) or R.shape != (k, k):
        raise ValueError(f"H must be {k} by {n}, and R {k} by {k}")
    for C in P, Q, R:
        if max(-np.linalg.eigvalsh(C)[0], (C - C.T).max()) > 1e-6 * C.max():
            raise ValueError("cov, Q and R must be covariance matrices")
    m, P = A @ m, A @ P @ A.T + Q
    K = np.linalg.solve(H @ P @ H.T + R, H @ P).T
    keep = np.eye(len(m)) - K @ H
    P = keep @ P @ keep.T + K @ R @ K.T  # the Joseph form
    return m + K @ (y - H @ m), (P + P.T) / 2


__test__ = {
    "formula": """
        >>> m, P, Q, R = 1120, 15_000, 1500, 15_000
        >>> for y in [1160, 963, 1210]:
        ...     P = P + Q
        ...     K = P / (P + R)
        ...     m, P = m + K * (y - m), (1 - K) * P
        ...     print(f"read {y:4}: K {K:.3f}, m {m:.1f}, P {P:.0f}")
        read 1160: K 0.524, m 1141.0, P 7857
        read  963: K 0.384, m 1072.6, P 5762
        read 1210: K 0.326, m 1117.4, P 4893
    """,
    "likelihood": """
        >>> from snippets.estimation.density_estimation import NILE
        >>> for Q in [150, 1500, 15_000]:
        ...     for R in [7500, 15_000, 30_000]:
        ...         score = local_level_filter(NILE, drift=Q, noise=R)[2]
        ...         print(f"Q = {Q:5}, R = {R:5}: {score:.1f}")
        Q =   150, R =  7500: -660.5
        Q =   150, R = 15000: -637.1
        Q =   150, R = 30000: -640.3
        Q =  1500, R =  7500: -642.8
        Q =  1500, R = 15000: -632.5
        Q =  1500, R = 30000: -640.1
        Q = 15000, R =  7500: -639.4
        Q = 15000, R = 15000: -642.8
        Q = 15000, R = 30000: -653.4
    """,
    "smoothing": """
        >>> from snippets.estimation.density_estimation import NILE
        >>> m, P, _ = local_level_filter(NILE, drift=1500, noise=15_000)
        >>> smooth = m.copy()
        >>> for t in reversed(range(len(m) - 1)):
        ...     smooth[t] += P[t] / (P[t] + 1500) * (smooth[t + 1] - m[t])
        >>> print(f"1898: filtered {m[27]:.0f}, smoothed {smooth[27]:.0f}")
        1898: filtered 1133, smoothed 1000
    """,
    "joseph": """
        >>> P, R = 1e10, 1e-7
        >>> K = P / (P + R)
        >>> print("textbook:", (1 - K) * P)
        textbook: 0.0
        >>> print("Joseph:  ", (1 - K) ** 2 * P + K**2 * R)
        Joseph:   1e-07
    """,
    "cart": """
        >>> A, Q = [[1, 1], [0, 1]], np.zeros((2, 2))
        >>> m, P = kalman_step([0, 0], np.eye(2), 6, A=A, Q=Q, H=[1, 0], R=1)
        >>> print(m.round(3), P.diagonal().round(3))
        [4. 2.] [0.667 0.667]
    """,
}
