"""From a short text to vectors, by counting."""

import re
import unicodedata

import numpy as np


def sentences_of(text: str) -> list[list[str]]:
    """Each line is a sentence. Its words are in lower case, without the punctuation around them."""
    text = unicodedata.normalize("NFC", text.lower()).replace("’", "'")
    # Letters, marks and numbers make words, which a hyphen, an apostrophe or an underscore may join.
    kept = "".join(one if unicodedata.category(one)[0] in "LMN" or one in "-'_\n" else " " for one in text)
    lines = [re.findall(r"[^\W_][^-'_ ]*(?:[-'_][^\W_][^-'_ ]*)*", line) for line in kept.split("\n")]
    return [words for words in lines if words]


def vocabulary_of(sentences: list[list[str]]) -> list[str]:
    """Each word once, in dictionary order."""
    words = sorted({word for sentence in sentences for word in sentence})
    return sorted(words, key=lambda word: unicodedata.normalize("NFD", word).encode("ascii", "ignore"))


def bag_of_words(sentences: list[list[str]], words: list[str]) -> np.ndarray:
    """A row for each sentence, and a column for each word."""
    return np.array([[sentence.count(word) for word in words] for sentence in sentences])


def context_of(sentence: list[str], at: int, window: int) -> list[str]:
    """The words up to `window` places before and after position `at`."""
    before = sentence[max(0, at - window) : at]
    after = sentence[at + 1 : at + 1 + window]  # gap
    return before + after


def cooccurrences(text: str, window: int) -> tuple[list[str], np.ndarray]:
    """The words, and how often each (a row) has each other (a column) in its window."""
    sentences = sentences_of(text)
    words = vocabulary_of(sentences)
    counts = np.zeros((len(words), len(words)))
    for sentence in sentences:
        for at, word in enumerate(sentence):
            for context in context_of(sentence, at, window):
                counts[words.index(word), words.index(context)] += 1
    return words, counts


def expected(counts: np.ndarray) -> np.ndarray:
    """What chance would put in each cell: its row's total times its column's, over the grand total."""
    rows, columns, total = counts.sum(axis=1), counts.sum(axis=0), max(counts.sum(), 1)
    return np.outer(rows, columns) / total  # gap


def pmi(counts: np.ndarray) -> np.ndarray:
    """In bits. A pair that never met has none, which is written nan."""
    seen = np.where(counts > 0, counts, np.nan)
    return np.log2(seen / expected(counts))  # gap


def ppmi(counts: np.ndarray) -> np.ndarray:
    """PMI where it is above zero, and zero elsewhere."""
    surprise = np.nan_to_num(pmi(counts))
    return np.maximum(surprise, 0)  # gap


def svd(matrix: np.ndarray, k: int) -> np.ndarray:
    """Each row as k numbers: its place along the matrix's k strongest directions."""
    u, strengths, directions = np.linalg.svd(matrix)
    # A direction may point either way. Here, its largest entry is always positive.
    u *= [np.sign(max(direction, key=abs)) for direction in directions]
    return u[:, :k] * strengths[:k]  # gap


def cosine(a: np.ndarray, b: np.ndarray) -> float:
    """1 for vectors that point the same way, and 0 for those at a right angle."""
    lengths = np.linalg.norm(a) * np.linalg.norm(b)
    if lengths < 1e-12:
        return np.nan
    return a @ b / lengths  # gap


def print_matrix(matrix: np.ndarray, rows: list[str], columns: list[str], digits: int) -> None:
    """Empty cells are dots."""
    left = max(len(name) for name in rows)
    print(" " * left, *(f"{name:>5}" for name in columns))
    for name, row in zip(rows, matrix, strict=True):
        cells = [f"{value:.{digits}f}" if abs(value) > 1e-9 else "." for value in row]
        print(name.ljust(left), *(cell.rjust(max(5, len(columns[at]))) for at, cell in enumerate(cells)))


