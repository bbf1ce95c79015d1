"""Fair comparisons: every model gets the same questions, and chooses among the same words."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors
from gensim.test.utils import datapath
from scipy.stats import spearmanr
from spaces import print_ranking


def on_shared_words(models: dict[str, KeyedVectors]) -> dict[str, KeyedVectors]:
    smallest = min(models.values(), key=len)
    words = [
        word for word in smallest.index_to_key if all(word in one.key_to_index for one in models.values())
    ]
    print(f"searching {len(words):,} words")
    return {name: vectors.vectors_for_all(words) for name, vectors in models.items()}


def compare_neighbours(models: dict[str, KeyedVectors], words: list[str], count: int) -> None:
    for word in words:
        print(word)
        for name, vectors in models.items():
            print_ranking(f"  {name}", vectors.most_similar(word, topn=count) if word in vectors else [])


def show_shared_neighbours(models: dict[str, KeyedVectors], words: list[str], count: int) -> None:
    compare_neighbours(on_shared_words(models), words, count)


def standard_file(name: str) -> str:
    """One of the test files that come with gensim."""
    return Path(datapath(name)).read_text(encoding="utf-8")


def read_questions(questions: str, vectors: KeyedVectors) -> list[tuple[str, list[str]]]:
    """The section and the words of each question that the vectors can be asked."""
    section, askable = "", []
    for line in questions.lower().splitlines():
        words = line.split()
        if line.startswith(":"):
            section = line[1:].strip()
        elif len(words) == 4 and all(word in vectors for word in words):
            askable.append((section, words))
    return askable


def outcomes(vectors: KeyedVectors, questions: list[tuple[str, list[str]]], exclude: bool) -> list[str]:
    """A question "a b c d" is answered by b - a + c. The outcome is right, an input's letter, or other."""
    rows, found = vectors.get_normed_vectors(), []
    for _, words in questions:
        a, b, c, d = (vectors.get_index(word) for word in words)
        scores = rows @ (rows[b] - rows[a] + rows[c])
        if exclude:
            scores[[a, b, c]] = -np.inf
        found.append({a: "a", b: "b", c: "c", d: "right"}.get(scores.argmax(), "other"))
    return found


def show_test(models: dict[str, KeyedVectors], questions: str, exclude: bool) -> None:
    for name, vectors in on_shared_words(models).items():
        askable = read_questions(questions, vectors)
        asked: Counter[str] = Counter()
        right: Counter[str] = Counter()
        for (section, _), outcome in zip(askable, outcomes(vectors, askable, exclude), strict=True):
            groups = ["all", "grammar" if section.startswith("gram") else "meaning", f"  {section}"]
            asked.update(groups)
            right.update(groups if outcome == "right" else [])
        print(name)
        for group, count in asked.items():
            print(f"  {group:32} {right[group]:6,} of {count:6,} {right[group] / count:7.1%}")


def show_rule(models: dict[str, KeyedVectors], questions: str, name: str) -> None:
    """What one of the models answers, with the input words banned and with them allowed."""
    vectors = on_shared_words(models)[name]
    askable = read_questions(questions, vectors)
    banned, allowed = (Counter(outcomes(vectors, askable, exclude)) for exclude in (True, False))
    print(f"{len(askable):,} questions: with the rule, and without it")
    for outcome in ["right", "c", "b", "a", "other"]:
        print(f"{outcome:6} {banned[outcome]:6,} {allowed[outcome]:6,}")


def show_agreement_with_people(models: dict[str, KeyedVectors], scored: list[tuple[str, str, float]]) -> None:
    """Do the cosines put the pairs in the order of people's scores?"""
    for name, vectors in models.items():
        pairs = [[word if word in vectors else word.lower() for word in row[:2]] for row in scored]
        cosines = [vectors.similarity(first, second) for first, second in pairs]
        rho = spearmanr(cosines, [score for _, _, score in scored]).statistic
        print(f"{name}: over {len(scored)} pairs, Spearman's rho is {rho:.2f}")


def show_seeds(
    train: Callable[[int], KeyedVectors], seeds: list[int], questions: str, words: list[str]
) -> None:
    """One model, trained again with only its seed changed. Whatever varies is noise."""
    models = {f"seed {seed}": train(seed) for seed in seeds}
    show_test(models, questions, exclude=True)
    compare_neighbours(models, words, count=6)
