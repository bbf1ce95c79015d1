"""Prints the analogy questions of Mikolov et al. from gensim's test data."""

import sys
from pathlib import Path

from gensim.test.utils import datapath

sys.stdout.buffer.write(Path(datapath("questions-words.txt")).read_bytes())
