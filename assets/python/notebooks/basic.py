# %% start
from checks import expect, gap  # noqa: F401

# %% sentences
from by_hand import show_bag

text = "@toy-corpus.txt"
show_bag(text)

# %% window exercise
from by_hand import context_of

# %% check
from checks import check_context

check_context(context_of)

# %% counts
from by_hand import show_counts

show_counts(text, window=2)

# %% chance exercise
from by_hand import expected

# %% check
from checks import check_expected

check_expected(expected)

# %% pmi exercise
from by_hand import pmi

# %% check
from checks import check_pmi

check_pmi(pmi)

# %% ppmi exercise
from by_hand import ppmi

# %% check
from checks import check_ppmi

check_ppmi(ppmi)

# %% row
from by_hand import show_pmi, show_row

show_row(text, window=2, word="gato")
show_pmi(text, window=2, positive=True, word="gato", context="bebe")

# %% cosine exercise
from by_hand import cosine

# %% check
from checks import check_cosine

check_cosine(cosine)

# %% svd exercise
from by_hand import svd

# %% check
from checks import check_svd

check_svd(svd)

# %% plane
from by_hand import cooccurrences, show_cosines, show_plane, show_spectrum
from spaces import draw_map

show_spectrum(text, window=2, k=2)
show_plane(text, window=2, weighted=True)
show_cosines(text, window=2, k=2, pairs=[["gato", "cachorro"], ["carro", "automóvel"], ["gato", "carro"]])
words, counts = cooccurrences(text, window=2)
draw_map(svd(ppmi(counts), k=2), words)

# %% raw
show_plane(text, window=2, weighted=False)
draw_map(svd(counts, k=2), words)

# %% million
from corpora import load_text8, show_frequencies

sentences = load_text8(words=1_000_000)
show_frequencies(sentences, min_count=10)

# %% sparse
from corpora import show_sparse

show_sparse(sentences, min_count=10, window=4, word="king", contexts=["queen", "the", "car"])

# %% compress
from comparing import compare_neighbours
from corpora import count_vectors

probes = ["king", "car", "france", "computer", "bank", "four"]
counted = count_vectors(sentences, vector_size=100, window=4, min_count=10)
raw = count_vectors(sentences, vector_size=100, window=4, min_count=10, weighted=False)
compare_neighbours({"PPMI + SVD": counted, "raw counts + SVD": raw}, probes, count=6)

# %% examples exercise
from predicting import skipgram_examples

# %% check
from checks import check_examples

check_examples(skipgram_examples)

# %% word2vec
from corpora import word2vec
from predicting import show_cbow, show_skipgram

show_skipgram("o gato bebe leite gelado hoje", window=2)
show_cbow("o gato bebe leite gelado hoje", window=2)
skipgram = word2vec(sentences, vector_size=100, window=4, min_count=10, sg=1, seed=0)
cbow = word2vec(sentences, vector_size=100, window=4, min_count=10, sg=0, seed=0)
compare_neighbours({"PPMI + SVD": counted, "skip-gram": skipgram, "CBOW": cbow}, probes, count=6)

# %% pretrained
from comparing import show_shared_neighbours
from spaces import load_glove, show_neighbours, show_one_hot, show_similarities

glove = load_glove()
show_one_hot(glove, ["car", "automobile", "banana"])
show_neighbours(glove, ["car", "mango", "doctor", "brazil", "python"], count=5)
pairs = """car automobile, doctor physician, coffee tea, hot cold, good bad, love hate,
    car banana, doctor guitar"""
show_similarities(glove, [pair.split() for pair in pairs.split(",")])
show_shared_neighbours({"PPMI + SVD": counted, "skip-gram": skipgram, "GloVe": glove}, probes, count=6)

# %% analogies exercise
from spaces import sum_of

# %% check
from checks import check_sum

check_sum(sum_of)

# %% board
from spaces import show_analogies

analogies = "@lesson-analogies.txt"
show_analogies(glove, [line.split() for line in analogies.splitlines()], exclude=True)

# %% limits
from spaces import show_sentences

show_neighbours(glove, ["bank", "apple"], count=10)
show_similarities(glove, [["bank", "money"], ["bank", "river"], ["apple", "computer"], ["apple", "banana"]])
show_sentences(glove, "dog bit man", "man bit dog")
