"""How far words lean on a gender direction in spaCy's Portuguese vectors, with and without grammar.

It reads the model's own files, so it checks the build's reader too.
"""

import json
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import msgpack
import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.floating]
MASK = 2**64 - 1


def key_of(word: str) -> int:
    """MurmurHash64A, with seed 1."""
    data, m = word.encode(), 0xC6A4A7935BD1E995
    whole = len(data) // 8 * 8
    h = (1 ^ len(data) * m) & MASK
    for at in range(0, whole, 8):
        k = int.from_bytes(data[at : at + 8], "little") * m & MASK
        h = (h ^ (k ^ k >> 47) * m) * m & MASK
    if data[whole:]:
        h = (h ^ int.from_bytes(data[whole:], "little")) * m & MASK
    h = (h ^ h >> 47) * m & MASK
    return h ^ h >> 47


def unit(vector: Vector) -> Vector:
    scaled: Vector = vector / np.linalg.norm(vector)
    return scaled


def read(model: Path, part: str) -> bytes:
    """`model` is the wheel, or the vectors file in its folder."""
    if model.name == "vectors":
        return model.with_name(part).read_bytes()
    with ZipFile(model) as wheel:
        return wheel.read(next(name for name in wheel.namelist() if name.endswith(f"vocab/{part}")))


request = json.load(sys.stdin)
table = np.load(BytesIO(read(Path(request["vectors"]), "vectors")))
rows = msgpack.unpackb(read(Path(request["vectors"]), "key2row"), strict_map_key=False)
owners = {row: key for key, row in reversed(rows.items())}


def vector_of(word: str) -> Vector:
    keys = map(key_of, (word, word.capitalize(), word.upper()))
    return unit(table[min(rows[key] for key in keys if owners.get(rows.get(key)) == key)])


def direction(pairs: list[list[str]]) -> Vector:
    return unit(np.mean([vector_of(first) - vector_of(second) for first, second in pairs], axis=0))


def without_grammar(pairs: list[list[str]]) -> Vector:
    gender, grammar = direction(pairs), direction(request["objects"])
    return unit(gender - (gender @ grammar) * grammar)


def leans(word: str) -> dict[str, float]:
    vector, pairs = vector_of(word), request["pairs"]
    by_pair = [float(vector @ without_grammar([pair])) for pair in pairs]
    return {
        "plain": float(vector @ direction(pairs)),
        "cleaned": float(vector @ without_grammar(pairs)),
        "low": min(by_pair),
        "high": max(by_pair),
    }


json.dump({word: leans(word) for word in request["words"]}, sys.stdout)
