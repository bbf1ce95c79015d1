import { useState } from 'preact/hooks';
import { TextField } from '../../../ui/inputs';
import { splitWords } from '../../../widgets/vectors/words';

export const MAX_WORDS_TYPED = 40;

/** A link parts its words by spaces, so even a quoted one cannot hold any. */
export const wordsIn = (typed: string) =>
  [...new Set(splitWords(typed).flatMap((word) => word.split(' ').filter(Boolean)))].slice(
    0,
    MAX_WORDS_TYPED,
  );

interface WordsFieldProps {
  label: string;
  value: readonly string[];
  onChange(words: string[]): void;
}

/** Several words in one field, parted by spaces or commas. */
export function WordsField({ label, value, onChange }: WordsFieldProps) {
  const [draft, setDraft] = useState<string>();
  const type = (typed: string) => {
    setDraft(typed);
    onChange(wordsIn(typed));
  };
  return (
    <div class="lab-words-field" onFocusOut={() => setDraft(undefined)}>
      <TextField label={label} maxLength={600} value={draft ?? value.join(' ')} onChange={type} />
    </div>
  );
}
