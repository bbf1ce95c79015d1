"""Questions to put to any vectors: neighbours, analogies and maps."""

import os

import gensim.downloader
import matplotlib.pyplot as plt
import numpy as np
from by_hand import cosine, sentences_of
from gensim.models import KeyedVectors
from sklearn.decomposition import PCA
from sklearn.manifold import TSNE


def load_glove() -> KeyedVectors:
    """GloVe 6B 50d. gensim downloads it once (66 MB), unless TIQUIRA_GLOVE names glove.6B.50d.txt."""
    if path := os.environ.get("TIQUIRA_GLOVE"):
        return KeyedVectors.load_word2vec_format(path, no_header=True)
    return gensim.downloader.load("glove-wiki-gigaword-50")


def unit(vectors: KeyedVectors, word: str) -> np.ndarray:
    """The word's vector at length 1, so that a dot product is a cosine."""
    return vectors.get_vector(word, norm=True)


def print_ranking(title: str, ranking: list[tuple[str, float]]) -> None:
    print(f"{title}:", ", ".join(f"{word} {value:.2f}" for word, value in ranking))


def show_neighbours(vectors: KeyedVectors, words: list[str], count: int) -> None:
    for word in words:
        print_ranking(word, vectors.most_similar(word, topn=count))


def show_neighbours_among(vectors: KeyedVectors, words: list[str], word: str, count: int) -> None:
    few = vectors.vectors_for_all(words)
    print_ranking(f"{word}, among the {len(few)}", few.most_similar(word, topn=count))


def show_similarities(vectors: KeyedVectors, pairs: list[list[str]]) -> None:
    for first, second in pairs:
        print(f"{first:14} {second:14} {vectors.similarity(first, second):5.2f}")


def show_one_hot(vectors: KeyedVectors, words: list[str]) -> None:
    """The first word against each: with a column for every word, and then with learned vectors."""
    columns = np.eye(len(words))
    for word, column in zip(words, columns, strict=True):
        dense = vectors.similarity(words[0], word)
        print(f"{word:14} one-hot {cosine(columns[0], column):.2f}, dense {dense:.2f}")


def show_sentences(vectors: KeyedVectors, first: str, second: str) -> None:
    """Two sentences, each as the mean of its words."""
    means = []
    for text in (first, second):
        words = [word for sentence in sentences_of(text) for word in sentence]
        means.append(vectors.get_mean_vector(words, pre_normalize=False))
    print(f"cosine {cosine(means[0], means[1]):.3f}")


def sum_of(vectors: KeyedVectors, plus: list[str], minus: list[str]) -> np.ndarray:
    """The unit vectors of `plus`, less those of `minus`."""
    added = np.sum([unit(vectors, word) for word in plus], axis=0)
    taken = np.sum([unit(vectors, word) for word in minus], axis=0)
    return added - taken  # gap


def nearest(vectors: KeyedVectors, point: np.ndarray, banned: list[str]) -> list[tuple[str, float]]:
    """The five words whose vectors are nearest to `point`, leaving out the banned ones."""
    found = vectors.similar_by_vector(point, topn=5 + len(banned))
    allowed = [(word, value) for word, value in found if word not in banned]  # gap
    return allowed[:5]


def show_sum(vectors: KeyedVectors, plus: list[str], minus: list[str]) -> None:
    point = sum_of(vectors, plus, minus)
    print_ranking("without the input words", nearest(vectors, point, banned=plus + minus))
    print_ranking("with them", nearest(vectors, point, banned=[]))


def show_analogies(vectors: KeyedVectors, analogies: list[list[str]], exclude: bool) -> None:
    right = 0
    for a, b, c, wanted in analogies:
        answer, value = nearest(vectors, sum_of(vectors, [a, c], [b]), [a, b, c] if exclude else [])[0]
        right += answer == wanted
        print(f"{a} - {b} + {c} = {answer} {value:.2f}", "" if answer == wanted else f"(not {wanted})")
    print(f"{right} of {len(analogies)} right")


