// From what the figures on a screen have asked for to one complete script.

import type { Vectors } from '../../library/vectors/load';
import { type Attachment, type Caveat, Inputs } from './inputs';
import { call, type Literal } from './literal';
import { definitions, namesIn, readPieces } from './pieces';

type Arguments = Readonly<Record<string, Literal>>;

export interface Call {
  /** A function of assets/python. */
  of: string;
  /** Its first argument, if it takes any vectors, and how many of their words the screen searched. */
  vectors?: Vectors;
  searched?: number;
  /** Its other arguments. Those that take work, or the page's help, come from a function. */
  with: Arguments | ((inputs: Inputs) => Promise<Arguments>);
}

export interface Script {
  /** The functions that `calls` uses, and then what it takes to define them. */
  names: string[];
  definitions: string;
  calls: string;
  caveats: Caveat[];
  attachments: Attachment[];
}

const modules = import.meta.webpackContext('../../../assets/python', { regExp: /^\.\/\w+\.py$/ });

export const PIECES = readPieces(modules.keys().map(modules));

const CAVEATS: Partial<Record<string, Caveat>> = {
  show_draw: 'drawn',
  show_training: 'trained',
  show_meeting: 'trained',
  show_two_roads: 'trained',
  show_tsne: 'tsne',
};

/** These read better on lines of their own, where they are also easier to change. */
const VARIABLES = ['text', 'settings', 'inputs', 'outputs'];
const LONG_LIST = 12;

export async function scriptOf(calls: readonly Call[]): Promise<Script> {
  const inputs = new Inputs();
  const lines = new Set<string>();
  for (const { of, vectors, searched, with: given } of calls) {
    // A call that searches nothing can use the vectors of one that does.
    const most = searched ?? calls.find((other) => other.searched)?.searched;
    const first = vectors && { vectors: inputs.vectors(vectors, most) };
    const args = Object.entries(typeof given === 'function' ? await given(inputs) : given).map(
      ([name, value]) => {
        const isApart = VARIABLES.includes(name) || (Array.isArray(value) && value.length > LONG_LIST);
        return [name, isApart ? inputs.variable(name, value) : value];
      },
    );
    lines.add(call(of, { ...first, ...Object.fromEntries(args) }));
    if (CAVEATS[of]) inputs.caveats.add(CAVEATS[of]);
  }
  const written = [inputs.assignments.join('\n'), [...lines].join('\n')].filter(Boolean).join('\n\n');
  const used = namesIn(written);
  const names = used.filter((name) => PIECES.has(name));
  return {
    names,
    definitions: definitions(PIECES, names, used.includes('Path') ? ['from pathlib import Path'] : []),
    calls: written,
    caveats: [...inputs.caveats],
    attachments: inputs.attachments,
  };
}
