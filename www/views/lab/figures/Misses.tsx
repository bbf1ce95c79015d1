import { useState } from 'preact/hooks';
import type { Answer } from '../../../generated/engine';
import { useLaterText } from '../../../i18n';
import { Word } from '../../../i18n/Word';
import { Button } from '../../../ui/Button';
import { Footnote } from './Footnote';
import { sectionName } from './ScoreTable';

const PAGE = 8;

/** Questions, a line each, with the model's answer if `answered`. */
export function Questions({ of, answered }: { of: readonly Answer[]; answered?: boolean }) {
  const t = useLaterText().lab;
  return (
    <ul class="lab-questions">
      {of.map(({ question: [a, b, c, d], answer, right }, at) => (
        <li key={at}>
          <span>
            {a} → {b}, {c} →{' '}
          </span>
          {answered ? (
            <Word tone={right ? 'good' : 'bad'}>{answer ?? '–'}</Word>
          ) : (
            <Word tone="accent">?</Word>
          )}{' '}
          {answered && !right && <span class="muted nowrap">{t.test.expected(d)}</span>}
        </li>
      ))}
    </ul>
  );
}

/** Evenly spaced, so that a few stand for every section. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  const stride = Math.max(1, Math.floor(items.length / count));
  return items.filter((_, at) => at % stride === 0).slice(0, count);
}

export function Misses({ of: answers }: { of: readonly Answer[] }) {
  const t = useLaterText().lab;
  const [page, setPage] = useState(0);
  const misses = answers.filter(({ right }) => !right);
  const shown = misses.slice(page * PAGE, (page + 1) * PAGE);
  const last = Math.ceil(misses.length / PAGE) - 1;
  const turn = (to: number) => to >= 0 && to <= last && setPage(to);
  const cells = () => [
    [t.test.section, 'a', 'b', 'c', 'd', t.test.answer],
    ...misses.map(({ section, question, answer }) => [sectionName(section), ...question, answer ?? '']),
  ];
  return (
    <>
      <Questions of={shown} answered />
      <Footnote file="misses" cells={cells}>
        {last > 0 && (
          <span class="lab-pager">
            <Button
              icon="back"
              label={t.test.earlier}
              aria-disabled={page === 0}
              onClick={() => turn(page - 1)}
            />
            <Button
              icon="next"
              label={t.test.later}
              aria-disabled={page === last}
              onClick={() => turn(page + 1)}
            />
          </span>
        )}
        <span role="status">
          {t.test.missesShown(page * PAGE + 1, page * PAGE + shown.length, misses.length)}
        </span>
      </Footnote>
    </>
  );
}
