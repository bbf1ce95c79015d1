// Everything that a slide can show, by the name in its address. The simulators are at `#/NAME`, the rest at
// `#/figure/NAME`. Each is fetched when it is first needed.

import type { ComponentType } from 'preact';
import type { LoadOptions } from '../../state/cache';
import { STAGES } from '../../views/corpus/stages';
import { STEPS } from '../../views/word2vec/steps';

export type FigureView = ComponentType & {
  /** Does the slow part of its work ahead of time. */
  prepare?(options: LoadOptions, presets: Record<string, string>): Promise<unknown>;
};

interface Listing {
  steps: number;
  /** The drawing that stands for it in the editor. */
  sketch: 'context' | 'gato' | 'corpus' | 'word2vec' | 'explorer' | 'analogies' | 'bias';
  load(): Promise<FigureView>;
}

/** The build reads this list too, and has no page to take a language from. */
const loadText = async () => (await import('../../i18n')).loadLaterText();

const listing = (steps: number, sketch: Listing['sketch'], load: Listing['load']): Listing => ({
  steps,
  sketch,
  load: async () => (await Promise.all([load(), loadText()]))[0],
});

const basic = (name: keyof typeof import('./basic')) => async () => (await import('./basic'))[name];
const advanced = (name: keyof typeof import('./advanced')) => async () => (await import('./advanced'))[name];

/** How many steps the row has depends on the word, and the simulator stops at its last. */
const ALL_OF_GATO = 999;

export const SIMULATORS = {
  gato: listing(ALL_OF_GATO, 'gato', async () => (await import('../../views/gato/Gato')).Gato),
  corpus: listing(STAGES.length, 'corpus', async () => (await import('../../views/corpus/Corpus')).Corpus),
  word2vec: listing(
    STEPS.length,
    'word2vec',
    async () => (await import('../../views/word2vec/Word2Vec')).Word2Vec,
  ),
  explorer: listing(1, 'explorer', async () => (await import('../../views/explorer/Explorer')).Explorer),
  analogies: listing(5, 'analogies', async () => (await import('../../views/analogies/Analogies')).Analogies),
  bias: listing(5, 'bias', async () => (await import('../../views/bias/Bias')).Bias),
  lab: listing(28, 'corpus', async () => (await import('../../views/lab/Lab')).Lab),
};

export const FIGURES = {
  ...SIMULATORS,
  // The first slide waits for nothing that it doesn't need.
  roadmap: { steps: 1, sketch: 'context', load: async () => (await import('./Roadmap')).Roadmap } as Listing,
  'one-column': listing(5, 'gato', basic('OneColumn')),
  'guessing-game': listing(5, 'context', basic('GuessingGame')),
  company: listing(3, 'context', basic('Company')),
  rows: listing(5, 'corpus', basic('Rows')),
  'true-or-false': listing(3, 'word2vec', basic('TrueOrFalse')),
  bridge: listing(3, 'gato', basic('Bridge')),
  rebuilt: listing(2, 'corpus', basic('Rebuilt')),
  'two-svds': listing(1, 'explorer', basic('TwoSvds')),
  scoreboard: listing(4, 'corpus', basic('Scoreboard')),
  tug: listing(2, 'word2vec', basic('Tug')),
  neighbours: listing(5, 'explorer', basic('Neighbours')),
  opposites: listing(2, 'bias', basic('Opposites')),
  parallelogram: listing(3, 'analogies', basic('Parallelogram')),
  'analogy-board': listing(3, 'analogies', basic('AnalogyBoard')),
  reseeded: listing(3, 'explorer', basic('Reseeded')),
  senses: listing(1, 'explorer', basic('SensesFigure')),
  'word-order': listing(1, 'context', basic('WordOrderFigure')),
  summary: listing(5, 'context', basic('Summary')),
  'lab-door': listing(1, 'corpus', basic('LabDoor')),
  loss: listing(4, 'word2vec', advanced('Loss')),
  gradients: listing(5, 'word2vec', advanced('Gradients')),
  lsa: listing(3, 'corpus', advanced('Lsa')),
  'glove-loss': listing(3, 'corpus', advanced('GloveLoss')),
  pieces: listing(3, 'context', advanced('Pieces')),
  unseen: listing(2, 'corpus', advanced('Unseen')),
  exclusion: listing(2, 'analogies', advanced('Exclusion')),
  'three-cosines': listing(1, 'analogies', advanced('ThreeCosines')),
  offsets: listing(1, 'analogies', advanced('OffsetsFigure')),
  leanings: listing(1, 'bias', advanced('Leanings')),
  erasure: listing(3, 'bias', advanced('Erasure')),
  references: listing(4, 'context', advanced('References')),
};

export type FigureName = keyof typeof FIGURES;

export const isFigureName = (name: string): name is FigureName => Object.hasOwn(FIGURES, name);

/** The figures that show pretrained vectors, and so can show any others. */
export const ON_VECTORS: readonly FigureName[] = [
  'explorer',
  'analogies',
  'bias',
  'one-column',
  'neighbours',
  'opposites',
  'parallelogram',
  'analogy-board',
  'reseeded',
  'senses',
  'word-order',
  'summary',
  'exclusion',
  'three-cosines',
  'offsets',
  'leanings',
  'erasure',
];

export const addressOf = (name: FigureName) => (name in SIMULATORS ? `#/${name}` : `#/figure/${name}`);

/** The settings that put a figure at one of its steps. */
export const settingsAt = (name: FigureName, step: number): Record<string, string> =>
  name === 'corpus' ? { stage: STAGES[step - 1] ?? '' } : { step: String(step) };
