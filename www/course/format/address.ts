// Where a course's links and figures point.

import { FIGURES, type FigureName, isFigureName, settingsAt } from '../figures/registry';
import type { Course, Figure, MistakeKind } from './course';

interface Address {
  path: string[];
  query: Record<string, string>;
}

/** A link into the site, whole or from its `#`. The reader's page decides the language and the frame. */
export function readAddress(href: string): Address | undefined {
  const [, path, search] = /#\/([^?]*)\??(.*)$/.exec(href) ?? [];
  if (path === undefined) return undefined;
  const { lang: _, embed: __, ...query } = Object.fromEntries(new URLSearchParams(search));
  return { path: path.split('/').filter(Boolean), query };
}

export const isOutsideLink = (href: string) => /^(https?:\/\/|mailto:)/i.test(href);

/** Whether an image names something other than a file of the course. */
export const isForeign = (href: string) => /^(\w+:|\/\/)/.test(href);

/** A slide by its number or its id. */
export const findSlide = ({ slides }: Course, name: string) =>
  (/^[1-9]\d*$/.test(name) ? slides[Number(name) - 1] : undefined) ?? slides.find(({ id }) => id === name);

type Staging = Pick<Figure, 'name' | 'presets' | 'steps'>;

/** A link to one step shows that step. With `steps=3-5`, or with no step at all, the slide goes through several. */
function stage(name: FigureName, { steps: range, ...presets }: Address['query']): Staging | MistakeKind {
  const count = FIGURES[name].steps;
  if (range !== undefined) {
    const [first = 0, last = first] = range.split(/[-–]/).map(Number);
    const fits = [first, last].every(Number.isInteger) && first >= 1 && first <= last && last <= count;
    return fits ? { name, presets, steps: [first, last] } : 'steps';
  }
  const { step = '', from, to } = presets;
  if (name === 'gato' && (from || to)) return { name, presets, steps: [1, count] };
  if (name === 'gato' && /^\D/.test(step))
    return { name, presets: { ...presets, from: step, to: step }, steps: [1, count] };
  const steps = Array.from({ length: count }, (_, at) => at + 1);
  const named = steps.find((at) =>
    Object.entries(settingsAt(name, at)).every(([key, value]) => presets[key] === value),
  );
  if (step && !named) return 'steps';
  return { name, presets, steps: named ? [named, named] : [1, count] };
}

export function readFigure(
  { path, query }: Address,
  builtIn: (name: string) => Course | undefined,
): Staging | MistakeKind {
  const [route = '', second = '', third = '1'] = path;
  if (route === 'slides') {
    const deck = builtIn(second);
    const figure = deck && findSlide(deck, third)?.figure;
    return figure ? { ...figure, presets: { ...figure.presets, ...query } } : 'figure';
  }
  const name = route === 'figure' ? second : route;
  return isFigureName(name) ? stage(name, query) : 'figure';
}
