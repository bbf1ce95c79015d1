// The calls that several figures of the counting chain make.

import type { ChainInput } from '../../generated/engine';
import { InPython } from '../python/InPython';
import type { ComparedPair } from './chain';

export const chainOf = ({ text, window }: ChainInput) => ({ text, window });

export const knownPairs = (rows: readonly ComparedPair[]) =>
  rows.flatMap(({ pair, comparison }) => (comparison ? [pair] : []));

export function CosinesInPython({ input, rows }: { input: ChainInput; rows: readonly ComparedPair[] }) {
  return <InPython of="show_cosines" with={{ ...chainOf(input), k: input.k, pairs: knownPairs(rows) }} />;
}
