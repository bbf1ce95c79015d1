import { useLaterText } from '../../../i18n';
import { moveToBin } from '../../../library/bin';
import type { VectorsItem } from '../../../library/storage/items';
import { loadSpace } from '../../../library/vectors/load';
import { describeRecipe, itemName } from '../../../library/vectors/names';
import { settingsOf } from '../../../library/vectors/recipes';
import { trainingOf } from '../../../library/vectors/training';
import { linkTo } from '../../../state/location';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { ExportVectors } from '../../../widgets/files/ExportVectors';
import { LossChart } from '../figures/LossChart';

export function ModelDetails({ entry, onClose }: { entry: VectorsItem; onClose(): void }) {
  const t = useLaterText().lab;
  const space = useAsync(() => loadSpace(entry.id, 'all'), [entry.id]);
  const training = trainingOf(entry);
  const name = itemName(entry);
  const discard = () => {
    onClose();
    moveToBin(entry);
  };
  return (
    <Dialog title={name} onClose={onClose}>
      {training && <p class="muted">{describeRecipe(training, settingsOf(training.spec.preset))}</p>}
      <div class="row spread">
        <Button kind="primary" icon="search" href={linkTo('explorer', { space: entry.id })}>
          {t.bench.explore}
        </Button>
        <Button icon="trash" onClick={discard}>
          {t.bench.discard}
        </Button>
      </div>
      <LossChart of={[{ kind: 'saved', token: entry.id, entry }]} height={14} />
      <Status of={space} />
      {space.value && <ExportVectors space={space.value} title={name} />}
    </Dialog>
  );
}
