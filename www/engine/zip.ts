// Zip archives. The library is large, so this file is only ever imported on demand.

import {
  BlobReader,
  BlobWriter,
  type FileEntry,
  Reader,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { buf as crc32 } from 'crc-32';
import { inflateSync } from 'fflate';
import type { ForeignKind } from '../generated/engine';
import { bytesAt, bytesOf, gather, held, nameOf, type Source } from './blobs';
import type { Bytes } from './delivery';
import { EngineError } from './errors';
import { contents, damagedArchive } from './gzip';
import { MAX_ZIP_FILES, maxTextBytes } from './limits';

const STORED = 0;
const DEFLATED = 8;
const GZIP_HEADER = new Uint8Array([0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0]);

/** A member's own header has this many bytes, and then its name and its extras. */
const LOCAL_HEADER = 30;
/** Up to this size, unpacking a member at once takes less time than starting a stream. */
const SMALL_MEMBER = 1 << 18;
/** With more members than this, reading the whole zip once beats asking for each. */
const MANY_MEMBERS = 64;

/** What operating systems slip into archives, and hidden files. */
export const CLUTTER = /(^|\/)(__MACOSX\/|\.[^./]|Thumbs\.db$|desktop\.ini$)/i;

/** Formats that are zips inside, each told by a file that it always holds. */
const DISGUISES: [member: RegExp, found: ForeignKind, advice: string][] = [
  [/^xl\/workbook\.|^Index\/Document\.iwa$/, 'workbook', 'a workbook: save it as CSV'],
  [/^word\/document\.xml$|^ppt\/presentation\.xml$/, 'document', 'a document: save it as .txt'],
  [/^META-INF\/manifest\.xml$/, 'openDocument', 'an OpenDocument file: save it as .txt or CSV'],
  [/^META-INF\/container\.xml$/, 'ebook', 'an EPUB book: use its plain text edition'],
  [/\/data\.pkl$/, 'pythonObject', 'a PyTorch file: export the vectors as word2vec or safetensors'],
];

class SourceReader extends Reader<Source> {
  constructor(private readonly file: Source) {
    super(file);
    this.size = file.size;
  }

  override readUint8Array(start: number, length: number): Promise<Bytes> {
    return bytesOf(this.file, start, start + length);
  }
}

/** The library's own entries take kilobytes each. */
function essentials(entry: FileEntry) {
  const { filename, offset, encrypted, compressionMethod, compressedSize, uncompressedSize, crc32 } = entry;
  return { filename, offset, encrypted, compressionMethod, compressedSize, uncompressedSize, crc32 };
}

type Entry = ReturnType<typeof essentials>;

const inOrder = new Intl.Collator('en', { numeric: true }).compare;

/**
 * The archive's files, in order of name and still packed: nothing is unpacked until it is read.
 * If it has the member named `alone`, then only that.
 */
export async function membersOf(zip: Source, alone?: string): Promise<Source[]> {
  const file = nameOf(zip);
  const entries: Entry[] = [];
  try {
    for await (const entry of new ZipReader(new SourceReader(zip)).getEntriesGenerator()) {
      if (entry.directory || CLUTTER.test(entry.filename)) continue;
      if (entry.filename === alone) return [asSource(zip, essentials(entry))];
      const [, found, advice] = DISGUISES.find(([member]) => member.test(entry.filename)) ?? [];
      if (found)
        throw new EngineError({ kind: 'foreignFile', found, file }, `${file || 'this file'} is ${advice}`);
      if (entries.push(essentials(entry)) <= MAX_ZIP_FILES) continue;
      const message = `the zip has too many files: the limit is ${MAX_ZIP_FILES}`;
      throw new EngineError({ kind: 'tooManyFiles', limit: MAX_ZIP_FILES }, message);
    }
  } catch (error) {
    throw error instanceof EngineError ? error : damagedArchive(file);
  }
  if (entries.length === 0) throw new EngineError({ kind: 'emptyFile', file }, 'the zip is empty');
  const whole = entries.length > MANY_MEMBERS && zip.size <= maxTextBytes() ? held(await contents(zip)) : zip;
  return entries.sort((a, b) => inOrder(a.filename, b.filename)).map((entry) => asSource(whole, entry));
}

function asSource(zip: Source, entry: Entry): Source {
  const { filename: name, compressionMethod, compressedSize, uncompressedSize, crc32: checksum = 0 } = entry;
  if (entry.encrypted || ![STORED, DEFLATED].includes(compressionMethod)) {
    const message = `${name} has a password or an unusual compression: unpack the zip first`;
    throw new EngineError({ kind: 'lockedArchive', file: name }, message);
  }
  let dataStart: number | undefined;
  const data = async (start: number, end: number) => {
    if (dataStart === undefined) {
      const header = await bytesAt(zip, entry.offset, entry.offset + LOCAL_HEADER);
      if (header.byteLength < LOCAL_HEADER) throw damagedArchive(name);
      dataStart = entry.offset + LOCAL_HEADER + header.getUint16(26, true) + header.getUint16(28, true);
    }
    const within = (at: number) => Math.max(0, Math.min(at, compressedSize));
    return bytesOf(zip, dataStart + within(start), dataStart + within(end));
  };
  const member = (size: number, read: (start: number, end: number) => Promise<Bytes>): Source => ({
    name,
    type: '',
    size,
    slice: (start, end) => ({ arrayBuffer: async () => (await read(start, end)).buffer }),
  });
  if (Math.max(compressedSize, uncompressedSize) <= SMALL_MEMBER)
    return member(uncompressedSize, async (start, end) => {
      const bytes = unpackedAtOnce(await data(0, compressedSize), entry);
      if (bytes && crc32(bytes) >>> 0 === checksum >>> 0) return bytes.slice(start, end);
      throw damagedArchive(name);
    });
  if (compressionMethod === STORED) return member(compressedSize, data);
  // Deflated data between gzip's header and trailer is a gzip file, which the browser can stream and check.
  const trailer = new Uint8Array(Uint32Array.of(checksum, uncompressedSize).buffer);
  const [before, after] = [GZIP_HEADER.length, GZIP_HEADER.length + compressedSize];
  return member(after + trailer.length, async (start, end) =>
    gather([
      GZIP_HEADER.subarray(start, end),
      await data(start - before, end - before),
      trailer.subarray(Math.max(0, start - after), Math.max(0, end - after)),
    ]),
  );
}

function unpackedAtOnce(data: Bytes, { compressionMethod, uncompressedSize }: Entry): Bytes | undefined {
  try {
    return compressionMethod === STORED ? data : inflateSync(data, { out: new Uint8Array(uncompressedSize) });
  } catch {
    return undefined;
  }
}

export async function zipOf(files: Record<string, Blob>): Promise<Blob> {
  const writer = new ZipWriter(new BlobWriter('application/zip'), { level: 0, useWebWorkers: false });
  for (const [name, blob] of Object.entries(files)) await writer.add(name, new BlobReader(blob));
  return writer.close();
}

/** Reads members by name, each whole and checked against its checksum. Undefined for one that is not there. */
export async function checkedMembers(zip: Blob, maxBytes: number) {
  const damaged = (): never => {
    throw damagedArchive(nameOf(zip));
  };
  const entries = await new ZipReader(new BlobReader(zip)).getEntries().catch(damaged);
  return async (name: string): Promise<Blob | undefined> => {
    const entry = entries.find(({ filename }) => filename === name);
    if (!entry || entry.directory) return undefined;
    if (entry.uncompressedSize > maxBytes) damaged();
    return entry.getData(new BlobWriter(), { checkSignature: true, useWebWorkers: false }).catch(damaged);
  };
}
