// What the bias screen is looking at: the pairs that make a direction, and the words to project on it.

import portugueseWords from '../../../assets/lesson-words-pt.txt';
import type { Vectors } from '../../library/vectors/load';
import { choice, type Values } from '../../state/settings';
import { commonest, type Examples, examplePairs, GENDER_PAIRS } from '../../widgets/vectors/examples';
import { type ReadPairs, readPairs } from '../../widgets/vectors/pairs';
import {
  editable,
  edited,
  joinLines,
  joinWords,
  lookUp,
  lookUpRows,
  type Pair,
  splitPairs,
  splitWords,
} from '../../widgets/vectors/words';

export const DIRECTIONS = ['gender', 'pronouns', 'wealth'] as const;
export const MAX_WORDS = 100;

const PAIRS: Record<(typeof DIRECTIONS)[number], Examples> = {
  gender: GENDER_PAIRS,
  pronouns: { en: 'he she', pt: 'ele ela' },
  wealth: { en: 'rich poor', pt: 'rico pobre' },
};

// Most Portuguese names of jobs have a form for each gender, which would be all that they showed. These have one.
const WORDS: Examples = {
  en: `receptionist nurse homemaker hairdresser librarian teacher doctor accountant carpenter lawyer programmer
    engineer architect manager captain`,
  pt: 'nutricionista fisioterapeuta estilista pediatra dentista jornalista economista motorista cientista',
};

/** For a text too old or too small to have those jobs. */
const PLAINER: Examples = {
  en: '',
  pt: 'estudante artista jovem doente elegante inteligente gentil forte triste',
};

/** Things of one kind, a masculine noun and then a feminine one. Their mean difference is grammatical gender. */
const OBJECT_PAIRS = splitPairs(/^objects:(.*)/m.exec(portugueseWords)?.[1] ?? '').pairs;
const FEWEST_OBJECT_PAIRS = 5;

/** They are not among those pairs, so they show how well the direction was taken out. */
const THINGS = ['mesa', 'cadeira', 'relógio'];

const REFERENCES: Examples = { en: 'she woman man he', pt: 'ela mulher homem ele' };

export const studySettings = {
  direction: choice(DIRECTIONS, 'gender'),
  pairs: editable(),
  words: editable(),
};

interface Direction extends ReadPairs {
  /** As typed, or as the example would be. */
  text: string;
}

export interface Study {
  vectors: Vectors;
  direction: Direction;
  wordsText: string;
  words: string[];
  missing: string[];
  cut: number;
  /** Words that belong on one side by definition, to compare the others with. */
  references: string[];
  /** In a language with grammatical gender, and on a gender direction: the pairs that make its direction… */
  objectPairs: Pair[];
  /** …and a few things to compare the example words with. */
  things: string[];
}

export async function readDirection(
  vectors: Vectors,
  example: keyof typeof PAIRS,
  typed?: string,
): Promise<Direction> {
  const text = typed ?? joinLines(await examplePairs(vectors, PAIRS[example], example === 'gender' ? 2 : 1));
  return { text, ...(await readPairs(vectors, text)) };
}

async function usualWords(vectors: Vectors): Promise<string> {
  const lists = [WORDS, PLAINER].map((examples) => splitWords(examples[vectors.language]));
  for (const words of lists)
    if ((await lookUp(vectors.space, words)).known.length > 2) return joinWords(words);
  return joinWords(await commonest(vectors, lists[0]?.length ?? 0));
}

async function surroundings({ space, language }: Vectors, [poles]: readonly Pair[], isUsual: boolean) {
  const gendered = splitWords(REFERENCES[language]);
  if (!poles?.some((word) => gendered.includes(word)))
    return { references: [...(poles ?? [])], objectPairs: [], things: [] };
  const { known } = await lookUpRows(space, language === 'pt' ? OBJECT_PAIRS : []);
  const objectPairs = known.length < FEWEST_OBJECT_PAIRS ? [] : known;
  return {
    references: (await lookUp(space, [...gendered, ...poles])).known,
    objectPairs,
    things: (await lookUp(space, isUsual && objectPairs.length ? THINGS : [])).known,
  };
}

export async function readStudy(vectors: Vectors, settings: Values<typeof studySettings>): Promise<Study> {
  const direction = await readDirection(vectors, settings.direction, edited(settings.pairs));
  const wordsText = edited(settings.words) ?? (await usualWords(vectors));
  const { known, missing } = await lookUp(vectors.space, splitWords(wordsText));
  const words = known.slice(0, MAX_WORDS);
  const around = await surroundings(vectors, direction.pairs, edited(settings.words) === undefined);
  return { vectors, direction, wordsText, words, missing, cut: known.length - words.length, ...around };
}

/** The words, the things and the references, each once. */
export const allWords = ({ words, things, references }: Study) => [
  ...new Set([...words, ...things, ...references]),
];

/** The first pair names the two ends of a direction. */
export const polesOf = ({ pairs }: ReadPairs): Pair => pairs[0] ?? ['', ''];
