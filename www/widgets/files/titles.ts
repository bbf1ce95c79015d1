import { titleFor } from '../../library/storage/typed';
/** "folder/glove.6B.50d.txt.gz" gives "glove.6B.50d". */
export function titleOf(name: string): string {
  return name
    .replace(/^.*\//, '')
    .replace(/(?<=.)(\.(txt|vec|bin|[ct]sv|jsonl?|npy|safetensors|html?|xml|md|srt|vtt|docx|zip|gz))+$/i, '');
}

/** A title as every system accepts it in a file's name. */
export function fileNameOf(title: string): string {
  return title.replace(/[^\p{L}\p{N}.]+/gu, '-').replace(/^[-.]+|-$/g, '') || 'tiquira';
}

/** Named after its opening words. */
export const pastedFile = (text: string) => new File([text], titleFor(text).replaceAll('/', ' '));
