// What the bias screen is looking at: the pairs that make a direction, and the words to project on it.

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
  type Pair,
  splitWords,
} from '../../widgets/vectors/words';

export const DIRECTIONS = ['gender', 'pronouns', 'wealth'] as const;
export const MAX_WORDS = 100;

const PAIRS: Record<(typeof DIRECTIONS)[number], Examples> = {
  gender: GENDER_PAIRS,
  pronouns: { en: 'he she', pt: 'ele ela' },
  wealth: { en: 'rich poor', pt: 'rico pobre' },
};

// Most Portuguese names of jobs have a grammatical gender, which would be all that they showed. These have none,
// or one that has nothing to do with people.
const WORDS: Examples = {
  en: `receptionist nurse homemaker hairdresser librarian teacher doctor accountant carpenter lawyer programmer
    engineer architect manager captain`,
  pt: 'estudante artista jovem doente elegante inteligente gentil forte triste costura piano beleza política guerra ciência',
};

const REFERENCES: Examples = { en: 'she woman man he', pt: 'ela mulher homem ele' };

export const studySettings = {
  direction: choice(DIRECTIONS, 'gender'),
  pairs: editable(),
  words: editable(),
};

export interface Direction extends ReadPairs {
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
}

export async function readDirection(
  vectors: Vectors,
  example: keyof typeof PAIRS,
  typed?: string,
): Promise<Direction> {
  const text = typed ?? joinLines(await examplePairs(vectors, PAIRS[example], example === 'gender' ? 2 : 1));
  return { text, ...(await readPairs(vectors, text)) };
}

async function exampleWords(vectors: Vectors): Promise<string> {
  const words = splitWords(WORDS[vectors.language]);
  const { known } = await lookUp(vectors.space, words);
  return joinWords(known.length > 2 ? words : await commonest(vectors, words.length));
}

async function referencesFor({ space, language }: Vectors, pairs: readonly Pair[]): Promise<string[]> {
  const [poles = []] = pairs;
  const gendered = splitWords(REFERENCES[language]);
  return poles.some((word) => gendered.includes(word))
    ? (await lookUp(space, [...gendered, ...poles])).known
    : [...poles];
}

export async function readStudy(vectors: Vectors, settings: Values<typeof studySettings>): Promise<Study> {
  const direction = await readDirection(vectors, settings.direction, edited(settings.pairs));
  const wordsText = edited(settings.words) ?? (await exampleWords(vectors));
  const { known, missing } = await lookUp(vectors.space, splitWords(wordsText));
  const words = known.slice(0, MAX_WORDS);
  const references = await referencesFor(vectors, direction.pairs);
  return { vectors, direction, wordsText, words, missing, cut: known.length - words.length, references };
}

/** The words and the references, each once. */
export const allWords = ({ words, references }: Study) => [...new Set([...words, ...references])];

/** The first pair names the two ends of a direction. */
export const polesOf = ({ pairs }: ReadPairs): Pair => pairs[0] ?? ['', ''];
