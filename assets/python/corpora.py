"""Counting and training on a long text."""

import os
from collections import Counter
from itertools import chain, islice
from pathlib import Path

import gensim.downloader
import numpy as np
from gensim.models import FastText, KeyedVectors, Word2Vec
from scipy import sparse
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer


def load_text8(words: int) -> list[list[str]]:
    """Its start, as one sentence. gensim downloads it once (32 MB), unless TIQUIRA_TEXT8 names a copy."""
    if path := os.environ.get("TIQUIRA_TEXT8"):
        return [Path(path).read_text().split(maxsplit=words)[:words]]
    return [list(islice(chain.from_iterable(gensim.downloader.load("text8")), words))]


def frequent_words(sentences: list[list[str]], min_count: int) -> list[str]:
    """The vocabulary, the commonest word first."""
    counts = Counter(chain.from_iterable(sentences))
    return [word for word, count in counts.most_common() if count >= min_count]


def show_frequencies(sentences: list[list[str]], min_count: int) -> None:
    counts = Counter(chain.from_iterable(sentences))
    kept = frequent_words(sentences, min_count)
    print(f"{counts.total():,} words, of which {len(counts):,} differ")
    share = sum(counts[word] for word in kept) / counts.total()
    print(f"{len(kept):,} occur {min_count} times or more, and make {share:.0%} of the text")
    for word, count in counts.most_common(12):
        print(f"{word:12} {count:9,}")


def sparse_counts(
    sentences: list[list[str]], words: list[str], window: int, fading: bool = False
) -> sparse.csr_array:
    """The co-occurrence matrix, holding only the cells that are filled. `fading` favours nearer contexts."""
    index = {word: at for at, word in enumerate(words)}
    # -1 stands for a rare word, and for the room between two sentences.
    text = np.array([index.get(word, -1) for sentence in sentences for word in sentence + [""] * window])
    counts = sparse.csr_array((len(words), len(words)))
    for distance in range(1, window + 1):
        left, right = text[:-distance], text[distance:]
        both = (left >= 0) & (right >= 0)
        weights = np.full(both.sum(), (window - distance + 1) / window if fading else 1.0)
        counts += sparse.csr_array((weights, (left[both], right[both])), shape=counts.shape)
    return counts + counts.T


def sparse_ppmi(counts: sparse.csr_array, smoothing: float = 1) -> sparse.csr_array:
    """A `smoothing` under 1 makes rare contexts less surprising."""
    cells, totals = counts.tocoo(), counts.sum(axis=1)
    chances = totals**smoothing / np.sum(totals**smoothing)
    surprise = np.log2(cells.data / (totals[cells.row] * chances[cells.col]))
    above = surprise > 0
    return sparse.csr_array((surprise[above], (cells.row[above], cells.col[above])), shape=counts.shape)


def show_sparse(
    sentences: list[list[str]], min_count: int, window: int, word: str, contexts: list[str]
) -> None:
    words = frequent_words(sentences, min_count)
    counts = sparse_counts(sentences, words, window)
    weighted, totals = sparse_ppmi(counts), counts.sum(axis=1)
    print(f"{counts.nnz:,} of {len(words) ** 2:,} cells are filled, and {weighted.nnz:,} have a PPMI")
    for context in contexts:
        cell = (words.index(word), words.index(context))
        chance = totals[cell[0]] * totals[cell[1]] / totals.sum()
        print(
            f"{word} + {context}: seen {counts[cell]:,.0f}, expected {chance:.3g}, PPMI {weighted[cell]:.2f}"
        )


def compress(matrix: sparse.csr_array, words: list[str], size: int, power: float, seed: int) -> KeyedVectors:
    """Each row as `size` numbers: U times the singular values to some power."""
    svd = TruncatedSVD(min(size, *matrix.shape), random_state=seed)
    rows = svd.fit_transform(matrix) * svd.singular_values_ ** (power - 1)
    vectors = KeyedVectors(rows.shape[1])
    vectors.add_vectors(words, rows)
    return vectors


