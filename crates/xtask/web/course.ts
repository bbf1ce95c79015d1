// Puts a course into a built site, as the editor's Publish does. It is given the course's path and the site's folder.
// Without a site, it only reports the course's mistakes.

import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import type { Course } from '../../../www/course/format/course';
import { embedding } from '../../../www/course/format/embed';
import { isPicture, picturesNamedIn, readCourseFiles, trimmed } from '../../../www/course/format/files';
import { readCourse } from '../../../www/course/format/read';
import { mistakes } from '../../../www/i18n/en/lesson/mistakes';

const [path = '', site] = process.argv.slice(2);

const builtIns = new Map<string, Course>();

function builtIn(name: string): Course | undefined {
  const file = `assets/course/en/${name}.md`;
  if (!builtIns.has(name) && /^\w+$/.test(name) && existsSync(file))
    builtIns.set(name, readCourse(readFileSync(file, 'utf8'), { builtIn }));
  return builtIns.get(name);
}

/** A zip has its pictures. Markdown, or a folder with some, has them beside it. */
async function readSource() {
  const isFolder = statSync(path).isDirectory();
  const folder = isFolder ? path : dirname(path);
  const fileAt = (name: string) => new File([readFileSync(join(folder, name))], name);
  const texts = (
    isFolder ? readdirSync(path).filter((name) => /\.q?md$/i.test(name)) : [relative(folder, path)]
  ).map(fileAt);
  const source = await readCourseFiles(texts);
  const isInside = (name: string) =>
    !relative(folder, resolve(folder, name)).startsWith('..') && existsSync(join(folder, name));
  const named = new Set(picturesNamedIn(readCourse(source.markdown, { builtIn })));
  const beside = [...named].filter((name) => !source.pictures[name] && isPicture(name) && isInside(name));
  return beside.length > 0
    ? readCourseFiles([new File([source.markdown], 'course.md'), ...beside.map(fileAt)])
    : source;
}

try {
  const source = await readSource();
  const course = readCourse(source.markdown, { builtIn });
  if (site === undefined) {
    // Before the build: say what is wrong while there is time to stop it.
    for (const { line, kind, about } of course.mistakes)
      console.error(`${path}:${line}: ${mistakes[kind](about)}`);
    for (const name of picturesNamedIn(course).filter(
      (name) => !source.pictures[name] && !/#\/|:/.test(name),
    ))
      console.error(`${path}: ${mistakes.picture(name)}`);
  } else {
    const { page, serviceWorker, file, bytes } = embedding(
      trimmed(course, source.pictures),
      course.title || 'Tiquira',
    );
    const changes = { 'index.html': page, 'tiquira.html': page, 'service-worker.js': serviceWorker };
    writeFileSync(join(site, file.path), bytes);
    for (const [name, change] of Object.entries(changes))
      writeFileSync(join(site, name), change(readFileSync(join(site, name), 'utf8')));
  }
} catch (error) {
  console.error(`${path}: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
