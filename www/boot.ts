// Runs before the app, in any browser: it is compiled to ES5, and calls nothing newer.

/** The smallest module with a SIMD instruction. */
const SIMD = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98,
  11,
];

/** Between them, these arrived in the oldest browsers that the bundle is built for. */
function isRecentEnough(): boolean {
  try {
    return (
      WebAssembly.validate(new Uint8Array(SIMD)) &&
      'DecompressionStream' in window &&
      'toSorted' in Array.prototype &&
      CSS.supports('grid-template-columns', 'subgrid')
    );
  } catch {
    return false;
  }
}

function remove(element: Element | null) {
  element?.parentNode?.removeChild(element);
}

// The single file publishes a course by writing itself out again, as it was before the app changed it.
if (document.querySelector('script[data-path]')) {
  const shell = document.createElement('template');
  const parts = document.querySelectorAll('body > div');
  shell.id = 'shell';
  for (let at = 0; at < parts.length; at++) shell.innerHTML += parts.item(at).outerHTML;
  document.body.appendChild(shell);
}

const asked = /[?&]lang=(pt|en)\b/.exec(location.hash)?.[1] ?? navigator.language;
const unread = document.querySelectorAll(`.startup > [lang^=${/^pt/.test(asked) ? 'en' : 'pt'}]`);
for (let at = 0; at < unread.length; at++) remove(unread.item(at));

if (!isRecentEnough()) {
  remove(document.getElementById('app'));
  remove(document.getElementById('not-loaded'));
  document.getElementById('too-old')?.removeAttribute('hidden');
} else if (location.protocol === 'file:' && !document.querySelector('script[data-path]')) {
  // A page opened from a disk may read no other file.
  location.replace(`tiquira.html${location.search}${location.hash}`);
} else {
  remove(document.getElementById('too-old'));
}
