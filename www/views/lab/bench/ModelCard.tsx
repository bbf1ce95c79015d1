import { useLaterText, useText } from '../../../i18n';
import { errorMessage } from '../../../i18n/error-message';
import { entryOf, type Model, nameOf } from '../../../library/vectors/models';
import { describeRecipe } from '../../../library/vectors/names';
import type { Run } from '../../../library/vectors/runs';
import { trainingOf } from '../../../library/vectors/training';
import { linkTo } from '../../../state/location';
import { useMirrored } from '../../../state/mirrored';
import { Button } from '../../../ui/Button';
import { Notice } from '../../../ui/Notice';
import { offerWayBack } from '../../../ui/undo';
import { LibraryLink } from '../../../widgets/files/LibraryLink';
import { HealthNotice } from '../figures/HealthNotice';
import { isActive, RunProgress } from '../figures/RunProgress';
import { ModelDetails } from './ModelDetails';

interface ModelCardProps {
  model: Model;
  run?: Run;
  isIdle: boolean;
  onRetrain(): void;
  onRemove?(): void;
}

export function ModelCard({ model, run, isIdle, onRetrain, onRemove }: ModelCardProps) {
  const t = useLaterText().lab;
  const { ui } = useText();
  const [isOpen, setOpen] = useMirrored(`details of ${model.token}`, false);
  const name = nameOf(model);
  const entry = run ? undefined : entryOf(model);
  const training = trainingOf(entry);
  const error = model.kind === 'unusable' ? model.error : run?.error;
  const remove = () => {
    run?.cancel();
    offerWayBack(ui.undo.removed(name));
    onRemove?.();
  };
  return (
    <li aria-label={name}>
      <div class="lab-card-head">
        <h3>{name}</h3>
        {entry && (
          <Button
            kind="quiet"
            icon="search"
            label={t.bench.exploreNamed(name)}
            href={linkTo('explorer', { space: entry.id })}
          />
        )}
        {entry && (
          <Button kind="quiet" icon="info" label={t.bench.details(name)} onClick={() => setOpen(true)} />
        )}
        {onRemove && <Button kind="quiet" icon="close" label={t.bench.remove(name)} onClick={remove} />}
      </div>
      {error !== undefined && (
        <Notice kind="error">
          {errorMessage(error)} <LibraryLink for={error} />
        </Notice>
      )}
      {run && isActive(run) && <RunProgress of={run} live />}
      {entry && (
        <p class="muted">
          {t.bench.shape(entry.shape.words, entry.shape.dimensions)}{' '}
          {training && t.run.finished(training.seconds, training.wordsPerSecond)}
        </p>
      )}
      {training && <p class="muted">{describeRecipe(training)}</p>}
      {training?.health && <HealthNotice of={training.health} settings={training.settings} />}
      {model.kind === 'saved' && model.retrain && !run && (
        <p class="muted">
          {t.bench.outdated} <Button onClick={onRetrain}>{t.bench.retrain}</Button>
        </p>
      )}
      {model.kind === 'pretrained' && <p class="muted">{model.pack.credit}</p>}
      {model.kind === 'recipe' && isIdle && !run && (
        <p class="muted">
          {t.bench.untrained} {describeRecipe(model.recipe)}
        </p>
      )}
      {entry && isOpen && <ModelDetails entry={entry} onClose={() => setOpen(false)} />}
    </li>
  );
}
