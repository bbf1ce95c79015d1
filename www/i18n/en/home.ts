export const home = {
  title: 'How does a word become a list of numbers?',
  lead: 'Each dot is a word, placed by the company it keeps. Tap one.',
  start: 'I’m a student: start the lesson',
  teach: 'I teach: prepare a class',
  nearest: (word: string, nearest: string[], source: string) =>
    `Nearest to ${word} here: ${nearest.join(' · ')}. ${source}`,
  riddle: {
    question: 'What is tiquira?',
    /** Square brackets mark the telling neighbours. */
    clues: [
      'No [party] in Maranhão goes without tiquira.',
      'My aunt [makes] her tiquira from [cassava].',
      'He [poured] the tiquira into a tiny [glass].',
      'Two [sips] of tiquira and your [throat] is on fire.',
    ],
    more: 'Another clue',
    options: { dance: 'a dance', cake: 'a cake', drink: 'a drink', drum: 'a drum' },
    moral: 'Nobody defined the word: its context gave it away. A computer can learn meaning the same way.',
  },
  sections: {
    riddle: 'The whole idea, in a riddle',
    lesson: 'Follow the lesson',
    simulators: 'Open the box',
    practice: 'Try it yourself',
    teaching: 'For teachers',
  },
  /** On English vectors, and on Portuguese ones. */
  analogy: ['King − man + woman', 'Rei − homem + mulher'],
  cards: {
    basic: { title: 'Basic track', text: 'From counting contexts to PPMI, SVD, word2vec and analogies.' },
    advanced: {
      title: 'Advanced track',
      text: 'Negative sampling derived, then LSA, GloVe, fastText and bias.',
    },
    gato: { title: 'The row of “gato”', text: 'Build one word’s vector, a cell at a time.' },
    corpus: { title: 'Your own corpus', text: 'Edit a sentence and watch every matrix follow.' },
    word2vec: {
      title: 'word2vec in slow motion',
      text: 'From a sentence to a gradient, one update at a time.',
    },
    explorer: { title: 'The map of words', text: 'Find true neighbours, and see what a flat map hides.' },
    analogies: { title: 'Analogies', text: 'when it works, and why it fails.' },
    bias: { title: 'Bias', text: 'Measure the stereotypes that vectors pick up from text.' },
    lab: { title: 'Lab', text: 'Train several models on real text and compare them.' },
    quiz: { title: 'Quiz', text: 'Check what you learned. Each wrong answer explains itself.' },
    homework: { title: 'Homework', text: 'Each task opens the right simulator, ready to use.' },
    edit: { title: 'Make it your course', text: 'Drop, reorder and write slides, then publish them.' },
    guide: { title: 'Teacher’s guide', text: 'Timing, what to prepare and how to host the site.' },
    packs: {
      title: 'Data and offline use',
      text: 'Where the data comes from, and how to teach with no network.',
    },
  },
  footer: 'Free and open source. No account, no tracking: your text never leaves this device.',
};
