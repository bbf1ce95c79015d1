// From the user's files to a space: which file is which, then streaming it through the reader.

import { type FileRole, fileRole, headBytes, type OpenedFile, VectorReader } from '../../generated/engine';
import { badOption } from '../arguments';
import { gather, markedEncoding, nameOf, type Source } from '../blobs';
import type { Bytes } from '../delivery';
import { EngineError, inFile } from '../errors';
import { pieces, unpackedSize } from '../gzip';
import { readText } from './corpus';
import { findTensor } from './safetensors';

export interface OpenJob {
  files: Source[];
  maxWords?: number;
  maxNumbers: number;
  encoding?: string;
  member?: string;
}

interface Candidate {
  file: Source;
  /** Set where the file's text has to be turned into UTF-8. */
  encoding?: string;
  role?: FileRole;
  hasTabs?: boolean;
  /** Why it has no role. */
  error?: unknown;
}

const TAB = 9;
const REPORT_EVERY_MS = 50;
const LIKE_A_WORD_LIST = /(vocab|meta|label|word)[^/]*$/i;

async function* asUtf8({ file, encoding }: Candidate): AsyncGenerator<Bytes> {
  const decoder = encoding && new TextDecoder(encoding);
  for await (const piece of pieces(file))
    yield decoder ? new TextEncoder().encode(decoder.decode(piece, { stream: true })) : piece;
}

async function examine(file: Source, given?: string): Promise<Candidate> {
  const candidate: Candidate = { file };
  const head = () => gather(asUtf8(candidate), headBytes());
  try {
    const raw = await head();
    candidate.hasTabs = raw.includes(TAB);
    const marked = markedEncoding(raw);
    candidate.encoding = marked === 'utf-8' ? undefined : (marked ?? given);
    candidate.role = fileRole(candidate.encoding?.startsWith('utf-16') ? await head() : raw);
    if (candidate.role === 'binary' || candidate.role === 'safetensors') candidate.encoding = undefined;
  } catch (error) {
    candidate.error = inFile(nameOf(file), error);
  }
  return candidate;
}

/** The file with the vectors and, for a two-file format, the one with the words. A read-me is passed over. */
function choose(candidates: Candidate[], member?: string): [vectors: Candidate, words?: Candidate] {
  const having = (...roles: (FileRole | undefined)[]) =>
    candidates.filter(({ role }) => roles.includes(role));
  const bare = having('numbers', 'safetensors');
  // Metadata with a few columns of counts looks like vectors, but beside bare numbers it can only be their words.
  const lists = [...having('words', undefined), ...having('text').filter(({ hasTabs }) => hasTabs)];
  const isPair = bare.length === 1 && lists.length === 1 && candidates.length === 2;
  const sets = isPair ? bare : having('text', 'binary', 'numbers', 'safetensors');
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
  if (!bare.includes(vectors)) return [vectors];
  const isNamedSo = ({ file }: Candidate) =>
    LIKE_A_WORD_LIST.test(nameOf(file)) && !/json$/.test(nameOf(file));
  return [vectors, lists.find(isNamedSo) ?? (isPair ? lists[0] : having('words')[0])];
}

export async function openVectors(job: OpenJob, report: (fraction: number) => void): Promise<OpenedFile> {
  const { files, maxWords, maxNumbers, encoding, member } = job;
  const candidates: Candidate[] = [];
  for (const file of files) candidates.push(await examine(file, encoding));
  const [vectors, words] = choose(candidates, member);
  const labels = words && (await readText(words.file, encoding));
  try {
    const tensor = vectors.role === 'safetensors' ? await findTensor(vectors.file) : undefined;
    const bytes = await unpackedSize(vectors.file);
    const reader = new VectorReader({ bytes, maxWords, maxNumbers }, labels, tensor);
    let reported = 0;
    for await (const piece of asUtf8(vectors)) {
      if (!reader.push(piece)) break;
      if (performance.now() - reported < REPORT_EVERY_MS) continue;
      reported = performance.now();
      report(reader.progress());
    }
    const opened = reader.finish();
    report(1);
    return opened;
  } catch (error) {
    throw inFile(nameOf(vectors.file), error);
  }
}
