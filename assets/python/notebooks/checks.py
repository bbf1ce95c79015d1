"""What is wrong with an exercise's answer. Each message is named "@SECTION.NAME", and is in the prose."""

from collections.abc import Callable

import numpy as np
from gensim.models import KeyedVectors
from numpy.typing import ArrayLike


def gap() -> np.ndarray:
    raise NotImplementedError("@start.gap")


def expect(got: ArrayLike, right: ArrayLike, hint: str, *mistakes: tuple[ArrayLike, str]) -> None:
    """Stops with the message of the mistake that gives `got`, or else with the hint."""

    def is_same(other: ArrayLike) -> bool:
        a, b = np.asarray(got), np.asarray(other)
        if a.shape != b.shape or a.dtype.kind in "UO" or b.dtype.kind in "UO":
            return np.array_equal(a, b)
        return np.allclose(a, b, atol=1e-3, equal_nan=True)

    if not is_same(right):
        message = next((message for wrong, message in mistakes if is_same(wrong)), hint)
        raise AssertionError("\n".join([message, "@start.got", str(got), "@start.wanted", str(right)]))
    print("@start.right")


def compass() -> KeyedVectors:
    """Four words, on which the answers are easy to work out."""
    vectors = KeyedVectors(2)
    vectors.add_vectors(["east", "north", "west", "northeast"], [[2, 0], [0, 3], [-1, 0], [3, 4]])
    return vectors


def check_context(context_of: Callable[[list[str], int, int], list[str]]) -> None:
    got = context_of(list("abcdefg"), 2, 2)
    itself, short = (list("abcd"), "@window.itself"), (list("abd"), "@window.short")
    expect(got, list("abde"), "@window.hint", itself, (list("abcde"), itself[1]), short)


def check_expected(expected: Callable[[np.ndarray], np.ndarray]) -> None:
    got = expected(np.array([[0, 3], [1, 4]]))
    undivided, turned = [[3, 21], [5, 35]], [[0.375, 0.625], [2.625, 4.375]]
    right = [[0.375, 2.625], [0.625, 4.375]]
    expect(got, right, "@chance.hint", (undivided, "@chance.total"), (turned, "@chance.turned"))


def check_pmi(pmi: Callable[[np.ndarray], np.ndarray]) -> None:
    bits = np.array([[1, np.nan], [np.nan, 1]])
    mistakes = [(0.693 * bits, "@pmi.natural"), (2 * bits, "@pmi.logarithm"), (-bits, "@pmi.inverted")]
    expect(pmi(np.array([[4, 0], [0, 4]])), bits, "@pmi.hint", *mistakes)


def check_ppmi(ppmi: Callable[[np.ndarray], np.ndarray]) -> None:
    got = ppmi(np.array([[3, 1], [1, 3]]))
    uncut, mirrored = [[0.585, -1], [-1, 0.585]], [[0.585, 1], [1, 0.585]]
    expect(got, [[0.585, 0], [0, 0.585]], "@ppmi.hint", (uncut, "@ppmi.uncut"), (mirrored, "@ppmi.mirrored"))


def check_cosine(cosine: Callable[[np.ndarray, np.ndarray], float]) -> None:
    expect(cosine(np.array([3, 4]), np.array([2, 0])), 0.6, "@cosine.hint", (6, "@cosine.lengths"))


def check_svd(svd: Callable[[np.ndarray, int], np.ndarray]) -> None:
    got = svd(np.diag([1.0, 5.0, 3.0]), 2)
    unscaled, uncut = [[0, 0], [1, 0], [0, 1]], [[0, 0, 1], [5, 0, 0], [0, 3, 0]]
    expect(got, [[0, 0], [5, 0], [0, 3]], "@svd.hint", (unscaled, "@svd.unscaled"), (uncut, "@svd.uncut"))


def check_examples(skipgram_examples: Callable[[list[str], int], list[tuple[str, str]]]) -> None:
    right = [("a", "b"), ("b", "a"), ("b", "c"), ("c", "b")]
    turned = [(context, word) for word, context in right]
    expect(skipgram_examples(list("abc"), 1), right, "@examples.hint", (turned, "@examples.turned"))


def check_sum(sum_of: Callable[[KeyedVectors, list[str], list[str]], np.ndarray]) -> None:
    got = sum_of(compass(), ["east", "north"], ["west"])
    expect(got, [2, 1], "@analogies.hint", ([0, 1], "@analogies.added"), ([-2, -1], "@analogies.turned"))


def check_noise(noise_of: Callable[[list[list[str]], float], dict[str, float]]) -> None:
    got = list(noise_of([["a"] * 16 + ["b"]], 0.75).values())
    expect(got, [8 / 9, 1 / 9], "@noise.hint", ([16 / 17, 1 / 17], "@noise.power"))


def check_losses(losses: Callable[[np.ndarray, np.ndarray], np.ndarray]) -> None:
    got, right = losses(np.array([1.0, 0.0]), np.array([[0.0, 1.0], [2.0, 0.0]])), np.array([0.693, 2.127])
    mistakes = [(-right, "@loss.sign"), (right / 0.6931, "@loss.bits"), (right.sum(), "@loss.summed")]
    expect(got, right, "@loss.hint", *mistakes)


def check_gradients(gradients: Callable[[np.ndarray, np.ndarray], tuple[np.ndarray, np.ndarray]]) -> None:
    got, _ = gradients(np.array([1.0, 0.0]), np.array([[0.0, 1.0], [2.0, 0.0]]))
    mistakes = [([-1.762, 0.5], "@gradient.sign"), ([1.762, 0.5], "@gradient.truth")]
    expect(got, [1.762, -0.5], "@gradient.hint", *mistakes)


def check_nearest(nearest: Callable[[KeyedVectors, np.ndarray, list[str]], list[tuple[str, float]]]) -> None:
    got = [word for word, _ in nearest(compass(), np.array([1.0, 0.1]), ["east"])]
    right = ["northeast", "north", "west"]
    expect(got, right, "@rule.hint", (["east", *right], "@rule.kept"), (["east"], "@rule.inverted"))


def check_ngrams(ngrams_of: Callable[[str, int, int], list[str]]) -> None:
    mistakes = [(["<so", "sol"], "@pieces.last"), (["sol"], "@pieces.marks")]
    expect(ngrams_of("sol", 3, 3), ["<so", "sol", "ol>"], "@pieces.hint", *mistakes)


def check_kept(kept_by: Callable[[np.ndarray, np.ndarray], int]) -> None:
    rows = np.array([[0.0, 0.0], [1.0, 0.0], [0.4, 5.0], [9.0, 0.0], [9.5, 0.0]])
    expect(kept_by(rows[:, :1], rows), 3, "@maps.hint", (2, "@maps.lost"), (5, "@maps.same"))


def check_direction(direction_of: Callable[[KeyedVectors, list[list[str]]], np.ndarray]) -> None:
    got = direction_of(compass(), [["east", "west"], ["north", "west"]])
    expect(got, [0.949, 0.316], "@bias.hint", ([1, 0], "@bias.first"), ([0.894, 0.447], "@bias.axis"))


def check_without(without: Callable[[np.ndarray, np.ndarray], np.ndarray]) -> None:
    got = without(np.array([3.0, 4.0]), np.array([1.0, 0.0]))
    expect(got, [0, 1], "@removal.hint", ([1, 0], "@removal.along"), ([0.832, 0.555], "@removal.added"))
