import { badOption } from '../../engine/arguments';
import { loadCourseText } from '../../i18n';
import { desk as english, unreadable } from '../../i18n/en/lesson/desk';
import { opened } from '../../library/storage/catalog';
import { redoChecks, tallyOf } from './checks';
import { classOf, isFault } from './classOf';
import { gather, type Problem } from './gather';
import { causeOf } from './wording';

/** `tiquira.mark`. It stores nothing. */
export async function mark(files: readonly Blob[]) {
  if (!files.every((file) => file instanceof Blob)) throw badOption('files', 'must be Files or Blobs');
  const [gathered] = await Promise.all([gather(files), loadCourseText(), opened]);
  const marked = await classOf(gathered);
  const checks = await Promise.all([false, true].map((training) => redoChecks(marked, training)));
  const students = marked.pupils.map(({ key, latest, score, concepts }) => {
    const { outcomes, right, notRedone } = tallyOf(key, ...checks);
    return {
      name: latest.name,
      number: latest.number,
      file: latest.file,
      ...score,
      concepts: Object.fromEntries(marked.concepts.map(({ name }, at) => [name, concepts[at]?.right ?? 0])),
      checksRight: right,
      checks: Object.fromEntries(
        outcomes.map(([id, outcome]) => [id, { right: true, wrong: false }[outcome as string] ?? null]),
      ),
      notRedone: notRedone.map(([id, why]) => ({ id, message: english.notRedone[why] })),
      written: { ...latest.lab, ...Object.fromEntries(latest.written.map(({ id, answer }) => [id, answer])) },
    };
  });
  const told = (problem: Problem) => ({
    file: problem.file,
    cause: problem.cause,
    message: causeOf(problem, { desk: english, unreadable }),
  });
  return {
    students,
    problems: marked.problems.filter(isFault).map(told),
    passedOver: marked.problems.filter((problem) => !isFault(problem)).map(told),
  };
}
