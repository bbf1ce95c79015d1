"""Reads our exports with gensim, and writes the same vectors with gensim and safetensors."""

import base64
import json
import sys
import tempfile
from pathlib import Path

import numpy as np
import safetensors.numpy
from gensim.models import KeyedVectors


def encode(data: bytes) -> str:
    return base64.b64encode(data).decode()


def main() -> None:
    exports: dict[str, str] = json.load(sys.stdin)
    read: dict[str, list[tuple[str, list[float]]]] = {}
    written: dict[str, str] = {}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "vectors")
        for name, data in exports.items():
            is_binary = name.endswith("binary")
            path.write_bytes(base64.b64decode(data))
            vectors = KeyedVectors.load_word2vec_format(path, binary=is_binary)
            read[name] = [(word, vectors[word].tolist()) for word in vectors.index_to_key]
            vectors.save_word2vec_format(path, binary=is_binary)
            written[name] = encode(path.read_bytes())
        vectors.save_word2vec_format(path, write_header=False)
        written["glove"] = encode(path.read_bytes())
        vectors.save(str(path))
        pickle = encode(path.read_bytes())

    tensors = []
    for dtype in (np.float16, np.float32, np.float64):
        table = vectors.vectors.astype(dtype)
        file = safetensors.numpy.save({"bias": np.ones(3), "embeddings": table}, metadata={"by": "test"})
        tensors.append({"file": encode(file), "values": table.tolist()})
    json.dump({"read": read, "written": written, "pickle": pickle, "tensors": tensors}, sys.stdout)


if __name__ == "__main__":
    main()
