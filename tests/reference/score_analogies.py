"""How many questions gensim asks, and how many it gets right, for each pair of files."""

import json
import sys
import tempfile
from pathlib import Path

from gensim.models import KeyedVectors


def score(vectors: str, questions: str) -> dict[str, int]:
    with tempfile.TemporaryDirectory() as folder:
        paths = Path(folder, "vectors"), Path(folder, "questions")
        for path, text in zip(paths, (vectors, questions), strict=True):
            path.write_text(text, encoding="utf-8")
        space = KeyedVectors.load_word2vec_format(str(paths[0]), no_header=True)
        total = space.evaluate_word_analogies(str(paths[1]))[1][-1]
    return {"asked": len(total["correct"]) + len(total["incorrect"]), "right": len(total["correct"])}


if __name__ == "__main__":
    json.dump([score(*pair) for pair in json.load(sys.stdin)], sys.stdout)
