import type { PairMeasure } from '../../generated/engine';
import { useCourseText } from '../../i18n';
import { whole } from '../../i18n/format';
import { classes } from '../../ui/classes';
import { useAsync } from '../../ui/useAsync';
import { InPython } from '../../widgets/python/InPython';
import { compareToyPair, TOY_PAIRS, toyChain, toyOutline } from '../facts/sources';
import { Cosine } from './Cosine';
import { Exhibit, from, useLinkedSteps } from './Exhibit';

interface ProfileProps {
  title: string;
  pair: readonly [string, string];
  /** Each column's name, by its axis. */
  columns: readonly (readonly [axis: number, name: string | undefined])[];
  measure: PairMeasure;
  class?: string;
}

function Profiles({ title, pair, columns, measure, class: extra }: ProfileProps) {
  const t = useCourseText().bridge;
  const value = (row: number, axis: number) => measure.vectors[row]?.[measure.axes.indexOf(axis)] ?? 0;
  return (
    <div class={classes('profiles', extra)}>
      <table>
        <caption>{title}</caption>
        <tbody>
          <tr>
            <td />
            {columns.map(([axis, name]) => (
              <th key={axis} scope="col">
                <span>{name}</span>
              </th>
            ))}
          </tr>
          {pair.map((word, row) => (
            <tr key={word}>
              <th scope="row">{word}</th>
              {columns.map(([axis]) => (
                <td
                  key={axis}
                  class={classes(value(row, axis) > 0 && (value(1 - row, axis) ? 'filled' : 'tinted'))}
                >
                  {value(row, axis) > 0 && whole(value(row, axis))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <span class="muted">{t.cosine}</span>{' '}
        <span class="big-number">
          <Cosine pair={pair} measure={measure} />
        </span>
      </p>
    </div>
  );
}

async function compare() {
  const [outline, synonyms, unrelated] = await Promise.all([
    toyOutline(),
    compareToyPair(TOY_PAIRS[1]),
    compareToyPair(TOY_PAIRS[2]),
  ]);
  return { ...outline, synonyms, unrelated };
}

/** The same two words described by their documents and by their contexts. */
export function Bridge() {
  const t = useCourseText().bridge;
  const steps = useLinkedSteps(t.steps);
  const work = useAsync(compare, []);
  const { words = [], sentences = [] } = work.value ?? {};
  const shown = work.value?.[steps.current < 3 ? 'synonyms' : 'unrelated'];
  return (
    <Exhibit class="bridge" steps={steps} work={work} caption={t.captions[steps.current - 1]}>
      {shown && (
        <>
          <InPython of="show_cosines" with={{ ...toyChain(), pairs: [shown.pair] }} />
          <Profiles
            title={t.bag}
            pair={shown.pair}
            columns={sentences.map((_, axis) => [axis, whole(axis + 1)])}
            measure={shown.bag}
          />
          <Profiles
            class={`by-word ${from(2, steps)}`}
            title={t.counts}
            pair={shown.pair}
            columns={shown.counts.axes.map((axis) => [axis, words[axis]])}
            measure={shown.counts}
          />
        </>
      )}
    </Exhibit>
  );
}
