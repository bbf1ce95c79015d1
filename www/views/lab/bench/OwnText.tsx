import { useState } from 'preact/hooks';
import { useText } from '../../../i18n';
import { adoptCorpus } from '../../../library/texts/ownCorpus';
import { Dialog } from '../../../ui/Dialog';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { ChooseCorpus, type ChosenCorpus } from '../../../widgets/files/ChooseCorpus';

interface OwnTextProps {
  /** A text that another view has sent, which needs no choosing. */
  offered?: string;
  onDone(isAdopted: boolean): void;
}

export function OwnText({ offered, onDone }: OwnTextProps) {
  const t = useText().lab;
  const { files } = useText();
  const [chosen, choose] = useState<ChosenCorpus | undefined>(
    offered === undefined ? undefined : { title: files.myText, source: offered, reading: {} },
  );
  const work = useAsync(
    async (signal) => {
      if (!chosen) return;
      await adoptCorpus(chosen, signal);
      onDone(true);
    },
    [chosen],
  );
  if (work.loading && chosen?.source === offered && offered !== undefined) return <Status of={work} />;
  return (
    <Dialog title={t.ownText} onClose={() => onDone(false)}>
      <ChooseCorpus onChosen={choose} initialText={offered} />
      <Status of={work} />
    </Dialog>
  );
}
