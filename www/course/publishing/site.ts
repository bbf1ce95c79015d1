// This site's own files, with a course put into them.

import { totalOf } from '../../engine/downloads';
import { EngineError } from '../../engine/errors';
import { fetchFile, scope, site } from '../../engine/site';
import type { LoadOptions } from '../../state/cache';
import { loadNotebooks } from '../../widgets/python/notebooks';
import type { CourseSource } from '../format/course';
import { embedding } from '../format/embed';

/** One of the three files that are not named by their content. It must be of the release that is running. */
async function fetchText(path: string, end: string, signal?: AbortSignal): Promise<string> {
  for (const cache of ['default', 'reload'] as const) {
    const text = await fetch(scope + path, { signal, cache })
      .then((response) => response.text())
      .catch((cause: unknown) => {
        signal?.throwIfAborted();
        throw new EngineError({ kind: 'network', path }, `could not load ${path} from this site (${cause})`);
      });
    if (text.includes(site.release) && text.includes(end)) return text;
  }
  throw new EngineError(
    { kind: 'wrongFile', path },
    `the host sent something other than this release's ${path}`,
  );
}

/** A page on a disk can't read its own file, but boot.ts has kept what the page started from. */
function thisFile(): string {
  const shell = document.querySelector<HTMLTemplateElement>('template#shell')?.innerHTML;
  const scripts = [...document.querySelectorAll('body > script')].map(({ outerHTML }) => outerHTML);
  return `<!doctype html>\n<html lang="en">${document.head.outerHTML}<body>${shell}${scripts.join('\n')}</body></html>`;
}

export async function singleFile(
  source: CourseSource,
  title: string,
  { signal }: LoadOptions,
): Promise<Blob> {
  const page = site.singleFile ? thisFile() : await fetchText('tiquira.html', '</html>', signal);
  return new Blob([embedding(source, title).page(page)], { type: 'text/html' });
}

const everyFile = () => [
  ...site.app.filter(({ path }) => path !== site.course?.file.path),
  ...site.packs.flatMap(({ parts, presets }) => (presets ? [...parts, presets] : parts)),
];

/** The single file has only itself to give, which any host can serve as its page. */
export async function wholeSite(source: CourseSource, title: string, options: LoadOptions): Promise<Blob> {
  const { signal, onProgress } = options;
  const [{ zipOf }, single] = await Promise.all([
    import('../../engine/zip'),
    singleFile(source, title, options),
  ]);
  if (site.singleFile) return zipOf({ 'index.html': single });
  const course = embedding(source, title);
  const files: Record<string, Blob> = {
    'index.html': new Blob([course.page(await fetchText('index.html', '</html>', signal))]),
    'service-worker.js': new Blob([
      course.serviceWorker(await fetchText('service-worker.js', 'addEventListener', signal)),
    ]),
    'tiquira.html': single,
    [course.file.path]: new Blob([course.bytes]),
  };
  for (const [name, text] of Object.entries(await loadNotebooks()))
    files[`notebooks/${name}`] = new Blob([text]);
  let done = 0;
  for (const file of everyFile()) {
    files[file.path] = await fetchFile(file, { signal });
    done += file.bytes;
    onProgress?.(done / totalOf(everyFile(), 'bytes'));
  }
  return zipOf(files);
}
