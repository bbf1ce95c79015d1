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

/** Describes the words and numbers that are broken across lines, or cut by the edge of what holds them. */
export function findBrokenText(): string[] {
  // A region with more than this out of sight plainly scrolls. With less, it looks whole and misleads.
  const PLAINLY_SCROLLS = 60;
  const edges = new Map<Element, [left: number, right: number]>();
  const edgesOf = (element: Element | null): [number, number] => {
    if (!element) return [0, document.documentElement.clientWidth];
    if (!edges.has(element)) {
      const { overflowX } = getComputedStyle(element);
      const { left, right } = element.getBoundingClientRect();
      const outer = edgesOf(element.parentElement);
      const scrolls = overflowX === 'auto' && element.scrollWidth - element.clientWidth > PLAINLY_SCROLLS;
      if (scrolls) edges.set(element, [-Infinity, Infinity]);
      else if (overflowX === 'visible') edges.set(element, outer);
      else edges.set(element, [Math.max(left, outer[0]), Math.min(right, outer[1])]);
    }
    return edges.get(element);
  };

  const found = new Set<string>();
  const range = document.createRange();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const parent = text.parentElement;
    if (
      parent.closest('svg, textarea, select, [inert]') ||
      !parent.checkVisibility({ visibilityProperty: true })
    )
      continue;
    const [left, right] = edgesOf(parent);
    // What is only for screen readers is a pixel wide.
    if (right - left <= 1) continue;
    for (const { 0: word, index } of text.textContent.matchAll(/[−+]?[\p{L}\p{N}]+([.,]\p{N}+)*%?/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const boxes = [...range.getClientRects()].filter(({ width }) => width > 0);
      if (boxes.some(({ top }) => top > boxes[0].top + boxes[0].height / 2)) found.add(`${word} is broken`);
      if (boxes.some((box) => box.left < left - 1 || box.right > right + 1)) found.add(`${word} is clipped`);
    }
  }
  return [...found];
}
