// How a script gets the text, the vectors and the models that the screen has.

import { packQuestions } from '../../engine/packs';
import { inOwnWorker } from '../../engine/pool';
import type { Space } from '../../engine/space';
import { corpusKey, isOwn, type LabCorpus, readingOf } from '../../library/texts/corpora';
import { loadSpace, type Vectors, vocabulariesOf } from '../../library/vectors/load';
import { type Model, nameOf, spaceOf } from '../../library/vectors/models';
import type { Recipe } from '../../library/vectors/recipes';
import type { LoadOptions } from '../../state/cache';
import { fileNameOf } from '../files/titles';
import { Code, call, type Literal, literal } from './literal';

/** Why a script's digits are not all the screen's. */
export type Caveat = 'trained' | 'compressed' | 'drawn' | 'tsne' | 'rounded' | 'documents';

/** A file that the script reads from its own folder. */
export interface Attachment {
  name: string;
  make(options: Required<LoadOptions>): Promise<Blob>;
}

/** A longer text is a file beside the script. */
const LITERAL_LENGTH = 100_000;
const LITERAL_WORDS = 5000;

export class Inputs {
  readonly assignments: string[] = [];
  readonly attachments: Attachment[] = [];
  readonly caveats = new Set<Caveat>();
  private readonly variables = new Map<string, string>();
  private readonly files = new Map<string, string>();

  /** The same value is assigned once, and another of the same name gets a number. */
  variable(name: string, value: Literal): Code {
    const source = literal(value);
    const taken = [...this.variables.values()].filter((other) => other.replace(/_\d+$/, '') === name).length;
    if (!this.variables.has(source)) {
      this.variables.set(source, taken ? `${name}_${taken + 1}` : name);
      this.assignments.push(`${this.variables.get(source)} = ${source}`);
    }
    return new Code(this.variables.get(source) ?? name);
  }

  /** A variable for what a function of assets/python returns. */
  result(name: string, of: string, args: Readonly<Record<string, Literal>>): Code {
    return this.variable(name, new Code(call(of, args)));
  }

  private attach(key: string, title: string, ending: string, make: Attachment['make']): string {
    if (!this.files.has(key)) {
      const isTaken = this.attachments.some(({ name }) => name === fileNameOf(title) + ending);
      const name = `${fileNameOf(title)}${isTaken ? `-${this.attachments.length + 1}` : ''}${ending}`;
      this.files.set(key, name);
      this.attachments.push({ name, make });
    }
    return literal(this.files.get(key) ?? '');
  }

  private saved(key: string, title: string, load: (options: LoadOptions) => Promise<Space>): Code {
    const make: Attachment['make'] = async (options) =>
      (await load(options)).export('word2vec-binary', options);
    return new Code(`load_binary(${this.attach(key, title, '.bin', make)})`);
  }

  private longText(
    key: string,
    title: string,
    make: (options: Required<LoadOptions>) => Promise<string>,
  ): Code {
    const name = this.attach(key, title, '.txt', async (options) => new Blob([await make(options)]));
    return new Code(`Path(${name}).read_text(encoding="utf-8")`);
  }

  private glove(): Code {
    this.caveats.add('rounded');
    return new Code('load_glove()');
  }

  /** A search that covered part of a pack is repeated on that same part. */
  vectors({ id, title, space, total, pack }: Vectors, searched?: number): Code {
    if (id === 'glove' && (searched ?? total) === total) return this.variable('vectors', this.glove());
    const larger = pack && searched === total ? vocabulariesOf(pack).at(-1) : undefined;
    const words = larger?.words ?? space.shape.words;
    const load = async (options: LoadOptions) => (larger ? loadSpace(id, larger.extent, options) : space);
    return this.variable('vectors', this.saved(`${id} ${words}`, pack ? `${id}-${words}` : title, load));
  }

