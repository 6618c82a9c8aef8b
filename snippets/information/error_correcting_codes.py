"""Hamming's (7, 4) code, which mends one flipped bit in every seven."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_points

# Column j, counting from 1, is j in binary.
PARITY_CHECKS = np.arange(1, 8) >> np.array([[2], [1], [0]]) & 1
MESSAGE_PLACES = [2, 4, 5, 6]  # 3, 5, 6 and 7, counting from 1


def hamming_encode(bits: ArrayLike) -> np.ndarray:
    """Seven bits for every four, with each parity group made even."""
    message = _as_blocks(bits, 4)
    words = np.zeros((*message.shape[:-1], 7), dtype=int)
    words[..., MESSAGE_PLACES] = message
    words[..., [3, 1, 0]] = words @ PARITY_CHECKS.T % 2
    return words.reshape(*words.shape[:-2], -1)


def hamming_decode(bits: ArrayLike) -> np.ndarray:
    """Four bits for every seven: right if at most one of the seven flipped."""
    words = _as_blocks(bits, 7)
    syndrome = words @ PARITY_CHECKS.T % 2
    place = syndrome @ [4, 2, 1]  # 0 if every group is even
    words ^= place[..., None] == np.arange(1, 8)
    return words[..., MESSAGE_PLACES].reshape(*words.shape[:-2], -1)


def _as_blocks(bits: ArrayLike, size: int) -> np.ndarray:
    listed = [*map(int, bits)] if isinstance(bits, str) else bits
    x = np.atleast_1d(as_points(listed, "bits"))
    if x.shape[-1] % size or not ((x == 0) | (x == 1)).all():
        raise ValueError(f"bits must be 0s and 1s, a multiple of {size} a row")
    return x.astype(int).reshape(*x.shape[:-1], -1, size)


__test__ = {
    "one_flip": """
        >>> print(hamming_decode("0110011"), hamming_decode("0110001"))
        [1 0 1 1] [1 0 1 1]
    """,
    "error_rates": """
        >>> f = 0.1
        >>> print(f"three repeats, bit error: {3 * f**2 * (1 - f) + f**3:.3f}")
        three repeats, bit error: 0.028
        >>> flips = np.array(list(np.ndindex((2,) * 7)))
        >>> chance = np.where(flips, f, 1 - f).prod(axis=1)
        >>> wrong = hamming_decode(flips)  # the message was 0000
        >>> print(f"Hamming, block error: {chance @ wrong.any(axis=1):.3f}")
        Hamming, block error: 0.150
        >>> print(f"Hamming, bit error:   {chance @ wrong.mean(axis=1):.3f}")
        Hamming, bit error:   0.067
    """,
    "formula": """
        >>> word = hamming_encode([1, 0, 1, 1])
        >>> print(word, PARITY_CHECKS @ word % 2)
        [0 1 1 0 0 1 1] [0 0 0]
        >>> word[5] ^= 1  # place 6
        >>> print(word, PARITY_CHECKS @ word % 2)
        [0 1 1 0 0 0 1] [1 1 0]
    """,
    "two_flips": """
        >>> received = np.array([1, 1, 0, 0, 0, 0, 0])  # all 0s were sent
        >>> print("syndrome", PARITY_CHECKS @ received % 2)
        syndrome [0 1 1]
        >>> print("message", hamming_decode(received))
        message [1 0 0 0]
    """,
}
