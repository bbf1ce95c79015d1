import type { ComponentChildren } from 'preact';
import { detailOf } from '../../engine/errors';
import { defaultVectors, EXTENTS, type Extent, findPack } from '../../engine/packs';
import { useText } from '../../i18n';
import { errorMessage } from '../../i18n/error-message';
import { findInBin, useItems } from '../../library/storage/catalog';
import { isItemId } from '../../library/storage/items';
import { loadVectors, spaceSettings, type Vectors, vocabulariesOf } from '../../library/vectors/load';
import { linkTo } from '../../state/location';
import { useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { Progress, Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { LibraryLink } from '../files/LibraryLink';

/** The chosen space at its smallest, or the default together with the reason why not. */
async function loadChosen(id: string): Promise<{ vectors: Vectors; refusal?: unknown }> {
  try {
    return { vectors: await loadVectors(id, 'explorer') };
  } catch (refusal) {
    if (!isItemId(id) && !detailOf(refusal, 'missingPack')) throw refusal;
    return { vectors: await loadVectors(defaultVectors(), 'explorer'), refusal };
  }
}

/**
 * The vectors that the settings `space` and `vocabulary` name, with at least the `least` part of a pack.
 * Show `status`. While a larger part loads, or if it fails, the smaller one is in use.
 */
export function useVectors(least: Extent = 'explorer'): { vectors?: Vectors; status: ComponentChildren } {
  const { spaces: t } = useText();
  const [{ space: id, vocabulary }, update] = useSettings(spaceSettings);
  const isListed = useItems().some((item) => item.id === id);
  const chosen = useAsync(() => loadChosen(id), [id, isListed]);
  const { vectors: smallest, refusal } = chosen.value ?? {};

  const name = smallest?.pack?.name;
  const sizes = name ? vocabulariesOf(findPack('vectors', name)) : [];
  const wanted = sizes[Math.max(EXTENTS.indexOf(least), EXTENTS.indexOf(vocabulary))] ?? sizes.at(-1);
  const extent = wanted?.extent === 'explorer' ? undefined : wanted?.extent;
  const larger = useAsync(
    (signal, onProgress) => (name && extent ? loadVectors(name, extent, { signal, onProgress }) : undefined),
    [name, extent],
  );
  const vectors = extent && larger.value && larger.value.id === name ? larger.value : smallest;

  const cancel = () => (vocabulary === extent ? update({ vocabulary: 'explorer' }) : larger.cancel());
  const status = (
    <>
      <Status of={chosen} />
      {refusal !== undefined && (
        <Notice kind="warning" onClose={() => update({ space: undefined })}>
          {findInBin(id) ? t.removed : errorMessage(refusal)} {t.showingDefault} <LibraryLink for={refusal} />
          {!isItemId(id) && (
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
