import { useState } from 'preact/hooks';
import { useLaterText, useText } from '../../i18n';
import { bytes } from '../../i18n/format';
import { askToKeep } from '../../library/storage/browser';
import { useItems } from '../../library/storage/catalog';
import { dateOf } from '../../library/storage/items';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useAsync } from '../../ui/useAsync';
import { AddText } from '../../widgets/files/AddText';
import { OpenVectors } from '../../widgets/files/OpenVectors';
import { Backup } from './Backup';
import { Bin } from './Bin';
import { ItemRow } from './ItemRow';
import './library.css';

const KINDS = ['damaged', 'course', 'class', 'text', 'file', 'trained', 'list'] as const;

export function Library() {
  const { library: t } = useLaterText();
  const { ui } = useText();
  const items = useItems();
  const [adding, setAdding] = useState<'text' | 'file'>();
  const close = () => setAdding(undefined);
  const isKept = useAsync(() => items.length > 0 && askToKeep(), [items.length > 0]).value;
  const total = items.reduce((sum, item) => sum + item.bytes, 0);

  const section = (kind: (typeof KINDS)[number]) => {
    const listed = items.filter((item) => item.kind === kind).sort((a, b) => dateOf(b) - dateOf(a));
    if (['damaged', 'course', 'class'].includes(kind) && listed.length === 0) return null;
    return (
      <section key={kind} aria-label={t.kinds[kind].title}>
        <div class="row spread">
          <h2>{t.kinds[kind].title}</h2>
          {(kind === 'text' || kind === 'file') && (
            <Button icon="plus" onClick={() => setAdding(kind)}>
              {t.add[kind]}
            </Button>
          )}
        </div>
        {(listed.length === 0 || kind === 'damaged') && <p class="muted">{t.kinds[kind].about}</p>}
        <ul class="library-items">
          {listed.map((item) => (
            <ItemRow key={item.id} item={item} />
          ))}
        </ul>
      </section>
    );
  };

  return (
    <div class="page stack library">
      <h1>{ui.pages.library}</h1>
      <p class="muted">
        {t.lead} {items.length > 0 && `${t.total(bytes(total))} ${isKept ? t.kept : t.notKept}`}
      </p>
      <Backup items={items} />
      {KINDS.map(section)}
      <Bin />
      {adding === 'text' && <AddText onClose={close} />}
      {adding === 'file' && (
        <Dialog title={t.add.file} onClose={close}>
          <OpenVectors onDone={close} />
        </Dialog>
      )}
    </div>
  );
}
