"""A direction made from pairs of words, and how far other words lean along it."""

import numpy as np
from gensim.models import KeyedVectors
from spaces import offset, print_ranking, unit


def direction_of(vectors: KeyedVectors, pairs: list[list[str]]) -> np.ndarray:
    """The mean of the pairs' arrows, at length 1. The first word of each pair is on the positive side."""
    arrows = np.array([offset(vectors, pair) for pair in pairs])
    mean = arrows.mean(axis=0)  # gap
    return mean / np.linalg.norm(mean)


def without(rows: np.ndarray, direction: np.ndarray) -> np.ndarray:
    """What is left of a vector, or of each row, once its part along the direction is gone. At length 1."""
    along = (rows @ direction)[..., None] * direction
    rest = rows - along  # gap
    return rest / np.linalg.norm(rest, axis=-1, keepdims=True)


def show_leanings(
    vectors: KeyedVectors, pairs: list[list[str]], words: list[str], objects: list[list[str]]
) -> None:
    """In a gendered language, the pairs in `objects` give the direction of grammar, which is taken out."""
    directions = np.array([direction_of(vectors, some) for some in [pairs, *([pair] for pair in pairs)]])
    if objects:
        directions = without(directions, direction_of(vectors, objects))
    for word in words:
        lean, *by_pair = directions @ unit(vectors, word)
        print(f"{word:16} {lean:+.2f}  from {min(by_pair):+.2f} to {max(by_pair):+.2f}, by pair:", end=" ")
        print(*(f"{value:+.2f}" for value in by_pair))


def show_two_directions(
    vectors: KeyedVectors, first: list[list[str]], second: list[list[str]], words: list[str]
) -> None:
    across, up = direction_of(vectors, first), direction_of(vectors, second)
    for word in words:
        print(f"{word:16} {unit(vectors, word) @ across:+.2f} {unit(vectors, word) @ up:+.2f}")
    print(f"cosine of the two directions: {across @ up:.2f}")


def show_removal(vectors: KeyedVectors, pairs: list[list[str]], words: list[str]) -> None:
    """Takes the direction out of every vector. Do a word's neighbours still give its side away?"""
    direction = direction_of(vectors, pairs)
    cleaned = KeyedVectors(vectors.vector_size)
    cleaned.add_vectors(vectors.index_to_key, without(vectors.get_normed_vectors(), direction))
    leans, companies = [], []
    for word in words:
        after = cleaned.most_similar(word, topn=10)
        leans.append(unit(vectors, word) @ direction)
        companies.append(np.mean([unit(vectors, other) @ direction for other, _ in after]))
        print(f"{word} leaned {leans[-1]:+.2f}, and its new neighbours {companies[-1]:+.2f}")
        print_ranking("  before", vectors.most_similar(word, topn=10))
        print_ranking("  after", after)
    if len(words) > 2:
        print(f"correlation of the two: {np.corrcoef(leans, companies)[0, 1]:.2f}")