def thinned(sentences: list[list[str]], sample: float, seed: int) -> list[list[str]]:
    """Without some occurrences of the commonest words, as word2vec reads a text."""
    counts, random = Counter(chain.from_iterable(sentences)), np.random.default_rng(seed)
    limit = sample * counts.total()
    stays = {word: (limit / count) ** 0.5 + limit / count for word, count in counts.items()}
    return [[word for word in sentence if random.random() < stays[word]] for sentence in sentences]


def count_vectors(
    sentences: list[list[str]],
    vector_size: int,
    window: int,
    min_count: int,
    weighted: bool = True,
    smoothing: float = 1,
    fading: bool = False,
    sample: float = 0,
    power: float = 1,
    seed: int = 0,
) -> KeyedVectors:
    """PPMI and SVD or, if not `weighted`, the SVD of the raw counts."""
    words = frequent_words(sentences, min_count)
    counts = sparse_counts(thinned(sentences, sample, seed) if sample else sentences, words, window, fading)
    return compress(sparse_ppmi(counts, smoothing) if weighted else counts, words, vector_size, power, seed)


def in_pieces(sentences: list[list[str]]) -> list[list[str]]:
    """gensim reads no further than 10,000 words into a sentence."""
    return [sentence[at : at + 10_000] for sentence in sentences for at in range(0, len(sentence), 10_000)]


def word2vec(sentences: list[list[str]], **settings: float) -> KeyedVectors:
    """Skip-gram with sg=1, and CBOW with sg=0. With one worker, a seed always gives the same vectors."""
    return Word2Vec(in_pieces(sentences), workers=1, **settings).wv


def fasttext(sentences: list[list[str]], **settings: float) -> KeyedVectors:
    return FastText(in_pieces(sentences), workers=1, **settings).wv


def tf_idf(sentences: list[list[str]], words: list[str], documents: int) -> sparse.csr_array:
    """A row for each word, and a column for each of so many equal stretches of the text."""
    stretches = np.array_split(np.array(list(chain.from_iterable(sentences)), dtype=object), documents)
    return sparse.csr_array(TfidfVectorizer(analyzer=list, vocabulary=words).fit_transform(stretches).T)


def lsa(
    sentences: list[list[str]],
    vector_size: int,
    min_count: int,
    documents: int,
    power: float = 1,
    seed: int = 0,
) -> KeyedVectors:
    words = frequent_words(sentences, min_count)
    return compress(tf_idf(sentences, words, documents), words, vector_size, power, seed)


def show_lsa(
    sentences: list[list[str]], vector_size: int, min_count: int, documents: int, pairs: list[list[str]]
) -> None:
    words = frequent_words(sentences, min_count)
    matrix, vectors = tf_idf(sentences, words, documents), lsa(sentences, vector_size, min_count, documents)
    for first, second in pairs:
        a, b = matrix[[words.index(first), words.index(second)]].toarray()
        before = a @ b / (np.linalg.norm(a) * np.linalg.norm(b))
        print(
            f"{first:12} {second:12} {before:5.2f} by TF-IDF, {vectors.similarity(first, second):5.2f} by LSA"
        )


def ngrams_of(word: str, shortest: int, longest: int) -> list[str]:
    """fastText's pieces of a word, the short ones first. < and > mark its ends."""
    marked = f"<{word}>"
    pieces: list[str] = []
    for size in range(shortest, longest + 1):
        pieces += [marked[at : at + size] for at in range(len(marked) - size + 1)]  # gap
    return pieces


def show_ngrams(words: list[str], shortest: int, longest: int) -> None:
    lists = [ngrams_of(word, shortest, longest) for word in words]
    for word, pieces in zip(words, lists, strict=True):
        print(f"{word} has {len(pieces)} pieces:", *pieces)
    if len(lists) == 2:
        shared = [piece for piece in dict.fromkeys(lists[0]) if piece in lists[1]]
        print(f"they share {len(shared)}:", *shared)


def show_glove_weights(counts: list[int], saturation: int) -> None:
    """How much a pair weighs in GloVe's loss, by how often it was seen."""
    for count in counts:
        print(f"f({count:,}) = {min(1, (count / saturation) ** 0.75):.2f}")
