import { useId, useState } from 'preact/hooks';
import type { Space } from '../../engine/space';
import { type ControlProps, FieldLabel } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { AS_TYPED } from '../../ui/inputs';
import { useAsync } from '../../ui/useAsync';

interface WordFieldProps extends ControlProps<string> {
  space: Space;
  placeholder?: string;
  /** Offered before anything is typed. With them, the field takes sums, and completes their last word. */
  suggestions?: readonly string[];
  class?: string;
}

const COMPLETIONS = 6;

/** A word, completed from the space. It reports on Enter, on a pick and on leaving, whether known or not. */
export function WordField(props: WordFieldProps) {
  const { space, value, onChange } = props;
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const [active, setActive] = useState(-1);
  const [isInviting, setInviting] = useState(false);
  const completions = useAsync(async () => {
    const lead = (props.suggestions && /^.*(?:[+−–]| -) */.exec(draft ?? '')?.[0]) || '';
    const last = draft?.slice(lead.length);
    return last ? (await space.completions(last, COMPLETIONS)).map((word) => lead + word) : [];
  }, [space, draft]);
  const options = (draft ? completions.value : isInviting && props.suggestions) || [];

  const type = (text?: string) => {
    setDraft(text);
    setInviting(text === '');
    setActive(-1);
  };
  const commit = (word?: string) => {
    type();
    if (word && word !== value) onChange(word);
  };
  // Only plain spaces go: a no-break space can be a word.
  const trimmed = (text?: string) => text?.replace(/^ +| +$/g, '');

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step && !options.length && props.suggestions) setInviting(true);
    else if (step && options.length) {
      // With none active, Up goes to the last option.
      const from = step < 0 ? Math.max(active, 0) : active;
      setActive((from + step + options.length) % options.length);
    } else if (event.key === 'Enter') commit(options[active] ?? trimmed(event.currentTarget.value));
    else if (event.key === 'Escape' && (draft !== undefined || options.length)) type();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div class={classes('field word-field', props.class)}>
      {!props.hideLabel && <FieldLabel label={props.label} />}
      <div class="word-field-box">
        <input
          class="input"
          type="text"
          role="combobox"
          value={draft ?? value}
          placeholder={props.placeholder}
          maxLength={200}
          {...AS_TYPED}
          aria-label={props.label}
          aria-autocomplete="list"
          aria-controls={id}
          aria-expanded={options.length > 0}
          aria-activedescendant={options[active] === undefined ? undefined : `${id}-${active}`}
          onFocus={(event) => event.currentTarget.select()}
          onClick={() => setInviting(true)}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={onKeyDown}
          onBlur={() => commit(trimmed(draft))}
        />
        <div id={id} role="listbox" aria-label={props.label} hidden={!options.length}>
          {options.map((word, at) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the field has the focus and takes the keys
            <div
              key={word}
              id={`${id}-${at}`}
              role="option"
              tabIndex={-1}
              aria-selected={at === active}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => commit(word)}
            >
              {word}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
