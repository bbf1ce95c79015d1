"""Opening the files that the page saves."""

import csv
import io
import zipfile
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors


def load_text(path: str) -> KeyedVectors:
    return KeyedVectors.load_word2vec_format(path)


def load_binary(path: str) -> KeyedVectors:
    return KeyedVectors.load_word2vec_format(path, binary=True)


def keyed(words: list[str], rows: np.ndarray) -> KeyedVectors:
    vectors = KeyedVectors(rows.shape[1])
    vectors.add_vectors(words, rows)
    return vectors


def load_csv(path: str, separator: str) -> KeyedVectors:
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        _, *rows = csv.reader(file, delimiter=separator)
    # An apostrophe keeps a spreadsheet from taking a word for a formula.
    words = [row[0][1:] if row[0][:2] in ("'=", "'+", "'-", "'@") else row[0] for row in rows]
    return keyed(words, np.array([[float(cell.replace(",", ".")) for cell in row[1:]] for row in rows]))


def from_projector(tensors: bytes, metadata: bytes) -> KeyedVectors:
    return keyed(metadata.decode().rstrip("\n").split("\n"), np.loadtxt(io.BytesIO(tensors), ndmin=2))


def load_projector(tensors: str, metadata: str) -> KeyedVectors:
    return from_projector(Path(tensors).read_bytes(), Path(metadata).read_bytes())


def load_projector_zip(path: str) -> KeyedVectors:
    with zipfile.ZipFile(path) as archive:
        return from_projector(archive.read("tensors.tsv"), archive.read("metadata.tsv"))


def show_size(vectors: KeyedVectors) -> None:
    print(f"{len(vectors):,} words, {vectors.vector_size} dimensions")
    print(vectors.index_to_key[0], "is nearest to", vectors.most_similar(vectors.index_to_key[0], topn=3))
