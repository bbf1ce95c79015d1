import { useLaterText, useText } from '../../i18n';
import { integer, useSettings } from '../../state/settings';
import { Select } from '../../ui/choices';
import { Tucked } from '../../ui/drawer';
import { Caption } from '../../ui/Panel';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { InPython } from '../../widgets/python/InPython';
import { MAX_PAIRS } from '../../widgets/vectors/pairs';
import { edited, type Pair } from '../../widgets/vectors/words';
import { LeanChart } from './LeanChart';
import { allWords, polesOf, readDirection, type Study, studySettings } from './study';
import { useGrammar } from './useGrammar';

const NOWHERE = -1;
const SHOWN = 5;

/** Beside the things, there is room for these. */
const FEATURED = ['nutricionista', 'dentista', 'motorista', 'cientista', 'mesa', 'cadeira'];

/** Anything nearer to zero is written 0.00, and is on neither side. */
const LEAST_LEAN = 0.005;

/** 0 is the mean of all the pairs; from 1, each pair alone. */
const settings = { from: integer(0, MAX_PAIRS, 0), to: integer(0, MAX_PAIRS, NOWHERE) };

const same = (a: Pair, b?: Pair) => a[0] === b?.[0] && a[1] === b[1];

/** A lone pair of the lesson's has nothing to move to, so it is shown among the others. */
async function pairsToCompare({ vectors, direction: { pairs } }: Study): Promise<Pair[]> {
  if (pairs.length > 1) return pairs;
  const lesson = (await readDirection(vectors, 'gender')).pairs;
  return lesson.some((pair) => same(pair, pairs[0]))
    ? [...pairs, ...lesson.filter((pair) => !same(pair, pairs[0]))]
    : pairs;
}

async function measure(study: Study, chosen: readonly number[], apartFrom: string[]) {
  const pairs = await pairsToCompare(study);
  const [from = 0, to = 0] = chosen.map((choice) => Math.min(choice, pairs.length));
  const leanings = await study.vectors.space.handle.leanings(pairs.flat(), allWords(study), apartFrom);
  const rows = leanings.map(({ word, lean, byPair }) => {
    const [first = 0, second = 0] = [from, to].map((choice) => byPair[choice - 1] ?? lean);
    return { word, first, second, change: second - first, ticks: byPair };
  });
  return { study, pairs, from, to, rows: rows.sort((a, b) => a.first - b.first) };
}

/** Some of the words, evenly spaced from one end to the other. */
function spread<Row>(rows: readonly Row[]): Row[] {
  const places = Array.from({ length: SHOWN }, (_, at) => Math.round((at * (rows.length - 1)) / (SHOWN - 1)));
  return rows.filter((_, at) => places.includes(at));
}

/** How far each word moves when the direction is made from another pair. */
export function PairShift({ study: asked }: { study: Study }) {
  const t = useLaterText().bias;
  const { spaces } = useText();
  const [chosen, update] = useSettings(settings);
  const [{ words: typed }] = useSettings(studySettings);
  const { isRemoved, apartFrom, control } = useGrammar(asked, true);
  const work = useAsync(
    () => measure(asked, [chosen.from, chosen.to], apartFrom),
    [asked, chosen, isRemoved],
  );
  if (!work.value) return <Status of={work} />;
  const { study, pairs, from, to } = work.value;
  if (pairs.length < 2) return <p>{t.shift.needsPairs}</p>;
  const isRange = to === NOWHERE;
  const own = work.value.rows.filter(({ word }) => study.words.includes(word));
  const featured = work.value.rows.filter(({ word }) => FEATURED.includes(word));
  const few = study.things.length > 0 && featured.length >= SHOWN ? featured : spread(own);
  const rows = !isRange ? work.value.rows : edited(typed) === undefined ? few : own;
  const names = [t.shift.all(pairs.length), ...pairs.map((pair) => pair.join(' − '))];
  const options = names.map((label, value) => ({ value, label }));
  const [farthest] = [...rows].sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
  const crossing = rows.filter(({ first, second }) => Math.sign(first) !== Math.sign(second)).length;
  const wordsThat = (areTorn: boolean) =>
    rows.flatMap(({ word, ticks }) =>
      study.words.includes(word) &&
      areTorn === (Math.min(...ticks) < LEAST_LEAN && Math.max(...ticks) > -LEAST_LEAN)
        ? word
        : [],
    );
  const table = isRange
    ? [
        [spaces.word, names[from] ?? '', ...names.slice(1)],
        ...rows.map(({ word, first, ticks }) => [word, first, ...ticks]),
      ]
    : [
        [spaces.word, names[from] ?? '', names[to] ?? '', t.shift.change],
        ...rows.map(({ word, first, second, change }) => [word, first, second, change]),
      ];
  return (
    <>
      <Tucked>
        <Select label={t.shift.from} options={options} value={from} onChange={(from) => update({ from })} />
        <Select
          label={t.shift.to}
          options={[{ value: NOWHERE, label: t.shift.eachPair }, ...options]}
          value={to}
          onChange={(to) => update({ to })}
        />
      </Tucked>
      <LeanChart
        label={t.steps.shift}
        poles={polesOf(study.direction)}
        note={isRange ? t.shift.rangeKey(names[from] ?? '') : undefined}
        rows={rows.map(({ word, first, second, ticks }) => ({
          word,
          ticks,
          isReference: study.references.includes(word),
          isThing: study.things.includes(word),
          ...(isRange ? { value: first } : { from: first, value: second }),
        }))}
        table={table}
      />

      <InPython
        of="show_leanings"
        vectors={study.vectors}
        with={{ pairs, words: rows.map(({ word }) => word), objects: isRemoved ? study.objectPairs : [] }}
      />
      {control}
      <Caption>
        {isRange
          ? t.shift.torn(wordsThat(true), wordsThat(false))
          : farthest && from !== to && t.shift.finding(farthest.word, Math.abs(farthest.change), crossing)}
      </Caption>
    </>
  );
}
