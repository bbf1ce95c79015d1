"""word2vec, a step at a time."""

from collections import Counter

import numpy as np
from by_hand import context_of, cooccurrences, cosine, ppmi, sentences_of, svd
from gensim.models import Word2Vec


def skipgram_examples(sentence: list[str], window: int) -> list[tuple[str, str]]:
    """Each word asks for each of its contexts in turn."""
    examples: list[tuple[str, str]] = []
    for at, word in enumerate(sentence):
        contexts = context_of(sentence, at, window)
        examples += [(word, context) for context in contexts]  # gap
    return examples


def show_skipgram(sentence: str, window: int) -> None:
    examples = skipgram_examples(sentences_of(sentence)[0], window)
    print(len(examples), "examples")
    for word, context in examples:
        print(word, "->", context)


def show_cbow(sentence: str, window: int) -> None:
    words = sentences_of(sentence)[0]
    print(len(words), "examples")
    for at, word in enumerate(words):
        print(", ".join(context_of(words, at, window)), "->", word)


def show_softmax(inputs: list[list[float]], outputs: dict[str, list[float]], target: str) -> None:
    """CBOW in full: the contexts' mean scores every word, and the scores become probabilities."""
    hidden = np.mean(inputs, axis=0)
    scores = np.array(list(outputs.values())) @ hidden
    chances = np.exp(scores) / np.exp(scores).sum()
    print("h =", *(f"{value:.2f}" for value in hidden))
    for word, score, chance in zip(outputs, scores, chances, strict=True):
        print(f"{word:14} score {score:6.2f}   {chance:6.1%}")
    print(f"loss for {target}: {-np.log(chances[list(outputs).index(target)]):.2f}")


def show_cost(vocabulary: int, negative: int, dimensions: int) -> None:
    """Multiplications to score one example."""
    softmax, sampling = vocabulary * dimensions, min(negative + 1, vocabulary) * dimensions
    print(f"softmax {softmax:,}, negative sampling {sampling:,}")
    print(
        f"scoring all {vocabulary:,} words costs {softmax / sampling:,.0f} times the true one and {negative}"
    )


def noise_of(sentences: list[list[str]], exponent: float) -> dict[str, float]:
    """Each word's chance of being drawn as a negative, the commonest first."""
    counts = Counter(word for sentence in sentences for word in sentence)
    weights = {word: count**exponent for word, count in counts.most_common()}  # gap
    total = sum(weights.values())
    return {word: weight / total for word, weight in weights.items()}


def show_noise(text: str, exponent: float) -> None:
    shares = noise_of(sentences_of(text), exponent=1)
    for word, chance in noise_of(sentences_of(text), exponent).items():
        print(f"{word:14} {shares[word]:6.1%} of the text, {chance:6.1%} of the draws")


def show_draw(text: str, exponent: float, word: str, context: str, negative: int) -> None:
    noise = noise_of(sentences_of(text), exponent)
    del noise[context]  # The right answer is never a false card.
    chances = np.array(list(noise.values())) / sum(noise.values())
    print(word, "+", context, "is true")
    for drawn in np.random.default_rng(0).choice(list(noise), negative, p=chances):
        print(word, "+", drawn, "is false")


def sigmoid(score: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-score))


def losses(hidden: np.ndarray, outputs: np.ndarray) -> np.ndarray:
    """One for each row of `outputs`. The first row is the true word's, and the rest are negatives."""
    yes = sigmoid(outputs @ hidden)
    chance_of_truth = np.append(yes[0], 1 - yes[1:])
    return -np.log(chance_of_truth)  # gap


def gradients(hidden: np.ndarray, outputs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The slopes of the total loss: along `hidden`, and along each row of `outputs`."""
    truth = np.arange(len(outputs)) == 0
    errors = sigmoid(outputs @ hidden) - truth  # gap
    return errors @ outputs, np.outer(errors, hidden)


def show_update(
    inputs: dict[str, list[float]],
    outputs: dict[str, list[float]],
    given: list[str],
    asked: list[str],
    rate: float,
) -> None:
    """One step of negative sampling. `asked` has the true word, and then the negatives."""
    w = {word: np.array(vector) for word, vector in inputs.items()}
    w_out = {word: np.array(vector) for word, vector in outputs.items()}
    for moment in ["before", "after"]:
        hidden = np.mean([w[word] for word in given], axis=0)
        rows = np.array([w_out[word] for word in asked])
        print(f"{moment:14}  score    yes     no   loss   error")
        for word in dict.fromkeys(asked):
            at, times = asked.index(word), asked.count(word)
            score, loss = rows[at] @ hidden, times * losses(hidden, rows)[at]
            yes, error = sigmoid(score), times * (sigmoid(score) - (at == 0))
            print(f"{word:14} {score:6.2f} {yes:6.2f} {1 - yes:6.2f} {loss:6.2f} {error:+7.2f}  ({yes:.1%})")
        print(f"total loss {losses(hidden, rows).sum():.2f}\n")

        # Every vector that took part goes a little way down its slope.
        slope_hidden, slope_rows = gradients(hidden, rows)
        for word in given:
            w[word] -= rate * slope_hidden
        for word, slope in zip(asked, slope_rows, strict=True):
            w_out[word] -= rate * slope


def train_small(text: str, settings: dict[str, float]) -> Word2Vec:
    """Every word and its whole window, every time, as a text this short needs."""
    return Word2Vec(sentences_of(text), min_count=1, sample=0, shrink_windows=False, workers=1, **settings)


def show_training(text: str, settings: dict[str, float], pairs: list[list[str]]) -> None:
    vectors = train_small(text, settings).wv
    for first, second in pairs:
        print(f"{first:12} {second:12} {vectors.similarity(first, second):5.2f}")


def show_meeting(text: str, settings: dict[str, float]) -> None:
    """Skip-gram's dot products, beside the shifted PMI that counting predicts for them."""
    model = train_small(text, settings)
    words, counts = cooccurrences(text, model.window)
    noise = noise_of(sentences_of(text), model.ns_exponent)
    counted, learned = [], []
    for row, column in np.argwhere(counts):
        word, context = words[row], words[column]
        drawn = model.negative * counts[row].sum() * noise[context]
        counted.append(np.log(counts[row, column] / drawn))
        learned.append(model.wv[word] @ model.syn1neg[model.wv.get_index(context)])
        print(f"{word:12} {context:12} by counting {counted[-1]:5.2f}, by training {learned[-1]:5.2f}")
    print(f"correlation over {len(counted)} pairs: {np.corrcoef(counted, learned)[0, 1]:.3f}")


def show_two_roads(text: str, settings: dict[str, float]) -> None:
    """Do counting and training find the same words alike?"""
    model = train_small(text, settings)
    words, counts = cooccurrences(text, model.window)
    counted = svd(ppmi(counts), model.vector_size)
    pairs = [(a, b) for a in range(len(words)) for b in range(a)]
    by_counting = np.nan_to_num([cosine(counted[a], counted[b]) for a, b in pairs])
    by_training = [model.wv.similarity(words[a], words[b]) for a, b in pairs]
    print(f"correlation over {len(pairs)} pairs: {np.corrcoef(by_counting, by_training)[0, 1]:.2f}")
