// Which files are one student's.

import { hashOf } from '../../state/hash';
import { plainNumber } from '../homework/assigned';
import type { HandedIn } from '../work/handedIn';
import { folderOf } from './gather';

export interface Enrolled {
  /** Names the teacher's marks. It comes from the first of their files that the desk saw, so later ones keep it. */
  key: string;
  latest: HandedIn;
  earlier: HandedIn[];
}

/** The student's own id, in a Moodle folder ("Ana_123_assignsubmission_file") or a Canvas file ("ana_123_456_…"). */
const platformId = ({ file }: HandedIn) =>
  /_(\d+)_assignsubmission_|(?:^|\/)\p{Ll}+_(?:late_|LATE_)?(\d+)_\d+_[^/]*$/u
    .exec(file)
    ?.slice(1)
    .find(Boolean);

const plainName = ({ name }: HandedIn) =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** What is known of a file's writer. An empty string is unknown. */
const cluesIn = (file: HandedIn) => ({
  file,
  name: plainName(file),
  number: plainNumber(file.number),
  platform: platformId(file) ?? '',
  writer: file.writer,
  folder: folderOf(file.file).split('/').at(-2) ?? '',
});

type Clues = ReturnType<typeof cluesIn>;

/** Whether the later file could have grown out of the earlier: attempts are only ever added. */
function continues(a: HandedIn, b: HandedIn): boolean {
  const [earlier, later] = a.saved <= b.saved ? [a, b] : [b, a];
  return earlier.quiz.every(({ id, answer }) =>
    answer.every((tried, at) => later.quiz.find((other) => other.id === id)?.answer[at] === tried),
  );
}

/** The surest clue that both files have decides. In doubt they are two, since a row too many is seen and a lost one is not. */
function isOneStudent(a: Clues, b: Clues, isOwnFolder: (folder: string) => boolean): boolean {
  const agree = (clue: 'number' | 'platform' | 'writer' | 'folder') =>
    a[clue] && b[clue] ? a[clue] === b[clue] : undefined;
  if (a.name !== b.name) return agree('platform') ?? (agree('number') === true && agree('writer') === true);
  const known = agree('number') ?? agree('platform');
  if (known !== undefined) return known;
  if (agree('folder') && isOwnFolder(a.folder)) return true;
  return agree('writer') ?? (a.name !== '' && agree('folder') !== false && continues(a.file, b.file));
}

export function rosterOf(handIns: readonly HandedIn[]): Enrolled[] {
  const all = handIns.map(cluesIn);
  // One of several folders, with a single name in it.
  const isOwnFolder = (folder: string) =>
    all.some((one) => one.folder !== folder) &&
    new Set(all.flatMap((one) => (one.folder === folder ? one.name : []))).size === 1;
  const groups: [Clues, ...Clues[]][] = [];
  for (const one of all) {
    const clashes = ({ number }: Clues) => number && one.number && number !== one.number && !one.platform;
    const own = groups.find(
      (group) => group.some((other) => isOneStudent(one, other, isOwnFolder)) && !group.some(clashes),
    );
    if (own) own.push(one);
    else groups.push([one]);
  }
  return groups.map(([{ file: first }, ...rest]) => {
    const [latest = first, ...earlier] = [first, ...rest.map(({ file }) => file)]
      .reverse()
      .sort((a, b) => b.saved - a.saved);
    const facts = JSON.stringify(first);
    return { key: `${hashOf(facts).toString(36)}${hashOf(`${facts}.`).toString(36)}`, latest, earlier };
  });
}
