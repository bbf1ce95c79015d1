const remembered = { plain: new Map<string, number>(), bold: new Map<string, number>() };
const MAX_REMEMBERED = 20_000;
let ruler: CanvasRenderingContext2D | null | undefined;

const LONGEST_WAIT_MS = 3000;

/** Labels are placed by their widths, so the first screen waits a moment for the font. */
export function textFontLoaded(): Promise<unknown> {
  const loaded = document.fonts.load('1em "Tiquira Text"').then(() => {
    for (const widths of Object.values(remembered)) widths.clear();
  }, Boolean);
  return Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
}

/** The width of a text in the page's font, in ems. */
export function textWidth(text: string, bold = false): number {
  const widths = bold ? remembered.bold : remembered.plain;
  let width = widths.get(text);
  if (width === undefined) {
    ruler ??= document.createElement('canvas').getContext('2d');
    if (!ruler) return text.length * 0.6;
    ruler.font = `${bold ? 600 : 400} 16px ${getComputedStyle(document.body).fontFamily}`;
    width = ruler.measureText(text).width / 16;
    if (widths.size > MAX_REMEMBERED) widths.clear();
    widths.set(text, width);
  }
  return width;
}

/** Cuts a text to at most so many ems, with an ellipsis. */
export function shorten(text: string, ems: number, bold = false): string {
  if (textWidth(text, bold) <= ems) return text;
  const letters = [...text].slice(0, 80);
  while (letters.length > 1 && textWidth(`${letters.join('')}…`, bold) > ems) letters.pop();
  return `${letters.join('')}…`;
}
