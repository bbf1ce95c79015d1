import type { ComponentChildren } from 'preact';
import { useLaterText } from '../../../i18n';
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
  children(field: Contestant[]): ComponentChildren;
}

/** Hands on those of the models that are ready to be compared. It trains none. */
export function WithField({ models, children }: WithFieldProps) {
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
  if (ready.length === 0) return <p class="lab-empty grow muted">{t.bench.nothingYet}</p>;
  return (
    <>
      <Status of={work} label={download ? t.fetching(pack.title, download) : undefined} />
      {!!work.value?.length && children(work.value)}
    </>
  );
}
