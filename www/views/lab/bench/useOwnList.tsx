// The user's own list for one of the tests: typed or dropped as a file, and kept in the library.

import { useEffect, useState } from 'preact/hooks';
import { engine } from '../../../engine/pool';
import { useLaterText } from '../../../i18n';
import { errorMessage } from '../../../i18n/error-message';
import { missingItem, useItems } from '../../../library/storage/catalog';
import { isItemId, type ListForm } from '../../../library/storage/items';
import { keepTyped, typedItems } from '../../../library/storage/typed';
import type { Field } from '../../../state/fields';
import { TextField } from '../../../ui/inputs';
import { Notice } from '../../../ui/Notice';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { FileDrop } from '../../../widgets/files/FileDrop';
import { LibraryLink } from '../../../widgets/files/LibraryLink';

/** One of the site's lists or of the library's. `own` is the one that was last edited. */
export const listName = (names: readonly string[]): Field<string> => ({
  fallback: 'auto',
  parse: (name) => (['auto', 'own', ...names].includes(name) || isItemId(name) ? name : undefined),
});

/** Three times the standard analogy test. */
const MAX_LENGTH = 2_000_000;

interface Wording {
  label: string;
  hint: string;
  example: string;
}

function Editor({
  label,
  hint,
  example,
  typed,
  onChange,
}: Wording & { typed: string; onChange(text: string): void }) {
  const t = useLaterText().lab.similarity;
  const [files, setFiles] = useState<File[]>();
  const reading = useAsync(async () => {
    if (!files) return;
    const added = await engine().readText(files);
    if (added.length + typed.length > MAX_LENGTH) throw new Error(t.tooLong(MAX_LENGTH));
    onChange([typed.trimEnd(), added].filter(Boolean).join('\n'));
  }, [files]);
  return (
    <FileDrop hint={hint} onFiles={setFiles}>
      <Status of={reading} />
      <TextField
        label={label}
        hideLabel
        rows={4}
        placeholder={example}
        maxLength={MAX_LENGTH}
        value={typed}
        onChange={onChange}
      />
    </FileDrop>
  );
}

export function useOwnList(form: ListForm, chosen: string, onChoose: (id: string) => void, wording: Wording) {
  useItems();
  const item = typedItems(form).find(({ id }) => !isItemId(chosen) || id === chosen);
  // An emptied field leaves its list in the library.
  const [blank, setBlank] = useState<string>();
  useEffect(() => setBlank(undefined), [chosen]);
  const typed = blank ?? item?.text ?? '';
  const edit = (text: string) => {
    const id = keepTyped(form, typed, text);
    setBlank(id ? undefined : text);
    if (id) onChoose(id);
  };
  const editor = (
    <>
      <Editor {...wording} typed={typed} onChange={edit} />
      {isItemId(chosen) && !item && (
        <Notice kind="warning">
          {errorMessage(missingItem(chosen, 'list'))} <LibraryLink />
        </Notice>
      )}
    </>
  );
  return { typed, editor };
}
