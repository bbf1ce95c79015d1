// What this copy of the site was built with, and how to read its files.

import { EngineError } from './errors';

export interface PackPart {
  path: string;
  bytes: number;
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
  worker: string;
  engine: string;
  lightEngine: string;
  charts: string;
  packs: Pack[];
}

export const site: Site = JSON.parse(document.getElementById('site')?.textContent ?? '');

export interface FetchOptions {
  signal?: AbortSignal;
  /** Called with the size of each piece as it arrives. */
  onBytes?: (bytes: number) => void;
}

/** Reads one of the site's own files: from inside the page in the single-file build, otherwise from the host. */
export async function fetchFile(path: string, { signal, onBytes }: FetchOptions = {}): Promise<Blob> {
  const inlined = document.querySelector(`script[data-path="${path}"]`)?.textContent;
  try {
    const response = await fetch(inlined ? `data:;base64,${inlined}` : path, { signal });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    if (!onBytes) return await response.blob();
    const meter = new TransformStream<Uint8Array, Uint8Array>({
      transform(piece, output) {
        onBytes(piece.length);
        output.enqueue(piece);
      },
    });
    return await new Response(response.body.pipeThrough(meter)).blob();
  } catch (cause) {
    signal?.throwIfAborted();
    throw new EngineError({ kind: 'network', path }, `could not load ${path} from this site (${cause})`);
  }
}