  /** As the page has cut it into words and sentences. */
  async sentences(corpus: LabCorpus): Promise<Code> {
    if (corpus.id === 'text8') return this.result('sentences', 'load_text8', { words: corpus.words });
    const read = async (options: LoadOptions = {}) => {
      const { source, reading } = await readingOf(corpus, options);
      return inOwnWorker((worker) => worker.sentenceLines(source, reading), options.signal);
    };
    const isShort = isOwn(corpus) && corpus.words <= LITERAL_WORDS;
    const text = this.variable(
      'text',
      isShort ? await read() : this.longText(corpusKey(corpus), corpus.title, read),
    );
    return this.variable('sentences', new Code(`[line.split() for line in ${text.source}.splitlines()]`));
  }

  async questions(text: string): Promise<Code> {
    const isStandard = text.length > LITERAL_LENGTH && text === (await packQuestions('questions-en'));
    if (isStandard) return this.variable('questions', new Code('standard_file("questions-words.txt")'));
    const isShort = text.length <= LITERAL_WORDS;
    return this.variable('questions', isShort ? text : this.longText(text, 'questions', async () => text));
  }

  /** How many documents the page cuts the text into, for LSA. */
  async documents({ corpus, settings }: Recipe): Promise<number> {
    this.caveats.add('documents');
    const { source, reading } = await readingOf(corpus);
    const columns = await inOwnWorker((worker) => worker.weighDocuments(source, reading, settings));
    return (await columns.split().finally(() => columns.free())).documents;
  }

  /** Undefined for GloVe, which neither gensim nor scikit-learn trains. */
  async training(recipe: Recipe, seed: Literal = recipe.settings.seed): Promise<Code | undefined> {
    const {
      method,
      dimensions: vector_size,
      minCount: min_count,
      window,
      sample,
      ...settings
    } = recipe.settings;
    if (method === 'glove') return undefined;
    const shared = { sentences: await this.sentences(recipe.corpus), vector_size, min_count };
    const power = settings.singularExponent !== 1 && { power: settings.singularExponent };
    const predicts = ['skipgram', 'cbow', 'fasttext'].includes(method);
    this.caveats.add(predicts ? 'trained' : 'compressed');
    if (method === 'lsa')
      return new Code(call('lsa', { ...shared, documents: await this.documents(recipe), ...power, seed }));
    if (!predicts) {
      const unusual = {
        ...(method === 'count-svd' && { weighted: false }),
        ...(settings.smoothing !== 1 && { smoothing: settings.smoothing }),
        ...(settings.distanceWeighting && { fading: true }),
        ...(sample > 0 && { sample }),
      };
      return new Code(call('count_vectors', { ...shared, window, ...unusual, ...power, seed }));
    }
    const descent = {
      ...shared,
      sg: Number(method !== 'cbow'),
      window,
      epochs: settings.epochs,
      negative: settings.negative,
      alpha: settings.learningRate,
      sample,
      ...(settings.noiseExponent !== 0.75 && { ns_exponent: settings.noiseExponent }),
      ...(!settings.shrinkWindow && { shrink_windows: false }),
      seed,
    };
    const pieces = { min_n: settings.shortestNgram, max_n: settings.longestNgram, bucket: settings.buckets };
    return new Code(
      method === 'fasttext' ? call('fasttext', { ...descent, ...pieces }) : call('word2vec', descent),
    );
  }

  /** The same, as a function of the seed. */
  async trainer(recipe: Recipe): Promise<Code> {
    return new Code(`lambda seed: ${(await this.training(recipe, new Code('seed')))?.source}`);
  }

  async model(model: Model): Promise<Code> {
    if (model.kind === 'pretrained' && model.pack.name === 'glove') return this.glove();
    const trained = model.kind === 'recipe' ? await this.training(model.recipe) : undefined;
    return trained ?? this.saved(model.token, nameOf(model), (options) => spaceOf(model, options));
  }

  async models(models: readonly Model[]): Promise<Code> {
    const entries: [string, Code][] = [];
    for (const model of models) {
      const isTaken = entries.some(([name]) => name === nameOf(model));
      entries.push([nameOf(model) + (isTaken ? ` (${entries.length + 1})` : ''), await this.model(model)]);
    }
    return this.variable('models', Object.fromEntries(entries));
  }
}
