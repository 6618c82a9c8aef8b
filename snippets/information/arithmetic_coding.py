"""An arithmetic coder for bytes, in integers, with an adaptive model."""

import numpy as np

END = 256  # one more symbol, after the 256 bytes


def arithmetic_encode(data: bytes, *, order: int = 2) -> bytes:
    """Compress bytes, predicting each from the `order` bytes before it."""
    model, digits, low, width = _Model(order), [], 0, 2**64
    for symbol in [*memoryview(data).tobytes(), END]:
        start, stop, total = model.edges()[[symbol, symbol + 1, -1]].tolist()
        unit = width // total
        low, width = low + unit * start, unit * (stop - start)
        while width < 2**56:  # write a digit in base 256, and magnify
            digits.append(low >> 56)
            low, width = low % 2**56 * 256, width * 256
        model.learn(symbol)
    digits.append((low + 2**56 - 1) >> 56)  # round up, into the last piece
    for i in range(len(digits) - 1, 0, -1):
        digits[i - 1] += digits[i] // 256  # the carry
    return bytes(digit % 256 for digit in digits)


def arithmetic_decode(
    code: bytes, *, order: int = 2, max_bytes: int = 10**6
) -> bytes:
    """The bytes that `arithmetic_encode` turned into `code`."""
    model, data, code = _Model(order), bytearray(), code + bytes(7)
    offset, width, read = int.from_bytes(code[:8]), 2**64, 8  # number - low
    while len(data) <= max_bytes and read <= len(code):
        edges = model.edges()
        unit = width // int(edges[-1])
        symbol = int(edges[1:-1].searchsorted(offset // unit, "right"))
        start, stop = edges[symbol : symbol + 2].tolist()
        offset, width = offset - unit * start, unit * (stop - start)
        while width < 2**56:
            offset = offset * 256 + int.from_bytes(code[read : read + 1])
            width, read = width * 256, read + 1
        if symbol == END:
            if read == len(code) and offset < 2**56:  # as the encoder ends
                return bytes(data)
            break
        data.append(symbol)
        model.learn(symbol)
    raise ValueError("code is damaged, of another order, or over max_bytes")


class _Model:
    """Weights for the next symbol, from what followed the same contexts."""

    def __init__(self, order: int) -> None:
        if order not in (0, 1, 2):
            raise ValueError("order must be 0, 1 or 2")
        self.order = order
        self.contexts: list[tuple[int, ...]] = [()]
        self.seen = {self.contexts[0]: np.zeros(END + 1, np.int64)}

    def edges(self) -> np.ndarray:
        """Symbol s has the piece from edges[s] to edges[s + 1]."""
        weights = 1 + sum(self.seen[context] for context in self.contexts)
        return np.append(0, np.cumsum(weights))

    def learn(self, symbol: int) -> None:
        for context in self.contexts:
            self.seen[context][symbol] += 16 ** (len(context) + 1)
        longer = [(*context, symbol) for context in self.contexts]
        self.contexts = [(), *longer[: self.order]]
        for context in self.contexts:
            self.seen.setdefault(context, np.zeros(END + 1, np.int64))


__test__ = {
    "race": """
        >>> import zlib
        >>> from collections import Counter
        >>> from snippets.data.texts import GETTYSBURG
        >>> from snippets.information.source_coding import huffman_code
        >>> data = GETTYSBURG.encode()
        >>> words = huffman_code(Counter(data))
        >>> bits = {"Huffman": sum(len(words[byte]) for byte in data)}
        >>> for order in [0, 1, 2]:
        ...     code = arithmetic_encode(data, order=order)
        ...     assert arithmetic_decode(code, order=order) == data
        ...     bits[f"order {order}"] = 8 * len(code)
        >>> for name, size in bits.items():
        ...     print(f"{name:7} {size / len(data):.1f} bits a character")
        Huffman 4.2 bits a character
        order 0 4.3 bits a character
        order 1 3.9 bits a character
        order 2 3.5 bits a character
        >>> print("order 2 beats zlib:", len(code) < len(zlib.compress(data)))
        order 2 beats zlib: True
    """,
    "formula": """
        >>> pieces = {"I": (0, 0.5), "O": (0.5, 0.3), "L": (0.8, 0.2)}
        >>> low, width = 0, 1
        >>> for c, q in map(pieces.get, "OIL"):
        ...     low, width = low + width * c, width * q
        >>> print(f"from {low:.2f} to {low + width:.2f}")
        from 0.62 to 0.65
    """,
    "floats": """
        >>> pieces = {"I": (0, 0.5), "O": (0.5, 0.3), "L": (0.8, 0.2)}
        >>> for ending in ["IIL", "OOL"]:
        ...     low, width = 0, 1
        ...     for c, q in map(pieces.get, "OI" * 20 + ending):
        ...         low, width = low + width * c, width * q
        ...     print(f"ending {ending}: {low!r}")
        ending IIL: 0.588235294117647
        ending OOL: 0.588235294117647
    """,
}
