import { useText } from '../../../i18n';
import { entryName } from '../../../library/models/models';
import { describeRecipe } from '../../../library/models/names';
import { settingsOf } from '../../../library/models/recipes';
import { trainingOf } from '../../../library/models/runs';
import { reportStorageProblem } from '../../../library/saved';
import { type ShelfEntry, shelf } from '../../../library/shelf';
import { linkTo } from '../../../state/location';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { ExportVectors } from '../../../widgets/files/ExportVectors';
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
