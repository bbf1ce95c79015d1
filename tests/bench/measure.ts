// Timing the page API, and judging what it trains with the references' own scorer.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { reference } from '../browser/support';

export interface Figures {
  seconds: number;
  /** Peak memory: the page's WebAssembly memory, or the reference's whole process. */
  bytes?: number;
  accuracy?: number;
  rho?: number;
  kept?: number;
}

export const SEEDS = [0, 1, 2];
export const MILLION = 1_000_000;

export const CORPORA = {
  text8: { questions: resolve('assets/questions-en.txt.gz'), english: true },
  wikipedia: { questions: resolve('assets/questions-en.txt.gz'), english: true },
  machado: { questions: resolve('assets/questions-pt.txt.gz'), english: false },
};
export type CorpusName = keyof typeof CORPORA;

const scratch = mkdtempSync(join(tmpdir(), 'tiquira-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const native = <Result = Figures>(task: string, request: object = {}) =>
  reference<Result>('benchmark.py', { task, ...request });

/** The median time, the highest peak and the mean quality. */
export function summarise(runs: Figures[]): Figures {
  const values = (name: keyof Figures) => runs.flatMap((run) => run[name] ?? []).sort((a, b) => a - b);
  const mean = (name: keyof Figures) =>
    runs[0][name] === undefined ? undefined : values(name).reduce((sum, value) => sum + value) / runs.length;
  const seconds = values('seconds')[Math.floor(runs.length / 2)];
  return {
    seconds,
    bytes: values('bytes').at(-1),
    accuracy: mean('accuracy'),
    rho: mean('rho'),
    kept: mean('kept'),
  };
}

/** Puts a corpus in the page as `window.corpus`, and returns a file with the same text for the references. */
export async function loadCorpus(page: Page, name: CorpusName): Promise<string> {
  const text = await page.evaluate(async (name) => {
    window.corpus = await window.tiquira.corpus(name, 1_000_000);
    return window.corpus.text();
  }, name);
  const path = join(scratch, `${name}.txt`);
  writeFileSync(path, text);
  return path;
}

/** Times `work` inside the page. What it returns is kept as `window.result`, and freed before the next. */
export async function timed<Argument>(
  page: Page,
  work: (argument: Argument) => Promise<unknown>,
  argument?: Argument,
): Promise<Figures> {
  return page.evaluate(`(async () => {
    await window.result?.free?.();
    await tiquira.memory();
    const start = performance.now();
    window.result = await (${work})(${JSON.stringify(argument)});
    return { seconds: (performance.now() - start) / 1000, bytes: (await tiquira.memory()).peak };
  })()`);
}

export async function repeated(times: number, run: () => Promise<Figures>): Promise<Figures> {
  const runs = [];
  while (runs.length < times) runs.push(await run());
  return summarise(runs);
}

export async function exportResult(page: Page, name = 'vectors'): Promise<string> {
  const dataUrl = await page.evaluate(async () => {
    const reader = new FileReader();
    reader.readAsDataURL(await window.result.export('word2vec-binary'));
    return new Promise<string>((resolve) => reader.addEventListener('load', () => resolve(reader.result)));
  });
  const path = join(scratch, `${name}.bin`);
  writeFileSync(path, Buffer.from(dataUrl.split(',')[1], 'base64'));
  return path;
}

/** Trains on the loaded corpus once for each seed. */
export async function trainInPage(page: Page, corpus: CorpusName, settings: object, seeds = SEEDS) {
  const runs: Figures[] = [];
  for (const seed of seeds) {
    const options = { ...settings, seed, maxWords: MILLION };
    const cost = await timed(page, (options) => window.tiquira.train(window.corpus, options), options);
    runs.push({ ...native('judge', { vectors: await exportResult(page), ...CORPORA[corpus] }), ...cost });
  }
  return summarise(runs);
}

export function trainNatively(
  path: string,
  corpus: CorpusName,
  settings: object,
  seeds = SEEDS,
  workers = 1,
) {
  const run = (seed: number) =>
    native('train', {
      corpus: path,
      words: MILLION,
      settings: { ...settings, seed },
      workers,
      ...CORPORA[corpus],
    });
  return summarise(seeds.map(run));
}
