"""A variational autoencoder with one layer each way, trained in NumPy."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_points


def train_vae(
    images: ArrayLike,
    codes: int,
    rng: np.random.Generator | int,
    steps: int = 300,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The encoder, the decoder, and the sampled bound at each step."""
    x, rng = as_points(images, "images"), np.random.default_rng(rng)
    if x.ndim != 2 or np.unique(x).tolist() != [0, 1]:
        raise ValueError("images must be rows of 0 and 1; threshold the greys")
    (n, d), k = x.shape, codes
    weights = [np.zeros((d + 1, 2 * k)), rng.normal(0, 0.1, (k + 1, d))]
    totals = [np.full(w.shape, 1e-8) for w in weights]
    bounds, rates = [], [4 / (d + 1), 0.5]  # the encoder adds up d pixels
    for _ in range(steps):
        bound, slopes = _bound_and_slopes(x, weights, rng.normal(size=(n, k)))
        bounds.append(bound)
        for i, slope in enumerate(slopes):
            totals[i] += slope**2
            weights[i] += rates[i] * slope / np.sqrt(totals[i])
    return weights[0], weights[1], np.array(bounds)


def _bound_and_slopes(
    x: np.ndarray, weights: list[np.ndarray], epsilon: np.ndarray
) -> tuple[float, list[np.ndarray]]:
    """The bound per image for this noise, and its slope in every weight."""
    (encoder, decoder), n = weights, len(x)
    inputs = np.column_stack([x, np.ones(n)])
    m, log_var = np.split(inputs @ encoder, 2, axis=1)
    s = np.exp(log_var / 2)
    z = np.column_stack([m + s * epsilon, np.ones(n)])
    t = z @ decoder
    fit = np.sum(x * t - np.logaddexp(0, t))
    kl = np.sum(m**2 + s**2 - 1 - log_var) / 2
    errors = x - (1 + np.tanh(t / 2)) / 2  # x - sigmoid(t)
    g = errors @ decoder[:-1].T
    back = np.column_stack([g - m, (g * s * epsilon + 1 - s**2) / 2])
    return (fit - kl) / n, [inputs.T @ back / n, z.T @ errors / n]


__test__ = {
    "formula": """
        >>> x, m, log_var, epsilon = np.array([1, 0]), 0.5, np.log(0.25), 1
        >>> z = m + np.exp(log_var / 2) * epsilon
        >>> p = 1 / (1 + np.exp(-z * np.array([2, -1])))
        >>> fit = np.log(np.where(x, p, 1 - p)).sum()
        >>> kl = (m**2 + np.exp(log_var) - 1 - log_var) / 2
        >>> print(f"{fit:.3f} - {kl:.3f} = {fit - kl:.3f} nats")
        -0.440 - 0.443 = -0.883 nats
    """,
    "digits": """
        >>> from snippets.data.digits import INKED
        >>> rows = INKED[np.isin(INKED[:, 0], [0, 1, 7])][:200]
        >>> x = rows[:, 1:] == 1
        >>> encoder, decoder, bounds = train_vae(x, 2, rng=0)
        >>> last = bounds[-25:]
        >>> print(f"bound at first {bounds[0]:.1f}")
        bound at first -44.2
        >>> print(f"at last {last.mean():.2f} ± {last.std(ddof=1) / 5:.2f}")
        at last -18.28 ± 0.01
        >>> p = np.where(x, x.mean(axis=0), 1 - x.mean(axis=0))
        >>> print(f"independent pixels {np.log(p).sum(axis=1).mean():.2f}")
        independent pixels -23.95
    """,
}
