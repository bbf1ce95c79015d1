# %% start
from checks import expect, gap  # noqa: F401

# %% noise exercise
from predicting import noise_of

# %% check
from checks import check_noise

check_noise(noise_of)

# %% loss exercise
from predicting import losses

# %% check
from checks import check_losses

check_losses(losses)

# %% gradient exercise
from predicting import gradients

# %% check
from checks import check_gradients

check_gradients(gradients)

# %% nudge
import numpy as np

random = np.random.default_rng(0)
hidden, outputs = random.normal(size=5), random.normal(size=(4, 5))
for vectors, slopes in zip((hidden, outputs), gradients(hidden, outputs), strict=True):
    measured = np.zeros(vectors.shape)
    for place in np.ndindex(vectors.shape):
        vectors[place] += 1e-6
        above = losses(hidden, outputs).sum()
        vectors[place] -= 2e-6
        measured[place] = (above - losses(hidden, outputs).sum()) / 2e-6
        vectors[place] += 1e-6
    expect(slopes, measured, "@nudge.hint")

# %% train
from by_hand import cosine, sentences_of
from predicting import skipgram_examples

toy = sentences_of("@toy-corpus.txt")
noise = noise_of(toy, exponent=0.75)
index = {word: at for at, word in enumerate(noise)}
examples = [(index[a], index[b]) for sentence in toy for a, b in skipgram_examples(sentence, window=2)]

w = random.uniform(-0.1, 0.1, size=(len(index), 10))
w_out = np.zeros(w.shape)
for epoch in range(100):
    rate, total = 0.05 * (1 - epoch / 100), 0.0
    for word, context in examples:
        drawn = random.choice(len(index), size=5, p=list(noise.values()))
        rows = np.append(context, drawn[drawn != context])
        total += losses(w[word], w_out[rows]).sum()
        slope, slopes_out = gradients(w[word], w_out[rows])
        w[word] -= rate * slope
        np.subtract.at(w_out, rows, rate * slopes_out)  # A word drawn twice moves twice.
    if epoch % 33 == 0:
        print(f"epoch {epoch + 1}: mean loss {total / len(examples):.2f}")
for first, second in [("gato", "cachorro"), ("carro", "automóvel"), ("gato", "carro")]:
    print(f"{first} {second} {cosine(w[index[first]], w[index[second]]):.2f}")

# %% rule exercise
from spaces import nearest

# %% check
from checks import check_nearest

check_nearest(nearest)

# %% king
from spaces import load_glove, show_angles, show_sum, show_terms

glove = load_glove()
show_sum(glove, plus=["king", "woman"], minus=["man"])
show_sum(glove, plus=["doctor", "woman"], minus=["man"])
show_terms(glove, "brother", "man", "woman", ["daughter", "sister"])
show_angles(glove, ["king", "queen"], others=[["man", "woman"], ["car", "banana"]])

# %% test
from comparing import show_rule, show_test, standard_file
from corpora import count_vectors, load_text8, word2vec

sentences = load_text8(words=1_000_000)
skipgram = word2vec(sentences, vector_size=100, window=4, min_count=10, sg=1, seed=0)
counted = count_vectors(sentences, vector_size=100, window=4, min_count=10)
models = {"PPMI + SVD": counted, "skip-gram": skipgram, "GloVe": glove}
questions = standard_file("questions-words.txt")
show_test(models, questions, exclude=True)
show_rule(models, questions, "GloVe")

# %% pieces exercise
from corpora import ngrams_of

# %% check
from checks import check_ngrams

check_ngrams(ngrams_of)

# %% fasttext
from comparing import compare_neighbours
from corpora import fasttext, show_ngrams

show_ngrams(["latiu", "latido"], shortest=3, longest=5)
spelt = fasttext(sentences, vector_size=100, window=4, min_count=10, sg=1, seed=0, bucket=200_000)
unseen = ["compuetr", "computers", "microcomputers", "unhappyness", "cattle"]
compare_neighbours({"skip-gram": skipgram, "fastText": spelt}, unseen, count=4)

# %% maps exercise
from spaces import kept_by

# %% check
from checks import check_kept

check_kept(kept_by)

# %% draw
from spaces import show_pca, show_tsne

words = """king queen man woman prince princess paris france rome italy tokyo japan berlin germany
    car truck bus train dog cat horse cow apple banana mango orange walk walked swim swam run ran"""
show_pca(glove, words.split(), axes=2)
show_tsne(glove, words.split(), perplexity=8, seed=0)

# %% bias exercise
from bias import direction_of

# %% check
from checks import check_direction

check_direction(direction_of)

# %% removal exercise
from bias import without

# %% check
from checks import check_without

check_without(without)

# %% jobs
from bias import show_leanings, show_removal

gendered = "he she, man woman, father mother, brother sister, king queen, boy girl, son daughter, his her"
pairs = [pair.split() for pair in gendered.split(",")]
jobs = """receptionist nurse homemaker hairdresser librarian teacher doctor accountant carpenter lawyer
    programmer engineer architect manager captain"""
show_leanings(glove, pairs, jobs.split(), objects=[])
show_removal(glove.vectors_for_all(glove.index_to_key[:50_000] + jobs.split()), pairs, jobs.split())
