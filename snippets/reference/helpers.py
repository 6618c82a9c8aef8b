"""The helpers that the page "Shared helpers" shows."""

# ruff: noqa: F401
from snippets.checks import (
    as_array,
    as_binary,
    as_classes,
    as_counts,
    as_distribution,
    as_distributions,
    as_gradient,
    as_joint,
    as_labels,
    as_nonnegative,
    as_points,
    as_positive,
    as_predictions,
    as_probability,
    as_rows,
    as_sample,
    as_size,
    as_targets,
    as_trials,
    same_entries,
    same_labels,
    same_length,
    same_order,
)
from snippets.matrix_checks import as_square, as_symmetric, cholesky_factor
from snippets.numerics import kl_terms, log_probabilities, log_sum
from snippets.sample_checks import round_to_coarser, same_precision
