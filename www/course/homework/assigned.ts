// The versions of the numeric tasks. A student's number chooses among them, and one without a number gets the first.
// Files are marked by these lists, so none may change.

import type { Work } from '../../library/answers';
import { hashOf } from '../../state/hash';

const CELLS = `caminhão diesel, carro gasolina, automóvel anda, cachorro carne, cachorro corre, carro usa, carro corre,
  automóvel gasolina, caminhão corre, usa gasolina, corre estrada, na estrada, bebe leite, corre na, anda estrada, usa diesel`;

const JOBS = `dentista|doctor nutricionista|nurse pediatra|teacher jornalista|lawyer cientista|engineer
  estilista|architect economista|manager motorista|captain`;

const VERSIONS = {
  cell: CELLS.split(/,\s+/).map((cell) => cell.split(' ')),
  lean: ['homem|man', 'mulher|woman'].flatMap((person) => JOBS.split(/\s+/).map((job) => [person, job])),
  score: [['all'], ['semantic'], ['syntactic']],
};

type Family = keyof typeof VERSIONS;

/** The checks of each task that varies. */
const CHECKS_OF: Record<Family, readonly string[]> = {
  cell: ['pmi-row', 'pmi-column', 'pmi-value'],
  lean: ['pair-man', 'pair-doctor'],
  score: ['more-counting', 'more-predicting'],
};

export const VARYING = Object.values(CHECKS_OF).flat();

const PARTS = {
  word: ['cell', 0],
  context: ['cell', 1],
  person: ['lean', 0],
  job: ['lean', 1],
  questions: ['score', 0],
} as const;

export type Part = keyof typeof PARTS;

export const isPart = (name: string): name is Part => Object.hasOwn(PARTS, name);

export type Student = Pick<Work, 'number' | 'homework' | 'numbered'>;

/** "2027.001-A" and "2027001a" are one number. */
export const plainNumber = (number: string) => number.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Whether the check is in the student's own version. A task that was begun before they gave a number stays as it was. */
export function isNumbered(id: string, { number, homework, numbered }: Student): boolean {
  const checks = Object.values(CHECKS_OF).find((checks) => checks.includes(id));
  return (
    plainNumber(number) !== '' && !!checks?.every((other) => numbered[other] || !homework[other]?.trim())
  );
}

export function assigned(part: Part, student: Student): string {
  const [family, place] = PARTS[part];
  const versions = VERSIONS[family];
  const isOwn = isNumbered(CHECKS_OF[family][0] ?? '', student);
  return (
    versions[isOwn ? hashOf(`${family} ${plainNumber(student.number)}`) % versions.length : 0]?.[place] ?? ''
  );
}
