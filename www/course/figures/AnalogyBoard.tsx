import { useCourseText } from '../../i18n';
import { fixed } from '../../i18n/format';
import { Word } from '../../i18n/Word';
import { Icon } from '../../ui/Icon';
import { useAsync } from '../../ui/useAsync';
import { vectorFacts } from '../facts/sources';
import { Exhibit, Searched, useLinkedSteps } from './Exhibit';

export function AnalogyBoard() {
  const t = useCourseText().analogyBoard;
  const steps = useLinkedSteps(t.steps);
  const work = useAsync(vectorFacts, []);
  const facts = work.value;
  const caption = facts && t.captions(facts.hits, facts.analogies.length)[steps.current - 1];
  return (
    <Exhibit class="analogy-board" steps={steps} work={work} caption={caption ?? ''}>
      <ol>
        {facts?.analogies.map(({ a, b, c, expected, isHit, excluding: [answer] }) => (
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
      {facts && <Searched pack={facts.pack} />}
    </Exhibit>
  );
}
