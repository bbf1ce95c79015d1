import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { defaultVectors, EXTENTS, type Extent, findPack, packsOf } from '../../engine/packs';
import { useText } from '../../i18n';
import { errorMessage } from '../../i18n/error-message';
import { shelf } from '../../library/shelf';
import { loadFromShelf, loadPack, spaceSettings, type Vectors, vocabulariesOf } from '../../library/vectors';
import { linkTo } from '../../state/location';
import { useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { Progress, Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';

/** Pack names are plain words; the shelf's ids are not. */
const isPackName = (id: string) => /^[a-z]+$/.test(id);

/** The chosen space at its smallest, or the default together with the reason why not. */
async function loadChosen(id: string): Promise<{ vectors: Vectors; refusal?: unknown }> {
  if (packsOf('vectors').some(({ name }) => name === id)) return { vectors: await loadPack(id, 'explorer') };
  try {
    return { vectors: await (isPackName(id) ? loadPack(id, 'explorer') : loadFromShelf(id)) };
  } catch (refusal) {
    return { vectors: await loadPack(defaultVectors(), 'explorer'), refusal };
  }
}

/**
 * The vectors that the settings `space` and `vocabulary` name, with at least the `least` part of a pack.
 * Show `status`. While a larger part loads, or if it fails, the smaller one is in use.
 */
export function useVectors(least: Extent = 'explorer'): { vectors?: Vectors; status: ComponentChildren } {
  const { spaces: t } = useText();
  const [{ space: id, vocabulary }, update] = useSettings(spaceSettings);
  const [removals, setRemovals] = useState(0);
  const chosen = useAsync(() => loadChosen(id), [id, removals]);
  const { vectors: smallest, refusal } = chosen.value ?? {};

  useEffect(() => {
    if (!smallest || smallest.pack) return;
    return shelf.subscribe(async () => {
      if (!(await shelf.list()).some((entry) => entry.id === smallest.id)) setRemovals((count) => count + 1);
    });
  }, [smallest]);

  const name = smallest?.pack?.name;
  const sizes = name ? vocabulariesOf(findPack('vectors', name)) : [];
  const wanted = sizes[Math.max(EXTENTS.indexOf(least), EXTENTS.indexOf(vocabulary))] ?? sizes.at(-1);
  const extent = wanted?.extent === 'explorer' ? undefined : wanted?.extent;
  const larger = useAsync(
    (signal, onProgress) => (name && extent ? loadPack(name, extent, { signal, onProgress }) : undefined),
    [name, extent],
  );
  const vectors = extent && larger.value && larger.value.id === name ? larger.value : smallest;

  const cancel = () => (vocabulary === extent ? update({ vocabulary: 'explorer' }) : larger.cancel());
  const status = (
    <>
      <Status of={chosen} />
      {refusal !== undefined && (
        <Notice kind="warning" onClose={() => update({ space: undefined })}>
          {errorMessage(refusal)} {t.showingDefault}{' '}
          {isPackName(id) && (
            <Button kind="quiet" href={linkTo('packs')}>
              {t.aboutData}
            </Button>
          )}
        </Notice>
      )}
      {vectors?.space.shape.subwords && <p class="muted">{t.subwords}</p>}
      {larger.slow && wanted ? (
        <Progress label={t.fetching(wanted.words, wanted.bytes)} value={larger.progress} onCancel={cancel} />
      ) : (
        larger.error !== undefined && <Status of={larger} />
      )}
    </>
  );
  return { vectors, status };
}

interface WithVectorsProps {
  least?: Extent;
  children(vectors: Vectors): ComponentChildren;
}

/** Mounts a figure on its own, as in a slide. */
export function WithVectors({ least, children }: WithVectorsProps) {
  const { vectors, status } = useVectors(least);
  return (
    <div class="stack grow">
      {status}
      {vectors && children(vectors)}
    </div>
  );
}
