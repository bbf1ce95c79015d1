import type { ComponentChildren } from 'preact';
import { useText } from '../i18n';
import type { Option } from './choices';
import { Icon } from './Icon';

interface PredictProps<T> {
  question: ComponentChildren;
  options: readonly Option<T>[];
  /** Anything that is not an option, such as `''`, means no guess yet. */
  guess: T | undefined;
  onGuess(value: T): void;
  /** The computed answer; several when they tie. */
  answer: T | readonly T[];
  /** By default the answer shows as soon as there is a guess. Until it shows, the guess can change. */
  revealed?: boolean;
  /** Shown with the answer. */
  children?: ComponentChildren;
}

export function Predict<T extends string | number>(props: PredictProps<T>) {
  const { predict } = useText().ui;
  const { options, guess, answer } = props;
  const hasGuess = options.some(({ value }) => value === guess);
  const revealed = props.revealed ?? hasGuess;
  const isRight = (value: T | undefined) => [answer].flat().some((right) => right === value);
  const verdict = (value: T | undefined) => (isRight(value) ? 'right' : 'wrong');
  return (
    <fieldset class="predict">
      <legend>
        <span class="predict-kicker">{predict.title}:</span> {props.question}
      </legend>
      <div class="row">
        {options.map(({ value, label }) => {
          const isMarked = revealed && (value === guess || isRight(value));
          return (
            <button
              key={value}
              type="button"
              class="button"
              aria-pressed={value === guess}
              aria-disabled={revealed}
              data-verdict={isMarked ? verdict(value) : undefined}
              onClick={() => revealed || props.onGuess(value)}
            >
              {isMarked && <Icon name={isRight(value) ? 'check' : 'close'} />}
              {label}
              {isMarked && (
                <span class="visually-hidden">({isRight(value) ? predict.answer : predict.yours})</span>
              )}
            </button>
          );
        })}
      </div>
      <div aria-live="polite">
        {revealed && (
          <div class="appear">
            {hasGuess && <strong data-verdict={verdict(guess)}>{predict[verdict(guess)]} </strong>}
            {props.children}
          </div>
        )}
      </div>
    </fieldset>
  );
}
