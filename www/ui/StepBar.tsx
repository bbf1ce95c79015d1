import { useText } from '../i18n';
import type { Steps } from '../state/steps';
import { Button } from './Button';
import { Icon } from './Icon';

export function StepBar({ steps, position: named }: { steps: Steps; position?: string }) {
  const { names, current, first, last, go } = steps;
  const text = useText().ui.steps;
  if (first === last) return null;
  const position = named ?? text.position(current - first + 1, last - first + 1);
  // The buttons are never `disabled`, which would drop the keyboard's focus at either end.
  return (
    <fieldset class="step-bar no-print" aria-label={text.label}>
      <Button icon="back" aria-disabled={current === first} onClick={() => go(current - 1)}>
        {text.back}
      </Button>
      <div class="step-position">
        <div class="step-dots" aria-hidden="true">
          {names.slice(first - 1, named ? 0 : last).map((name, index) => (
            <button
              key={index}
              type="button"
              tabIndex={-1}
              title={name}
              class={first + index < current ? 'done' : undefined}
              aria-current={first + index === current ? 'step' : undefined}
              onClick={() => go(first + index)}
            />
          ))}
        </div>
        <span aria-live="polite" aria-atomic="true">
          {position}
          <span class="visually-hidden">: {names[current - 1]}</span>
        </span>
      </div>
      <Button kind="primary" aria-disabled={current === last} onClick={() => go(current + 1)}>
        {current === last ? (
          text.end
        ) : (
          <>
            {text.next}: {names[current]} <Icon name="next" />
          </>
        )}
      </Button>
    </fieldset>
  );
}
