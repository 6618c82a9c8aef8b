"""Latent Dirichlet allocation, fitted by collapsed Gibbs sampling."""

from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate, islice
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import (
    as_counts,
    as_distribution,
    as_labels,
    as_size,
)

WORDS = "loan rate fund bank river boat fish salt oven soup"
PLANTED = [
    [0.35, 0.25, 0.15, 0.25, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0.2, 0.35, 0.25, 0.2, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0.2, 0.35, 0.2, 0.25],
]


def lda_sample(
    topics: ArrayLike,
    alpha: float,
    lengths: ArrayLike,
    rng: np.random.Generator | int,
) -> tuple[list[np.ndarray], np.ndarray]:
    """Random documents of the given lengths, and each one's mix of topics."""
    topics = np.atleast_2d(as_distribution(topics, "topics"))
    n, rng = as_counts(lengths, "lengths", 1e9), np.random.default_rng(rng)
    if n.ndim != 1:
        raise ValueError("lengths must be a list of whole numbers, 0 or more")
    if topics.ndim != 2 or not 0 < alpha < np.inf:
        raise ValueError("pass a row for each topic, and an alpha above 0")
    mixes = rng.dirichlet(np.full(len(topics), alpha), size=len(n))
    # Drawing a topic and then a word is drawing a word from the mixture.
    documents = zip(n.astype(int), mixes @ topics, strict=True)
    return [rng.choice(len(p), size, p=p) for size, p in documents], mixes


def lda_gibbs(
    documents: Any,
    n_topics: int,
    n_words: int,
    rng: np.random.Generator | int,
    *,
    alpha: float = 0.1,
    beta: float = 0.1,
) -> Iterator[np.ndarray]:
    """Yield the topic of every word in the corpus after each Gibbs sweep."""
    if not (0 < alpha < np.inf and 0 < beta < np.inf and n_topics > 0):
        raise ValueError("alpha, beta and n_topics must be above 0")
    docs, words = _tokens(documents, n_words)
    rng = np.random.default_rng(rng)
    z = rng.integers(n_topics, size=len(words)).tolist()
    # One word at a time, plain lists are several times faster than arrays.
    by_doc = _tally(docs, z, (len(documents), n_topics)).tolist()
    by_word = _tally(words, z, (n_words, n_topics)).tolist()
    sizes = np.sum(by_word, axis=0).tolist()
    while True:
        for i, u in enumerate(rng.random(len(z)).tolist()):
            n, m = by_doc[docs[i]], by_word[words[i]]
            for counts in (n, m, sizes):
                counts[z[i]] -= 1
            weights = [
                (n[k] + alpha) * (m[k] + beta) / (sizes[k] + n_words * beta)
                for k in range(n_topics)
            ]
            cdf = list(accumulate(weights))
            z[i] = bisect(cdf, u * cdf[-1])
            for counts in (n, m, sizes):
                counts[z[i]] += 1
        yield np.array(z)


def fit_lda(
    documents: Any,
    n_topics: int,
    n_words: int,
    rng: np.random.Generator | int,
    *,
    alpha: float = 0.1,
    beta: float = 0.1,
    sweeps: int = 200,
) -> tuple[np.ndarray, np.ndarray]:
    """Each topic's words and each document's topics, from the last sweep."""
    chain = lda_gibbs(
        documents, n_topics, n_words, rng, alpha=alpha, beta=beta
    )
    z = next(islice(chain, as_size(sweeps, "sweeps") - 1, None))
    docs, words = _tokens(documents, n_words)
    topics = _tally(z, words, (n_topics, n_words)) + beta
    mixes = _tally(docs, z, (len(documents), n_topics)) + alpha
    return topics / topics.sum(1)[:, None], mixes / mixes.sum(1)[:, None]


def _tokens(documents: Any, n_words: int) -> tuple[list[int], list[int]]:
    """The document and the word at each position of the corpus."""
    if getattr(documents, "shape", ())[1:] == (n_words,):
        raise ValueError("documents looks like counts; list each one's words")
    rows = documents.to_numpy() if hasattr(documents, "iloc") else documents
    texts = [as_labels(text, "words in documents", n_words) for text in rows]
    if {text.ndim for text in texts} != {1} or not any(map(len, texts)):
        raise ValueError("documents must be lists of word indices")
    docs = [d for d, text in enumerate(texts) for _ in text]
    return docs, np.concatenate(texts).tolist()


