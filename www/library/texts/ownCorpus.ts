// The user's own text, kept in the browser so that the workbench survives a reload.

import { createStore as createDatabase, getMany, set } from 'idb-keyval';
import { nameOf } from '../../engine/blobs';
import { inOwnWorker } from '../../engine/pool';
import type { Census } from '../../generated/engine';
import { createStore } from '../../state/store';
import type { ChosenCorpus } from '../../widgets/files/ChooseCorpus';
import { guessLanguage } from '../language';
import { reportStorageProblem } from '../saved';

export interface OwnCorpus extends ChosenCorpus {
  /** New for each text, so that no model is taken for one of another text. */
  id: string;
  words: number;
  language: 'en' | 'pt';
  probes: string[];
}

/** A file as its bytes. Safari's private windows can't store a Blob, and a File is only a pointer to the disk. */
interface Copy {
  name: string;
  type: string;
  bytes: ArrayBuffer;
}

/** Version 1 had Blobs where version 2 has copies. */
type Stored = Omit<OwnCorpus, 'source'> & { source: string | (Copy | Blob)[] };

const KEYS = ['corpus.v2', 'corpus.v1'] as const;
const PROBES = 6;
const MOST_SKIPPED = 200;
const database = createDatabase('tiquira-lab', 'corpora');

export const ownCorpus = createStore<OwnCorpus | undefined>(undefined);

let restored: Promise<void> | undefined;

async function copyOf(file: Blob): Promise<Copy> {
  return { name: nameOf(file), type: file.type, bytes: await file.arrayBuffer() };
}

function revive({ source, ...about }: Stored): OwnCorpus {
  const asFile = (file: Copy | Blob) =>
    file instanceof Blob ? file : new File([file.bytes], file.name, file);
  return { ...about, source: typeof source === 'string' ? source : source.map(asFile) };
}

export function restoreOwnCorpus(): Promise<void> {
  const restore = async () => {
    const stored = (await getMany<Stored | undefined>([...KEYS], database)).find(Boolean);
    ownCorpus.set(ownCorpus.get() ?? (stored && revive(stored)));
  };
  // A blocked store is reported when something is saved.
  restored ??= restore().catch(() => undefined);
  return restored;
}

/** Common words, past the very commonest and the shortest, which are mostly grammar. */
function pickProbes({ words }: Census): string[] {
  const skipped = Math.min(MOST_SKIPPED, Math.floor(words.length / 50));
  const long = words.filter((word, rank) => rank >= skipped && word.length > 4).slice(0, PROBES);
  return long.length > 1 ? long : words.slice(0, PROBES);
}

export async function adoptCorpus(chosen: ChosenCorpus, signal?: AbortSignal): Promise<void> {
  const census = await inOwnWorker((call) => call.takeCensus(chosen.source, chosen.reading, 1), signal);
  const { source } = chosen;
  const corpus: Stored = {
    ...chosen,
    source: typeof source === 'string' ? source : await Promise.all([source].flat().map(copyOf)),
    id: `own-${Date.now().toString(36)}`,
    words: census.tokens,
    language: guessLanguage(census.words),
    probes: pickProbes(census),
  };
  ownCorpus.set(revive(corpus));
  try {
    await set(KEYS[0], corpus, database);
  } catch (error) {
    reportStorageProblem(error);
  }
}
