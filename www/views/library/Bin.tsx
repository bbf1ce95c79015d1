import { useState } from 'preact/hooks';
import { useLaterText, useText } from '../../i18n';
import { bytes } from '../../i18n/format';
import { takeFromBin } from '../../library/bin';
import { catalog, DAYS_IN_BIN, eraseItems } from '../../library/storage/catalog';
import { itemName } from '../../library/vectors/names';
import { useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';

export function Bin() {
  const { library } = useLaterText();
  const { ui } = useText();
  const t = library.bin;
  const items = useStore(catalog).filter(({ removed }) => removed);
  const [isAsking, setAsking] = useState(false);
  if (items.length === 0) return null;
  const empty = () => {
    setAsking(false);
    void eraseItems(items.map(({ id }) => id));
  };
  return (
    <section aria-label={t.title}>
      <div class="row spread">
        <h2>{t.title}</h2>
        <Button icon="trash" onClick={() => setAsking(true)}>
          {t.empty}
        </Button>
      </div>
      <p class="muted">{t.about(DAYS_IN_BIN)}</p>
      <ul class="library-items">
        {items.map((item) => (
          <li key={item.id} aria-label={itemName(item)}>
            <p>
              {itemName(item)} <span class="muted">{bytes(item.bytes)}</span>
            </p>
            <Button icon="reset" onClick={() => takeFromBin(item)}>
              {t.putBack}
            </Button>
          </li>
        ))}
      </ul>
      {isAsking && (
        <Dialog title={t.empty} onClose={() => setAsking(false)}>
          <p>{t.forGood(items.length)}</p>
          <div class="row">
            <Button kind="primary" onClick={() => setAsking(false)}>
              {ui.cancel}
            </Button>
            <Button icon="trash" onClick={empty}>
              {t.erase}
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
