"""The data-processing inequality: a summary cannot add information."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_distribution, same_labels, same_order
from snippets.probability.random_variables import _tally

# Rows: a bad product, a good one. Columns: one to five stars.
REVIEWS = np.array([[40, 30, 15, 10, 5], [4, 3, 15, 30, 48]]) / 200


def merge_outcomes(p: ArrayLike, labels: ArrayLike) -> np.ndarray:
    """P(f(X) = z) for each z in order, with f(x) given as labels."""
    same_labels(p, labels)
    same_order(p, labels)
    cells = np.asanyarray(p).reshape(*np.shape(p)[:-2], -1)  # of a table
    p = as_distribution(cells, "p").reshape(np.shape(p))
    values, _ = _tally(labels, "labels")
    if np.shape(labels) != p.shape[-1:]:
        raise ValueError("labels must give each outcome a value")
    merged = np.zeros((*p.shape[:-1], len(values)))
    np.add.at(merged.T, np.searchsorted(values, np.asarray(labels)), p.T)
    return merged


__test__ = {
    "summaries": """
        >>> from snippets.information.entropy import entropy
        >>> from snippets.information.mutual_information import (
        ...     mutual_information,
        ... )
        >>> size, kept = {}, {}
        >>> for name, f in [
        ...     ("stars", [1, 2, 3, 4, 5]),
        ...     ("merged", [2, 2, 3, 4, 5]),
        ...     ("thumb", [0, 0, 0, 1, 1]),
        ...     ("parity", [1, 0, 1, 0, 1]),
        ... ]:
        ...     joint = merge_outcomes(REVIEWS, f)
        ...     size[name] = entropy(joint.sum(axis=0), base=2)
        ...     kept[name] = mutual_information(joint, base=2)
        ...     print(f"{name:6}: H {size[name]:.3f}, I {kept[name]:.3f} bits")
        stars : H 2.292, I 0.399 bits
        merged: H 1.913, I 0.399 bits
        thumb : H 0.996, I 0.311 bits
        parity: H 0.947, I 0.004 bits
    """,
    "squaring": """
        >>> from snippets.information.entropy import entropy
        >>> x = np.array([-2, -1, 1, 2])
        >>> for name, f in [("x", x), ("x^3", x**3), ("x^2", x**2)]:
        ...     values, counts = np.unique(f, return_counts=True)
        ...     print(f"{name}: {entropy(counts / 4, base=2):.3f} bits")
        x: 2.000 bits
        x^3: 2.000 bits
        x^2: 1.000 bits
    """,
    "noise": """
        >>> from snippets.information.entropy import entropy
        >>> from snippets.information.mutual_information import (
        ...     mutual_information,
        ... )
        >>> badge = merge_outcomes(REVIEWS, [0, 0, 0, 0, 1])  # 5 stars only
        >>> for joint in [badge, badge @ [[0.8, 0.2], [0.2, 0.8]]]:
        ...     size = entropy(joint.sum(axis=0), base=2)
        ...     kept = mutual_information(joint, base=2)
        ...     print(f"H {size:.3f}, I {kept:.3f} bits")
        H 0.834, I 0.192 bits
        H 0.942, I 0.053 bits
    """,
    "key": """
        >>> from snippets.information.mutual_information import (
        ...     joint_frequencies, mutual_information,
        ... )
        >>> secret, key = np.array([0, 0, 1, 1]), np.array([0, 1, 0, 1])
        >>> sent = secret ^ key
        >>> for name, seen in [("sent", sent), ("decrypted", sent ^ key)]:
        ...     joint = joint_frequencies(secret, seen)
        ...     print(f"{name}: {mutual_information(joint, base=2):.3f} bits")
        sent: 0.000 bits
        decrypted: 1.000 bits
    """,
    "best_cut": """
        >>> from snippets.information.mutual_information import (
        ...     mutual_information,
        ... )
        >>> stars, kept = np.arange(1, 6), {}
        >>> for cut in [2, 3, 4, 5]:
        ...     joint = merge_outcomes(REVIEWS, stars >= cut)
        ...     kept[cut] = mutual_information(joint, base=2)
        ...     print(f"up from {cut} stars: {kept[cut]:.3f} bits")
        up from 2 stars: 0.154 bits
        up from 3 stars: 0.338 bits
        up from 4 stars: 0.311 bits
        up from 5 stars: 0.192 bits
    """,
    "formula": """
        >>> p, f = REVIEWS.sum(axis=0), np.array([0, 0, 0, 1, 1])
        >>> by_hand = np.array([p[f == z].sum() for z in (0, 1)])
        >>> print(by_hand.round(3), merge_outcomes(p, f).round(3))
        [0.535 0.465] [0.535 0.465]
    """,
}
