import type { ComponentType } from 'preact';
import type { Language } from '../i18n';
import type { LinkValue } from '../state/location';
import type { Localised } from './wording';

/** Prose with the marks of `Marked`. A text that quotes numbers is a function of the slide's facts. */
export type Text<Facts> = string | ((facts: Facts) => string);

export const fill = <Facts>(text: Text<Facts>, facts: Facts) =>
  typeof text === 'string' ? text : text(facts);

interface Script<T> {
  /** The one line under the title. */
  line: T;
  /** For the reading page and the handout. */
  text: T;
  /** For the presenter window. */
  notes: T;
}

interface Staging {
  /** How long it takes to teach. The guide adds these up. */
  minutes: number;
  figure: ComponentType;
  /** The figure's settings on this slide. */
  presets?: Readonly<Record<string, LinkValue>>;
  /** The figure's steps that this slide goes through, both included. */
  steps?: readonly [first: number, last: number];
  /** Slides of one thread share their settings, so that a vote on one is judged on the next. */
  thread?: string;
}

type Entry<Facts> = Staging & { facts?(): Promise<Facts> } & Localised<
    { title: string } & Script<Text<Facts>>
  >;

export interface Slide extends Staging {
  title(language: Language): string;
  /** The script as far as it can be written before its facts are known. */
  draft(language: Language): Script<string>;
  script(): Promise<(language: Language) => Script<string>>;
}

export function slide<Facts = never>(entry: Entry<Facts>): Slide {
  const write = (language: Language, facts?: Facts) => {
    const { line, text, notes } = entry[language];
    const known = (part: Text<Facts>) => (facts ? fill(part, facts) : typeof part === 'string' ? part : '');
    return { line: known(line), text: known(text), notes: known(notes) };
  };
  return {
    ...entry,
    title: (language) => entry[language].title,
    draft: write,
    async script() {
      const facts = await entry.facts?.();
      return (language) => write(language, facts);
    },
  };
}

export interface Stage {
  name: Localised<string>;
  slides: readonly Slide[];
}

export interface Deck {
  title: Localised<string>;
  stages: readonly Stage[];
}

export const slidesOf = (deck: Deck) => deck.stages.flatMap((stage) => stage.slides);

export const minutesOf = (slides: readonly Slide[]) => slides.reduce((sum, { minutes }) => sum + minutes, 0);
