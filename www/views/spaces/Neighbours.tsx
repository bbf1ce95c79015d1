import { useText } from '../../i18n';
import { Status } from '../../ui/Progress';
import { Ranking } from '../../ui/Ranking';
import { useAsync } from '../../ui/useAsync';
import { Source } from './Source';
import { findNeighbours } from './search';
import { MissingWords } from './Unknown';
import type { Vectors } from './vectors';
import { lookUp } from './words';

interface NeighboursProps {
  vectors: Vectors;
  words: readonly string[];
  count?: number;
}

/** The nearest words to each of a few, side by side. */
export function Neighbours({ vectors, words, count = 5 }: NeighboursProps) {
  const { spaces: t } = useText();
  const work = useAsync(async () => {
    const { known, missing } = await lookUp(vectors.space, words);
    const lists = known.map(async (word) => ({ word, ...(await findNeighbours(vectors, word, count)) }));
    return { lists: await Promise.all(lists), missing };
  }, [vectors, words.join('\n'), count]);
  if (!work.value) return <Status of={work} />;
  const { lists, missing } = work.value;
  const isEven = lists.every(({ searched }) => searched === lists[0]?.searched);
  return (
    <div class="stack">
      <div class="neighbour-lists">
        {lists.map(({ word, words, searched }) => (
          <div key={word}>
            <h3>{word}</h3>
            {!isEven && <p class="muted">{t.among(searched, vectors.total)}</p>}
            <Ranking label={t.neighboursOf(word)} items={words} />
          </div>
        ))}
      </div>
      <MissingWords vectors={vectors} words={missing} />
      <Source vectors={vectors} searched={isEven ? lists[0]?.searched : undefined} />
    </div>
  );
}
