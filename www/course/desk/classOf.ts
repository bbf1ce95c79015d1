// A class, marked again from its answers.

import { listItems } from '../../library/storage/catalog';
import { dateOf, isCourse } from '../../library/storage/items';
import { readOwn, siteCourse } from '../courses';
import type { Course, Question, Task } from '../format/course';
import { readFrontMatter } from '../format/read';
import { isRight, score } from '../quiz/score';
import { assignmentOf } from '../work/assignment';
import type { HandedIn } from '../work/handedIn';
import type { Gathered, Problem } from './gather';
import { type Enrolled, rosterOf } from './roster';

export interface Pupil extends Enrolled {
  /** The options that they tried, by each question's key. */
  tried: Record<string, string[]>;
  score: ReturnType<typeof score>;
  /** For each of the class's concepts: how many of its questions they tried, and had right at once. */
  concepts: { answered: number; right: number }[];
  /** Answers to questions or with options that the course no longer has. */
  unmatched: number;
}

export interface Class {
  /** Where a teacher's course plays, as in `#/slides/NAME/1`. */
  own?: { name: string; course: Course };
  /** Those of the quizzes that anybody took. */
  questions: Question[];
  concepts: { name: string; questions: Question[] }[];
  tasks: readonly Task[];
  pupils: Pupil[];
  problems: Problem[];
}

/** Of the courses here with this title, the one that has most of the files' questions. */
async function findOwn(title: string, files: readonly HandedIn[]): Promise<Class['own']> {
  const items = listItems()
    .filter(isCourse)
    .sort((a, b) => dateOf(b) - dateOf(a));
  const sources = [
    ...items.map(({ id, text }) => [id, text] as const),
    ['course', (await siteCourse())?.markdown] as const,
  ];
  const asked = new Set(files.flatMap(({ quiz }) => quiz.map(({ id }) => id)));
  const matches = ({ questions }: Course) => questions.filter(({ id }) => asked.has(id)).length;
  const found = sources.flatMap(([name, text]) => {
    // A course with no title gets one in each reader's language.
    const own = text === undefined ? undefined : (readFrontMatter(text).values.title ?? '');
    if (text === undefined || (own && own !== title)) return [];
    const course = readOwn(text, name);
    return own || matches(course) > 0 ? [{ name, course, isTitled: Number(own !== '') }] : [];
  });
  return found.sort((a, b) => b.isTitled - a.isTitled || matches(b.course) - matches(a.course))[0];
}

/** The files are marked by the course that most of them are for, among those that are here. */
async function chooseCourse(handIns: readonly HandedIn[]) {
  const titles = [...new Set(handIns.map(({ course }) => course))];
  const groups = await Promise.all(
    titles.map(async (title) => {
      const files = handIns.filter(({ course }) => course === title);
      const own = title === undefined ? undefined : await findOwn(title, files);
      return { title, files, own, isHere: title === undefined || own !== undefined };
    }),
  );
  const [chosen] = groups.filter(({ isHere }) => isHere).sort((a, b) => b.files.length - a.files.length);
  const isChosen = ({ own, isHere }: (typeof groups)[number]) => isHere && own?.name === chosen?.own?.name;
  const problems = groups.flatMap((group) =>
    isChosen(group)
      ? []
      : group.files.map(
          ({ file }): Problem => ({
            file,
            cause: group.isHere ? 'otherCourse' : 'unknownCourse',
            about: group.title ?? 'Tiquira',
          }),
        ),
  );
  const marked = new Set(groups.filter(isChosen).flatMap(({ files }) => files));
  return { own: chosen?.own, files: handIns.filter((file) => marked.has(file)), problems };
}

export async function classOf({ handIns, problems }: Gathered): Promise<Class> {
  const { own, files, problems: misplaced } = await chooseCourse(handIns);
  const { quizzes, tasks } = assignmentOf(own?.course);
  const roster = rosterOf(files);
  const answered = new Set(roster.flatMap(({ latest }) => latest.quiz.map(({ id }) => id)));
  const questions = quizzes.filter((quiz) => quiz.some(({ id }) => answered.has(id))).flat();
  const concepts = [...new Set(questions.map(({ concept = '' }) => concept))].map((name) => ({
    name,
    questions: questions.filter(({ concept = '' }) => concept === name),
  }));
  const pupils = roster.map((enrolled): Pupil => {
    const matched = enrolled.latest.quiz.flatMap(({ id, answer }) => {
      const question = questions.find((one) => one.id === id);
      return question?.options.some((option) => option.id === answer[0])
        ? [[question.key, answer] as const]
        : [];
    });
    const tried = Object.fromEntries(matched);
    const tally = ({ questions }: Class['concepts'][number]) => {
      const { answered, rightFirstTime } = score(questions, tried);
      return { answered, right: rightFirstTime };
    };
    const unmatched = enrolled.latest.quiz.length - matched.length;
    return { ...enrolled, tried, score: score(questions, tried), concepts: concepts.map(tally), unmatched };
  });
  const replaced = roster.flatMap(({ latest, earlier }) =>
    earlier
      .filter(({ saved }) => saved !== latest.saved)
      .map(({ file }): Problem => ({ file, cause: 'replaced', about: latest.file })),
  );
  const byName = new Intl.Collator(undefined, { numeric: true });
  pupils.sort(
    (a, b) =>
      byName.compare(a.latest.name, b.latest.name) || byName.compare(a.latest.number, b.latest.number),
  );
  return { own, questions, concepts, tasks, pupils, problems: [...problems, ...misplaced, ...replaced] };
}

/** Whether a file has been left unmarked. The others are only mentioned. */
export const isFault = ({ cause }: Problem) => cause !== 'stray' && cause !== 'replaced';

/** The questions that somebody missed at first, the worst first, each with its commonest wrong answer. */
export function hardestOf({ questions, pupils }: Class) {
  const results = questions.flatMap((question) => {
    const firsts = pupils.flatMap(({ tried }) => tried[question.key]?.[0] ?? []);
    const [commonest] = question.options
      .map((option) => ({ option, count: firsts.filter((id) => id === option.id).length }))
      .filter(({ option, count }) => !option.isRight && count > 0)
      .sort((a, b) => b.count - a.count);
    const right = firsts.filter((id) => isRight(question, id)).length;
    return commonest ? [{ question, answered: firsts.length, right, commonest }] : [];
  });
  // As if everyone had had one more of each, so that a lone miss doesn't come before a whole class's.
  const share = ({ right, answered }: (typeof results)[number]) => (right + 1) / (answered + 2);
  return results.sort((a, b) => share(a) - share(b));
}
