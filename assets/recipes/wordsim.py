"""Prints the pairs of WordSim-353 from gensim's test data, without its comment lines."""

import sys
from pathlib import Path

from gensim.test.utils import datapath

lines = Path(datapath("wordsim353.tsv")).read_bytes().splitlines()
sys.stdout.buffer.writelines(line + b"\n" for line in lines if not line.startswith(b"#"))
