// These functions run inside the page, so each must stand alone.

/** Describes whatever spills out of the screen or is cut off. Only `.scroll` regions and fields may scroll. */
export function findOverflow(vertical: boolean): string[] {
  const found: string[] = [];
  for (const element of document.querySelectorAll('html, body *')) {
    if (element.closest('.visually-hidden, svg, input, textarea, select') || element.matches('.scroll'))
      continue;
    const isPage = element === document.documentElement;
    if (!isPage && (element.clientWidth <= 1 || element.closest('[inert]'))) continue;
    const style = getComputedStyle(element);
    if (!isPage && style.overflow === 'visible' && !element.matches('.panel')) continue;
    const name = [element.localName, ...element.classList].join('.');
    const wide = element.scrollWidth - element.clientWidth;
    const tall = element.scrollHeight - element.clientHeight;
    const mayBeWide = style.textOverflow === 'ellipsis' || (!vertical && element.matches('.formula'));
    if (wide > 1 && !mayBeWide) found.push(`${name} is ${wide}px too wide`);
    if (vertical && tall > 1) found.push(`${name} is ${tall}px too tall`);
  }
  return found;
}

/** Describes the labels of word maps that overlap or are clipped. */
export function findLabelFaults(): string[] {
  return [...document.querySelectorAll('.word-map .figure-area > svg')].flatMap((svg) => {
    const frame = svg.getBoundingClientRect();
    const labels = [...svg.querySelectorAll('text')].map((text) => ({
      word: text.textContent,
      box: text.getBoundingClientRect(),
    }));
    const shared = (a: DOMRect, b: DOMRect) => ({
      width: Math.min(a.right, b.right) - Math.max(a.left, b.left),
      height: Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    });
    return labels.flatMap(({ word, box }, index) => {
      const inside = shared(box, frame);
      const clipped =
        inside.width < box.width - 1 || inside.height < box.height - 1 ? [`${word} is clipped`] : [];
      const covered = labels
        .slice(0, index)
        .filter((other) => Object.values(shared(box, other.box)).every((length) => length > 1));
      return [...clipped, ...covered.map((other) => `${word} overlaps ${other.word}`)];
    });
  });
}
