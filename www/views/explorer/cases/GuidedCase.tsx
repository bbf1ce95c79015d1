import { useText } from '../../../i18n';
import { useHost } from '../../../state/host';
import { useSettings } from '../../../state/settings';
import { Button } from '../../../ui/Button';
import { Panel, Scroll } from '../../../ui/Panel';
import type { Vectors } from '../../spaces/vectors';
import { CASES, caseSettings } from '../settings';
import { Senses } from './Senses';
import { Similarities } from './Similarities';
import { TwoMaps } from './TwoMaps';
import { WordOrder } from './WordOrder';

const FIGURES = { similar: Similarities, senses: Senses, order: WordOrder, maps: TwoMaps };

export function GuidedCase({ vectors, name }: { vectors: Vectors; name: keyof typeof FIGURES }) {
  const { explorer: t, ui } = useText();
  const { hosted } = useHost();
  const [, update] = useSettings(caseSettings);
  const Figure = FIGURES[name];
  const next = CASES[CASES.indexOf(name) + 1] ?? 'map';
  return (
    <>
      <Panel class="grow" title={hosted ? undefined : t.cases[name]}>
        <Scroll label={t.cases[name]} class="grow stack case-body">
          <Figure vectors={vectors} />
        </Scroll>
      </Panel>
      {!hosted && (
        <div class="row spread">
          <Button icon="back" onClick={() => update({ case: CASES[CASES.indexOf(name) - 1] })}>
            {ui.steps.back}
          </Button>
          <Button kind="primary" onClick={() => update({ case: next })}>
            {ui.steps.next}: {t.cases[next]}
          </Button>
        </div>
      )}
    </>
  );
}
