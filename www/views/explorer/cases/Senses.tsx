import { useText } from '../../../i18n';
import type { Vectors } from '../../../library/vectors/load';
import { useHost } from '../../../state/host';
import { text, useSettings } from '../../../state/settings';
import { Segmented } from '../../../ui/choices';
import { Tucked } from '../../../ui/drawer';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { InPython } from '../../../widgets/python/InPython';
import { commonest, type Examples } from '../../../widgets/vectors/examples';
import { Ranking } from '../../../widgets/vectors/Ranking';
import { Source } from '../../../widgets/vectors/Source';
import { findNeighbours } from '../../../widgets/vectors/search';
import { UnknownWord } from '../../../widgets/vectors/Unknown';
import { WordField } from '../../../widgets/vectors/WordField';
import { lookUpRows, spell, splitLines } from '../../../widgets/vectors/words';

/** A word, and one word for each of two of its senses. */
const AMBIGUOUS: Examples = {
  en: 'bank money river\napple computer banana\npython snake software',
  pt: 'manga gola abacaxi\nbanco dinheiro cadeira\nvela luz barco',
};

const NEIGHBOURS = 10;

const settings = { sense: text('') };

async function measure(vectors: Vectors, typed: string) {
  const { space, language } = vectors;
  const { known: examples } = await lookUpRows(space, splitLines(AMBIGUOUS[language]));
  const choices = examples.map(([word = '']) => word);
  const [word] = typed ? await spell(space, [typed]) : choices.length ? choices : await commonest(vectors, 1);
  if (word === undefined) return { choices };
  const probes = examples.find(([first]) => first === word)?.slice(1) ?? [];
  const senses = await Promise.all(
    probes.map(async (probe) => ({ word: probe, cosine: await space.cosine(word, probe) })),
  );
  const neighbours = await findNeighbours(vectors, word, NEIGHBOURS);
  return { choices, found: { word, neighbours, senses: senses.sort((a, b) => b.cosine - a.cosine) } };
}

/** One vector has to serve every sense of its word. */
export function Senses({ vectors }: { vectors: Vectors }) {
  const { explorer: t, spaces } = useText();
  const { hosted } = useHost();
  const [{ sense }, update] = useSettings(settings);
  const work = useAsync(() => measure(vectors, sense), [vectors, sense]);
  if (!work.value) return <Status of={work} />;
  const { choices, found } = work.value;
  // A choice shows at once, before its neighbours have been found.
  const shown = (work.loading && sense) || (found?.word ?? sense);
  const choose = (sense: string) => update({ sense });
  const [nearer, farther] = found?.senses ?? [];
  const remarks = new Map(Object.entries(t.senses.remarks[vectors.id] ?? {}));
  const field = <WordField label={t.senses.other} space={vectors.space} value={shown} onChange={choose} />;
  return (
    <div class="stack">
      <div class="row figure-controls">
        <Segmented
          label={spaces.word}
          hideLabel
          options={choices.map((value) => ({ value, label: value }))}
          value={shown}
          onChange={choose}
        />
        {hosted ? <Tucked>{field}</Tucked> : field}
      </div>
      {!found && sense && <UnknownWord vectors={vectors} word={sense} onChoose={choose} />}
      {found && (
        <div class="columns figure-columns">
          <InPython
            of="show_neighbours"
            vectors={vectors}
            searched={found.neighbours.searched}
            with={{ words: [found.word], count: NEIGHBOURS }}
          />
          {nearer && (
            <InPython
              of="show_similarities"
              vectors={vectors}
              with={{ pairs: found.senses.map(({ word }) => [found.word, word]) }}
            />
          )}
          <Ranking label={spaces.neighboursOf(found.word)} items={found.neighbours.words} />
          <div class="stack">
            {nearer && farther && (
              <Ranking
                label={t.senses.two}
                tone="accent"
                items={found.senses.map((probe) => ({ ...probe, word: `${found.word}–${probe.word}` }))}
              />
            )}
            <p class="takeaway">
              {t.senses.finding(found.word)} {remarks.get(found.word)}
            </p>
          </div>
        </div>
      )}
      <Source vectors={vectors} searched={found?.neighbours.searched} />
    </div>
  );
}
