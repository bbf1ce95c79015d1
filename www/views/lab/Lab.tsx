import { useRef } from 'preact/hooks';
import { useLaterText } from '../../i18n';
import { backToBench } from '../../library/bench';
import { useHost } from '../../state/host';
import { choice, useSettings } from '../../state/settings';
import { Segmented } from '../../ui/choices';
import { Workbench } from './bench/Workbench';
import { Guide } from './guide/Guide';
import './lab.css';
import './bench/bench.css';
import './guide/guide.css';

const VIEWS = ['guide', 'bench'] as const;

const settings = { view: choice(VIEWS, 'guide') };

export function Lab() {
  const t = useLaterText().lab;
  const { query, hosted } = useHost();
  const [{ view }, update] = useSettings(settings);
  const hasShownBench = useRef(false);
  hasShownBench.current ||= view === 'bench';

  const show = (view: (typeof VIEWS)[number]) => {
    if (hasShownBench.current) return update({ view });
    query.set(backToBench(query.get()));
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
  return view === 'guide' ? <Guide switcher={switcher} /> : <Workbench switcher={switcher} />;
}
