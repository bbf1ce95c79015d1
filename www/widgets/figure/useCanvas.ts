import { useLayoutEffect, useRef } from 'preact/hooks';
import { contents } from '../../engine/gzip';
import { fetchFile, site } from '../../engine/site';
import init, { type Theme } from '../../generated/charts';
import { type Tone, toneToken } from '../../i18n/tone';
import { once } from '../../state/cache';
import { useAsync } from '../../ui/useAsync';
import type { Size } from '../../ui/useSize';

const loadCharts = once(async () => init({ module_or_path: await contents(await fetchFile(site.charts)) }));

/** How to draw each canvas on the page again. */
const repaints = new Set<() => void>();

function repaintAll() {
  for (const repaint of repaints) repaint();
}

matchMedia('screen and (prefers-color-scheme: dark)').addEventListener('change', repaintAll);

document.fonts.addEventListener('loadingdone', repaintAll);

// The browser prints a canvas as it stands, so it has to be in the light theme before printing starts.
for (const event of ['beforeprint', 'afterprint']) {
  addEventListener(event, () => {
    document.documentElement.toggleAttribute('data-printing', event === 'beforeprint');
    repaintAll();
  });
}

export type Paint = (canvas: HTMLCanvasElement, theme: Theme, colour: (tone: Tone) => number) => void;

/**
 * Paints the canvas that gets the ref, at the screen's pixel ratio and in its theme: after every render, or else
 * when `inputs` change.
 */
export function useCanvas({ width, height, em }: Size, paint: Paint, inputs?: readonly unknown[]) {
  const ref = useRef<HTMLCanvasElement>(null);
  const charts = useAsync(loadCharts, []);

  const repaint = () => {
    const canvas = ref.current;
    if (!canvas || !charts.value || !width || !height) return;
    // Plotters draws at whole pixels, so curves need at least two to the CSS pixel to look smooth.
    const ratio = Math.max(2, devicePixelRatio);
    const [deviceWidth, deviceHeight] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== deviceWidth) canvas.width = deviceWidth;
    if (canvas.height !== deviceHeight) canvas.height = deviceHeight;
    const style = getComputedStyle(canvas);
    const token = (name: string) => {
      const hex = style.getPropertyValue(name).trim().slice(1);
      // The minifier shortens #ffffff to #fff.
      return Number.parseInt(hex.length === 3 ? hex.replace(/./g, '$&$&') : hex, 16) || 0;
    };
    const theme = {
      ratio,
      em,
      font: style.fontFamily,
      paper: token('--panel'),
      ink: token('--ink'),
      muted: token('--muted'),
      line: token('--line'),
      mark: token('--centre'),
      positive: token('--above'),
      negative: token('--below'),
    };
    paint(canvas, theme, (tone) => token(toneToken(tone)));
  };
  useLayoutEffect(repaint, inputs && [...inputs, charts.value]);
  useLayoutEffect(() => {
    repaints.add(repaint);
    return () => void repaints.delete(repaint);
  });
  return { ref, charts, repaint };
}
