"""The lab as it is done natively, with NumPy, SciPy, scikit-learn and gensim."""

import gzip
import re
import unicodedata
from collections import Counter
from pathlib import Path

import numpy as np
from gensim.models import FastText, KeyedVectors, Word2Vec
from gensim.test.utils import datapath
from numpy.typing import NDArray
from scipy import sparse

WORD = re.compile(r"[^\W_]+(?:[-'’_][^\W_]+)*")
GENSIM_LINE_LIMIT = 10_000


def read_text(path: str) -> str:
    data = Path(path).read_bytes()
    return (gzip.decompress(data) if data[:2] == b"\x1f\x8b" else data).decode()


def read_sentences(path: str, limit: int) -> list[list[str]]:
    """The first `limit` words, a line a sentence, with long lines cut as gensim needs."""
    sentences = []
    for line in unicodedata.normalize("NFC", read_text(path).lower()).splitlines():
        words = WORD.findall(line)[:limit]
        limit -= len(words)
        sentences += [words[at : at + GENSIM_LINE_LIMIT] for at in range(0, len(words), GENSIM_LINE_LIMIT)]
    return sentences


def text_to_counts(text: str, window: int = 4, min_count: int = 10) -> tuple[list[str], sparse.csr_matrix]:
    """For text8, which is one line that needs no more than splitting."""
    tokens = text.split()
    words = [word for word, count in Counter(tokens).most_common() if count >= min_count]
    index = {word: at for at, word in enumerate(words)}
    stream = np.array([index.get(token, -1) for token in tokens])
    centres, contexts = [], []
    for distance in range(1, window + 1):
        left, right = stream[:-distance], stream[distance:]
        both = (left >= 0) & (right >= 0)
        left, right = left[both], right[both]
        centres += [left, right]
        contexts += [right, left]
    cells = (np.concatenate(centres), np.concatenate(contexts))
    return words, sparse.csr_matrix((np.ones(len(cells[0])), cells), shape=(len(words), len(words)))


def to_ppmi(counts: sparse.csr_matrix) -> sparse.csr_matrix:
    totals = np.asarray(counts.sum(axis=1)).ravel()
    seen = counts.tocoo()
    pmi = np.log2(seen.data * totals.sum() / (totals[seen.row] * totals[seen.col]))
    above = pmi > 0
    return sparse.csr_matrix((pmi[above], (seen.row[above], seen.col[above])), shape=counts.shape)


def train_gensim(sentences: list[list[str]], settings: dict[str, str | float], workers: int) -> KeyedVectors:
    """`settings` has the page API's names and defaults."""
    options = {
        "vector_size": settings.get("dimensions", 100),
        "window": settings.get("window", 4),
        "negative": settings.get("negative", 5),
        "min_count": settings.get("minCount", 10),
        "seed": settings.get("seed", 0),
        "sg": int(settings["method"] != "cbow"),
        "epochs": settings.get("epochs", 5),
        "alpha": settings.get("learningRate", 0.025),
        "workers": workers,
    }
    if settings["method"] == "fasttext":
        return FastText(sentences, bucket=200_000, **options).wv
    return Word2Vec(sentences, **options).wv


def keyed(words: list[str], vectors: NDArray[np.floating]) -> KeyedVectors:
    space = KeyedVectors(vectors.shape[1])
    space.add_vectors(words, vectors)
    return space


def askable(questions: str, space: KeyedVectors) -> list[list[int]]:
    lines = (line.lower().split() for line in questions.splitlines() if not line.startswith(":"))
    index = space.key_to_index
    return [[index[word] for word in line] for line in lines if line and all(word in index for word in line)]


def count_right(questions: list[list[int]], units: NDArray[np.floating]) -> int:
    """One matrix-vector product a question."""
    right = 0
    for a, b, c, expected in questions:
        cosines = units @ (units[b] - units[a] + units[c])
        cosines[[a, b, c]] = -np.inf
        right += int(np.argmax(cosines) == expected)
    return right


def quality(space: KeyedVectors, questions_path: str, is_english: bool) -> dict[str, float]:
    """The share of analogies answered, and the rank correlation with WordSim-353."""
    space = keyed(space.index_to_key, space.vectors)
    questions = askable(read_text(questions_path), space)
    scores = {"accuracy": count_right(questions, space.get_normed_vectors()) / len(questions)}
    if is_english:
        scores["rho"] = float(space.evaluate_word_pairs(datapath("wordsim353.tsv"))[1][0])
    return scores
