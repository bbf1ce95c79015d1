import { bytesAt, type Source } from './blobs';

/** The first four bytes of a zip, and of an empty one. */
const SIGNATURES = [0x504b0304, 0x504b0506];

export async function isZip(file: Source): Promise<boolean> {
  return file.size >= 4 && SIGNATURES.includes((await bytesAt(file, 0, 4)).getUint32(0));
}

/** The same files, with each zip replaced by its members. */
export async function unzip(files: readonly Source[]): Promise<Source[]> {
  const members = async (file: Source) =>
    (await isZip(file)) ? (await import('./zip')).membersOf(file) : file;
  return (await Promise.all(files.map(members))).flat();
}
