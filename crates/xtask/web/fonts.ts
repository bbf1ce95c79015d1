// Cuts the site's fonts down to the characters that it uses, and writes them to the folder that it is given.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont, { type Options } from 'subset-font';

const range = (first: number, last: number) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

const ASCII = range(0x20, 0x7e);
const PORTUGUESE = `${ASCII}\u00a0ªº«»°²·×ÀÁÂÃÇÉÊÍÓÔÕÚÜàáâãçéêíóôõúü–—‘’“”…−`;
const WESTERN = `${PORTUGUESE}${range(0xa1, 0xff)}Œœ•€′`;
const SYMBOLS = 'Δαβδεηθλμπρστφω←↑→↓∂∏∑√∞≈≠≤≥⋯‖′␣';
/** Browsers set a lone variable in these italics. The one for h is older than the others. */
const ITALICS = `${range(0x1d434, 0x1d467)}ℎ𝛥𝛼𝛽𝛿𝜀𝜂𝜃𝜆𝜇𝜋𝜌𝜎𝜏𝜑𝜔𝜕`;

const WEIGHTS = { wght: { min: 400, max: 700 } };

const FONTS: Record<string, [file: string, characters: string, axes?: Options['variationAxes']]> = {
  text: ['@fontsource-variable/noto-sans/files/noto-sans-latin-wght-normal', WESTERN, WEIGHTS],
  heading: ['@fontsource-variable/noto-serif/files/noto-serif-latin-wght-normal', PORTUGUESE, { wght: 700 }],
  code: ['@fontsource/noto-sans-mono/files/noto-sans-mono-latin-400-normal', PORTUGUESE],
  symbols: ['@fontsource/noto-sans-math/files/noto-sans-math-latin-400-normal', SYMBOLS],
  indices: ['@fontsource-variable/noto-serif/files/noto-serif-math-wght-normal', range(0x2080, 0x2089)],
  math: [
    '@fontsource/noto-sans-math/files/noto-sans-math-latin-400-normal',
    `()[]{}|+=<>/·×−${SYMBOLS}${ITALICS}`,
  ],
};

/** The copyright and the licence travel inside each file. */
const NOTICES = [0, 13, 14];

const [folder = '.'] = process.argv.slice(2);
for (const [name, [file, characters, variationAxes]] of Object.entries(FONTS)) {
  const subset = await subsetFont(readFileSync(`node_modules/${file}.woff2`), characters, {
    targetFormat: 'woff2',
    preserveNameIds: NOTICES,
    keepFeatures: ['kern', 'tnum', 'ssty'],
    noHinting: true,
    variationAxes,
  });
  writeFileSync(join(folder, `${name}.woff2`), subset);
}
