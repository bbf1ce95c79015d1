export const guessingGame = {
  clues: [
    'There is [tiquira]{.centre} at every June [festival]{.context} in São Luís.',
    'Good [tiquira]{.centre} starts with [grated]{.context} [cassava]{.context}.',
    'The waiter [filled]{.context} my [glass]{.context} with [tiquira]{.centre}.',
    'Three [shots]{.context} of [tiquira]{.centre}, and what a [hangover]{.context}!',
  ],
  clue: (number: number) => `Sentence ${number}`,
  answer: 'The answer',
  question: 'What is tiquira?',
  kinds: { dance: 'a dance', cake: 'a cake', drink: 'a drink', fish: 'a fish' },
  moral: 'A strong one, too. No definition was needed: the [words around it]{.context} gave it away.',
};

export const oneColumn = {
  steps: ['Two arrows', 'Words by hand', 'One column each', 'Cosines', 'Dense vectors'],
  cosine: 'cosine with',
  captions: (size: string, source: string) => [
    'Drag a tip. The cosine is 1 when the arrows agree, 0 at a right angle and −1 when they are opposed.',
    'Give the axes names, and a word becomes an arrow. Put these where you think they belong.',
    'Nobody can name an axis for every meaning. The easy way out: a single 1 in the word’s own column.',
    'No two words share a column, so a synonym is as far away as any other word.',
    `Where we are heading: ${size} learned numbers per word (${source}). Now the cosine means something.`,
  ],
};

export const arrows = {
  words: ['cat', 'dog', 'car', 'truck'],
  /** Left, right, bottom and top. */
  ends: ['← machine', 'animal →', '↓ small', '↑ large'],
  move: (name: string) => `The tip of ${name}. The arrow keys move it.`,
  cosineWith: 'cosine with',
};

export const rows = { steps: ['One row', 'Two', 'Three', 'Four', 'Every word'] };

export const trueOrFalse = { steps: ['The game', 'The answers', 'Where false cards come from'] };

export const company = {
  shared: (count: number) => `${count} in common`,
  captions: [
    'The cat and the dog never meet in a sentence, yet both drink (*bebe*) and eat (*come*).',
    'Two words for a car: they never meet either, and keep almost the same company.',
    'All that a cat and a car have in common is the article *o*, “the”.',
  ],
};

export const bridge = {
  steps: ['By sentence', 'By context', 'The catch'],
  bag: 'Which sentences is it in?',
  counts: 'Which words are near it?',
  cosine: 'cosine',
  captions: [
    'Columns of the bag of words: the two synonyms are never in the same sentence.',
    'Rows of context counts: now they overlap, and the cosine sees it.',
    'The catch: *gato* and *carro* look half alike, and only because of the article *o*.',
  ],
};

export const rebuilt = {
  steps: ['PPMI', 'Rebuilt'],
  k: 'Directions kept',
  caption: (alike: string, apart: string) =>
    `The cosine of *leite* is ${alike} with *água*, and ${apart} with *gato*.`,
};

export const scoreboard = {
  links: ['Bag of words', 'Counts', 'PPMI', 'PPMI + SVD'],
  wanted: ['should be high', 'should be high', 'should be low'],
  captions: [
    'The bag of words is blind: nothing resembles anything.',
    'Raw counts are gullible: the article makes everything look alike.',
    'PPMI is too strict: milk and water are different columns, so the animals drift apart.',
    'The SVD merges columns that behave alike, and all three pairs come out right.',
  ],
};

export const tug = {
  steps: ['The questions', 'The correction'],
  question: 'Context of',
  said: 'model says',
  fix: 'so',
  pull: 'pull',
  push: 'push',
  captions: [
    'Each word has two vectors: one as a [centre word]{.centre}, one as a [context]{.context}. The more two of them point the same way, the surer the model is of their pair.',
    'The further an answer is from the truth, the longer its arrow.',
  ],
};

export const neighbours = {
  ask: (word: string) => `Which words do you expect next to *${word}*?`,
  remarks: {
    glove: 'A snake, a comedy troupe and a programming language, all in one list.',
    portuguese: 'Not one snake: in this text, *cobra* is nearly always the verb “charges”.',
  },
  any: 'No one wrote these lists. They fall out of the angles between vectors.',
};

export const opposites = {
  steps: ['Predict', 'Reveal'],
  ends: ['opposite', 'right angle', 'same direction'],
  ask: 'Synonyms score high, and unrelated words low. Where would you put the missing dots?',
  high: 'On the side of the synonyms. Opposites fit the same sentences, and that is all the cosine measures.',
  mixed: 'In these vectors the opposites are not all above the unrelated pairs.',
  none: 'These vectors lack the example opposites, so here are some of their own words.',
};

export const parallelogram = {
  steps: ['The arrow', 'The same arrow, moved', 'Who is there?'],
  map: 'A few words, flattened by PCA',
  captions: [
    'Subtracting two vectors gives the arrow from one word to the other.',
    'Copy it, and it lands on a spot where there is no word.',
    'The answer is the nearest word, measured in the full space rather than on the map.',
  ],
};

export const analogyBoard = {
  none: 'These vectors lack the words of the example analogies.',
  steps: ['Place your bets', 'The hits', 'The misses'],
  wanted: 'not',
  hit: 'right',
  captions: (hits: number, count: number) => [
    `How many of these ${count} will the vectors get right?`,
    `${hits} out of ${count}. These are the ones that get quoted.`,
    'A wrong answer is usually a near miss, from the right neighbourhood. With rare words, it can be noise.',
  ],
};

export const summary = {
  ideas: ['Context', 'Count', 'Weigh and compress', 'Or predict', 'Read with care'],
  claims: [
    'Similar company, similar meaning',
    'A row of contexts is already a vector',
    'Keep the surprises, merge what is alike',
    'True pairs attract, false pairs repel',
    'Close means related, not the same',
  ],
  evidence: [
    '[glass]{.context} of [tiquira]{.centre}',
    '*carro* / *automóvel*: {{cosine-bag carro automóvel}} → {{cosine-counts carro automóvel}}',
    '*gato* / *carro*: {{cosine-counts gato carro}} → {{cosine-svd gato carro}}',
    '[bebe]{.centre}: [leite]{.context} yes, [diesel]{.negative} no',
  ],
};

export const labDoor = {
  afterwards: 'After the lab',
  open: 'Open the lab',
  local: 'This code works only on this computer. Press Q to set the site’s public address.',
  bets: {
    basic: [
      'On the same text, which finds better neighbours: counting or predicting?',
      'How much is lost by skipping PPMI?',
      'Will the ready-made vectors beat ours? Why?',
    ],
    advanced: [
      'Out of thousands of analogies, how many does each model get?',
      'How many hits vanish without the exclusion rule?',
      'What does fastText make of a typo?',
    ],
  },
};

export const roadmap = {
  basic: [
    ['Context', 'What do its context words say about a word?'],
    ['Count', 'How does context turn into numbers?'],
    ['Predict', 'What if a machine tried to guess it?'],
    ['Explore', 'What comes out of billions of words?'],
  ],
  advanced: [
    ['Inside', 'Where do the pulls and pushes come from?'],
    ['The relatives', 'What do LSA, GloVe and fastText change?'],
    ['Analogies', 'How much is geometry, and how much house rules?'],
    ['Bias', 'What have the vectors learned about us?'],
  ],
};
