// The courses that a link can name: a built-in one, `mine`, the site's own `course`, or one in the library.

import { useMemo } from 'preact/hooks';
import { fetchFile, site } from '../engine/site';
import { getCourseText, getText, useCourseText } from '../i18n';
import { COURSE_FILES } from '../i18n/markdown';
import { findCourse, picturesOf, useMyCourse } from '../library/courses';
import { once } from '../state/cache';
import { type Async, useAsync } from '../ui/useAsync';
import { slug } from './format/attributes';
import type { Course, CourseSource } from './format/course';
import { readCourse, readFrontMatter } from './format/read';
import type { Setting } from './prose/Prose';

/** By their text, which differs with the language, and by their vectors. */
const builtIns = new Map<string, Course>();

export function builtIn(name: string, vectors?: string): Course | undefined {
  const file = COURSE_FILES.find((one) => one === name);
  const markdown = file && getCourseText().files[file];
  if (markdown === undefined) return undefined;
  const key = vectors ? `${vectors} ${markdown}` : markdown;
  if (!builtIns.has(key)) builtIns.set(key, readCourse(markdown, { builtIn, vectors }));
  return builtIns.get(key);
}

/** Answers go by the course's title, so that those to a corrected link are still there. */
export function readOwn(markdown: string, name = 'mine'): Course {
  const prefix =
    name === 'mine' || name === 'course'
      ? name
      : `shared-${slug(readFrontMatter(markdown).values.title ?? '')}`;
  const course = readCourse(markdown, { builtIn, prefix });
  return { ...course, title: course.title || getText().ui.library.myCourse };
}

export const siteCourse = once(
  async (): Promise<CourseSource | undefined> =>
    site.course && JSON.parse(await (await fetchFile(site.course.file)).text()),
);

/** What a link that names no course opens. */
export const usualCourse = (otherwise: string) => (site.course ? 'course' : otherwise);

export interface Opened extends Setting {
  course: Course;
}

/** `opened` is undefined while it loads, and where there is no such course. */
export function useCourse(name: string): { opened?: Opened; work: Async<unknown> } {
  const text = useCourseText();
  const mine = useMyCourse();
  const item = name === 'mine' ? mine : findCourse(name);
  const isSites = !item && (name === 'course' || name === 'mine');
  const work = useAsync<Partial<CourseSource> & { name: string }>(
    async () => ({
      name,
      ...(item ? { pictures: await picturesOf(item) } : isSites ? await siteCourse() : {}),
    }),
    [name, item?.id, item?.pictureBytes],
  );
  const source = work.value?.name === name ? work.value : undefined;
  const markdown = item?.text ?? source?.markdown;
  const opened = useMemo(() => {
    const course = markdown === undefined ? builtIn(name) : readOwn(markdown, isSites ? 'course' : name);
    return course && { name, course, pictures: source?.pictures ?? {} };
  }, [name, markdown, source, text]);
  return { opened: item && !source && work.loading ? undefined : opened, work };
}
