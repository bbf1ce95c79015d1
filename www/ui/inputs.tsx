import { useState } from 'preact/hooks';
import { useText } from '../i18n';
import { plain, significant } from '../i18n/format';
import { decimal, integer } from '../state/fields';
import { type ControlProps, FieldLabel } from './choices';
import { classes } from './classes';

interface RangeProps extends ControlProps<number> {
  min: number;
  max: number;
}

export function Slider(props: RangeProps & { step?: number; format?(value: number): string }) {
  const { label, value, min, max, step = 1, format = significant, disabled, onChange } = props;
  useText();
  return (
    <label class="field slider">
      <FieldLabel {...props} />
      <input
        type="range"
        {...{ min, max, step, value, disabled }}
        aria-label={label}
        aria-valuetext={format(value)}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <span class="slider-value" aria-hidden="true">
        {format(value)}
      </span>
    </label>
  );
}

/** Takes a decimal comma or point, and reports only values within its range. A refused one stays, with its error. */
export function NumberField(props: RangeProps & { integer?: boolean }) {
  const { value, min, max, onChange } = props;
  const { ui } = useText();
  // `before` is the value when the typing began, and `sent` the last one that this field gave.
  const [typing, setTyping] = useState<{ text: string; before: number; sent: number }>();
  const draft = typing?.sent === value ? typing.text : undefined;
  const field = (props.integer ? integer : decimal)(min, max, value);
  // In a whole number, "10.000" and "10,000" can only be ten thousand.
  const parse = (text: string) => field.parse(props.integer ? text.replace(/[., ](?=\d{3}\b)/g, '') : text);
  const isInvalid = draft !== undefined && parse(draft) === undefined;
  const type = (text: string) => {
    const before = typing && draft !== undefined ? typing.before : value;
    // On the way to 150, which is refused, 15 must not stay.
    const sent = parse(text) ?? before;
    setTyping({ text, before, sent });
    if (sent !== value) onChange(sent);
  };
  return (
    <label class="field">
      <FieldLabel {...props} />
      <input
        class="input"
        style={{ width: `${Math.max(props.integer ? 3 : 6, plain(max).length) + 3}ch` }}
        inputMode={min < 0 ? 'text' : props.integer ? 'numeric' : 'decimal'}
        value={draft ?? plain(value)}
        disabled={props.disabled}
        aria-label={props.label}
        aria-invalid={isInvalid}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => (isInvalid && draft.trim()) || setTyping(undefined)}
      />
      {isInvalid && (
        <span class="field-error" role="alert">
          {ui.numberBetween(plain(min), plain(max), !!props.integer)}
        </span>
      )}
    </label>
  );
}

/** For a field of words: a phone must not turn "gato" into "Gate". */
export const AS_TYPED = {
  autocapitalize: 'off',
  autocomplete: 'off',
  spellcheck: false,
  // Where the browser has this as a property, it is a boolean, and "off" would turn it on.
  ref: (field: HTMLElement | null) => field?.setAttribute('autocorrect', 'off'),
} as const;

interface TextFieldProps extends ControlProps<string> {
  placeholder?: string;
  /** Makes it a text area, under its label. */
  rows?: number;
  /** Puts the label above a full-width field. */
  stacked?: boolean;
  /** In characters. */
  size?: number;
  maxLength?: number;
  error?: string;
  class?: string;
  onEnter?(value: string): void;
}

export function TextField(props: TextFieldProps) {
  const { value, rows, size, error, onChange, onEnter } = props;
  const shared = {
    class: 'input',
    value,
    placeholder: props.placeholder,
    disabled: props.disabled,
    maxLength: props.maxLength ?? (rows ? undefined : 200),
    ...AS_TYPED,
    'aria-label': props.label,
    'aria-invalid': !!error,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
    onKeyDown: (event: KeyboardEvent & { currentTarget: { value: string } }) => {
      if (event.key !== 'Enter' || !onEnter) return;
      if (rows) event.preventDefault();
      onEnter(event.currentTarget.value);
    },
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is in either branch below
    <label class={classes('field', (props.stacked || !!rows) && 'stacked', props.class)}>
      <FieldLabel {...props} />
      {rows ? <textarea {...shared} rows={rows} /> : <input {...shared} type="text" size={size} />}
      {error && (
        <span class="field-error" role="alert">
          {error}
        </span>
      )}
    </label>
  );
}
