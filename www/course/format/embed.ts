// Puts a course into a built site. The editor and `cargo xtask build --course` both do it here.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { SiteFile } from '../../engine/delivery';
import type { Site } from '../../engine/site';
import type { CourseSource } from './course';
import { toBase64 } from './files';

const SITE = /(<script type="application\/json" id="site">)(.*?)<\/script>/s;
const RELEASE = /^const RELEASE=(.*);$/m;
const COURSE_PATH = 'app/course-';
const INLINED = /<script type="application\/octet-stream" data-path="app\/course-[^>]*>[^<]*<\/script>/;

const digestOf = (text: string) => bytesToHex(sha256(new TextEncoder().encode(text)));

/** A site that already has a course gives it up for this one. */
export function embedding(source: CourseSource, title: string) {
  const json = JSON.stringify({ version: 1, ...source });
  const [bytes, digest] = [new TextEncoder().encode(json), digestOf(json)];
  const file: SiteFile = {
    path: `${COURSE_PATH}${digest.slice(0, 12)}.bin`,
    bytes: bytes.length,
    sha256: digest,
  };
  const withFile = (files: SiteFile[]) => [
    ...files.filter(({ path }) => !path.startsWith(COURSE_PATH)),
    file,
  ];
  // Another course is another release, so that stored copies update.
  const releaseOf = (release: string) => `${release.split('-')[0]}-${digest.slice(0, 12)}`;

  function page(html: string): string {
    const name = title.replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`);
    const withSite = html.replace(SITE, (_, tag: string, json: string) => {
      const site: Site = JSON.parse(json);
      const app = site.singleFile ? [] : withFile(site.app);
      const next: Site = { ...site, release: releaseOf(site.release), app, course: { title, file } };
      const inlined = site.singleFile
        ? `<script type="application/octet-stream" data-path="${file.path}">${toBase64(bytes)}</script>`
        : '';
      return `${tag}${JSON.stringify(next).replaceAll('<', '\\u003c')}</script>${inlined}`;
    });
    return withSite.replace(/<title>.*?<\/title>/s, () => `<title>${name}</title>`);
  }

  return {
    file,
    bytes,
    /** For index.html and tiquira.html. */
    page: (html: string) => page(html.replace(INLINED, '')),
    serviceWorker: (script: string) =>
      script.replace(RELEASE, (_, json: string) => {
        const release: { id: string; first: SiteFile[] } = JSON.parse(json);
        return `const RELEASE=${JSON.stringify({ ...release, id: releaseOf(release.id), first: withFile(release.first) })};`;
      }),
  };
}