def show_row(text: str, window: int, word: str) -> None:
    words, counts = cooccurrences(text, window)
    row = words.index(word)
    print(f"{word} has {counts[row].sum():.0f} of the {counts.sum():.0f} pairs")
    print("context        count  column  expected     PMI    PPMI")
    for column in np.flatnonzero(counts[row]):
        cell = (row, column)
        print(
            f"{words[column]:14} {counts[cell]:5.0f} {counts[:, column].sum():7.0f}",
            f"{expected(counts)[cell]:9.2f} {pmi(counts)[cell]:7.2f} {ppmi(counts)[cell]:7.2f}",
        )


def show_bag(text: str) -> None:
    sentences = sentences_of(text)
    words = vocabulary_of(sentences)
    numbers = [str(at + 1) for at in range(len(sentences))]
    print_matrix(bag_of_words(sentences, words), numbers, words, digits=0)


def show_counts(text: str, window: int) -> None:
    words, counts = cooccurrences(text, window)
    print(f"{len(words)} words, {counts.sum():.0f} pairs, {np.count_nonzero(counts)} cells filled")
    print_matrix(counts, words, words, digits=0)


def show_pmi(text: str, window: int, positive: bool, word: str, context: str) -> None:
    words, counts = cooccurrences(text, window)
    matrix = ppmi(counts) if positive else pmi(counts)
    print_matrix(matrix, words, words, digits=1)
    cell = (words.index(word), words.index(context))
    print(f"\n{word}, {context}: seen {counts[cell]:.0f}, expected {expected(counts)[cell]:.2f}")
    print("PPMI" if positive else "PMI", f"{matrix[cell]:.2f}")


def show_company(text: str, window: int, pair: list[str]) -> None:
    words, counts = cooccurrences(text, window)
    first, second = (counts[words.index(word)] > 0 for word in pair)
    zones = [(pair[0], first & ~second), ("both", first & second), (pair[1], second & ~first)]
    for name, zone in zones:
        print(f"{name} ({zone.sum()}):", *np.array(words)[zone])


def show_cosines(text: str, window: int, k: int, pairs: list[list[str]]) -> None:
    words, counts = cooccurrences(text, window)
    # In the bag of words, a word is a column. In the other three it is a row.
    tables = [bag_of_words(sentences_of(text), words).T, counts, ppmi(counts), svd(ppmi(counts), k)]
    print(" " * 26, "   bag  counts    PPMI     SVD")
    for first, second in pairs:
        cosines = [cosine(table[words.index(first)], table[words.index(second)]) for table in tables]
        print(f"{first:12} {second:12}", *(f"{value:7.2f}" for value in cosines))


def show_spectrum(text: str, window: int, k: int) -> None:
    _, counts = cooccurrences(text, window)
    strengths = np.linalg.svd(ppmi(counts), compute_uv=False)
    print("singular values:", *(f"{value:.2f}" for value in strengths if value > 1e-6))
    kept, whole = np.sum(strengths[:k] ** 2), np.sum(strengths**2)
    print(f"the squares of the first {k}: {kept:.2f} of {whole:.2f}, or {kept / whole:.0%}")


def show_rebuilt(text: str, window: int, k: int, pairs: list[list[str]]) -> None:
    words, counts = cooccurrences(text, window)
    u, strengths, directions = np.linalg.svd(ppmi(counts))
    rebuilt = (u[:, :k] * strengths[:k]) @ directions[:k]
    print_matrix(rebuilt, words, words, digits=1)
    for first, second in pairs:
        a, b = words.index(first), words.index(second)
        before, after = (cosine(matrix[a], matrix[b]) for matrix in (ppmi(counts), rebuilt))
        print(f"{first}, {second}: cosine {before:.2f} by PPMI, {after:.2f} rebuilt")


def show_plane(text: str, window: int, weighted: bool) -> None:
    words, counts = cooccurrences(text, window)
    points = svd(ppmi(counts) if weighted else counts, k=2)
    print("SVD of the PPMI" if weighted else "SVD of the raw counts")
    for word, point in zip(words, points, strict=True):
        print(f"{word:14}", *(f"{value:6.2f}" for value in point))


def show_arrows(arrows: dict[str, list[float]], chosen: str) -> None:
    for name, arrow in arrows.items():
        if name != chosen:
            print(f"cos({chosen}, {name}) = {cosine(np.array(arrows[chosen]), np.array(arrow)):.2f}")
