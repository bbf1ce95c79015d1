"""Runs one native reference. Reads {"task": name, ...arguments} as JSON and prints its figures as JSON."""

import json
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import lab
import numpy as np
from gensim.models import KeyedVectors
from numpy.typing import NDArray
from sklearn.decomposition import TruncatedSVD
from sklearn.manifold import TSNE
from sklearn.metrics import pairwise_distances
from threadpoolctl import threadpool_info

Value = TypeVar("Value")
Figures = dict[str, Any]


def timed(work: Callable[[], Value], repeats: int = 1) -> tuple[Value, float]:
    """The result, and the median time."""
    seconds = []
    for _ in range(repeats):
        start = time.perf_counter()
        value = work()
        seconds.append(time.perf_counter() - start)
    return value, statistics.median(seconds)


def ppmi(corpus: str, repeats: int) -> Figures:
    text = lab.read_text(corpus)
    matrix, seconds = timed(lambda: lab.to_ppmi(lab.text_to_counts(text)[1]), repeats)
    return {"seconds": seconds, "positive": matrix.nnz}


def svd(corpus: str, questions: str, seed: int, reweight: bool) -> Figures:
    words, counts = lab.text_to_counts(lab.read_text(corpus))
    matrix = lab.to_ppmi(counts) if reweight else counts
    vectors, seconds = timed(lambda: TruncatedSVD(100, random_state=seed).fit_transform(matrix))
    return {"seconds": seconds, **lab.quality(lab.keyed(words, vectors), questions, is_english=True)}


def train(corpus: str, words: int, settings: Figures, workers: int, questions: str, english: bool) -> Figures:
    sentences = lab.read_sentences(corpus, words)
    space, seconds = timed(lambda: lab.train_gensim(sentences, settings, workers))
    return {"seconds": seconds, **lab.quality(space, questions, english)}


def judge(vectors: str, questions: str, english: bool) -> Figures:
    """Scores vectors that the page exported, by the same code that scores the references'."""
    return lab.quality(KeyedVectors.load_word2vec_format(vectors, binary=True), questions, english)


def analogies(vectors: str, questions: str, repeats: int) -> Figures:
    space = KeyedVectors.load_word2vec_format(vectors, binary=True)
    asked, units = lab.askable(lab.read_text(questions), space), space.get_normed_vectors()
    right, seconds = timed(lambda: lab.count_right(asked, units), repeats)
    return {"seconds": seconds, "accuracy": right / len(asked)}


def glove(path: str, probes: list[str], mapped: list[str], many: int, seeds: list[int]) -> Figures:
    """Opening the file, searching it and mapping some of its words."""
    space, opening = timed(lambda: KeyedVectors.load_word2vec_format(path, no_header=True))
    space.most_similar(probes[0])
    found, searching = timed(lambda: [[word for word, _ in space.most_similar(probe)] for probe in probes], 3)
    units = np.array([space.get_vector(word, norm=True) for word in mapped])
    commonest = space.get_normed_vectors()[:many]

    def nearest(points: NDArray[np.floating]) -> NDArray[np.intp]:
        return np.argsort(pairwise_distances(points), axis=1)[:, 1]

    def draw(units: NDArray[np.floating], seed: int) -> Figures:
        points, seconds = timed(lambda: TSNE(perplexity=15, random_state=seed).fit_transform(units))
        return {"seconds": seconds, "kept": int((nearest(points) == nearest(units)).sum())}

    return {
        "seconds": opening,
        "search": {"seconds": searching / len(probes), "found": found},
        "maps": [draw(units, seed) for seed in seeds],
        "large": [draw(commonest, seed) for seed in seeds],
        "commonest": space.index_to_key[:many],
    }


def read_csv(path: str) -> Figures:
    """The numbers alone, from the third column on."""
    _, seconds = timed(
        lambda: np.loadtxt(
            path,
            "f4",
            comments=None,
            delimiter=",",
            quotechar='"',
            skiprows=1,
            usecols=range(2, 52),
            encoding="utf-8",
        ),
        3,
    )
    return {"seconds": seconds}


def read_json(path: str) -> Figures:
    _, seconds = timed(lambda: np.array(list(json.loads(Path(path).read_bytes()).values()), "f4"), 3)
    return {"seconds": seconds}


def blas() -> Figures:
    pools = [pool for pool in threadpool_info() if pool["user_api"] == "blas"]
    return {"kernels": sorted({f"{pool['internal_api']} {pool.get('architecture', '')}" for pool in pools})}


def peak_bytes() -> int:
    if sys.platform == "win32":
        import psutil

        return int(psutil.Process().memory_info().peak_wset)
    else:
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


TASKS: list[Callable[..., Figures]] = [ppmi, svd, train, judge, analogies, glove, read_csv, read_json, blas]

if __name__ == "__main__":
    request = json.load(sys.stdin)
    figures = {task.__name__: task for task in TASKS}[request.pop("task")](**request)
    json.dump({**figures, "bytes": peak_bytes()}, sys.stdout)
