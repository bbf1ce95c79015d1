import { packQuestions } from '../../../engine/packs';
import { useLaterText } from '../../../i18n';
import { fixed, range, whole } from '../../../i18n/format';
import { type Contestant, nameOf } from '../../../library/vectors/models';
import { useSettings } from '../../../state/settings';
import { Segmented } from '../../../ui/choices';
import { Scroll } from '../../../ui/Panel';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { compareSimilarities, type Similarities } from '../../../widgets/experiments/compare';
import { modelsOf } from '../../../widgets/experiments/python';
import { InPython } from '../../../widgets/python/InPython';
import { Footnote } from '../figures/Footnote';
import { TableHead } from '../figures/TableHead';
import { listName, useOwnList } from './useOwnList';

const LISTS = ['wordsim', 'own'] as const;
const settings = { pairs: listName(LISTS) };

function Correlations({ of: { columns } }: { of: Similarities }) {
  const lab = useLaterText().lab;
  const t = lab.similarity;
  const { pairs = [], skipped = 0 } = columns[0]?.similarity ?? {};
  if (!columns.some(({ similarity }) => similarity.interval))
    return <p role="status">{t.tooFew(pairs.length, pairs.length + skipped)}</p>;
  const names = columns.map(({ model }) => nameOf(model));
  const cells = () => [
    [lab.word, lab.word, t.score, ...names],
    ...pairs.map(({ words, score }, at) => [
      ...words,
      score,
      ...columns.map(({ similarity }) => similarity.pairs[at]?.cosine ?? Number.NaN),
    ]),
  ];
  return (
    <>
      <Scroll label={t.title}>
        <table class="table lab-scores" aria-label={t.title} style={{ '--models': String(columns.length) }}>
          <TableHead titles={[t.pairs, ...names]} />
          <tbody>
            <tr>
              <th scope="row">
                {t.rho} <span class="lab-note">{whole(pairs.length)}</span>
              </th>
              {columns.map(({ model, similarity: { rho = Number.NaN, interval } }) => (
                <td key={model.token}>
                  <div class="lab-meter" style={{ '--share': String(Math.max(0, rho) || 0) }}>
                    {fixed(rho)} {interval && <span class="lab-note lab-interval">{range(interval)}</span>}
                  </div>
                </td>
              ))}
            </tr>
          </tbody>
        </table>
      </Scroll>

      <InPython
        of="show_agreement_with_people"
        with={async (inputs) => ({
          models: await inputs.models(modelsOf({ columns })),
          scored: pairs.map(({ words, score }) => [...words, score]),
        })}
      />
      <Footnote file="word-similarity" cells={cells}>
        {t.about(pairs.length, pairs.length + skipped)}
      </Footnote>
    </>
  );
}

/** How well each model's cosines rank some pairs that people have scored. */
export function SimilarityTest({ field, language }: { field: readonly Contestant[]; language: string }) {
  const t = useLaterText().lab.similarity;
  const [{ pairs: chosen }, update] = useSettings(settings);
  const list = chosen === 'wordsim' || (chosen === 'auto' && language === 'en') ? 'wordsim' : 'own';
  const { typed, editor } = useOwnList('scores', chosen, (pairs) => update({ pairs }), {
    label: t.lists.own,
    hint: t.format,
    example: t.example,
  });
  const work = useAsync(
    async (signal) => {
      const pairs = list === 'own' ? typed : await packQuestions(list, { signal });
      return pairs.trim() ? compareSimilarities(field, pairs) : undefined;
    },
    [field, list, typed],
  );
  return (
    <>
      <div class="row spread lab-similarity">
        <h3>{t.title}</h3>
        <Segmented<(typeof LISTS)[number]>
          label={t.pairs}
          hideLabel
          options={LISTS.map((value) => ({ value, label: t.lists[value] }))}
          value={list}
          onChange={(pairs) => update({ pairs })}
        />
      </div>
      {list === 'own' && editor}
      <Status of={work} />
      {work.value && <Correlations of={work.value} />}
    </>
  );
}
