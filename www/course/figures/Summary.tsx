import { useCourseText } from '../../i18n';
import { fixed } from '../../i18n/format';
import { measurePairs } from '../../views/explorer/cases/Similarities';
import { Sketch } from '../../widgets/sketches';
import { Marked } from '../prose/Prose';
import { Exhibit, from, useLinkedSteps, useOnVectors } from './Exhibit';

const SKETCHES = ['context', 'gato', 'corpus', 'word2vec', 'explorer'] as const;

/** Each idea of the lesson, with the picture and the number that made the case for it. */
export function Summary() {
  const t = useCourseText().summary;
  const steps = useLinkedSteps(t.ideas);
  const { work, status } = useOnVectors(measurePairs);
  const opposed = work.value?.rows.find(({ kind }) => kind === 'opposites');
  return (
    <Exhibit class="summary" {...{ steps, work, status }}>
      <ol>
        {SKETCHES.map((sketch, index) => (
          <li key={sketch}>
            <Sketch of={sketch} />
            <p>
              <strong>{t.ideas[index]}</strong> <span class={from(index + 1, steps)}>{t.claims[index]}</span>
            </p>
            <p class={from(index + 1, steps)}>
              {t.evidence[index] ? (
                <Marked text={t.evidence[index]} />
              ) : (
                opposed && (
                  <>
                    <i>{opposed.word}</i>: {fixed(opposed.cosine)}
                  </>
                )
              )}
            </p>
          </li>
        ))}
      </ol>
    </Exhibit>
  );
}
