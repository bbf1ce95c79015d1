import { useState } from 'preact/hooks';
import { useLaterText } from '../../../i18n';
import { useItems } from '../../../library/storage/catalog';
import { isVectors, type VectorsItem } from '../../../library/storage/items';
import { entryOf, identity, type Model } from '../../../library/vectors/models';
import { itemName } from '../../../library/vectors/names';
import { runs } from '../../../library/vectors/runs';
import { useStore } from '../../../state/store';
import { Button } from '../../../ui/Button';
import { Folded } from '../../../ui/Panel';
import { isActive, RunProgress } from '../figures/RunProgress';
import { ModelDetails } from './ModelDetails';

interface SavedModelsProps {
  onBench: readonly Model[];
  onAdd?(token: string): void;
}

/** The runs and the saved models that are not in the comparison. */
export function SavedModels({ onBench, onAdd }: SavedModelsProps) {
  const t = useLaterText().lab.bench;
  const [opened, open] = useState<VectorsItem>();
  const others = useItems()
    .filter(isVectors)
    .filter(({ id }) => !onBench.some((model) => entryOf(model)?.id === id));
  const otherRuns = [...useStore(runs)].filter(
    ([key, run]) => isActive(run) && !onBench.some((model) => identity(model) === key),
  );
  return (
    <>
      {otherRuns.map(([key, run]) => (
        <RunProgress key={key} of={run} named />
      ))}
      {others.length > 0 && (
        <Folded label={t.saved(others.length)}>
          <ul class="lab-cards grow">
            {others.map((entry) => (
              <li key={entry.id} class="lab-card-head">
                <span>{itemName(entry)}</span>
                <Button
                  kind="quiet"
                  icon="info"
                  label={t.details(itemName(entry))}
                  onClick={() => open(entry)}
                />
                <Button
                  kind="quiet"
                  icon="plus"
                  label={t.compare(itemName(entry))}
                  disabled={!onAdd}
                  onClick={() => onAdd?.(entry.id)}
                />
              </li>
            ))}
          </ul>
        </Folded>
      )}
      {opened && <ModelDetails entry={opened} onClose={() => open(undefined)} />}
    </>
  );
}
