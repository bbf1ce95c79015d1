import { useCourseText } from '../../i18n';
import { Icon } from '../../ui/Icon';
import type { Question } from '../format/course';
import { Prose } from '../prose/Prose';
import '../work/work.css';

interface AskingProps {
  question: Question;
  tried: readonly string[];
  onTry(id: string): void;
}

/** A question, and the feedback of each option that has been tried. */
export function Asking({ question, tried, onTry }: AskingProps) {
  const t = useCourseText().quiz;
  return (
    <>
      {question.body.length > 0 && (
        <div class="written" lang={question.language}>
          <Prose of={question.body} />
        </div>
      )}
      <ol class="quiz-options" lang={question.language}>
        {question.options.map(({ id, isRight, answer, feedback }, index) => {
          const verdict = tried.includes(id) ? (isRight ? 'right' : 'wrong') : undefined;
          return (
            <li key={`${question.key} ${id}`} data-verdict={verdict}>
              <button type="button" aria-pressed={!!verdict} onClick={() => onTry(id)}>
                <span class="quiz-letter">
                  {verdict ? (
                    <Icon name={isRight ? 'check' : 'close'} />
                  ) : (
                    String.fromCharCode(65 + (index % 26))
                  )}
                </span>
                <span>
                  <Prose of={answer} />
                </span>
              </button>
              <div aria-live="polite">
                {verdict && (
                  <div class="quiz-why appear">
                    <strong>{t[verdict]}</strong>{' '}
                    {feedback.map((node) => [<Prose key={node.raw} of={[node]} />, ' '])}
                  </div>
                )}
              </div>
            </li>
          );
        })}
      </ol>
    </>
  );
}
