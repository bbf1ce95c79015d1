import { fixed } from '../../i18n/format';
import { Word } from '../../i18n/Word';
import { Icon } from '../../ui/Icon';
import { useAsync } from '../../ui/useAsync';
import { vectorFacts } from '../facts';
import { useWording, wording } from '../wording';
import { Exhibit, Searched, useLinkedSteps } from './Exhibit';

const text = wording({
  en: {
    steps: ['Place your bets', 'The hits', 'The misses'],
    wanted: 'not',
    hit: 'right',
    captions: (hits: number, count: number) => [
      `How many of these ${count} will the vectors get right?`,
      `${hits} out of ${count}. These are the ones that get quoted.`,
      'A wrong answer is usually a near miss, from the right neighbourhood. With rare words, it can be noise.',
    ],
  },
  pt: {
    steps: ['Façam as apostas', 'Os acertos', 'Os erros'],
    wanted: 'e não',
    hit: 'certo',
    captions: (hits, count) => [
      `Quantas destas ${count} os vetores vão acertar?`,
      `${hits} de ${count}. São essas que todo mundo cita.`,
      'O erro costuma bater na trave, com uma palavra da mesma família. Com palavras raras, pode ser só ruído.',
    ],
  },
});

export function AnalogyBoard() {
  const t = useWording(text);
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
