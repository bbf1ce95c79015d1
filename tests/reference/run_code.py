"""Runs the page's scripts and the notebooks, with no network. A line of JSON comes in, and one goes out.

A job has a `folder` to run in, and `cells` or a `notebook`. The answer has each cell's tags, output and
error.
"""

import contextlib
import io
import json
import os
import socket
import sys
import traceback
import warnings
from collections.abc import Callable
from typing import NoReturn

import gensim.models
import matplotlib
import matplotlib.pyplot as plt
import nbformat
from gensim.models import KeyedVectors


def refuse(*_: object) -> NoReturn:
    raise OSError("the tests have no network")


def once(slow: Callable[..., object]) -> Callable[..., object]:
    """Reading GloVe and training take many seconds, and many scripts do both with the same arguments."""
    results: dict[int, object] = {}

    def remembered(*args: object, **settings: object) -> object:
        if "binary" in settings or not settings:
            return slow(*args, **settings)
        key = hash(repr((args, sorted(settings.items()))))
        if key not in results:
            results[key] = slow(*args, **settings)
        return results[key]

    return remembered


def run(source: str, names: dict[str, object]) -> dict[str, str]:
    printed, error = io.StringIO(), ""
    try:
        with contextlib.redirect_stdout(printed):
            exec(compile(source, "cell", "exec"), names)
    except Exception:
        error = traceback.format_exc(limit=-1)
    plt.close("all")
    return {"output": printed.getvalue(), "error": error}


def cells_of(path: str) -> list[tuple[str, list[str]]]:
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    return [
        (cell.source, cell.metadata.get("tags", [])) for cell in notebook.cells if cell.cell_type == "code"
    ]


def main() -> None:
    matplotlib.use("Agg")
    warnings.filterwarnings("ignore", "FigureCanvasAgg")
    for owner, name in [(socket.socket, "connect"), (socket, "getaddrinfo")]:
        setattr(owner, name, refuse)
    KeyedVectors.load_word2vec_format = once(KeyedVectors.load_word2vec_format)
    gensim.models.Word2Vec = once(gensim.models.Word2Vec)
    gensim.models.FastText = once(gensim.models.FastText)
    for line in sys.stdin:
        job = json.loads(line)
        os.chdir(job["folder"])
        cells = cells_of(job["notebook"]) if "notebook" in job else [(source, []) for source in job["cells"]]
        names: dict[str, object] = {"__name__": "__main__"}
        results = [{"tags": tags, **run(source, names)} for source, tags in cells if "install" not in tags]
        print(json.dumps(results), flush=True)


main()
