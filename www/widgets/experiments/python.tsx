// The lab's experiments, as the Python takes them.

import type { Documents } from '../../generated/engine';
import type { LabCorpus } from '../../library/texts/corpora';
import type { Pair } from '../../library/texts/examples';
import { type Model, modelFor } from '../../library/vectors/models';
import { recipeFor } from '../../library/vectors/recipes';
import { InPython } from '../python/InPython';
import type { Inputs } from '../python/inputs';
import { NEIGHBOURS, type Neighbourhoods, sharesEnough } from './compare';
import { SPELLINGS_LISTED } from './spellings';

export const modelsOf = ({ columns }: { columns: readonly { model: Model }[] }) =>
  columns.map(({ model }) => model);

export function NeighboursInPython({ of, count = NEIGHBOURS }: { of: Neighbourhoods; count?: number }) {
  return (
    <InPython
      of={sharesEnough(of) ? 'show_shared_neighbours' : 'compare_neighbours'}
      with={async (inputs) => ({ models: await inputs.models(modelsOf(of)), words: of.probes, count })}
    />
  );
}

export function TestInPython(test: { models: readonly Model[]; questions: string; exclude: boolean }) {
  const ask = async (inputs: Inputs) => ({
    models: await inputs.models(test.models),
    questions: await inputs.questions(test.questions),
    exclude: test.exclude,
  });
  return <InPython of="show_test" with={ask} />;
}

export function SpellingsInPython({ corpus, words }: { corpus: LabCorpus; words: readonly string[] }) {
  const ask = async (inputs: Inputs) => {
    const models = await Promise.all(['skipgram', 'fasttext'].map((token) => modelFor(token, corpus)));
    return { models: await inputs.models(models), words, count: SPELLINGS_LISTED };
  };
  return <InPython of="compare_neighbours" with={ask} />;
}

interface LsaProps {
  corpus: LabCorpus;
  documents: Documents;
  pairs: readonly { pair: Pair }[];
}

export function LsaInPython({ corpus, documents, pairs }: LsaProps) {
  const ask = async (inputs: Inputs) => {
    const recipe = await recipeFor({ preset: 'lsa', changes: { documents } }, corpus);
    inputs.caveats.add('compressed');
    return {
      sentences: await inputs.sentences(corpus),
      vector_size: recipe.settings.dimensions,
      min_count: recipe.settings.minCount,
      documents: await inputs.documents(recipe),
      pairs: pairs.map(({ pair }) => pair),
    };
  };
  return <InPython of="show_lsa" with={ask} />;
}

export function FrequenciesInPython({ corpus, minCount }: { corpus: LabCorpus; minCount: number }) {
  const ask = async (inputs: Inputs) => ({ sentences: await inputs.sentences(corpus), min_count: minCount });
  return <InPython of="show_frequencies" with={ask} />;
}

interface CellsProps {
  corpus: LabCorpus;
  minCount: number;
  window: number;
  /** Only those in the vocabulary have a cell. */
  meetings: { word: string; rows: readonly { context: string; cell?: unknown }[] };
}

export function CellsInPython({ corpus, minCount, window, meetings: { word, rows } }: CellsProps) {
  const contexts = rows.flatMap(({ context, cell }) => (cell ? context.toLowerCase() : []));
  const ask = async (inputs: Inputs) => ({
    sentences: await inputs.sentences(corpus),
    min_count: minCount,
    window,
    word: word.toLowerCase(),
    contexts,
  });
  return <InPython of="show_sparse" with={ask} />;
}

export function NgramsInPython({ words, ...sizes }: { words: string[]; shortest: number; longest: number }) {
  return (
    <InPython of="show_ngrams" with={{ words: words.map((word) => word.trim()).filter(Boolean), ...sizes }} />
  );
}
