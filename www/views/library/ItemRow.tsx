import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { engine } from '../../engine/pool';
import { getLocale, useLaterText, useText } from '../../i18n';
import { bytes } from '../../i18n/format';
import { moveToBin } from '../../library/bin';
import { changeItem } from '../../library/storage/catalog';
import { dateOf, type Item, isText, isVectors, type VectorsItem } from '../../library/storage/items';
import { sourceOf } from '../../library/texts/own';
import { loadSpace } from '../../library/vectors/load';
import { itemName } from '../../library/vectors/names';
import { linkTo } from '../../state/location';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { download } from '../../ui/download';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { ExportVectors } from '../../widgets/files/ExportVectors';
import { fileNameOf } from '../../widgets/files/titles';
import { usesOf } from './uses';

const LONGEST_NAME = 120;

function Export({ item, onClose }: { item: VectorsItem; onClose(): void }) {
  const work = useAsync(() => loadSpace(item.id, 'all'), []);
  return (
    <Dialog title={itemName(item)} onClose={onClose}>
      <Status of={work} />
      {work.value && <ExportVectors space={work.value} title={itemName(item)} />}
    </Dialog>
  );
}

async function saveAsText(item: Exclude<Item, VectorsItem>): Promise<void> {
  const text = isText(item) ? await engine().readText(await sourceOf(item)) : item.text;
  download(
    new Blob([text], { type: 'text/plain;charset=utf-8' }),
    `${fileNameOf(itemName(item))}.${item.kind === 'course' ? 'md' : 'txt'}`,
  );
}

/** Enter, or leaving the field, keeps the name. An empty one gives the item its first name back. */
function NameField({ item, onDone }: { item: Item; onDone(isByKey: boolean): void }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.select(), []);
  const keep = () => {
    const name = field.current?.value.trim();
    if (name !== undefined && name !== itemName(item)) changeItem(item.id, { name: name || undefined });
  };
  return (
    <input
      ref={field}
      class="input"
      type="text"
      aria-label={useLaterText().library.name}
      maxLength={LONGEST_NAME}
      defaultValue={itemName(item)}
      onBlur={() => {
        keep();
        onDone(false);
      }}
      onKeyDown={(event) => {
        if (event.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
        event.preventDefault();
        if (event.key === 'Escape') event.currentTarget.value = itemName(item);
        onDone(true);
      }}
    />
  );
}

export function ItemRow({ item }: { item: Item }) {
  const { library: t } = useLaterText();
  const { spaces, models, ui } = useText();
  const row = useRef<HTMLLIElement>(null);
  const [isNaming, setNaming] = useState(false);
  const [saves, setSaves] = useState(0);
  const saving = useAsync(async () => saves > 0 && !isVectors(item) && saveAsText(item), [saves]);
  const name = itemName(item);
  const facts = [
    isVectors(item) && spaces.shape(item.shape.words, item.shape.dimensions),
    isText(item) && item.survey && models.words(item.survey.words),
    item.kind === 'list' && t.forms[item.form],
    bytes(item.bytes),
    item.created > 0 &&
      new Date(dateOf(item)).toLocaleString(getLocale(), { dateStyle: 'medium', timeStyle: 'short' }),
  ];
  const finishNaming = (isByKey: boolean) =>
    isByKey ? row.current?.querySelector<HTMLElement>('.library-rename')?.focus() : setNaming(false);

  return (
    <li ref={row} aria-label={name}>
      <div>
        {isNaming ? <NameField item={item} onDone={finishNaming} /> : <h3>{name}</h3>}
        <p class="muted">{facts.filter(Boolean).join(' · ')}</p>
        <Status of={saving} />
      </div>
      <div class="row library-actions">
        {usesOf(item).map(([page, settings, route = page]) => (
          <Button key={page} kind="quiet" href={linkTo(route, settings)}>
            {ui.pages[page]}
          </Button>
        ))}
        {item.kind !== 'damaged' && (
          <Button
            kind="quiet"
            class="library-rename"
            icon="edit"
            label={t.rename(name)}
            onClick={() => setNaming(true)}
          />
        )}
        {item.kind !== 'class' && (
          <Button kind="quiet" icon="download" label={t.download(name)} onClick={() => setSaves(saves + 1)} />
        )}
        <Button kind="quiet" icon="trash" label={t.remove(name)} onClick={() => moveToBin(item)} />
      </div>
      {saves > 0 && isVectors(item) && <Export item={item} onClose={() => setSaves(0)} />}
    </li>
  );
}
