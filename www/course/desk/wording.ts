import type { CourseText } from '../../i18n';
import type { Pupil } from './classOf';
import type { Problem } from './gather';

type Text = Pick<CourseText, 'desk' | 'unreadable'>;

export function causeOf({ cause, about = '' }: Problem, { desk, unreadable }: Text): string {
  const text = { ...unreadable, ...desk.causes }[cause];
  return typeof text === 'string' ? text : text(about);
}

/** A teacher's own concepts are shown as they were written. */
export const conceptName = (name: string, { desk }: Text) =>
  new Map(Object.entries(desk.concepts)).get(name) ?? (name || desk.noConcept);

/** One who gave no name goes by their file. */
export const nameOf = ({ latest }: Pupil) => latest.name || latest.file;
