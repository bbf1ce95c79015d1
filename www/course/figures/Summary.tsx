import { useCourseText } from '../../i18n';
import { sketches } from '../../widgets/sketches';
import { Marked } from '../prose/Prose';
import { Exhibit, from, useLinkedSteps } from './Exhibit';

const SKETCHES = ['context', 'gato', 'corpus', 'word2vec', 'explorer'] as const;

/** Each idea of the lesson, with the picture and the number that made the case for it. */
export function Summary() {
  const t = useCourseText().summary;
  const steps = useLinkedSteps(t.ideas);
  return (
    <Exhibit class="summary" steps={steps}>
      <ol>
        {SKETCHES.map((sketch, index) => (
          <li key={sketch}>
            <svg viewBox="0 0 120 56" aria-hidden="true">
              {sketches[sketch]}
            </svg>
            <p>
              <strong>{t.ideas[index]}</strong> <span class={from(index + 1, steps)}>{t.claims[index]}</span>
            </p>
            <p class={from(index + 1, steps)}>
              <Marked text={t.evidence[index] ?? ''} />
            </p>
          </li>
        ))}
      </ol>
    </Exhibit>
  );
}
