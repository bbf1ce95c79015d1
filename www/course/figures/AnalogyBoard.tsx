import { useCourseText } from '../../i18n';
import { fixed } from '../../i18n/format';
import { Word } from '../../i18n/Word';
import type { Vectors } from '../../library/vectors/load';
import { Icon } from '../../ui/Icon';
import { InPython } from '../../widgets/python/InPython';
import { exampleAnalogies } from '../../widgets/vectors/examples';
import { isHit, scoreAnalogies } from '../../widgets/vectors/scores';
import { Exhibit, Searched, useLinkedSteps, useOnVectors } from './Exhibit';

async function load(vectors: Vectors, signal: AbortSignal) {
  const { rows } = await scoreAnalogies(vectors, await exampleAnalogies(vectors), signal);
  return { rows: rows.map((row) => ({ ...row, isHit: isHit(row, true) })) };
}

export function AnalogyBoard() {
  const t = useCourseText().analogyBoard;
  const steps = useLinkedSteps(t.steps);
  const { work, status } = useOnVectors(load);
  const { vectors, rows = [] } = work.value ?? {};
  const hits = rows.filter(({ isHit }) => isHit).length;
  const caption = vectors && (rows.length ? t.captions(hits, rows.length)[steps.current - 1] : t.none);
  return (
    <Exhibit class="analogy-board" steps={steps} work={work} status={status} caption={caption ?? ''}>
      <ol>
        {rows.map(({ analogy: [a, b, c, expected], isHit, excluding: [answer] }) => (
          <li key={a}>
            <span>
              {a} − {b} + {c} ≈
            </span>
            {answer && steps.current >= (isHit ? 2 : 3) ? (
              <span class="appear">
                <Word tone={isHit ? 'good' : 'bad'}>
                  <Icon name={isHit ? 'check' : 'close'} /> {answer.word}
                </Word>{' '}
                <span class="muted">{isHit ? fixed(answer.cosine) : `${t.wanted} ${expected}`}</span>
                {isHit && <span class="visually-hidden"> ({t.hit})</span>}
              </span>
            ) : (
              <span class="muted">?</span>
            )}
          </li>
        ))}
      </ol>

      {vectors && (
        <InPython
          of="show_analogies"
          vectors={vectors}
          searched={rows[0]?.searched}
          with={{ analogies: rows.map(({ analogy }) => analogy), exclude: true }}
        />
      )}
      {vectors && <Searched vectors={vectors} searched={rows[0]?.searched} />}
    </Exhibit>
  );
}
