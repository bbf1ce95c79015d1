import type { ComponentChildren } from 'preact';
import { useLaterText } from '../../../i18n';
import { Word } from '../../../i18n/Word';
import { catalog } from '../../../library/storage/catalog';
import {
  type Contestant,
  identity,
  isReady,
  type Model,
  packAmong,
  pretrainedBytes,
  pretrainedExtent,
  spaceOf,
} from '../../../library/vectors/models';
import { useStore } from '../../../state/store';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { wantsPretrained } from './start';

interface WithFieldProps {
  models: readonly Model[];
  /** Words to think about until a model is ready. */
  probes?: readonly string[];
  children(field: Contestant[]): ComponentChildren;
}

/** Hands on those of the models that are ready to be compared. It trains none. */
export function WithField({ models, probes, children }: WithFieldProps) {
  const t = useLaterText().lab;
  const extent = useStore(pretrainedExtent);
  const isWanted = useStore(wantsPretrained);
  useStore(catalog);
  const ready = models.filter((model) => isReady(model) || (model.kind === 'pretrained' && isWanted));
  const work = useAsync(
    (signal, onProgress) =>
      Promise.all(
        ready.map(async (model) => ({ model, space: await spaceOf(model, { signal, onProgress }) })),
      ),
    [ready.map((model) => `${model.kind} ${identity(model)}`).join('\n'), extent],
  );
  const pack = packAmong(ready);
  const download = pack && pretrainedBytes(pack, extent);
  if (ready.length === 0)
    return (
      <div class="lab-empty grow">
        <div class="stack">
          {probes && <p class="large">{t.bench.guessFirst}</p>}
          {probes && (
            <p class="row large lab-waiting">
              {probes.map((word) => (
                <Word key={word} tone="centre">
                  {word}
                </Word>
              ))}
            </p>
          )}
          <p class="muted">{t.bench.nothingYet}</p>
        </div>
      </div>
    );
  return (
    <>
      <Status of={work} label={download ? t.fetching(pack.title, download) : undefined} />
      {!!work.value?.length && children(work.value)}
    </>
  );
}
