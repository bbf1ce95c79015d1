// Of the files that the user gave, which has the vectors and which the words.

import { type FileFormat, fileFormat, headBytes } from '../../generated/engine';
import { badOption } from '../arguments';
import { gather, held, markedEncoding, nameOf, type Source, slices } from '../blobs';
import type { Bytes } from '../delivery';
import { EngineError, inFile } from '../errors';
import { pieces } from '../gzip';
import { readText } from '../jobs/corpus';
import type { TableChoices } from './choices';
import { wordColumn } from './columns';
import { kindOf } from './kinds';
import { readTable, sum, type Table, type TableText, tableText } from './table';

export interface Candidate {
  file: Source;
  /** Set where the file's text has to be turned into UTF-8. */
  encoding?: string;
  format?: FileFormat;
  text?: TableText;
  /** What it can give a space. */
  role?: 'vectors' | 'numbers' | 'words';
  /** It may be metadata, with a few columns of counts. */
  isTabular?: boolean;
  /** Why it has no role. */
  error?: unknown;
}

/** Vectors and their words are among a zip's largest files. */
const MOST_EXAMINED = 100;
const LIKE_A_WORD_LIST = /(vocab|meta|label|word)[^/]*$/i;

export async function* asUtf8({ file, encoding, text }: Candidate): AsyncGenerator<Bytes> {
  if (text?.titles) return yield* slices(held(text.bytes));
  const decoder = encoding && new TextDecoder(encoding);
  for await (const piece of pieces(file))
    yield decoder ? new TextEncoder().encode(decoder.decode(piece, { stream: true })) : piece;
}

export const notVectors = () =>
  new EngineError(
    { kind: 'notVectors' },
    'this file holds no vectors: each line should be a word and its numbers; a text is for training',
  );

function roleOf(table: Table): NonNullable<Candidate['role']> {
  const { body, columns } = table;
  const word = wordColumn(table, {}).value;
  const size = sum(columns.map((column) => (column === word ? 0 : column.size)));
  // A word and one number is a list of counts, unless our own export's header says otherwise.
  const isVector = size > 1 || columns.at(-1)?.title === 'd1';
  if (isVector && 2 * body.filter(({ numbers }) => 2 * sum(numbers) > size).length >= body.length)
    return word ? 'vectors' : 'numbers';
  const isWordy = ({ cells }: Table['rows'][number]) =>
    (table.dialect.separator === ' ' ? cells.length : (cells[0] ?? '').split(' ').length) < 3;
  if (2 * body.filter(isWordy).length > body.length) return 'words';
  throw notVectors();
}

async function examine(file: Source, given: TableChoices & { encoding?: string }): Promise<Candidate> {
  const candidate: Candidate = { file };
  const head = () => gather(asUtf8(candidate), headBytes());
  try {
    const raw = await head();
    const marked = markedEncoding(raw);
    const encoding = marked === 'utf-8' ? undefined : (marked ?? given.encoding);
    candidate.encoding = encoding?.startsWith('utf-16') ? encoding : undefined;
    const start = candidate.encoding ? await head() : raw;
    const isJson = kindOf(nameOf(file), new TextDecoder().decode(start.subarray(0, 1000))) === 'json';
    candidate.format = isJson ? 'table' : fileFormat(start);
    if (candidate.format === 'word2vec' || candidate.format === 'table') candidate.encoding = encoding;
    if (candidate.format !== 'table')
      return { ...candidate, role: candidate.format.startsWith('word2vec') ? 'vectors' : 'numbers' };
    if (isJson) {
      candidate.text = tableText(nameOf(file), await readText(file, encoding), true);
    } else {
      const bytes = encoding ? await head() : raw.subarray(marked ? 3 : 0);
      candidate.text = { file: nameOf(file), bytes, isWhole: bytes.length + 3 < headBytes() };
    }
    const table = readTable(candidate.text, 'vectors', { separator: given.separator });
    return { ...candidate, role: roleOf(table), isTabular: table.dialect.separator !== ' ' };
  } catch (error) {
    return { ...candidate, error: inFile(nameOf(file), error) };
  }
}

/** The file with the vectors and, for a two-file format, the one with the words. A read-me is passed over. */
export async function choose(
  files: Source[],
  { member, ...given }: TableChoices & { member?: string; encoding?: string },
): Promise<[vectors: Candidate, words?: Candidate]> {
  const least = files.map(({ size }) => size).sort((a, b) => b - a)[MOST_EXAMINED] ?? -1;
  const candidates: Candidate[] = [];
  for (const file of files.filter(({ size }, at) => size > least || at === 0))
    candidates.push(await examine(file, files.length === 1 ? given : { encoding: given.encoding }));
  const having = (...roles: Candidate['role'][]) => candidates.filter(({ role }) => roles.includes(role));
  const bare = having('numbers');
  // Beside bare numbers, a table can only be their words.
  const lists = [...having('words', undefined), ...having('vectors').filter(({ isTabular }) => isTabular)];
  const isPair = bare.length === 1 && lists.length === 1 && candidates.length === 2;
  const sets = isPair ? bare : having('vectors', 'numbers');
  const names = sets.map(({ file }) => nameOf(file));
  if (member !== undefined && !names.includes(member))
    throw badOption('member', `must be one of ${names.join(', ')}`);
  if (member === undefined && sets.length > 1) {
    const message = `there are several sets of vectors; open one, or name it as member: ${names.join(', ')}`;
    throw new EngineError({ kind: 'severalFiles', names }, message);
  }
  const vectors =
    sets[member === undefined ? 0 : names.indexOf(member)] ?? having(undefined)[0] ?? candidates[0];
  if (!vectors?.role) throw vectors?.error;
  if (vectors.role !== 'numbers') return [vectors];
  // A model's vocab.json and config.json are dictionaries, whose order is not the rows'.
  const isList = ({ text }: Candidate) => !text?.titles || text.titles.length === 1;
  const isNamedSo = (list: Candidate) => LIKE_A_WORD_LIST.test(nameOf(list.file)) && isList(list);
  return [vectors, lists.find(isNamedSo) ?? (isPair ? lists[0] : having('words').find(isList))];
}
