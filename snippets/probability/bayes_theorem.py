"""Bayes' theorem for a finite list of hypotheses."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import (
    as_distribution,
    as_points,
    same_entries,
    same_length,
    same_order,
)
from snippets.numerics import log_probabilities, log_sum

# The hypotheses are ill and healthy, in that order.
PREVALENCE = np.array([0.01, 0.99])
POSITIVE = np.array([0.99, 0.05])


def bayes_posterior(prior: ArrayLike, likelihood: ArrayLike) -> np.ndarray:
    """Prior times likelihood over the evidence, along the last axis."""
    same_entries(prior, likelihood)
    same_order(prior, likelihood)
    prior = as_distribution(prior, "prior")
    likelihood = as_points(likelihood, "likelihood")
    same_length(prior=prior, likelihood=likelihood)
    if not 0 <= likelihood.min() <= likelihood.max() < np.inf:
        raise ValueError("likelihood must be finite and 0 or more, not a log")
    log_joint = log_probabilities(prior) + log_probabilities(likelihood)
    log_evidence = log_sum(log_joint)
    if np.isinf(log_evidence).any():
        raise ValueError("likelihood is 0 for every possible hypothesis")
    return np.exp(log_joint - log_evidence[..., None])


__test__ = {
    "formula": """
        >>> joint = PREVALENCE * POSITIVE
        >>> print((joint / joint.sum()).round(4))
        [0.1667 0.8333]
        >>> print(bayes_posterior(PREVALENCE, POSITIVE).round(4))
        [0.1667 0.8333]
    """,
    "screening": """
        >>> print(f"evidence: {PREVALENCE @ POSITIVE:.4f}")
        evidence: 0.0594
        >>> ill, healthy = bayes_posterior(PREVALENCE, POSITIVE)
        >>> print(f"ill: {ill:.3f}, healthy: {healthy:.3f}")
        ill: 0.167, healthy: 0.833
    """,
    "second_test": """
        >>> once = bayes_posterior(PREVALENCE, POSITIVE)
        >>> twice = bayes_posterior(once, POSITIVE)
        >>> print(f"one after the other: {twice[0]:.3f}")
        one after the other: 0.798
        >>> together = bayes_posterior(PREVALENCE, POSITIVE**2)
        >>> print(f"both at once:        {together[0]:.3f}")
        both at once:        0.798
    """,
    "two_questions": """
        >>> print(f"P(positive | ill) = {POSITIVE[0]:.3f}")
        P(positive | ill) = 0.990
        >>> for share in [0.0001, 0.01, 0.5]:
        ...     ill = bayes_posterior([share, 1 - share], POSITIVE)[0]
        ...     print(f"P(ill | positive) = {ill:.3f} at prevalence {share}")
        P(ill | positive) = 0.002 at prevalence 0.0001
        P(ill | positive) = 0.167 at prevalence 0.01
        P(ill | positive) = 0.952 at prevalence 0.5
    """,
    "double_counting": """
        >>> for errors, both in [("fresh", POSITIVE**2), ("same", POSITIVE)]:
        ...     ill = bayes_posterior(PREVALENCE, both)[0]
        ...     print(f"{errors} errors: P(ill | two positives) = {ill:.3f}")
        fresh errors: P(ill | two positives) = 0.798
        same errors: P(ill | two positives) = 0.167
    """,
    "monty_hall": """
        >>> prior = np.full(3, 1 / 3)
        >>> knowing = bayes_posterior(prior, [1 / 2, 1, 0])
        >>> guessing = bayes_posterior(prior, [1 / 2, 1 / 2, 0])
        >>> print("host knows:  ", knowing.round(3))
        host knows:   [0.333 0.667 0.   ]
        >>> print("host guesses:", guessing.round(3))
        host guesses: [0.5 0.5 0. ]
    """,
    "better_test": """
        >>> for name, likelihood in [
        ...     ("sensitivity 1", [1, 0.05]),
        ...     ("specificity 0.99", [0.99, 0.01]),
        ... ]:
        ...     ill = bayes_posterior(PREVALENCE, likelihood)[0]
        ...     print(f"{name}: {ill:.3f}")
        sensitivity 1: 0.168
        specificity 0.99: 0.500
    """,
}
