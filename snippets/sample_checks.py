"""What two samples need before their values are compared."""

import numpy as np
from numpy.typing import ArrayLike


def same_precision(x: ArrayLike, y: ArrayLike) -> tuple[ArrayLike, ArrayLike]:
    """Floats at the coarser precision, as float32's 0.1 is not float64's."""
    types = np.asarray(x).dtype, np.asarray(y).dtype
    if types[0].kind == types[1].kind == "f":
        return np.asanyarray(x, min(types)), np.asanyarray(y, min(types))
    return x, y


def round_to_coarser(pool: np.ndarray, *samples: ArrayLike) -> None:
    """The same for the samples' pooled rows, column by column and in place."""
    for sample in samples:
        types = getattr(sample, "dtypes", np.asarray(sample).dtype)
        for narrow in "float32", "float16":
            columns = np.strings.lower(np.array(types, str)) == narrow
            pool[..., columns] = pool[..., columns].astype(narrow)
