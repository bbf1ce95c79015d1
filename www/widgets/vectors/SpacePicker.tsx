import { useText } from '../../i18n';
import type { Vectors } from '../../library/vectors/load';
import { useMirrored } from '../../state/mirrored';
import { Button } from '../../ui/Button';
import { later } from '../../ui/later';
import { nameOf } from './Source';

const SpaceDialog = later(async () => (await import('./SpaceDialog')).SpaceDialog);

/** Names the vectors in use, and opens the choice of others. */
export function SpacePicker({ vectors }: { vectors?: Vectors }) {
  const { spaces: t } = useText();
  const [isOpen, setOpen] = useMirrored('vectors', false);
  return (
    <>
      <Button icon="grid" class="space-picker" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span class="visually-hidden">{t.vectors}: </span>
        {vectors ? `${nameOf(vectors)} · ${t.wordsOf(vectors.space.shape.words, vectors.total)}` : '…'}
      </Button>
      {isOpen && <SpaceDialog vectors={vectors} onClose={() => setOpen(false)} />}
    </>
  );
}
