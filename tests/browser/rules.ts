// What lets a screen be read from the back row and on a phone: large type, a large figure, few controls.

import type { Page } from '@playwright/test';

const FIGURE = '.slide-figure, .simulator-body, .home-map';
const CAPTION = '.caption, .exhibit-caption';
const PROSE = `.slide > .written, ${CAPTION}`;

/** Runs inside the page. */
function measure({ FIGURE, CAPTION, PROSE }: Record<string, string>) {
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('.visually-hidden, [inert]');
  const all = (selector: string, within: ParentNode = document) =>
    [...within.querySelectorAll(selector)].filter(isShown);

  const texts: { text: string; size: number; isProse: boolean }[] = [];
  const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    const text = node.textContent.trim();
    // Indices are smaller than their line by nature.
    const isIndex = parent.closest('sub, sup, :is(msub, msup, msubsup, munder) > :not(:first-child)');
    if (!text || isIndex || parent.closest('option, title') || !isShown(parent)) continue;
    const scale = parent instanceof SVGGraphicsElement ? parent.getScreenCTM() : { a: 1, b: 0 };
    const size = Number.parseFloat(getComputedStyle(parent).fontSize) * Math.hypot(scale.a, scale.b);
    if (size > 0)
      texts.push({
        text,
        size: Math.round(size * 10) / 10,
        isProse: !!parent.closest(PROSE) && !parent.closest('.button'),
      });
  }
  for (const canvas of all('canvas')) {
    const size = (canvas.smallestType ?? Infinity) * (canvas.clientWidth / canvas.width);
    texts.push({ text: 'a chart', size: Math.round(size * 10) / 10, isProse: false });
  }

  // A set of alternatives is one control. The figure's own words and numbers, which answer a tap, are none.
  const CONTROL = 'button, select, textarea, summary, input, a.button';
  const OF_THE_FIGURE = '.explain, svg *, table *, .ranking *, .chain-sentence *';
  const controls = new Set(
    all(CONTROL, document.querySelector('.slide') ?? document.querySelector('main'))
      .filter((control) => !control.matches(OF_THE_FIGURE) && !control.closest('.step-bar'))
      .map((control) => control.closest('fieldset, nav') ?? control.closest('[role=radiogroup]') ?? control),
  );

  const [figure] = all(FIGURE);
  const box = figure?.getBoundingClientRect();
  const areaOf = (element: Element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return Math.max(0, Math.min(right, innerWidth) - left) * Math.max(0, Math.min(bottom, innerHeight) - top);
  };
  const captions = figure ? all(CAPTION, figure) : [];
  const above = captions.filter((caption) => caption.getBoundingClientRect().top <= box.top + 1);
  return {
    texts,
    controls: [...controls].map(
      (control) => control.ariaLabel ?? (control.closest('label') ?? control).textContent.slice(0, 24),
    ),
    figure: figure && {
      share: captions.reduce((left, one) => left - areaOf(one), areaOf(figure)) / innerWidth / innerHeight,
      start:
        (Math.max(box.top, ...above.map((one) => one.getBoundingClientRect().bottom)) + scrollY) /
        innerHeight,
    },
  };
}

/** Makes every canvas remember the texts drawn on it, and their smallest type. Call it before the page loads. */
export const watchCanvasType = (page: Page) =>
  page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...args) {
      const size = Number(/([\d.]+)px/.exec(this.font)[1]);
      this.canvas.smallestType = Math.min(size, this.canvas.smallestType ?? size);
      this.canvas.texts ??= [];
      this.canvas.texts.push(args[0]);
      fillText.apply(this, args);
    };
  });

/** Describes how the screen breaks the rules. A page that isn't a slide may have smaller type. */
export async function ruleFaults(
  page: Page,
  kind: 'slide' | 'simulator',
  mostControls = kind === 'slide' ? 3 : 6,
) {
  const { texts, controls, figure } = await page.evaluate(measure, { FIGURE, CAPTION, PROSE });
  const isProjector = page.viewportSize().width >= 900;
  const least = (isProse: boolean) => (kind === 'simulator' || !isProjector ? 14 : isProse ? 24 : 20);
  const small = texts.filter(({ size, isProse }) => size < least(isProse));
  return [
    ...[...new Map(small.map(({ size, text }) => [size, text]))].map(([size, text]) => `${size}px: ${text}`),
    ...(controls.length > mostControls ? [`${controls.length} controls: ${controls.join(' | ')}`] : []),
    ...(figure && isProjector && figure.share < 0.6 ? [`the figure has ${figure.share.toFixed(2)}`] : []),
    ...(figure && !isProjector && figure.start > 1 / 3
      ? [`the figure starts at ${figure.start.toFixed(2)}`]
      : []),
  ];
}
