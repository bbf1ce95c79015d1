import { bytesAt } from './blobs';

/** The first four bytes of a zip, and of an empty one. */
const SIGNATURES = [0x504b0304, 0x504b0506];

/** The same files, with each zip replaced by its members. */
export async function unzip(files: readonly Blob[]): Promise<Blob[]> {
  const members = async (file: Blob) => {
    const isZip = file.size >= 4 && SIGNATURES.includes((await bytesAt(file, 0, 4)).getUint32(0));
    return isZip ? (await import('./zip')).membersOf(file) : file;
  };
  return (await Promise.all(files.map(members))).flat();
}
