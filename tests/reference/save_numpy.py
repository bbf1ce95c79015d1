"""Saves a matrix in each way that NumPy does."""

import base64
import io
import json
import sys

import numpy as np


def saved(matrix: np.ndarray, zipped: bool = False) -> str:
    buffer = io.BytesIO()
    if zipped:
        np.savez_compressed(buffer, matrix)
    else:
        np.save(buffer, matrix)
    return base64.b64encode(buffer.getvalue()).decode()


def main() -> None:
    matrix = np.array(json.load(sys.stdin))
    floats = [
        saved(np.array(matrix, dtype, order=order)) for dtype in ("f2", "f4", "f8") for order in ("C", "F")
    ]
    others = [saved(matrix.astype(object)), saved(matrix[0])]
    json.dump({"floats": [*floats, saved(matrix, zipped=True)], "others": others}, sys.stdout)


if __name__ == "__main__":
    main()