def _tally(rows: Any, columns: Any, shape: tuple[int, int]) -> np.ndarray:
    """A table of how often each (row, column) pair occurs."""
    table = np.zeros(shape)
    np.add.at(table, (rows, columns), 1)
    return table


def planted_corpus() -> list[np.ndarray]:
    """Fifty documents of twenty words from the planted topics."""
    return lda_sample(PLANTED, 0.2, [20] * 50, rng=0)[0]


__test__ = {
    "formula": """
        >>> words, alpha, beta = np.array([0, 0, 1, 2, 2, 2]), 0.1, 0.1
        >>> z = next(lda_gibbs([words], 2, 3, rng=0, alpha=alpha, beta=beta))
        >>> m = np.bincount(words[z == 0], minlength=3)
        >>> print(((m + beta) / (m.sum() + 3 * beta)).round(3))
        [0.396 0.019 0.585]
        >>> print(fit_lda([words], 2, 3, rng=0, sweeps=1)[0][0].round(3))
        [0.396 0.019 0.585]
    """,
    "story": """
        >>> words, rng = np.array(WORDS.split()), np.random.default_rng(3)
        >>> documents, mixes = lda_sample(PLANTED, 0.2, [6] * 4, rng)
        >>> for document, mix in zip(documents, mixes):
        ...     print(mix.round(1), *words[document])
        [0. 1. 0.] river boat bank boat river bank
        [0.5 0.2 0.3] boat soup rate boat rate fish
        [0.6 0.  0.4] salt rate oven fish salt oven
        [0. 0. 1.] salt soup soup fish soup salt
    """,
    "one_word": """
        >>> in_document = np.array([1, 6, 0])
        >>> bank, sizes = np.array([30, 20, 0]), np.array([119, 99, 109])
        >>> weights = (in_document + 0.2) * (bank + 0.1) / (sizes + 10 * 0.1)
        >>> p = weights / weights.sum()
        >>> print(p.round(3))
        [0.195 0.805 0.   ]
    """,
    "recover": """
        >>> words, rng = np.array(WORDS.split()), np.random.default_rng(0)
        >>> corpus = planted_corpus()
        >>> topics, _ = fit_lda(corpus, 3, 10, rng, alpha=0.2, sweeps=50)
        >>> for planted in PLANTED:
        ...     distances = abs(topics - planted).sum(axis=1) / 2
        ...     top = np.argsort(-topics[distances.argmin()], kind="stable")
        ...     print(*words[top[:4]], f"(distance {distances.min():.2f})")
        loan bank rate fund (distance 0.02)
        river boat bank fish (distance 0.04)
        salt soup oven fish (distance 0.06)
    """,
    "order": """
        >>> words, corpus = np.array(WORDS.split()), planted_corpus()
        >>> for seed in range(3):
        ...     rng = np.random.default_rng(seed)
        ...     topics, _ = fit_lda(corpus, 3, 10, rng, alpha=0.2, sweeps=30)
        ...     print(f"seed {seed}:", *words[topics.argmax(axis=1)])
        seed 0: river loan salt
        seed 1: river loan salt
        seed 2: salt loan river
    """,
    "no_labels": """
        >>> documents = [[0, 1, 0, 1] * 5, [7, 8, 7, 8] * 5, [0, 1, 7, 8] * 5]
        >>> rng = np.random.default_rng(0)
        >>> topics, mixes = fit_lda(documents, 2, 10, rng)
        >>> print("share of money:", mixes[:, topics[:, 0].argmax()].round(1))
        share of money: [1.  0.  0.5]
    """,
    "two_words": """
        >>> rng = np.random.default_rng(0)
        >>> chain = lda_gibbs([[0, 1]], 2, 2, rng, alpha=1, beta=1)
        >>> same = [z[0] == z[1] for z in islice(chain, 10_000)]
        >>> mean, error = np.mean(same), np.std(same) / np.sqrt(len(same))
        >>> print(f"{mean:.3f} ± {error:.3f}, exactly {4 / 7:.3f}")
        0.576 ± 0.005, exactly 0.571
    """,
}
