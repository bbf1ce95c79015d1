import { useText } from '../../i18n';
import { integer, useSettings } from '../../state/settings';
import { Select } from '../../ui/choices';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { MAX_PAIRS } from '../../widgets/vectors/pairs';
import type { Pair } from '../../widgets/vectors/words';
import { LeanChart } from './LeanChart';
import { allWords, polesOf, readDirection, type Study } from './study';

/** 0 is the mean of all the pairs; from 1, each pair alone. */
const settings = { from: integer(0, MAX_PAIRS, 0), to: integer(0, MAX_PAIRS, 1) };

const same = (a: Pair, b?: Pair) => a[0] === b?.[0] && a[1] === b[1];

/** A lone pair of the lesson's has nothing to move to, so it is shown among the others. */
async function pairsToCompare({ vectors, direction: { pairs } }: Study): Promise<Pair[]> {
  if (pairs.length > 1) return pairs;
  const lesson = (await readDirection(vectors, 'gender')).pairs;
  return lesson.some((pair) => same(pair, pairs[0]))
    ? [...pairs, ...lesson.filter((pair) => !same(pair, pairs[0]))]
    : pairs;
}

async function measure(study: Study, chosen: readonly number[]) {
  const { handle } = study.vectors.space;
  const pairs = await pairsToCompare(study);
  const [from = 0, to = 0] = chosen.map((choice) => Math.min(choice, pairs.length));
  const flat = (choice: number) => (choice ? pairs.slice(choice - 1, choice) : pairs).flat();
  const { words } = await handle.twoDirections(flat(from), flat(to), allWords(study));
  const leanings = await handle.leanings(flat(0), allWords(study));
  const rows = words.map((word, at) => ({ ...word, ticks: leanings[at]?.byPair }));
  return { study, pairs, from, to, rows: rows.sort((a, b) => a.first - b.first) };
}

/** How far each word moves when the direction is made from another pair. */
export function PairShift({ study: asked }: { study: Study }) {
  const { bias: t, spaces } = useText();
  const [chosen, update] = useSettings(settings);
  const work = useAsync(() => measure(asked, [chosen.from, chosen.to]), [asked, chosen]);
  if (!work.value) return <Status of={work} />;
  const { study, pairs, from, to, rows } = work.value;
  if (pairs.length < 2) return <p>{t.shift.needsPairs}</p>;
  const names = [t.shift.all(pairs.length), ...pairs.map((pair) => pair.join(' − '))];
  const options = names.map((label, value) => ({ value, label }));
  const [farthest] = [...rows].sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
  const crossing = rows.filter(({ first, second }) => Math.sign(first) !== Math.sign(second)).length;
  const head = [spaces.word, names[from] ?? '', names[to] ?? '', t.shift.change];
  return (
    <>
      <div class="row">
        <Select label={t.shift.from} options={options} value={from} onChange={(from) => update({ from })} />
        <Select label={t.shift.to} options={options} value={to} onChange={(to) => update({ to })} />
        <span class="muted">{t.shift.ticks}</span>
      </div>
      <LeanChart
        label={t.steps.shift}
        poles={polesOf(study.direction)}
        rows={rows.map(({ word, first, second, ticks }) => ({
          word,
          from: first,
          value: second,
          ticks,
          isReference: study.references.includes(word),
        }))}
        table={[head, ...rows.map(({ word, first, second, change }) => [word, first, second, change])]}
      />
      {farthest && from !== to && (
        <p>{t.shift.finding(farthest.word, Math.abs(farthest.change), crossing)}</p>
      )}
    </>
  );
}
