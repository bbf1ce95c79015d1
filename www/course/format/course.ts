// A course, as it is read from its Markdown. This folder also runs in the build, so it touches no browser.

import type { MarkedToken } from 'marked';
import type { FigureName } from '../figures/registry';

export interface Figure extends OnVectors {
  type: 'figure';
  raw: string;
  name: FigureName;
  /** For the handout. */
  caption: string;
  presets: Record<string, string>;
  /** The steps that the slide goes through, both included. */
  steps: readonly [first: number, last: number];
}

export interface Attributes {
  id?: string;
  classes: string[];
  values: Record<string, string>;
}

type Piece =
  | MarkedToken
  | Figure
  | { type: 'div'; raw: string; name: string; isClosed: boolean; tokens: Node[] }
  | { type: 'span'; raw: string; attributes: Attributes; tokens: Node[] }
  | { type: 'fact'; raw: string; name: string; args: string[] }
  | { type: 'tex'; raw: string; tex: string; isDisplay: boolean };

interface OnVectors {
  /** The pretrained vectors that its course chose. */
  vectors?: string;
}

export type Node = Piece & OnVectors;

interface Written extends OnVectors {
  id: string;
  title: Node[];
  body: Node[];
  /** Its own Markdown, even where a `use` line stands for it. */
  source: string;
  language?: string;
}

export interface Slide extends Written {
  kind: 'slide';
  minutes: number;
  /** Slides of one thread share their settings, so that a vote on one is judged on the next. */
  thread?: string;
  /** The one that the clicker steps through. */
  figure?: Figure;
  notes: Node[];
  reading: Node[];
}

export interface Question extends Written {
  kind: 'question';
  /** Names its saved answers, as an option's id does. */
  key: string;
  concept?: string;
  /** The id of the slide that teaches it. */
  slide?: string;
  options: { id: string; isRight: boolean; answer: Node[]; feedback: Node[] }[];
}

export interface Task extends Written {
  kind: 'task';
  key: string;
  track: Node[];
  /** An address, or the name of one that is worked out. */
  opens?: string;
  checks: { id: string; label: Node[] }[];
  written: Node[];
}

export type Entry = Slide | Question | Task;

/** A heading and what follows it, as far as the next. */
export interface Section {
  /** Places in the course's text. */
  start: number;
  end: number;
  line: number;
  isStage: boolean;
  isHidden: boolean;
  /** The built-in entry that it stands for. */
  use?: string;
  title: Node[];
  /** All that is written in it. */
  nodes: Node[];
  entry?: Entry;
}

export type MistakeKind =
  | 'figure'
  | 'steps'
  | 'fact'
  | 'factArguments'
  | 'factFailed'
  | 'slide'
  | 'noRightOption'
  | 'repeatedId'
  | 'attribute'
  | 'minutes'
  | 'div'
  | 'unclosed'
  | 'link'
  | 'picture'
  | 'foreignPicture'
  | 'ownItem'
  | 'tex'
  | 'check'
  | 'vectors';

export interface Mistake {
  line: number;
  kind: MistakeKind;
  /** What was written. */
  about: string;
}

export interface Course extends OnVectors {
  title: string;
  language?: string;
  /** With plain line ends, which is what `sections` and `mistakes` count in. */
  text: string;
  /** What comes before the first heading. */
  opening: Node[];
  /** With the hidden ones, which the lists below leave out. */
  sections: Section[];
  stages: { name: Node[]; slides: Slide[] }[];
  slides: Slide[];
  questions: Question[];
  tasks: Task[];
  mistakes: Mistake[];
}

export interface CourseSource {
  markdown: string;
  /** Each by its path, as a data URL. */
  pictures: Record<string, string>;
}

export const minutesOf = (slides: readonly Slide[]) => slides.reduce((sum, { minutes }) => sum + minutes, 0);
