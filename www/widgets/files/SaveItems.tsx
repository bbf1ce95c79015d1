import { useState } from 'preact/hooks';
import { useLaterText } from '../../i18n';
import { packItems } from '../../library/storage/archive';
import type { Item } from '../../library/storage/items';
import { itemName } from '../../library/vectors/names';
import { Button } from '../../ui/Button';
import { download } from '../../ui/download';
import { Notice } from '../../ui/Notice';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { fileNameOf } from './titles';

const LONGEST_NAME = 60;

interface SaveItemsProps {
  label: string;
  name: string;
  items: readonly Item[];
  answers?(): unknown;
}

/** Saves them as one file, which the library of another browser restores. */
export function SaveItems({ label, name, items, answers }: SaveItemsProps) {
  const { library: t, files } = useLaterText();
  const [presses, setPresses] = useState(0);
  const work = useAsync(
    async (signal) => {
      if (presses === 0) return [];
      const { file, unreadable } = await packItems(items, answers?.());
      if (!signal.aborted) download(file, `${fileNameOf(name.slice(0, LONGEST_NAME))}.tiquira`);
      return unreadable;
    },
    [presses],
  );
  return (
    <div class="stack">
      <div class="row">
        <Button icon="download" disabled={work.slow} onClick={() => setPresses(presses + 1)}>
          {label}
        </Button>
      </div>
      <Status of={work} label={files.writing} />
      {!!work.value?.length && <Notice kind="warning">{t.leftOut(work.value.map(itemName))}</Notice>}
    </div>
  );
}
