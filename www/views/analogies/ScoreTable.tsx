import { useLaterText } from '../../i18n';
import { fixed, whole } from '../../i18n/format';
import { isHit, ranked, type Scored } from '../../widgets/vectors/scores';
import { analogyText } from '../../widgets/vectors/search';
import { Verdict } from '../../widgets/vectors/Verdict';

/** The fewest words that any of the analogies was answered over. */
export const leastSearched = (rows: readonly Scored[]) =>
  rows.length ? Math.min(...rows.map(({ searched }) => searched)) : undefined;

/** A line as it was typed, with its score or else the reason why it has none. */
export interface Line {
  line: string;
  scored?: Scored;
  fault?: 'notAnalogy' | 'noExpected' | 'unknown' | 'tooMany';
  missing: string[];
}

export function ScoreTable({ lines, exclude }: { lines: readonly Line[]; exclude: boolean }) {
  const rows = lines.flatMap(({ scored }) => scored ?? []);
  const t = useLaterText().analogies;
  const isMixed = new Set(rows.map(({ searched }) => searched)).size > 1;
  return (
    <table class="table analogy-scores">
      <thead>
        <tr>
          <th scope="col">{t.list.analogy}</th>
          <th scope="col" class="text">
            {t.list.answer}
          </th>
          <th scope="col">cos</th>
          {isMixed && <th scope="col">{t.list.searched}</th>}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ line, scored: row, fault = 'unknown', missing }, at) => {
          if (!row) {
            return (
              <tr key={at} class="analogy-unread">
                <th scope="row">{line}</th>
                <td class="text muted" colSpan={isMixed ? 3 : 2}>
                  {t.list.faults[fault](missing)}
                </td>
              </tr>
            );
          }
          const [answer] = ranked(row, exclude);
          const isRight = isHit(row, exclude);
          return (
            <tr key={at}>
              <th scope="row">{analogyText(row.analogy)}</th>
              <td class="text">
                <Verdict isRight={isRight} /> <b>{answer?.word}</b>{' '}
                {!isRight && <span class="muted">{t.list.not(row.analogy[3])}</span>}
              </td>
              <td>{answer && fixed(answer.cosine)}</td>
              {isMixed && <td class="muted">{whole(row.searched)}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
