/** The built-in course's files, in assets/course/LANGUAGE. */
export const COURSE_FILES = ['basic', 'advanced', 'short', 'homework', 'guide'] as const;
type CourseFile = (typeof COURSE_FILES)[number];

/** Those of them that a folder has. */
export function markdownIn(folder: BundledFolder): Partial<Record<CourseFile, string>> {
  const present = COURSE_FILES.filter((name) => folder.keys().includes(`./${name}.md`));
  return Object.fromEntries(present.map((name) => [name, folder(`./${name}.md`)]));
}
