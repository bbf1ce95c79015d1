import { useState } from 'preact/hooks';
import { useText } from '../../i18n';
import { useDraft } from '../../library/drafts';
import { addText, type ChosenText } from '../../library/texts/own';
import { Dialog } from '../../ui/Dialog';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { ChooseCorpus } from './ChooseCorpus';

/** Takes a text into the library. */
export function AddText({ onAdded, onClose }: { onAdded?(id: string): void; onClose(): void }) {
  const [chosen, choose] = useState<ChosenText>();
  const [, setTyped] = useDraft('text');
  const work = useAsync(
    async (signal) => {
      if (!chosen) return;
      const id = await addText(chosen, signal);
      if (typeof chosen.source === 'string') setTyped('');
      onAdded?.(id);
      onClose();
    },
    [chosen],
  );
  return (
    <Dialog title={useText().models.ownText} onClose={onClose}>
      <ChooseCorpus onChosen={choose} />
      <Status of={work} />
    </Dialog>
  );
}
