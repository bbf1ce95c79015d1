import { useText } from '../../i18n';
import { useHost } from '../../state/host';
import { useMirrored } from '../../state/mirrored';
import { useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Segmented, Select } from '../../ui/choices';
import { Tucked } from '../../ui/drawer';
import { later } from '../../ui/later';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { Simulator } from '../../widgets/frame/Simulator';
import { SpacePicker } from '../../widgets/vectors/SpacePicker';
import { useVectors } from '../../widgets/vectors/WithVectors';
import { METHOD_NAMES } from './Fidelity';
import { listWords } from './lists';
import { MapView } from './MapView';
import { SearchField } from './SearchField';
import { CASES, caseSettings, listSettings, mapSettings, panelSettings } from './settings';

const WordsDialog = later(async () => (await import('./WordsDialog')).WordsDialog);
const GuidedCase = later(async () => (await import('./cases/GuidedCase')).GuidedCase);

const settings = { ...caseSettings, method: mapSettings.method };

export function Explorer() {
  const { explorer: t } = useText();
  const { hosted } = useHost();
  const [{ case: shown, method }, update] = useSettings(settings);
  const [{ panel, alone }] = useSettings(panelSettings);
  const [choice] = useSettings(listSettings);
  const [isEditing, setEditing] = useMirrored('words', false);
  const { vectors, status } = useVectors(
    ['commonest', 'around'].includes(choice.list) || shown === 'order' ? 'common' : 'explorer',
  );
  const listing = useAsync(
    async () => vectors && { vectors, listed: await listWords(vectors, choice) },
    [vectors, choice],
  );
  const controls = (
    <>
      {shown === 'map' && vectors && <SearchField vectors={vectors} />}
      {shown === 'map' && (
        <Segmented
          label={t.method}
          hideLabel
          options={(['pca', 'tsne', '3d'] as const).map((value) => ({ value, label: METHOD_NAMES[value] }))}
          value={method}
          onChange={(method) => update({ method })}
        />
      )}
      <SpacePicker vectors={vectors} compact={shown === 'map' && !hosted} />
    </>
  );
  return (
    <Simulator title={t.title} lead={shown !== 'map' && t.leads[shown]} controls={controls} class="explorer">
      {status}
      <Status of={listing} />
      <Tucked>
        {!hosted && (
          <Select
            label={t.guided}
            options={CASES.map((value) => ({ value, label: t.cases[value] }))}
            value={shown}
            onChange={(chosen) => update({ case: chosen })}
          />
        )}
        {shown === 'map' && !(panel === 'offsets' && alone) && listing.value && (
          <Button icon="edit" aria-haspopup="dialog" onClick={() => setEditing(true)}>
            {t.mapped(listing.value.listed.words.length)}
          </Button>
        )}
      </Tucked>
      {shown === 'map'
        ? listing.value && <MapView {...listing.value} />
        : vectors && <GuidedCase vectors={vectors} name={shown} />}
      {isEditing && listing.value && <WordsDialog {...listing.value} onClose={() => setEditing(false)} />}
    </Simulator>
  );
}
