// A course's own file: its Markdown, or a zip of that and its pictures.

import { markedEncoding, nameOf, type Source } from '../../engine/blobs';
import { EngineError } from '../../engine/errors';
import { contents } from '../../engine/gzip';
import { unzip } from '../../engine/unzip';
import type { Course, CourseSource } from './course';
import { allNodes, MAX_COURSE_BYTES, plainText, tooLarge } from './read';

export const MAX_PICTURE_BYTES = 20_000_000;

const PICTURE_TYPES: Record<string, string> = {
  png: 'png',
  jpg: 'jpeg',
  jpeg: 'jpeg',
  gif: 'gif',
  webp: 'webp',
  svg: 'svg+xml',
};

export const PICTURE_ENDINGS = Object.keys(PICTURE_TYPES).map((ending) => `.${ending}`);
export const isPicture = (name: string) =>
  PICTURE_ENDINGS.some((ending) => name.toLowerCase().endsWith(ending));

export function toBase64(bytes: Uint8Array): string {
  const PIECE = 1 << 13;
  let binary = '';
  for (let at = 0; at < bytes.length; at += PIECE)
    binary += String.fromCharCode(...bytes.subarray(at, at + PIECE));
  return btoa(binary);
}

export const fromBase64 = (text: string) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** An SVG at a data URL has no access to the site, even if it is opened by itself. */
export const toDataUrl = (name: string, bytes: Uint8Array) =>
  `data:image/${PICTURE_TYPES[name.toLowerCase().split('.').at(-1) ?? '']};base64,${toBase64(bytes)}`;

export const pictureBytes = (pictures: CourseSource['pictures']) =>
  Object.values(pictures).reduce((sum, { length }) => sum + (3 * length) / 4, 0);

/** The path that an image names. */
export function picturePath(href: string): string {
  const path = href.replace(/^\.\//, '').replaceAll('\\', '/');
  return path
    .replace(/(%[0-9a-f]{2})+/gi, (bytes) => new URLSearchParams(`=${bytes}`).get('') ?? '')
    .normalize();
}

export const picturesNamedIn = (course: Course) =>
  [...allNodes(course)].flatMap((node) => (node.type === 'image' ? picturePath(node.href) : []));

async function readMarkdown(file: Source, encoding?: string): Promise<string> {
  // UTF-16 takes twice the bytes.
  const bytes = await contents(file, 2 * MAX_COURSE_BYTES + 4);
  if (bytes.length > 2 * MAX_COURSE_BYTES + 2) throw tooLarge('text', MAX_COURSE_BYTES);
  const text = new TextDecoder(markedEncoding(bytes) ?? encoding).decode(bytes);
  const garbled = text.search(/[\ufffd\0]/);
  if (garbled < 0) return plainText(text);
  const [name, line] = [nameOf(file), text.slice(0, garbled).split('\n').length];
  throw new EngineError(
    { kind: 'encoding', line, file: name },
    `${name || 'the course'} is not UTF-8 text: see line ${line}`,
  );
}

/** Pictures are named from the Markdown's own folder. */
export async function readCourseFiles(given: readonly Blob[], encoding?: string): Promise<CourseSource> {
  const files = await unzip(given);
  const texts =
    files.length === 1 ? files : files.filter((file) => /\.(q?md|markdown|txt)$/i.test(nameOf(file)));
  const named = texts.length > 1 ? texts.filter((file) => /(^|\/)course\.md$/.test(nameOf(file))) : texts;
  const [main, other] = named;
  if (!main || other || isPicture(nameOf(main))) {
    const names = texts.length > 1 ? texts.map(nameOf) : [];
    throw new EngineError(
      { kind: 'notCourse', names },
      `a course is one Markdown file, with its pictures, but this has ${names.length}`,
    );
  }
  const folder = nameOf(main).replace(/[^/]*$/, '');
  const source: CourseSource = { markdown: await readMarkdown(main, encoding), pictures: {} };
  for (const file of files.filter((file) => nameOf(file).startsWith(folder) && isPicture(nameOf(file)))) {
    const room = MAX_PICTURE_BYTES - pictureBytes(source.pictures);
    const bytes = await contents(file, room + 1);
    if (bytes.length > room) throw tooLarge('pictures', MAX_PICTURE_BYTES);
    source.pictures[nameOf(file).slice(folder.length).normalize()] = toDataUrl(nameOf(file), bytes);
  }
  return source;
}

/** Without the pictures that it no longer shows. */
export function trimmed(course: Course, pictures: CourseSource['pictures']): CourseSource {
  const named = new Set(picturesNamedIn(course));
  return {
    markdown: course.text,
    pictures: Object.fromEntries(Object.entries(pictures).filter(([path]) => named.has(path))),
  };
}

export async function writeCourseFile({
  markdown,
  pictures,
}: CourseSource): Promise<{ file: Blob; ending: string }> {
  const text = new Blob([markdown], { type: 'text/markdown;charset=utf-8' });
  const files = Object.entries(pictures).map(([path, url]) => [
    path,
    new Blob([fromBase64(url.slice(url.indexOf(',') + 1))]),
  ]);
  if (files.length === 0) return { file: text, ending: '.md' };
  const { zipOf } = await import('../../engine/zip');
  return { file: await zipOf({ 'course.md': text, ...Object.fromEntries(files) }), ending: '.zip' };
}
