// Words and their vectors, as the views and the page API see them. The vectors stay in a worker.

import type * as wasm from '../generated/engine';
import type { LoadOptions } from '../state/cache';
import { asCount, asFlag, asWord, asWords, badOption, refuseOthers, withoutUndefined } from './arguments';
import { EngineError } from './errors';
import { type ExportFormat, exportSpace } from './export';
import type { Training } from './jobs';
import { engine } from './pool';
import type { ReadNotice } from './reading/choices';
import type { Handle } from './thread';

export interface AnalogyOptions {
  excludeInputs?: boolean;
  count?: number;
}

export interface MapOptions extends Partial<wasm.MapSettings> {
  /** Called with each intermediate map. t-SNE waits for the promise that it returns, which sets the pace. */
  onProgress?: (map: wasm.WordMap) => unknown;
  signal?: AbortSignal;
}

/** Words times iterations that t-SNE gets through in about 10 ms, between which other calls have their turn. */
const WORK_A_STEP = 2e4;
const ITERATIONS_A_FRAME = 5;

async function asText(name: string, given: string | Blob): Promise<string> {
  const text = given instanceof Blob ? await engine().readText(given) : given;
  if (typeof text !== 'string') throw badOption(name, 'must be a string or a Blob');
  if (given instanceof Blob && !text.trim())
    throw new EngineError({ kind: 'emptyFile' }, 'the file is empty');
  return text;
}

export class Space {
  private constructor(
    readonly handle: Handle<wasm.Space>,
    readonly shape: wasm.SpaceShape,
    /** What was odd about the file that it was opened from. */
    readonly notices: ReadNotice[],
    /** For a space that has just been trained. */
    readonly training?: Training,
  ) {}

  static async of(
    handle: Handle<wasm.Space>,
    notices: ReadNotice[] = [],
    training?: Training,
  ): Promise<Space> {
    return new Space(handle, await handle.shape(), notices, training);
  }

  /** All the words, or the first `count`. */
  async words(count = Number.POSITIVE_INFINITY): Promise<string[]> {
    return (await this.handle.wordLines(asCount('count', count))).split('\n').slice(0, -1);
  }

  /** Each word as this space spells it, or undefined where it lacks the word. */
  async find(words: readonly string[]): Promise<(string | undefined)[]> {
    return (await this.handle.find(asWords(words))).map((word) => word || undefined);
  }

  async completions(typed: string, count = 8): Promise<string[]> {
    return this.handle.completions(asWord(typed), asCount('count', count));
  }

  async closeSpellings(typed: string, count = 5): Promise<string[]> {
    return this.handle.closeSpellings(asWord(typed), asCount('count', count));
  }

  /** As trained or loaded, not normalised. */
  async vector(word: string): Promise<Float32Array> {
    return this.handle.vector(asWord(word));
  }

  async cosine(a: string, b: string): Promise<number> {
    return this.handle.cosine(asWord(a), asWord(b));
  }

  async neighbours(word: string, count = 10): Promise<wasm.Neighbour[]> {
    return this.handle.neighbours(asWord(word), asCount('count', count));
  }

  /** The words nearest to a − b + c, on unit vectors. */
  async analogy(a: string, b: string, c: string, options: AnalogyOptions = {}): Promise<wasm.Neighbour[]> {
    const { excludeInputs = true, count = 10, ...others } = options;
    refuseOthers(others);
    const excludes = asFlag('excludeInputs', excludeInputs);
    return this.handle.nearestToSum([asWord(a), asWord(c)], [asWord(b)], excludes, asCount('count', count));
  }

  /** A space in which only these words are candidates. Any word of this one can still be asked about. */
  async restrict(words: readonly string[]): Promise<Space> {
    return Space.of(await this.handle.restrict(asWords(words).join('\n')));
  }

  /** The analogy test: four words a line, "a b c d", where b − a + c should give d. */
  async score(
    questions: string | Blob,
    options: Pick<AnalogyOptions, 'excludeInputs'> = {},
  ): Promise<wasm.Score> {
    return this.handle.score(...(await this.test(questions, options)));
  }

  /** Each question of the test with the answer that it got. */
  async answers(
    questions: string | Blob,
    options: Pick<AnalogyOptions, 'excludeInputs'> = {},
  ): Promise<wasm.Answer[]> {
    return this.handle.answers(...(await this.test(questions, options)));
  }

  /** How well the cosines rank some pairs that people have scored: two words and a number a line. */
  async similarity(pairs: string | Blob): Promise<wasm.Similarity> {
    return this.handle.similarity(await asText('pairs', pairs));
  }

  private async test(
    questions: string | Blob,
    { excludeInputs = true, ...others },
  ): Promise<[string, boolean]> {
    refuseOthers(others);
    return [await asText('questions', questions), asFlag('excludeInputs', excludeInputs)];
  }

  async map(words: readonly string[], options: MapOptions = {}): Promise<wasm.WordMap> {
    const { method, perplexity, seed, onProgress, signal, ...others } = options;
    refuseOthers(others);
    const mapper = await this.handle.mapper(asWords(words), withoutUndefined({ method, perplexity, seed }));
    const affordable = Math.ceil(WORK_A_STEP / words.length);
    try {
      for (;;) {
        signal?.throwIfAborted();
        const map = await mapper.step(onProgress ? Math.min(ITERATIONS_A_FRAME, affordable) : 5 * affordable);
        if (map.progress === 1) return map;
        await onProgress?.(map);
      }
    } finally {
      mapper.free();
    }
  }

  async export(format: ExportFormat = 'word2vec', options: LoadOptions = {}): Promise<Blob> {
    const { onProgress, signal, ...others } = options;
    refuseOthers(others);
    return exportSpace(this, format, { onProgress, signal });
  }

  async free(): Promise<void> {
    return this.handle.free();
  }
}
