import { useState } from 'preact/hooks';
import { packQuestions } from '../../../engine/packs';
import { engine } from '../../../engine/pool';
import { useLaterText } from '../../../i18n';
import { errorMessage } from '../../../i18n/error-message';
import { fixed, range, whole } from '../../../i18n/format';
import { missingItem, useItems } from '../../../library/storage/catalog';
import { isItemId } from '../../../library/storage/items';
import { keepTyped, typedItems } from '../../../library/storage/typed';
import { type Contestant, nameOf } from '../../../library/vectors/models';
import type { Field } from '../../../state/fields';
import { useSettings } from '../../../state/settings';
import { Segmented } from '../../../ui/choices';
import { TextField } from '../../../ui/inputs';
import { Notice } from '../../../ui/Notice';
import { Scroll } from '../../../ui/Panel';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { compareSimilarities, type Similarities } from '../../../widgets/experiments/compare';
import { FileDrop } from '../../../widgets/files/FileDrop';
import { LibraryLink } from '../../../widgets/files/LibraryLink';
import { Footnote } from '../figures/Footnote';
import { TableHead } from '../figures/TableHead';

const LISTS = ['wordsim', 'own'] as const;
/** `own` is the list that was last edited. */
const listName: Field<string> = {
  fallback: 'auto',
  parse: (name) => (['auto', ...LISTS].includes(name) || isItemId(name) ? name : undefined),
};
const settings = { pairs: listName };

/** Ten times the longest published list. */
const MAX_LENGTH = 1_000_000;

function OwnPairs({ typed, onChange }: { typed: string; onChange(text: string): void }) {
  const t = useLaterText().lab.similarity;
  const [files, setFiles] = useState<File[]>();
  const reading = useAsync(async () => {
    if (!files) return;
    const added = await engine().readText(files);
    if (added.length + typed.length > MAX_LENGTH) throw new Error(t.tooLong(MAX_LENGTH));
    onChange([typed.trimEnd(), added].filter(Boolean).join('\n'));
  }, [files]);
  return (
    <FileDrop hint={t.format} onFiles={setFiles}>
      <Status of={reading} />
      <TextField
        label={t.lists.own}
        hideLabel
        rows={4}
        placeholder={t.example}
        maxLength={MAX_LENGTH}
        value={typed}
        onChange={onChange}
      />
    </FileDrop>
  );
}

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
  useItems();
  const item = typedItems('scores').find(({ id }) => !isItemId(chosen) || id === chosen);
  // An emptied field leaves its list in the library.
  const [blank, setBlank] = useState<string>();
  const typed = blank ?? item?.text ?? '';
  const edit = (text: string) => {
    const id = keepTyped('scores', typed, text);
    setBlank(id ? undefined : text);
    if (id) update({ pairs: id });
  };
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
      {list === 'own' && <OwnPairs typed={typed} onChange={edit} />}
      {isItemId(chosen) && !item && (
        <Notice kind="warning">
          {errorMessage(missingItem(chosen, 'list'))} <LibraryLink />
        </Notice>
      )}
      <Status of={work} />
      {work.value && <Correlations of={work.value} />}
    </>
  );
}
