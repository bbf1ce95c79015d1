// The user's own text, kept in the browser so that the workbench survives a reload.

import { createStore as createDatabase, get, set } from 'idb-keyval';
import { inOwnWorker } from '../../../engine/pool';
import type { Census } from '../../../generated/engine';
import { reportStorageProblem } from '../../../state/saved';
import { createStore } from '../../../state/store';
import type { ChosenCorpus } from '../../files/ChooseCorpus';

export interface OwnCorpus extends ChosenCorpus {
  /** New for each text, so that no model is taken for one of another text. */
  id: string;
  words: number;
  language: 'en' | 'pt';
  probes: string[];
}

const KEY = 'corpus.v1';
const PROBES = 6;
const MOST_SKIPPED = 200;
const database = createDatabase('tiquira-lab', 'corpora');

export const ownCorpus = createStore<OwnCorpus | undefined>(undefined);

let restored: Promise<void> | undefined;

export function restoreOwnCorpus(): Promise<void> {
  // A blocked store is reported when something is saved.
  restored ??= get<OwnCorpus>(KEY, database).then(
    (stored) => ownCorpus.set(ownCorpus.get() ?? stored),
    () => undefined,
  );
  return restored;
}

function guessLanguage({ words }: Census): 'en' | 'pt' {
  const first = words.find((word) => ['the', 'of', 'is', 'que', 'de', 'o'].includes(word));
  return first && ['que', 'de', 'o'].includes(first) ? 'pt' : 'en';
}

/** Common words, past the very commonest and the shortest, which are mostly grammar. */
function pickProbes({ words }: Census): string[] {
  const skipped = Math.min(MOST_SKIPPED, Math.floor(words.length / 50));
  const long = words.filter((word, rank) => rank >= skipped && word.length > 4).slice(0, PROBES);
  return long.length > 1 ? long : words.slice(0, PROBES);
}

export async function adoptCorpus(chosen: ChosenCorpus, signal?: AbortSignal): Promise<void> {
  const census = await inOwnWorker((call) => call.takeCensus(chosen.source, chosen.reading, 1), signal);
  const corpus: OwnCorpus = {
    ...chosen,
    id: `own-${Date.now().toString(36)}`,
    words: census.tokens,
    language: guessLanguage(census),
    probes: pickProbes(census),
  };
  ownCorpus.set(corpus);
  await set(KEY, corpus, database).catch(reportStorageProblem);
}
