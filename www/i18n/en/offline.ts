const about: Record<string, string> = {
  glove:
    'Pretrained on six billion words of Wikipedia and news, in English. The lesson’s figures come from these.',
  portuguese:
    'Pretrained on the web and Wikipedia, in Portuguese. Without them, the Portuguese course uses English words.',
  starter:
    'The starter vectors: BERT’s input table, in English, reduced by SVD. They stand in when GloVe is absent.',
  text8:
    'The English Wikipedia of 2006, in lower case and without punctuation. The lab uses its first million words.',
  machado: 'Ten novels and some short stories in Portuguese, a chapter a document.',
  wikipedia: 'Whole articles in English, without their markup.',
  'questions-en': 'The standard analogy test, in English: capitals, family, plurals, tenses.',
  wordsim:
    'Pairs of English words, each with the mean score that 13 or 16 people gave to how related they are.',
  'questions-pt':
    'Capitals, family, nationalities, gender, plural and tense, in Portuguese. Labelled by a language model.',
};

/** For credits and licences that the manifest gives in English. */
const translations: Record<string, string> = {};

export const offline = {
  title: 'Data and offline use',
  lead: 'Each data set comes from this site, the first time you need it. Nothing is sent anywhere.',
  device: {
    title: 'On this device',
    checking: 'Checking what is stored…',
    notReady:
      'Some slides and the labs still need the network. One tap stores all that the decks, the labs and the homework use.',
    prepare: (size: string) => `Prepare for class (${size})`,
    storing: 'Storing…',
    ready: 'Ready for class: both decks, the labs, the quiz and the homework work with no network.',
    rest: 'Only the rarest words and the later part of a long corpus still need it.',
    storeRest: (size: string) => `Store the rest (${size})`,
    allStored: 'Everything is stored. The whole course works with no network.',
    full: 'This device has no room for more. What was stored is still there; free some space, or choose single data sets below.',
    refused:
      'This browser won’t store the course. Leave private browsing, allow cookies for this site, and reload.',
    insecure: 'Browsers store only sites whose address starts with https://.',
    useSingleFile: 'To work with no network, use the single file.',
    singleFile:
      'This file holds the course and the data below, and needs no network. The hosted site has the data in full.',
  },
  stick: {
    title: 'On a USB stick',
    text: 'One file holds the course, the lab and the most used part of the data. On a computer it opens with a double click, with no server and no network. It can’t run on an iPhone or iPad.',
    download: 'Download tiquira.html',
  },
  listTitle: 'Data sets',
  about,
  translations,
  contents: {
    vectors: (words: string, dimensions: string) => `${words} words × ${dimensions} numbers`,
    corpus: (words: string) => `${words} words`,
    questions: (count: string) => `${count} questions`,
    someOf: (some: string, all: string) => `${some} of ${all}`,
  },
  facts: { credit: 'Credit', licence: 'Licence', origin: 'Origin' },
  storage: {
    stored: 'Stored',
    inFile: 'In this file',
    notStored: 'Not stored',
    partly: (size: string) => `${size} stored`,
    storing: (share: string) => `Storing: ${share}`,
    failed: 'Couldn’t store it',
    fetch: 'Store',
    remove: 'Remove',
  },
  lacking: {
    packs: { glove: 'GloVe', portuguese: 'the Portuguese vectors', text8: 'text8' },
    says: (packs: string[]) =>
      `This site was built without ${new Intl.ListFormat('en-GB').format(packs)}. Every screen works on smaller data, so some words and figures differ from the lesson’s.`,
    how: 'How to add what is missing',
    below: 'The list says how to add what is missing.',
  },
  missing: {
    label: 'Not on this site',
    how: 'Whoever publishes the site adds it by building again with a network, or from a copy:',
    path: 'PATH',
  },
};
