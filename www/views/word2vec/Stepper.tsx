import type { ComponentChildren } from 'preact';
import { Button } from '../../ui/Button';

interface StepperProps {
  value: number;
  last: number;
  labels: { previous: string; next: string };
  onChange(value: number): void;
  children: ComponentChildren;
}

/** Chooses among things numbered from 1. */
export function Stepper({ value, last, labels, onChange, children }: StepperProps) {
  const button = (icon: 'back' | 'next', label: string, target: number) => {
    const exists = target >= 1 && target <= last;
    return (
      <Button icon={icon} label={label} aria-disabled={!exists} onClick={() => exists && onChange(target)} />
    );
  };
  return (
    <fieldset class="w2v-stepper">
      {button('back', labels.previous, value - 1)}
      {button('next', labels.next, value + 1)}
      <span class="muted">{children}</span>
    </fieldset>
  );
}
