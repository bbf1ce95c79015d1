import { getText, useText } from '../../i18n';
import type { Vectors } from '../../library/vectors/load';
import { useHost } from '../../state/host';
import { useMirrored } from '../../state/mirrored';
import { Button } from '../../ui/Button';
import { later, withText } from '../../ui/later';
import { useIsSmall } from '../../ui/scrolling';
import { nameOf } from './Source';
import { VectorsSwitch } from './VectorsSwitch';

const SpaceDialog = later(withText(async () => (await import('./SpaceDialog')).SpaceDialog));

export const describe = (vectors: Vectors) =>
  `${nameOf(vectors)} · ${getText().spaces.wordsOf(vectors.space.shape.words, vectors.total)}`;

/** Names the vectors in use, and offers others. With `compact`, the screen names them somewhere else. */
export function SpacePicker({ vectors, ...props }: { vectors?: Vectors; compact?: boolean }) {
  const { spaces: t } = useText();
  const { hosted } = useHost();
  const [isOpen, setOpen] = useMirrored('vectors', false);
  const compact = (useIsSmall() && !hosted) || props.compact;
  const name = vectors ? describe(vectors) : '…';
  return (
    <>
      <fieldset class="row space-choice" aria-label={t.vectors}>
        {!hosted && <VectorsSwitch />}
        <Button
          icon="grid"
          class="space-picker"
          aria-label={`${t.vectors}: ${name}`}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          <span>
            <span class={compact ? undefined : 'visually-hidden'}>{t.vectors}</span>
            <span class="visually-hidden">: </span>
            <span class={compact ? 'visually-hidden' : undefined}>{name}</span>
          </span>
        </Button>
      </fieldset>
      {isOpen && <SpaceDialog vectors={vectors} onClose={() => setOpen(false)} />}
    </>
  );
}
