// Turns a stylesheet that a screen imports into a part of the screen's script, which costs no request of its own.

import { dirname, relative, resolve, sep } from 'node:path';

export default function stylesLoader(css) {
  const www = resolve(this.rootContext, 'www');
  const folder = relative(www, dirname(this.resourcePath)).split(sep).slice(0, 2).join('/');
  const [adopter, ...args] = [resolve(www, 'ui/addStyles.ts'), css, folder].map((text) =>
    JSON.stringify(text),
  );
  return `import { addStyles } from ${adopter}; addStyles(${args});`;
}
