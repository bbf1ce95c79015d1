// A course inside a link: its Markdown, gzipped, in the URL's base64.

import { EngineError } from '../../engine/errors';
import { contents } from '../../engine/gzip';
import { linkTo } from '../../state/location';
import { fromBase64, toBase64 } from '../format/files';
import { MAX_COURSE_BYTES, plainText } from '../format/read';

/** Mail programs and learning platforms cut longer ones. */
export const MAX_LINK_LENGTH = 8000;

export async function courseLink(markdown: string): Promise<string> {
  const packed = await new Response(
    new Response(markdown).body?.pipeThrough(new CompressionStream('gzip')),
  ).arrayBuffer();
  const text = toBase64(new Uint8Array(packed)).replace(/=/g, '').replaceAll('+', '-').replaceAll('/', '_');
  return linkTo('open', { v1: text });
}

export async function markdownInLink(text = ''): Promise<string> {
  const unpack = async () => {
    const packed = fromBase64(text.replaceAll('-', '+').replaceAll('_', '/'));
    // Anything but gzip would be taken as it is.
    if (packed[0] !== 0x1f || packed[1] !== 0x8b || packed.length < 3) throw new Error('it is not gzip');
    return contents(new Blob([packed]), MAX_COURSE_BYTES + 1);
  };
  const bytes = await unpack().catch((cause: unknown) => {
    throw new EngineError({ kind: 'damagedLink' }, `the link is damaged (${cause})`);
  });
  return plainText(new TextDecoder().decode(bytes));
}