def show_column(vectors: KeyedVectors, a: str, b: str, c: str, answer: str, column: int) -> None:
    """One column of a - b + c, counted from 1, beside the answer's."""
    point = sum_of(vectors, [a, c], [b])
    rows = [(word, unit(vectors, word)) for word in (a, b, c)]
    for name, row in [*rows, ("sum", point), (answer, unit(vectors, answer))]:
        print(f"{name:14} {row[column - 1]:6.3f}")
    print(f"cosine of the last two: {cosine(point, vectors[answer]):.2f}")


def show_terms(vectors: KeyedVectors, a: str, b: str, c: str, words: list[str]) -> None:
    """A word's cosine with a - b + c, split into what it owes to each of the three."""
    length = np.linalg.norm(sum_of(vectors, [a, c], [b]))
    for word in words:
        terms = [sign * vectors.similarity(word, one) / length for sign, one in [(1, a), (-1, b), (1, c)]]
        print(f"{word:14}", *(f"{term:+.2f}" for term in terms), f"= {sum(terms):.2f}")


def offset(vectors: KeyedVectors, pair: list[str]) -> np.ndarray:
    """The arrow from the pair's second word to its first."""
    return unit(vectors, pair[0]) - unit(vectors, pair[1])


def show_angles(vectors: KeyedVectors, pair: list[str], others: list[list[str]]) -> None:
    for other in others:
        value = cosine(offset(vectors, pair), offset(vectors, other))
        degrees = np.degrees(np.arccos(np.clip(value, -1, 1)))
        print(f"{degrees:.0f} degrees: cos({' - '.join(pair)}, {' - '.join(other)}) = {value:.2f}")


def show_agreement(vectors: KeyedVectors, pairs: list[list[str]]) -> None:
    """Each pair's arrow against the mean of the others."""
    arrows = np.array([offset(vectors, pair) for pair in pairs])
    for pair, arrow in zip(pairs, arrows, strict=True):
        print(f"{' -> '.join(pair):28} {cosine(arrow, arrows.sum(axis=0) - arrow):5.2f}")


def nearest_rows(points: np.ndarray) -> np.ndarray:
    """For each row, the number of the other row that is nearest to it."""
    squares = np.sum(points**2, axis=1)
    distances = squares[:, None] + squares - 2 * points @ points.T
    np.fill_diagonal(distances, np.inf)
    return distances.argmin(axis=1)


def kept_by(points: np.ndarray, rows: np.ndarray) -> int:
    """How many words have the same nearest neighbour on the map (`points`) as among the vectors (`rows`)."""
    is_same = nearest_rows(points) == nearest_rows(rows)  # gap
    return int(is_same.sum())


def draw_map(points: np.ndarray, words: list[str]) -> None:
    plt.figure(figsize=(12, 8))
    plt.scatter(points[:, 0], points[:, 1], s=10)
    for word, point in zip(words[:200], points, strict=False):
        plt.annotate(word, point[:2], fontsize=8, parse_math=False)
    plt.show()


def show_pca(vectors: KeyedVectors, words: list[str], axes: int) -> None:
    rows = np.array([unit(vectors, word) for word in words])
    pca = PCA(min(axes, *rows.shape), svd_solver="full")
    points = pca.fit_transform(rows)
    variance, kept = pca.explained_variance_ratio_.sum(), kept_by(points, rows)
    print(f"PCA keeps {variance:.1%} of the variance, and {kept:,} of {len(words):,} nearest neighbours")
    draw_map(points, words)


def show_tsne(vectors: KeyedVectors, words: list[str], perplexity: float, seed: int) -> None:
    rows = np.array([unit(vectors, word) for word in words])
    points = TSNE(perplexity=perplexity, random_state=seed).fit_transform(rows)
    print(f"t-SNE keeps {kept_by(points, rows):,} of {len(words):,} nearest neighbours")
    draw_map(points, words)
