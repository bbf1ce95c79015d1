"""gensim's own WordSim-353 figures for a model that the page exported."""

import json
import sys

from gensim.models import KeyedVectors
from gensim.test.utils import datapath

if __name__ == "__main__":
    space = KeyedVectors.load_word2vec_format(json.load(sys.stdin), binary=True)
    _, spearman, unknown = space.evaluate_word_pairs(datapath("wordsim353.tsv"))
    json.dump({"rho": float(spearman[0]), "skipped": round(unknown * 3.53)}, sys.stdout)
