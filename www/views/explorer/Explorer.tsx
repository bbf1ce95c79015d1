import { useText } from '../../i18n';
import { useHost } from '../../state/host';
import { useMirrored } from '../../state/mirrored';
import { useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/choices';
import { later } from '../../ui/later';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { Simulator } from '../../widgets/frame/Simulator';
import { SpacePicker } from '../../widgets/vectors/SpacePicker';
import { useVectors } from '../../widgets/vectors/WithVectors';
import { listWords } from './lists';
import { MapView } from './MapView';
import { CASES, caseSettings, listSettings, panelSettings } from './settings';

const WordsDialog = later(async () => (await import('./WordsDialog')).WordsDialog);
const GuidedCase = later(async () => (await import('./cases/GuidedCase')).GuidedCase);

export function Explorer() {
  const { explorer: t } = useText();
  const { hosted } = useHost();
  const [{ case: shown }, update] = useSettings(caseSettings);
  const [{ panel, alone }] = useSettings(panelSettings);
  const [choice] = useSettings(listSettings);
  const [isEditing, setEditing] = useMirrored('words', false);
  const { vectors, status } = useVectors(
    ['commonest', 'around'].includes(choice.list) ? 'common' : 'explorer',
  );
  const listing = useAsync(
    async () => vectors && { vectors, listed: await listWords(vectors, choice) },
    [vectors, choice],
  );
  const controls = (
    <>
      <SpacePicker vectors={vectors} />
      {shown === 'map' && !(panel === 'offsets' && alone) && listing.value && (
        <Button icon="edit" aria-haspopup="dialog" onClick={() => setEditing(true)}>
          {t.mapped(listing.value.listed.words.length)}
        </Button>
      )}
      {!hosted && (
        <div class="explorer-cases">
          <Select
            label={t.guided}
            options={CASES.map((value) => ({ value, label: t.cases[value] }))}
            value={shown}
            onChange={(chosen) => update({ case: chosen })}
          />
        </div>
      )}
    </>
  );
  return (
    <Simulator
      title={t.title}
      lead={t.leads[shown === 'map' ? panel : shown]}
      controls={controls}
      class="explorer"
    >
      {status}
      <Status of={listing} />
      {shown === 'map'
        ? listing.value && <MapView {...listing.value} />
        : vectors && <GuidedCase vectors={vectors} name={shown} />}
      {isEditing && listing.value && <WordsDialog {...listing.value} onClose={() => setEditing(false)} />}
    </Simulator>
  );
}
