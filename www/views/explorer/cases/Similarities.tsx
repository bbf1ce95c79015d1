import { useText } from '../../../i18n';
import type { Tone } from '../../../i18n/tone';
import type { Vectors } from '../../../library/vectors/load';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { InPython } from '../../../widgets/python/InPython';
import { type Examples, examplePairs } from '../../../widgets/vectors/examples';
import { Ranking } from '../../../widgets/vectors/Ranking';
import { Source } from '../../../widgets/vectors/Source';
import { MissingWords } from '../../../widgets/vectors/Unknown';
import { lookUpRows, type Pair, splitPairs } from '../../../widgets/vectors/words';

type Kind = 'synonyms' | 'related' | 'opposites' | 'unrelated';

const KINDS: [Kind, Tone, Examples][] = [
  ['synonyms', 'context', { en: 'car automobile, doctor physician', pt: 'carro automóvel, bonito lindo' }],
  ['related', 'context', { en: 'coffee tea', pt: 'café chá' }],
  ['opposites', 'below', { en: 'hot cold, good bad, love hate', pt: 'quente frio, bom ruim, amor ódio' }],
  ['unrelated', 'edge', { en: 'car banana, doctor guitar', pt: 'carro banana, médico violão' }],
];

export async function measurePairs(vectors: Vectors) {
  const { space, language } = vectors;
  const described = KINDS.flatMap(([kind, tone, examples]) =>
    splitPairs(examples[language]).pairs.map((pair) => ({ kind, tone, name: pair.join('–') })),
  );
  const all = KINDS.map(([, , examples]) => examples[language]).join('\n');
  const { known, missing } = await lookUpRows(space, await examplePairs(vectors, { en: all, pt: all }, 6));
  const row = async (pair: Pair) => {
    const word = pair.join('–');
    return {
      ...described.find(({ name }) => name === word),
      word,
      pair,
      cosine: await space.cosine(...pair),
    };
  };
  return { rows: await Promise.all(known.map(row)), missing };
}

/** The cosines of synonyms, opposites and unrelated words. */
export function Similarities({ vectors }: { vectors: Vectors }) {
  const { explorer: t } = useText();
  const work = useAsync(() => measurePairs(vectors), [vectors]);
  if (!work.value) return <Status of={work} />;
  const { rows, missing } = work.value;
  const [synonyms, opposites] = ['synonyms', 'opposites'].map((wanted) =>
    rows.find(({ kind }) => kind === wanted),
  );
  const items = [...rows]
    .sort((a, b) => b.cosine - a.cosine)
    .map((row) => ({ ...row, note: row.kind && t.similar.kinds[row.kind] }));
  return (
    <div class="stack">
      <div class="columns figure-columns">
        <Ranking label={t.cases.similar} items={items} />
        <p class="takeaway">
          {synonyms && opposites ? t.similar.finding(opposites, synonyms) : t.similar.noExamples}
        </p>
      </div>

      <InPython of="show_similarities" vectors={vectors} with={{ pairs: items.map(({ pair }) => pair) }} />
      <MissingWords vectors={vectors} words={missing} />
      <Source vectors={vectors} />
    </div>
  );
}
