import { badOption } from '../../engine/arguments';
import { loadCourseText } from '../../i18n';
import { mistakes as english } from '../../i18n/en/lesson/mistakes';
import { addCourse } from '../../library/courses';
import { opened } from '../../library/storage/catalog';
import { readOwn } from '../courses';
import { type CourseSource, minutesOf } from '../format/course';
import { readCourseFiles } from '../format/files';
import { verify } from './verify';

/** As the user's own. The one that was stays in the library. */
export async function storeCourse({ markdown, pictures }: CourseSource) {
  await Promise.all([loadCourseText(), opened]);
  const course = readOwn(markdown);
  await addCourse({ text: course.text, title: course.title, pictures });
  return course;
}

/** `tiquira.course`. */
export async function courseFrom(given: string | Blob) {
  if (typeof given !== 'string' && !(given instanceof Blob))
    throw badOption('course', 'must be a string or a Blob');
  const source =
    typeof given === 'string' ? { markdown: given, pictures: {} } : await readCourseFiles([given]);
  const course = await storeCourse(source);
  const { title, slides, questions, tasks } = course;
  const mistakes = await verify(course, source.pictures);
  return {
    title,
    slides: slides.length,
    questions: questions.length,
    tasks: tasks.length,
    minutes: minutesOf(slides),
    problems: mistakes.map(({ line, kind, about }) => ({ line, message: english[kind](about) })),
  };
}
