import { useRef } from 'preact/hooks';
import { useLaterText, useText } from '../../i18n';
import { backToBench } from '../../library/bench';
import { useHost } from '../../state/host';
import { linkTo } from '../../state/location';
import { choice, useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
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
  const { pages } = useText().ui;
  const { query, hosted } = useHost();
  const [{ view }, update] = useSettings(settings);
  const hasShownBench = useRef(false);
  hasShownBench.current ||= view === 'bench';

  const show = (view: (typeof VIEWS)[number]) => {
    if (hasShownBench.current) return update({ view });
    query.set(backToBench(query.get()));
  };
  const switcher = !hosted && (
    <>
      <Segmented
        label={t.view}
        hideLabel
        options={VIEWS.map((value) => ({ value, label: t.views[value] }))}
        value={view}
        onChange={show}
      />
      <Button icon="code" href={linkTo('notebooks')}>
        {pages.notebooks}
      </Button>
    </>
  );
  return view === 'guide' ? <Guide switcher={switcher} /> : <Workbench switcher={switcher} />;
}
