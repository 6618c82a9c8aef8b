import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import pdist

from snippets.analysis.lipschitz_continuity import (
    lipschitz_lower_bound,
    network_lipschitz_bound,
)
from tests.support import assert_takes_any_array, close, magnitudes, seeds


@given(seeds(), st.integers(1, 3), magnitudes(-100, 100))
def test_matches_all_pairs_at_any_scale(rng, d, scale):
    n = rng.integers(2, 10)
    x, y = rng.normal(size=(n, d)), rng.normal(size=(n, 2))
    expected = np.max(pdist(y) / pdist(x))
    assert lipschitz_lower_bound(scale * x, scale * y) == close(expected)


@given(seeds())
def test_no_slope_of_a_network_exceeds_the_bound(rng):
    layers = [rng.normal(size=shape) for shape in [(4, 2), (3, 4), (2, 3)]]
    y = x = rng.normal(size=(20, 2))
    for w in layers:
        y = np.maximum(y @ w.T + rng.normal(size=len(w)), 0)
    assert lipschitz_lower_bound(x, y) <= network_lipschitz_bound(layers)


@given(seeds())
def test_one_layer_attains_its_bound(rng):
    w = rng.normal(size=(3, 3))
    top = np.linalg.eigh(w.T @ w)[1][:, -1]
    assert network_lipschitz_bound([w]) == close(np.linalg.norm(w @ top))


def test_repeats_zeros_and_extremes():
    assert lipschitz_lower_bound([0, 0, 1], [2, 2, 5]) == 3
    assert lipschitz_lower_bound([0, 0], [1, 2]) == np.inf
    assert network_lipschitz_bound([[[0]], [[1e100]]]) == 0


def test_takes_any_array():
    assert_takes_any_array(lipschitz_lower_bound, [[0, 1], [2, 2]], [1, 4])
    assert_takes_any_array(lambda w: network_lipschitz_bound([w]), [[1, 2]])


def test_refuses():
    for x, y in [
        ([1], [1]),
        ([1, 2], [1, 2, 3]),
        (np.zeros((20_001, 2)), np.zeros(20_001)),
    ]:
        with pytest.raises(ValueError, match="^x "):
            lipschitz_lower_bound(x, y)
    for layers in [[], np.eye(2)]:
        with pytest.raises(ValueError, match="layers|matrix"):
            network_lipschitz_bound(layers)


def test_rows_labelled_in_two_orders_are_refused():
    x = pd.Series([0, 1, 3])
    assert lipschitz_lower_bound(x, (x**2).to_frame()) == 4
    with pytest.raises(ValueError, match="labels"):
        lipschitz_lower_bound(x, x[::-1] ** 2)
