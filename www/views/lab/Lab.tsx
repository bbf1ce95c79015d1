import { useRef } from 'preact/hooks';
import { useText } from '../../i18n';
import { restoreOwnCorpus } from '../../library/texts/ownCorpus';
import { useHost } from '../../state/host';
import { choice, useSettings } from '../../state/settings';
import { Segmented } from '../../ui/choices';
import { useAsync } from '../../ui/useAsync';
import { lastBench } from './bench/settings';
import { Workbench } from './bench/Workbench';
import { Guide } from './guide/Guide';

const VIEWS = ['guide', 'bench'] as const;

const settings = { view: choice(VIEWS, 'guide') };

export function Lab() {
  const t = useText().lab;
  const { query, hosted } = useHost();
  const [{ view }, update] = useSettings(settings);
  const restoring = useAsync(restoreOwnCorpus, []);
  const hasShownBench = useRef(false);
  hasShownBench.current ||= view === 'bench';
  if (restoring.loading) return null;

  const show = (view: (typeof VIEWS)[number]) => {
    if (!hasShownBench.current) query.set({ ...lastBench(query.get()), ...query.get() });
    update({ view });
  };
  const switcher = !hosted && (
    <Segmented
      label={t.view}
      hideLabel
      options={VIEWS.map((value) => ({ value, label: t.views[value] }))}
      value={view}
      onChange={show}
    />
  );
  return view === 'guide' ? (
    <Guide switcher={switcher} />
  ) : (
    <Workbench switcher={switcher} onReset={() => update({ view })} />
  );
}
