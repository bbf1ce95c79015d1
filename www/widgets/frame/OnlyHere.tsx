import { useLaterText } from '../../i18n';
import type { Item } from '../../library/storage/items';
import { itemName } from '../../library/vectors/names';
import { Notice } from '../../ui/Notice';
import { SaveItems } from '../files/SaveItems';

/** Tells the sender of a link what its reader will lack, and offers it as a file. */
export function OnlyHere({ items }: { items: readonly Item[] }) {
  const t = useLaterText().library;
  const names = items.map(itemName);
  return (
    <Notice kind="warning">
      <div class="stack">
        <p>{t.onlyHere(names)}</p>
        <SaveItems label={t.saveToSend} name={names.join(' ')} items={items} />
      </div>
    </Notice>
  );
}
