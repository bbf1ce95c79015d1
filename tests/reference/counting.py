"""The counting chain on dense NumPy matrices, for each of a JSON list of {text, window, k}."""

import json
import sys

import numpy as np


def chain(text: str, window: int, k: int) -> dict[str, object]:
    sentences = [line.split() for line in text.splitlines()]
    words = sorted({word for sentence in sentences for word in sentence})
    bag = np.array([[sentence.count(word) for word in words] for sentence in sentences])
    counts = np.zeros((len(words), len(words)))
    for sentence in sentences:
        ids = np.array([words.index(word) for word in sentence])
        for distance in range(1, window + 1):
            np.add.at(counts, (ids[:-distance], ids[distance:]), 1)
    counts += counts.T

    seen = counts > 0
    margins = np.outer(counts.sum(axis=1), counts.sum(axis=0))
    ppmi = np.zeros_like(counts)
    ppmi[seen] = np.log2(counts[seen] * counts.sum() / margins[seen]).clip(min=0)
    left, values, right = np.linalg.svd(ppmi)
    vectors = (left * values)[:, :k]
    return {
        "words": words,
        "bag": bag.tolist(),
        "counts": counts.tolist(),
        "ppmi": ppmi.tolist(),
        "values": values.tolist(),
        "rebuilt": (vectors @ right[:k]).tolist(),
        # Unlike the vectors, their dot products do not depend on signs or rotations.
        "dots": (vectors @ vectors.T).tolist(),
    }


json.dump([chain(**case) for case in json.load(sys.stdin)], sys.stdout)
