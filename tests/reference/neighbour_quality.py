"""Scores our models and gensim's alike: how close a far better model finds each word's ten neighbours."""

import json
import sys

import lab
import numpy as np
from gensim.models import KeyedVectors

NEIGHBOURS = 10


def score(space: KeyedVectors, judge: KeyedVectors, words: list[str]) -> float:
    ours, theirs = space[words], judge[words]
    theirs = theirs - theirs.mean(axis=0)
    ours, theirs = (rows / np.linalg.norm(rows, axis=1, keepdims=True) for rows in (ours, theirs))
    cosines = ours @ ours.T
    np.fill_diagonal(cosines, -np.inf)
    nearest = np.argsort(-cosines, axis=1)[:, :NEIGHBOURS]
    return float(np.take_along_axis(theirs @ theirs.T, nearest, axis=1).mean())


def compare(
    corpus: str, words: int, settings: dict[str, str | float], judge: str, exported: list[str]
) -> dict[str, list[float]]:
    """`exported` has the page's model for each seed."""
    better, *ours = (KeyedVectors.load_word2vec_format(path, binary=True) for path in [judge, *exported])
    sentences = lab.read_sentences(corpus, words)
    theirs = [lab.train_gensim(sentences, {**settings, "seed": seed}, 1) for seed in range(len(ours))]
    shared = [word for word in theirs[0].index_to_key if word in better and word in ours[0].key_to_index]
    sides = {"ours": ours, "gensim": theirs}
    return {side: [score(space, better, shared) for space in spaces] for side, spaces in sides.items()}


if __name__ == "__main__":
    json.dump(compare(**json.load(sys.stdin)), sys.stdout)
