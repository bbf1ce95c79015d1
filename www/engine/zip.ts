// Zip archives. The library is large, so this file is only ever imported on demand.

import {
  BlobReader,
  BlobWriter,
  type FileEntry,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { ForeignKind } from '../generated/engine';
import { nameOf } from './blobs';
import { EngineError } from './errors';
import { damagedArchive } from './gzip';
import { MAX_ZIP_FILES } from './limits';

const STORED = 0;
const DEFLATED = 8;
const GZIP_HEADER = new Uint8Array([0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0]);

/** What operating systems slip into archives, and hidden files. */
export const CLUTTER = /(^|\/)(__MACOSX\/|\.[^./]|Thumbs\.db$|desktop\.ini$)/i;

/** Formats that are zips inside, each told by a file that it always holds. */
const DISGUISES: [member: RegExp, found: ForeignKind, advice: string][] = [
  [/^xl\/workbook\.|^Index\/Document\.iwa$/, 'workbook', 'a workbook: save it as CSV'],
  [/^word\/document\.xml$|^ppt\/presentation\.xml$/, 'document', 'a document (.docx): save it as .txt'],
  [/^META-INF\/manifest\.xml$/, 'openDocument', 'an OpenDocument file: save it as .txt or CSV'],
  [/^META-INF\/container\.xml$/, 'ebook', 'an EPUB book: use its plain text edition'],
  [/\/data\.pkl$/, 'pythonObject', 'a PyTorch file: export the vectors as word2vec or safetensors'],
];

/** The archive's files, in order of name and still packed: nothing is unpacked until it is read. */
export async function membersOf(zip: Blob): Promise<File[]> {
  const file = nameOf(zip);
  try {
    const entries: FileEntry[] = [];
    for await (const entry of new ZipReader(new BlobReader(zip)).getEntriesGenerator()) {
      const [, found, advice] = DISGUISES.find(([member]) => member.test(entry.filename)) ?? [];
      if (found)
        throw new EngineError({ kind: 'foreignFile', found, file }, `${file || 'this file'} is ${advice}`);
      if (entry.directory || CLUTTER.test(entry.filename)) continue;
      if (entries.push(entry) <= MAX_ZIP_FILES) continue;
      const message = `the zip has too many files: the limit is ${MAX_ZIP_FILES}`;
      throw new EngineError({ kind: 'tooManyFiles', limit: MAX_ZIP_FILES }, message);
    }
    if (entries.length === 0) throw new EngineError({ kind: 'emptyFile', file }, 'the zip is empty');
    entries.sort((a, b) => a.filename.localeCompare(b.filename, 'en', { numeric: true }));
    const members: File[] = [];
    for (const entry of entries) members.push(await asFile(zip, entry));
    return members;
  } catch (error) {
    throw error instanceof EngineError ? error : damagedArchive(file);
  }
}

/** Deflated data between gzip's header and trailer is a gzip file, which workers can stream and check. */
async function asFile(zip: Blob, entry: FileEntry): Promise<File> {
  if (entry.encrypted || ![STORED, DEFLATED].includes(entry.compressionMethod)) {
    const message = `${entry.filename} has a password or an unusual compression: unpack the zip first`;
    throw new EngineError({ kind: 'lockedArchive', file: entry.filename }, message);
  }
  // Reads only the entry's own header, which says where its data starts.
  await entry.getData(new BlobWriter(), { checkOverlappingEntryOnly: true, passThrough: true });
  const start = entry.localDirectory?.dataOffset ?? 0;
  const data = zip.slice(start, start + entry.compressedSize);
  const trailer = new Uint32Array([entry.crc32 ?? 0, entry.uncompressedSize]);
  return new File(entry.compressionMethod === STORED ? [data] : [GZIP_HEADER, data, trailer], entry.filename);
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
