import { type ShelfEntry, shelf } from '../../../engine/shelf';
import { useText } from '../../../i18n';
import { linkTo } from '../../../state/location';
import { reportStorageProblem } from '../../../state/saved';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { ExportVectors } from '../../files/ExportVectors';
import { entryName } from '../data/models';
import { describeRecipe } from '../data/names';
import { settingsOf } from '../data/recipes';
import { trainingOf } from '../data/runs';
import { LossChart } from '../figures/LossChart';

export function ModelDetails({ entry, onClose }: { entry: ShelfEntry; onClose(): void }) {
  const t = useText().lab;
  const space = useAsync(() => shelf.space(entry.id), [entry.id]);
  const training = trainingOf(entry);
  const name = entryName(entry);
  const discard = () => {
    onClose();
    shelf.remove(entry.id).catch(reportStorageProblem);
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
