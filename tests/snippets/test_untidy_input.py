"""Labels, masks and containers are read as meant, or refused by name."""

from collections import Counter
from functools import partial

import numpy as np
import pandas as pd
import pytest

import snippets
from tests.support import close

P, Q, COUNTS = [0.2, 0.5, 0.3], [0.1, 0.3, 0.6], [20, 50, 30]
ROWS = [[0.9, 0.1], [0.2, 0.8], [0.5, 0.5]]
JOINT = np.divide(ROWS, 3)
POINTS = [[0.0, 1.0], [1.0, 3.0], [2.0, 2.0], [4.0, 7.0]]
COV = [[2.0, 1.0], [1.0, 3.0]]


def call(name, *arguments):
    result = getattr(snippets, name)(*arguments)
    parts = result if isinstance(result, tuple) else [result]
    return np.concatenate([np.ravel(part) for part in parts])


def each_swap(arguments, change, ranks=(1, 2, 3)):
    """The arguments, with each array in turn changed."""
    for i, argument in enumerate(arguments):
        if np.ndim(argument) in ranks:
            yield *arguments[:i], change(argument), *arguments[i + 1 :]


def cases(*listed):
    return pytest.mark.parametrize("case", listed, ids=lambda case: case[0])


BY_OUTCOME = [
    ("bayes_action", P, ROWS),
    ("bayes_posterior", P, Q),
    ("chi_squared_fit_test", COUNTS, Q),
    ("conditional_expectation", [1, 2, 4], JOINT),
    ("cumulant_generating_function", 0.5, [1, 2, 4], P),
    ("dirichlet_logpdf", P, [1, 2, 4]),
    ("dirichlet_posterior", COUNTS, [1, 2, 4]),
    ("discrete_elbo", np.log(Q), P),
    ("expectation", [1, 2, 4], P),
    ("fisher_information", P, [1, 1, -2]),
    ("fit_forward_kl", P, [1, 2, 4], [1, 1, 2]),
    ("generalised_kl", COUNTS, Q),
    ("grid_credible_interval", [1, 2, 4], P),
    ("grid_posterior", P, np.log(Q)),
    ("hmm_log_likelihood", P, [P, Q, P], ROWS, 1),
    ("induced_pmf", [1, 2, 1], P),
    ("js_divergence", P, Q),
    ("kl_divergence", P, Q),
    ("kl_divergence_from_logits", np.log(P), np.log(Q)),
    ("merge_outcomes", P, [0, 1, 1]),
    ("multinomial_logpmf", COUNTS, P),
    ("total_probability", P, ROWS),
    ("transport_plan", P, Q, 1 - np.eye(3)),
    ("variance_decomposition", P, [1, 2, 4], [1, 1, 2]),
]


@cases(*BY_OUTCOME)
@pytest.mark.parametrize("labels", ["abc", [1, 2, 3]])
def test_outcomes_beside_a_plain_array_must_be_sorted(case, labels):
    name, *arguments = case
    label = partial(pd.Series, index=list(labels))
    for given in each_swap(arguments, label, ranks=[1]):
        assert call(name, *given) == close(call(name, *arguments))
    for given in each_swap(arguments, lambda x: label(x)[::-1], ranks=[1]):
        with pytest.raises(ValueError, match="sort_index"):
            call(name, *given)


def test_value_counts():
    shares = pd.Series([1, 2, 2, 2]).value_counts(normalize=True)
    assert snippets.expectation(shares.index, shares) == close(1.75)
    assert snippets.dirichlet_posterior(4 * shares, 1) == close([4, 2])
    with pytest.raises(ValueError, match="sort_index"):
        snippets.wasserstein_1d([1, 2], [0], x_weights=shares)
    with pytest.raises(ValueError, match="sort_index"):
        snippets.gaussian_log_joint([0], shares, [0, 1], [1, 1])
    with pytest.raises(ValueError, match="sort_index"):
        snippets.beta_posterior(
            pd.Series([*"abb"]).value_counts(), [5, 9], 1, 1
        )


@cases(
    ("binomial_logpmf", [1, 2, 4], COUNTS, P),
    ("brier_score", Q, [0, 1, 1]),
    ("fit_linear_regression", [1, 2, 4], Q),
    ("gaussian_logpdf", P, Q, 1),
    ("mahalanobis_distance", POINTS, [1, 2], COV),
    ("roc_auc", P, [0, 1, 1]),
    ("signed_distance", POINTS, [1, 2], 0),
)
def test_samples_and_features_are_paired_by_position(case):
    def shuffled(x):
        table = pd.Series(x) if np.ndim(x) == 1 else pd.DataFrame(x)
        for axis, labels in enumerate(table.axes):
            table = table.set_axis(labels[::-1], axis=axis)
        return table

    name, *arguments = case
    for given in each_swap(arguments, shuffled):
        assert call(name, *given) == close(call(name, *arguments))


