"""Comparing models by their evidence, and by information criteria."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import (
    as_array,
    as_points,
    as_positive,
    as_size,
    same_entries,
)
from snippets.data.measurements import DARWIN_MAIZE

MAIZE_GAIN = DARWIN_MAIZE.mean()
MAIZE_ERROR = 38 / np.sqrt(len(DARWIN_MAIZE))  # taking the noise as known


def gaussian_log_bayes_factor(
    estimate: ArrayLike, standard_error: ArrayLike, prior_sd: ArrayLike
) -> np.ndarray:
    """The log Bayes factor for a N(0, prior_sd^2) effect against no effect."""
    same_entries(estimate, standard_error, prior_sd)
    s = as_positive(standard_error, "standard_error")
    z = as_points(estimate, "estimate") / s
    ratio = (as_positive(prior_sd, "prior_sd") / s) ** 2
    return (z**2 * (ratio / (1 + ratio)) - np.log1p(ratio)) / 2


def information_criteria(
    log_likelihood: float, parameters: int, n: int
) -> tuple[float, float]:
    """AIC and BIC, from the maximised log-likelihood of all n observations."""
    misfit = -2 * as_array(log_likelihood, "log_likelihood", ndim=0).item()
    d, n = as_size(parameters, "parameters", least=0), as_size(n, "n")
    return misfit + 2 * d, misfit + d * np.log(n)


__test__ = {
    "formula": """
        >>> mean, s = DARWIN_MAIZE.mean(), 38 / np.sqrt(15)
        >>> sd = np.array([s, np.hypot(s, 20)])  # of the mean, by each model
        >>> evidence = np.exp(-((mean / sd) ** 2) / 2) / sd
        >>> evidence /= np.sqrt(2 * np.pi)
        >>> factor = evidence[1] / evidence[0]
        >>> print(evidence.round(5), f"Bayes factor {factor:.2f}")
        [0.00418 0.01152] Bayes factor 2.76
    """,
    "widths": """
        >>> for width in [2, 20, 200, 2000]:
        ...     log_b = gaussian_log_bayes_factor(20.93, 9.81, width)
        ...     print(f"prior sd {width:4}: Bayes factor {np.exp(log_b):.3f}")
        prior sd    2: Bayes factor 1.073
        prior sd   20: Bayes factor 2.758
        prior sd  200: Bayes factor 0.474
        prior sd 2000: Bayes factor 0.048
    """,
    "criteria": """
        >>> for d, mean in [(0, 0), (1, DARWIN_MAIZE.mean())]:
        ...     z = (DARWIN_MAIZE - mean) / 38
        ...     fit = np.sum(-(z**2) / 2 - np.log(38 * np.sqrt(2 * np.pi)))
        ...     aic, bic = -2 * fit + 2 * d, -2 * fit + d * np.log(15)
        ...     print(f"model {d}: AIC {aic:.2f}, BIC {bic:.2f}")
        model 0: AIC 155.06, BIC 155.06
        model 1: AIC 152.51, BIC 153.22
    """,
}
