import numpy as np
import pandas as pd
import pytest
from scipy.spatial import distance

from snippets.data.texts import GETTYSBURG
from snippets.information.error_correcting_codes import (
    hamming_decode,
    hamming_encode,
)

MESSAGES = np.array(list(np.ndindex((2,) * 4)))
STRINGS = np.array(list(np.ndindex((2,) * 7)))


def test_the_code_is_perfect_and_decodes_to_the_nearest_word():
    words = hamming_encode(MESSAGES)
    assert distance.pdist(words, "cityblock").min() == 3
    gaps = distance.cdist(STRINGS, words, "cityblock")
    assert gaps.min(axis=1).max() == 1
    assert (hamming_decode(STRINGS) == MESSAGES[gaps.argmin(axis=1)]).all()


def test_two_flips_become_three():
    mended = hamming_encode(hamming_decode(STRINGS[STRINGS.sum(axis=1) == 2]))
    assert set(mended.sum(axis=1)) == {3}


def test_a_text_survives_one_flip_in_every_block():
    bits = np.unpackbits(np.frombuffer(GETTYSBURG.encode(), np.uint8))
    places = np.random.default_rng(0).integers(7, size=len(bits) // 4)
    received = hamming_encode(bits) ^ np.eye(7, dtype=int)[places].ravel()
    received.flags.writeable = False
    text = np.packbits(hamming_decode(received)).tobytes().decode()
    assert text == GETTYSBURG


@pytest.mark.parametrize(
    "bits", ["1011", [1.0, 0, 1, 1], pd.Series([True, False, True, True])]
)
def test_takes_bits_in_any_form(bits):
    assert hamming_encode(bits).tolist() == [0, 1, 1, 0, 0, 1, 1]


@pytest.mark.parametrize(
    "bad", [1011, "101", [1, -1, 1, 1], [1, np.nan, 1, 1], np.ones((4, 1))]
)
def test_refuses_what_is_not_whole_blocks_of_bits(bad):
    with pytest.raises(ValueError, match="^bits "):
        hamming_encode(bad)
