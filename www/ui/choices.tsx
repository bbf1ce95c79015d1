import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { classes } from './classes';

export interface ControlProps<T> {
  label: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  value: T;
  onChange(value: T): void;
  disabled?: boolean;
}

export interface Option<T, Label = ComponentChildren> {
  value: T;
  label: Label;
  disabled?: boolean;
}

export function FieldLabel({ label, hideLabel }: { label: string; hideLabel?: boolean }) {
  return <span class={hideLabel ? 'visually-hidden' : 'field-label'}>{label}</span>;
}

export function Segmented<T extends string | number>(
  props: ControlProps<T> & { options: readonly Option<T>[] },
) {
  const name = useId();
  return (
    <div class="field segmented" role="radiogroup" aria-label={props.label}>
      {!props.hideLabel && <FieldLabel label={props.label} />}
      <div class="segments">
        {props.options.map(({ value, label, disabled }) => (
          <label
            key={value}
            class={classes(value === props.value && 'chosen', (disabled || props.disabled) && 'disabled')}
          >
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              disabled={disabled || props.disabled}
              onChange={() => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

export function Select<T extends string | number>(
  props: ControlProps<T> & { options: readonly Option<T, string>[] },
) {
  const choose = (index: number) => {
    const option = props.options[index];
    if (option) props.onChange(option.value);
  };
  return (
    <label class="field select">
      <FieldLabel {...props} />
      <select
        class="input"
        aria-label={props.label}
        value={props.value}
        disabled={props.disabled}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {props.options.map(({ value, label, disabled }) => (
          <option key={value} value={value} disabled={disabled}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Switch({ label, value, onChange, disabled }: Omit<ControlProps<boolean>, 'hideLabel'>) {
  return (
    <label class="switch">
      <input
        class="toggle"
        type="checkbox"
        role="switch"
        checked={value}
        aria-checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