every_reader = cases(
    *BY_OUTCOME,
    ("bernoulli_log_likelihood", [0, 1, 1], P),
    ("beta_credible_interval", COUNTS, COUNTS),
    ("beta_logpdf", P, COUNTS, COUNTS),
    ("beta_posterior", COUNTS, COUNTS, P, Q),
    ("cross_entropy_loss", ROWS, [0, 1, 1]),
    ("fit_focal_classifier", POINTS, [0, 1, 0, 1]),
    ("fit_gaussian_classes", [1, 2, 4, 7], [0, 1, 0, 1]),
    ("fit_linear_svm", POINTS, [-1, 1, -1, 1]),
    ("focal_loss", P, [0, 1, 1]),
    ("gamma_logpdf", P, Q, COUNTS),
    ("gaussian_conditional", [1, 2], COV, 0, 1),
    ("gaussian_mutual_information", P),
    ("hamming_encode", [0, 1, 1, 0]),
    ("hinge_loss", P, [-1, 1, 1]),
    ("hmm_posterior", P, [P, Q, P], ROWS, [0, 1, 1]),
    ("holm_adjusted", P),
    ("mutual_information", JOINT),
    ("negative_binomial_logpmf", COUNTS, COUNTS, P),
    ("poisson_logpmf", COUNTS, P),
    ("self_normalised_mean", P, Q),
    ("softmax", ROWS),
    ("stirling_remainder", COUNTS),
    ("student_t_logpdf", P, COUNTS, Q, P),
    ("variance", POINTS),
    ("welch_t_test", P, Q),
)


@every_reader
def test_a_mask_is_never_ignored(case):
    def hide_the_first(x):
        return np.ma.array(x, mask=np.arange(np.size(x)) == 0)

    name, *arguments = case
    for given in each_swap(arguments, partial(np.ma.array, mask=False)):
        assert call(name, *given) == close(call(name, *arguments))
    for given in each_swap(arguments, hide_the_first):
        with pytest.raises(ValueError, match="missing|sum is nan"):
            call(name, *given)


@every_reader
def test_object_arrays_are_read_and_na_is_refused(case):
    def with_na(x):
        table = pd.Series(x) if np.ndim(x) == 1 else pd.DataFrame(x)
        table = table.convert_dtypes()
        table.iloc[0] = pd.NA
        return table

    name, *arguments = case
    for given in each_swap(arguments, partial(np.array, dtype=object)):
        assert call(name, *given) == close(call(name, *arguments))
    for given in each_swap(arguments, with_na):
        with pytest.raises(ValueError, match="missing|NA|sum is nan"):
            call(name, *given)


@pytest.mark.parametrize("given", [{"a": 1.0}, Counter("ab"), {0, 1}])
@pytest.mark.parametrize(
    "name",
    [
        "entropy",
        "holm_adjusted",
        "miller_madow_entropy",
        "softmax",
        "variance",
    ],
)
def test_a_dict_or_set_is_named(name, given):
    with pytest.raises(ValueError, match="dict or set"):
        call(name, given)


@pytest.mark.parametrize("normalize", [False, True])
def test_margins_are_named(normalize):
    table = pd.crosstab(
        [[0, 0, 1, 1]], [[0, 1, 1, 1]], margins=True, normalize=normalize
    )
    for given in table, table / table.to_numpy().sum():
        with pytest.raises(ValueError, match="totals"):
            snippets.mutual_information(given)


def test_each_column_is_compared_at_its_own_precision():
    wide = pd.DataFrame({"rate": [0.1] * 9, "time": 1e9 + np.arange(9)})
    mixed, mmd = wide.astype({"rate": "f4"}), snippets.maximum_mean_discrepancy
    assert mmd(mixed, wide) == close(0, abs=1e-7)
    assert mmd(wide.to_numpy(), mixed) == close(0, abs=1e-7)
    later = wide + [0, 5]  # a shift that float32 would lose
    assert mmd(mixed, later) == close(mmd(wide, later))
    assert snippets.permutation_test(mixed, wide, mmd, 0, resamples=19) == 1


def test_a_table_of_words_and_numbers_can_be_permuted():
    def gap(x, y):
        return x[:, 1].mean() - y[:, 1].mean()

    table = pd.DataFrame({"name": [*"ab"], "score": [1, 2]})
    assert snippets.permutation_test(table, table, gap, 0, resamples=9) == 1


def test_the_variances_of_the_largest_data_are_taken():
    x, unit = np.array(POINTS), 1e99
    mean, cov = snippets.gaussian_mle(x)
    for name, *arguments in [
        ("mahalanobis_distance", (x, 1), (mean, 1), (cov, 2)),
        ("gaussian_kl", (mean, 1), (cov, 2), (x[0], 1), (COV, 2)),
        ("diagonal_gaussian_kl", (P, 1), (Q, 2), (Q, 1), (P, 2)),
    ]:
        small = [a for a, _ in arguments]
        large = [np.multiply(a, unit**power) for a, power in arguments]
        assert call(name, *large) == close(call(name, *small))
    step = partial(snippets.kalman_step, A=1, H=1)
    found = step(0, unit**2, unit, Q=0, R=unit**2)
    assert [part.item() for part in found] == close([unit / 2, unit**2 / 2])
