// From whatever the teacher drops to hand-ins, and a cause for each file that is not one.

import { held, nameOf, type Source } from '../../engine/blobs';
import { detailOf } from '../../engine/errors';
import { contents } from '../../engine/gzip';
import { isZip } from '../../engine/unzip';
import { CLUTTER, membersOf } from '../../engine/zip';
import { type HandedIn, readHandedIn, type Unreadable } from '../work/handedIn';

export interface Problem {
  file: string;
  cause:
    | Unreadable
    | 'lockedArchive'
    | 'tooManyFiles'
    | 'otherCourse'
    | 'unknownCourse'
    | 'stray'
    | 'replaced';
  /** The course that it is for, or the file that replaced it. */
  about?: string;
}

export interface Gathered {
  handIns: HandedIn[];
  problems: Problem[];
}

/** A student's own zip, inside the class's. */
const MAX_INNER_ZIP_BYTES = 100_000_000;

const ZIP = /\.zip$/i;
const MAY_BE_WORK = /\.(json|txt)\b[^/]*$|(^|\/)[^./]*$/i;

export const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1);

function whyNotUnpacked(error: unknown): Problem['cause'] {
  if (detailOf(error, 'foreignFile')) return 'foreign';
  if (detailOf(error, 'emptyFile')) return 'empty';
  if (detailOf(error, 'lockedArchive')) return 'lockedArchive';
  return detailOf(error, 'tooManyFiles') ? 'tooManyFiles' : 'damagedArchive';
}

async function unpack(zip: Source, file: string, depth: number): Promise<(HandedIn | Problem)[]> {
  try {
    const whole = depth > 0 ? held(await contents(zip, MAX_INNER_ZIP_BYTES)) : zip;
    // The class's own zip is no part of a student's path, so that the same files are the same however they come.
    const within = depth > 0 ? `${file}/` : '';
    const members = (await membersOf(whole)).map((member) =>
      readAny(member, within + nameOf(member), depth + 1),
    );
    return (await Promise.all(members)).flat();
  } catch (error) {
    return [{ file, cause: whyNotUnpacked(error) }];
  }
}

async function readAny(given: Source, file: string, depth: number): Promise<(HandedIn | Problem)[]> {
  const isArchive = ZIP.test(file) || (depth === 0 && (await isZip(given).catch(() => false)));
  if (isArchive && depth < 2) return unpack(given, file, depth);
  const read = depth === 0 || MAY_BE_WORK.test(file) ? await readHandedIn(given, file) : 'foreign';
  return [typeof read === 'string' ? { file, cause: read } : read];
}

export async function gather(files: readonly Blob[]): Promise<Gathered> {
  const named = files.map((file, at) => [file, nameOf(file) || `${at + 1}`] as const);
  const read = (
    await Promise.all(named.flatMap(([given, file]) => (CLUTTER.test(file) ? [] : readAny(given, file, 0))))
  ).flat();
  const handIns = read.filter((one) => 'quiz' in one);
  const folders = new Set(handIns.map(({ file }) => folderOf(file)).filter(Boolean));
  // A picture beside a student's work is no problem. A picture in place of it is.
  const isStray = ({ file, cause }: Problem) => cause === 'foreign' && folders.has(folderOf(file));
  const problems = read
    .filter((one) => 'cause' in one)
    .map((one): Problem => (isStray(one) ? { ...one, cause: 'stray' } : one));
  return { handIns, problems };
}

/** Files that are dropped again add nothing, and a problem lasts until its file is given anew. */
export function joined(before: Gathered, added: Gathered): Gathered {
  const given = new Set([...added.handIns, ...added.problems].map(({ file }) => file));
  const identity = ({ file, ...answers }: HandedIn) => JSON.stringify([file.split('/').slice(-2), answers]);
  const known = new Set(before.handIns.map(identity));
  return {
    handIns: [...before.handIns, ...added.handIns.filter((one) => !known.has(identity(one)))],
    problems: [...before.problems.filter(({ file }) => !given.has(file)), ...added.problems],
  };
}
