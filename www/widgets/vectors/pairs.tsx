import { useText } from '../../i18n';
import type { Vectors } from '../../library/vectors/load';
import { MissingWords } from './Unknown';
import { joinWords, lookUpRows, type Pair, splitPairs } from './words';

export const MAX_PAIRS = 100;

export interface ReadPairs {
  pairs: Pair[];
  missing: string[];
  /** What was typed that is not a pair of two different words. */
  odd: string[];
  /** How many pairs were past the limit. */
  cut: number;
}

export async function readPairs({ space }: Vectors, text: string): Promise<ReadPairs> {
  const typed = splitPairs(text);
  const { known, missing } = await lookUpRows(space, typed.pairs);
  const distinct = [...new Map(known.map((pair) => [joinWords(pair), pair])).values()];
  const pairs = distinct.filter(([first, second]) => first !== second);
  const twins = distinct.filter((pair) => !pairs.includes(pair)).map((pair) => joinWords(pair));
  const cut = Math.max(0, pairs.length - MAX_PAIRS);
  return { pairs: pairs.slice(0, MAX_PAIRS), missing, odd: [...typed.odd, ...twins], cut };
}

export function PairProblems({ vectors, read }: { vectors: Vectors; read: ReadPairs }) {
  const { spaces: t } = useText();
  return (
    <>
      {read.odd.length > 0 && <p class="list-problem">{t.notPairs(read.odd.slice(0, 3))}</p>}
      {read.cut > 0 && <p class="list-problem">{t.tooMany(MAX_PAIRS, read.cut)}</p>}
      <MissingWords vectors={vectors} words={read.missing} />
    </>
  );
}
