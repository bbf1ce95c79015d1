import { useText } from '../../i18n';
import { useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/choices';
import { NumberField, Slider } from '../../ui/inputs';
import type { MapWork } from '../../widgets/map/useMap';
import { MAX_PERPLEXITY, MAX_SEED, mapSettings, PANELS, panelSettings, viewSettings } from './settings';

/** The map's part of the drawer. */
export function MapTools({ work, words }: { work: MapWork; words: number }) {
  const { explorer: t } = useText();
  const [{ method, perplexity, seed }, update] = useSettings(mapSettings);
  const [{ panel }, updatePanel] = useSettings(panelSettings);
  const [{ turn, tilt }, updateView] = useSettings(viewSettings);
  const max = Math.max(1, Math.min(MAX_PERPLEXITY, words - 1));
  return (
    <>
      <Select
        label={t.show}
        options={PANELS.map((value) => ({ value, label: t.panels[value] }))}
        value={panel}
        onChange={(panel) => updatePanel({ panel })}
      />
      {method === 'tsne' && (
        <>
          <Slider
            label={t.perplexity}
            min={1}
            max={max}
            value={Math.min(max, perplexity || (work.shown?.perplexity ?? 1))}
            onChange={(perplexity) => update({ perplexity })}
          />
          <NumberField
            label={t.seed}
            integer
            min={0}
            max={MAX_SEED}
            value={seed}
            onChange={(seed) => update({ seed })}
          />
          <Button icon="play" onClick={work.replay}>
            {t.watch}
          </Button>
        </>
      )}
      {method === '3d' && (
        <>
          <Slider
            label={t.turn}
            min={-180}
            max={180}
            value={turn}
            onChange={(turn) => updateView({ turn })}
          />
          <Slider label={t.tilt} min={0} max={90} value={tilt} onChange={(tilt) => updateView({ tilt })} />
        </>
      )}
    </>
  );
}
