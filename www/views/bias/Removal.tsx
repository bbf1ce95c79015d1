import type { Neighbour } from '../../generated/engine';
import { useLaterText } from '../../i18n';
import { signed } from '../../i18n/format';
import { text, useSettings } from '../../state/settings';
import { Select } from '../../ui/choices';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { InPython } from '../../widgets/python/InPython';
import { Ranking } from '../../widgets/vectors/Ranking';
import { Source } from '../../widgets/vectors/Source';
import type { Study } from './study';

const NEIGHBOURS = 10;

const settings = { word: text('') };

/** A word's neighbours before and after the direction is taken out of every vector. */
export function Removal({ study }: { study: Study }) {
  const t = useLaterText().bias;
  const [{ word }, update] = useSettings(settings);
  const work = useAsync(async () => {
    const { vectors, direction, words } = study;
    return { vectors, ...(await vectors.space.handle.removal(direction.pairs.flat(), words, NEIGHBOURS)) };
  }, [study.vectors, JSON.stringify([study.direction.pairs, study.words])]);
  if (!work.value) return <Status of={work} />;
  const { vectors, words, kept, correlation } = work.value;
  const chosen = words.find((other) => other.word === word) ?? words[0];
  if (!chosen) return <p>{t.needsWords}</p>;

  const column = (title: string, lean: number, own: Neighbour[], others: Neighbour[], note: string) => (
    <div>
      <h3>
        {title} <span class="muted">{t.removal.leans(signed(lean))}</span>
      </h3>
      <Ranking
        label={title}
        items={own.map((found) =>
          others.some((other) => other.word === found.word)
            ? { ...found, tone: 'edge' }
            : { ...found, tone: 'accent', note },
        )}
      />
    </div>
  );
  return (
    <>
      <div class="row spread">
        <Select
          label={t.removal.neighboursOf}
          options={words.map(({ word }) => ({ value: word, label: word }))}
          value={chosen.word}
          onChange={(word) => update({ word })}
        />
        <Status of={work} />
      </div>
      <div class="columns bias-removal">
        {column(t.removal.before, chosen.lean, chosen.before, chosen.after, t.removal.leaves)}
        {column(t.removal.after, chosen.leanAfter, chosen.after, chosen.before, t.removal.arrives)}
      </div>
      <p>
        <b>{t.removal.changes}</b> {t.removal.zero}
      </p>
      <p>
        <b>{t.removal.stays}</b>{' '}
        {t.removal.own(chosen.word, chosen.kept, chosen.before.length, chosen.company)}{' '}
        {correlation !== undefined && t.removal.overall(words.length, kept, correlation)}
      </p>

      <InPython
        of="show_removal"
        vectors={vectors}
        searched={vectors.space.shape.words}
        with={{ pairs: study.direction.pairs, words: study.words }}
      />
      <Source vectors={vectors} searched={vectors.space.shape.words} />
    </>
  );
}
