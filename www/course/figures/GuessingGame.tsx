import { useCourseText } from '../../i18n';
import { choice, useSettings } from '../../state/settings';
import { Predict } from '../../ui/Predict';
import { Marked } from '../prose/Prose';
import { Exhibit, useLinkedSteps } from './Exhibit';

const KINDS = ['dance', 'cake', 'drink', 'fish'] as const;
const settings = { guess: choice(['', ...KINDS], '') };

export function GuessingGame() {
  const t = useCourseText().guessingGame;
  const [{ guess }, update] = useSettings(settings);
  const steps = useLinkedSteps([...t.clues.map((_, index) => t.clue(index + 1)), t.answer]);
  const isRevealed = steps.current > t.clues.length;
  return (
    <Exhibit class="guessing" steps={steps}>
      <ol aria-live="polite">
        {t.clues.map((clue, index) => (
          <li key={index}>
            {index < steps.current && (
              <span class="appear">
                <Marked text={isRevealed ? clue : clue.replace(/\[([^\]]+)\]\{\.context\}/g, '$1')} boxed />
              </span>
            )}
          </li>
        ))}
      </ol>
      <Predict
        question={t.question}
        options={KINDS.map((value) => ({ value, label: t.kinds[value] }))}
        guess={guess}
        onGuess={(guess) => update({ guess })}
        answer="drink"
        revealed={isRevealed}
      >
        <Marked text={t.moral} />
      </Predict>
    </Exhibit>
  );
}
