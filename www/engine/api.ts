// The engine's part of `window.tiquira`, open to a teacher's console and to the benchmark.

import type { LoadOptions } from '../state/cache';
import { asCount, badOption, refuseOthers } from './arguments';
import type { open } from './open';
import { defaultVectors, EXTENTS, type Extent, packCorpus, packQuestions, packVectors } from './packs';
import { type Pack, site } from './site';
import { Space } from './space';
import type { countFiles, trainFiles } from './texts';
import { memory } from './thread';

export const engineApi = {
  count: async (...given: Parameters<typeof countFiles>) => (await import('./texts')).countFiles(...given),
  train: async (...given: Parameters<typeof trainFiles>) => (await import('./texts')).trainFiles(...given),
  open: async (...given: Parameters<typeof open>) => (await import('./open')).open(...given),

  async pretrained(name = defaultVectors(), options: LoadOptions & { extent?: Extent } = {}): Promise<Space> {
    const { extent = 'all', signal, onProgress, ...others } = options;
    refuseOthers(others);
    if (!EXTENTS.includes(extent)) throw badOption('extent', `must be one of ${EXTENTS.join(', ')}`);
    const shared = await packVectors(name, extent, { signal, onProgress });
    return Space.of(await shared.handle.share());
  },

  /** A corpus pack's text: all of it, or enough to hold its first `words` words. */
  async corpus(name: string, words?: number): Promise<Blob> {
    return packCorpus(name, words === undefined ? undefined : asCount('words', words, 1));
  },

  async questions(name = 'questions-en'): Promise<string> {
    return packQuestions(name);
  },

  async packs(): Promise<Pack[]> {
    return structuredClone(site.packs);
  },

  /** Bytes of WebAssembly memory in all the workers: now, and at most since the last call. */
  async memory(): Promise<{ now: number; peak: number }> {
    const reading = { ...memory };
    memory.peak = memory.now;
    return reading;
  },
};
