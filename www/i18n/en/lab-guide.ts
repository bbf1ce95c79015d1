import type { Tally } from '../../generated/engine';
import { accuracy, fixed, list, percent, significant, whole } from '../format';
import { counted } from '../wording';

type Entrant = [name: string, score: Tally];

const TIE = 'A gap this small could be chance.';

const quoted = (words: readonly string[]) => list(words.map((word) => `“${word}”`));

const SOURCES: Partial<Record<string, string>> = {
  text8: 'text8: English Wikipedia in lower case, with no punctuation',
  wikipedia: 'English Wikipedia articles',
  machado: 'Machado de Assis, in Portuguese',
};

export const labGuide = {
  lead: 'Predict, then test: one text, several ways to make word vectors.',
  results: 'result',
  answers: 'answers',
  kickers: {
    experiment: (number: number, all: number) => `Experiment ${number} of ${all}`,
    simulation: (number: number) => `Experiment ${number}: what if?`,
    closing: (number: number) => `After experiment ${number}`,
  },
  stages: {
    text: { short: 'the text', title: 'Read the text' },
    counts: { short: 'count', title: 'Count who meets whom' },
    ppmi: { short: 'PPMI + SVD', title: 'From counts to vectors' },
    raw: { short: 'without PPMI', title: 'Skip the PPMI' },
    word2vec: { short: 'word2vec', title: 'Predict instead of counting' },
    cbow: { short: 'CBOW', title: 'Turn the task around' },
    pretrained: { short: 'more text', title: 'Vectors from far more text' },
    basic: { short: 'sum up', title: 'Sum up the basic lab' },
    test: { short: 'analogy test', title: 'Sit the analogy test' },
    rule: { short: 'the hidden rule', title: 'Drop the exclusion rule' },
    fasttext: { short: 'fastText', title: 'A word never seen' },
    map: { short: 'maps', title: 'Draw the space' },
    kept: { short: 'what maps lose', title: 'Check the maps' },
    advanced: { short: 'sum up', title: 'Sum up the advanced lab' },
  },
  ranges: (low: number, high: number) => ({
    low: `under ${percent(low)}`,
    middle: `${whole(100 * low)}–${percent(high)}`,
    high: `over ${percent(high)}`,
  }),
  comparisons: { better: 'better', same: 'about the same', worse: 'worse' },
  referee: ([first, score]: Entrant, [second, other]: Entrant) =>
    score.asked === 0
      ? 'So little text leaves no analogy to ask, so nothing tells them apart.'
      : `On ${whole(score.asked)} analogies: ${accuracy(score)} for ${first}, ${accuracy(other)} for ${second}.`,
  probeCounts: 'The probe words, and how often each occurs',
  text: {
    intro: (words: number, corpus: string) =>
      `Every model will read this text: ${whole(words)} words of ${SOURCES[corpus]}.`,
    opening: (corpus: string) => `How it begins (${corpus})`,
    top: 'Which of these words is the commonest in it?',
    topBecause: (word: string, count: number, tokens: number, spellsNumbers: boolean) =>
      `“${word}” occurs ${whole(count)} times, once in every ${whole(tokens / count)} words. The top of the list is grammar, not subject matter${spellsNumbers ? ', and digits, which text8 spells out' : ''}.`,
    kept: (minimum: number) => `How many of the distinct words occur at least ${whole(minimum)} times?`,
    keptBecause: (kept: number, distinct: number, coverage: number) =>
      `${whole(kept)} of ${whole(distinct)}, or ${percent(kept / distinct)}. They make up ${percent(coverage)} of the text. The rest have too few contexts to learn from, and get no vector.`,
  },
  counts: {
    intro: (window: number, words: number) =>
      `Slide a window over the text, ${whole(window)} words to each side, and tally each meeting in a table of ${whole(words)} × ${whole(words)} cells.`,
    sliding: 'The window moves one word at a time',
    eachPair:
      'Each word of the window adds 1 to its cell in the centre word’s row. A word outside the vocabulary keeps its place, but is not counted.',
    meets: (word: string) => `Which does “${word}” meet more often?`,
    meetsBecause: ([related, common]: string[], [few = 0, many = 0]: number[], isCorrected: boolean) =>
      `It meets “${common}” ${whole(many)} times and “${related}” ${whole(few)}.${isCorrected ? ` But “${common}” meets everything: measured against chance, by PPMI, “${related}” comes first.` : ''}`,
    cells: 'How many of the cells are not zero?',
  },
  ppmi: {
    intro:
      'Weigh each count against chance, then let the SVD squeeze each long row into a short vector. We will judge every model by the neighbours of the same probe words.',
    weakest: 'Which word will have the weakest neighbours, going by the cosine of its nearest?',
    weakestBecause: (word: string, cosine: number, count: number, isLesson: boolean) =>
      `The nearest neighbour of “${word}”, which occurs ${whole(count)} times, has a cosine of only ${fixed(cosine)}. Few occurrences blur a vector, and so do several senses. A cosine is just a hint: read the rows.${isLesson ? ' In this text “bank” is often the West Bank or a riverside, and one vector has to serve for all of them.' : ''}`,
  },
  raw: {
    intro:
      'Is the PPMI worth the trouble? Give the same SVD the counts as they are, and look at the same words.',
    suffers: 'Which word will keep the fewest of its neighbours?',
    suffersBecause: (words: string[], kept: number, all: number) =>
      `${quoted(words)} ${words.length > 1 ? 'keep' : 'keeps'} ${kept ? whole(kept) : 'none'} of ${whole(all)}.`,
    intruders: 'Will the new neighbours be commoner words, or rarer?',
    frequencies: { better: 'commoner', same: 'much the same', worse: 'rarer' },
    intrudersBecause: (before: number, after: number, newcomers: string[]) =>
      `The median neighbour occurred ${whole(before)} times, and now ${whole(after)}${newcomers.length ? `, with ${quoted(newcomers)} among them` : ''}.`,
    drownedOut: 'Without PPMI, the columns of the commonest words drown out the rest.',
    harmElsewhere: (raw: Tally, weighted: Tally) =>
      `Here the harm shows elsewhere: ${accuracy(raw)} of ${whole(raw.asked)} analogies, against ${accuracy(weighted)} with PPMI.`,
    noHarmSeen: 'Nor do the analogies show a loss here. Read the rows, or try more text.',
  },
  word2vec: {
    intro:
      'word2vec builds no table. It reads the text several times and nudges the vectors at each word. Text, vocabulary, window and vector size stay the same.',
    better: 'Compared with PPMI + SVD, will it do better or worse?',
    reasons: {
      better: 'Here predicting draws more from the text.',
      same: TIE,
      worse: 'Here counting draws more from the text.',
    },
    agree: 'How many neighbours will the two have in common?',
    agreeBecause: (common: number, all: number, most: string[], least: string[]) =>
      `${whole(common)} of ${whole(all)}.${most[0] === least[0] ? '' : ` They agree most on ${quoted(most)}, and least on ${quoted(least)}.`} With so little text, a few sentences can decide a neighbour.`,
  },
  cbow: {
    intro:
      'Skip-gram guesses the context from the word. CBOW guesses the word from its context. Change that, and nothing else.',
    better: 'On this much text, will CBOW do better or worse than skip-gram?',
    reasons: {
      better: 'Averaging the window smooths out single contexts, and on this text that pays.',
      same: `${TIE} Yet CBOW is faster: it makes one prediction per window, where skip-gram makes one per pair.`,
      worse:
        'CBOW makes one prediction per window, where skip-gram makes one per pair. That is faster, but draws less from a small text.',
    },
  },
  pretrained: {
    intro: (title: string, dimensions: number, name: string) =>
      name === 'portuguese'
        ? `${title} was trained by Explosion on web pages and Wikipedia in Portuguese, with ${whole(dimensions)} numbers per word. We let it choose only among our words.`
        : name === 'glove'
          ? `${title} was trained at Stanford on Wikipedia and news. It has only ${whole(dimensions)} numbers per word. We let it choose only among our words.`
          : `This site was built without GloVe, so we borrow ${title}: BERT’s table of input vectors, reduced to ${whole(dimensions)} numbers per word. We let it choose only among our words.`,
    better: (title: string) => `Will ${title} do better or worse than our two models?`,
    cause: 'Which matters more?',
    causes: { algorithm: 'the algorithm', text: 'the amount of text' },
    causeBecause: (here: number, borrowed: number) =>
      `We also ran GloVe’s algorithm on our text, with vectors of the same size. It gets ${whole(here)} right, against ${whole(borrowed)} for the pretrained one.`,
    wordsRead: 'Words of training text',
    ourModels: 'our models',
    timesMore: (ratio: number) =>
      `About ${significant(ratio, 2)} times as much. At this scale, our bar barely shows.`,
    noneInLanguage:
      'This site has no pretrained vectors for Portuguese, so we put the question another way. One model reads a quarter of the text. The other reads all of it, but gets half as many numbers per word.',
    moreText: 'Will the model with more text and shorter vectors do better or worse?',
    reasons: {
      better: 'More examples of each word count for more than room to describe it.',
      same: `${TIE} Only words that the quarter also has can be asked, and those are the commonest.`,
      worse: 'Here the lost dimensions cost more than the extra text brings.',
    },
    quarter: 'the quarter',
    whole: 'the whole text',
  },
  test: {
    intro:
      'Six words are an anecdote. The standard test asks “a is to b as c is to what?”, and takes the word nearest to b − a + c.',
    some: (asked: number) => `A few of the ${whole(asked)} questions`,
    borrowed: 'How many will the pretrained vectors get right?',
    borrowedBecause: (score: Tally, candidates: number) =>
      `${whole(score.right)} of ${whole(score.asked)}, or ${accuracy(score)}. Guessing would get 1 in ${whole(candidates)}; yet ${percent(1 - score.right / score.asked)} of the answers are wrong, which the famous examples do not show.`,
    ours: 'How many will the better of our two models get right?',
    oursBecause: (counting: Tally, predicting: Tally) =>
      `PPMI + SVD gets ${accuracy(counting)} and word2vec ${accuracy(predicting)}.`,
    reasons: {
      better: 'On a small text, counting can beat predicting.',
      same: TIE,
      worse: 'Neither family wins on every text.',
    },
    misses: (name: string) => `Some misses of ${name}`,
  },
  rule: {
    intro:
      'The test had a quiet helper: the three words of a question were never allowed as its answer. Let them back in.',
    anatomy: (name: string) => `One of the questions put to ${name}`,
    struckOut: (words: string[]) =>
      `Under the rule, ${quoted(words)} are struck off the list before the nearest word is chosen.`,
    commonest: 'With nothing excluded, what will the answer most often be?',
    because: (excluding: number, including: number, echoes: number, asked: number) =>
      `Right answers go from ${whole(excluding)} to ${whole(including)}, and c itself comes back ${whole(echoes)} times: ${percent(echoes / asked)} of the questions.${echoes > 0 ? ' In those, b\u00a0−\u00a0a is too short a step to leave c behind.' : ''} The rule is worth ${fixed((100 * (excluding - including)) / asked, 1)} points of the score.`,
    echoes: 'Questions that got their own c back',
  },
  fasttext: {
    intro:
      'People misspell words and coin new ones. fastText trains on the same text, but learns vectors for pieces of words.',
    whoKnows: (typo: string) => `Which model can give the misspelling “${typo}” a vector?`,
    knowers: { both: 'both', fasttext: 'only fastText', neither: 'neither' },
    built: (nearest: string, shared: number) =>
      `Built from its pieces, it lands beside “${nearest}”, with which it shares ${whole(shared)} of them.`,
    rhyme: (word: string) => `What will fastText put beside “${word}”?`,
    likenesses: { spelling: 'words spelt like it', both: 'half and half', other: 'words spelt otherwise' },
    rhymeBecause: (alike: number, all: number) =>
      `${whole(alike)} of its ${whole(all)} nearest share n-grams with it.`,
    weighs: {
      spelling: 'That is the price: with little text, spelling can outweigh meaning.',
      both: 'Here spelling and contexts both have a say.',
      other: 'Here its contexts outweigh its spelling.',
    },
    onlyPieces: (count: number) =>
      `With ${counted(count, 'occurrence')} it is under the minimum count, so its vector comes only from what other words taught its pieces.`,
  },
  map: {
    intro:
      'A page has two dimensions. PCA casts the widest shadow of the vectors; t-SNE tries only to keep close words close.',
    words: (count: number, name: string) => `${whole(count)} words, with their vectors from ${name}`,
    missing: (words: string[]) => `These vectors lack ${quoted(words)}.`,
    variance: 'How much of the variance will PCA’s two axes keep?',
    varianceBecause: (share: number, dimensions: number) =>
      `They keep ${percent(share)}. The other ${percent(1 - share)} lies in directions that the page cannot show, out of ${whole(dimensions)} in all.`,
    clearer: 'Which map will keep the groups apart better?',
    clearerBecause: (pca: number, tsne: number, all: number) =>
      `Of ${whole(all)} words, ${whole(tsne)} lie next to one of their own group in t-SNE, and ${whole(pca)} in PCA. In t-SNE the gaps between groups mean nothing.`,
    footnote: (name: string, perplexity: number, seed: number) =>
      `${name}. t-SNE: perplexity ${whole(perplexity)}, seed ${seed}; another changes the details.`,
    groups: {
      people: 'people',
      places: 'places',
      vehicles: 'vehicles',
      animals: 'animals',
      fruit: 'fruit',
      verbs: 'verbs',
      body: 'the body',
      numbers: 'numbers',
      time: 'time',
      house: 'the house',
    },
  },
  kept: {
    intro:
      'Each word has a true nearest neighbour among these, by cosine in the full space. Is it also the nearest dot on the map?',
    question: (map: string) => `How many words keep theirs in ${map}?`,
    because: {
      pca: (kept: number, all: number) =>
        `${whole(kept)} of ${whole(all)}. In a shadow, words that are far apart can fall on the same spot.`,
      tsne: (kept: number, all: number) =>
        `${whole(kept)} of ${whole(all)}, and keeping neighbours is its one aim. Before you trust a map, check the cosines.`,
    },
    which: 'Which lose it, and whom?',
    rings: 'A ringed word has lost its neighbour; the line leads to it.',
  },
  closing: {
    intro: 'Answer each in one sentence. What you write stays in this browser.',
    yours: 'Your answer',
    ours: 'One answer:',
    next: 'Go further:',
    basic: {
      synonyms: {
        question: '“carro” and “automóvel” never share a sentence. How do they end up with similar rows?',
        answer:
          'A row records a word’s company, and the two keep the same company, so they never need to meet.',
      },
      steps: {
        question: 'What does PPMI take away, and what does the SVD add?',
        answer:
          'PPMI takes away the meetings that frequency alone explains; the SVD merges contexts that behave alike, so words with similar contexts come close even when they share none.',
      },
      size: {
        question: 'How can pretrained vectors beat ours without having more numbers per word?',
        answer:
          'They were learned from thousands of times more text, and more examples of each word matter more than extra room to describe it.',
      },
    },
    advanced: {
      context: {
        question:
          'Why does a document as context find words on the same subject, and a small window words of the same kind?',
        answer:
          'Words share a document when they are about the same thing, but share their immediate neighbours when one could take the other’s place in a sentence.',
      },
      rule: {
        question: 'What does the exclusion rule hide, and how much is it worth in the test?',
        answer: 'It hides that the word nearest to b − a + c is often c itself.',
      },
      bias: {
        question: 'How can a word such as “receptionist” lean further towards “she” than “she” itself does?',
        answer:
          'A vector records use, not definition: “she” occurs in every sort of context, while a stereotyped job may occur mostly in those about women.',
      },
    },
    worth: (excluding: Tally, including: Tally) =>
      `Here, on ${whole(excluding.asked)} questions, the score is ${accuracy(excluding)} with the rule and ${accuracy(including)} without it.`,
    links: {
      windows: 'Window 2 against 10',
      thesaurus: 'Counting against predicting, word by word',
      moreText: 'More text',
      lsa: 'Documents as context',
      bias: 'Bias',
    },
  },
};
