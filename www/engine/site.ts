// What this copy of the site was built with, and how to read its files.

import { type FetchOptions, obtain, type SiteFile } from './delivery';

export interface PackPart extends SiteFile {
  words: number;
}

export interface Pack {
  name: string;
  kind: 'vectors' | 'corpus' | 'questions';
  title: string;
  language: 'en' | 'pt';
  origin: string;
  credit: string;
  licence: string;
  parts: PackPart[];
  /** Of the whole pack, even where the site carries only some of its parts. */
  words: number;
  dimensions?: number;
  presets?: PackPart;
}

export interface Site {
  release: string;
  singleFile: boolean;
  worker: SiteFile;
  reader: SiteFile;
  engine: SiteFile;
  readerEngine: SiteFile;
  charts: SiteFile;
  textFont: SiteFile;
  /** Every file of the app, those above too. */
  app: SiteFile[];
  packs: Pack[];
  /** A teacher's course, which the site opens on. */
  course?: { title: string; file: SiteFile };
}

export const site: Site = JSON.parse(document.getElementById('site')?.textContent ?? '');

/** The site's address, ending in a slash. */
export const scope = new URL('.', location.href).href;

/** Reads one of the site's own files: from inside the page in the single-file build, otherwise from the host. */
export async function fetchFile(file: SiteFile, options?: FetchOptions): Promise<Blob> {
  const inlined = document.querySelector(`script[data-path="${file.path}"]`)?.textContent;
  if (inlined) return (await fetch(`data:;base64,${inlined}`)).blob();
  return new Blob([await obtain(scope, file, options)]);
}
