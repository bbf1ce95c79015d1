import { useText } from '../../../i18n';
import type { FigureOfSpace } from '../../../library/vectors/load';
import { choice, flag, useSettings } from '../../../state/settings';
import { Button } from '../../../ui/Button';
import { Predict } from '../../../ui/Predict';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { MapInPython } from '../../../widgets/map/MapInPython';
import { ThemedMap } from '../../../widgets/map/ThemedMap';
import { useMap } from '../../../widgets/map/useMap';
import { Source } from '../../../widgets/vectors/Source';
import { Fidelity, METHOD_NAMES } from '../Fidelity';
import { baseList } from '../lists';
import { mapSettings } from '../settings';
import './cases.css';

const WORDS = 32;

const settings = { guess: choice(['', 'most', 'little'], ''), revealed: flag(false), seed: mapSettings.seed };

interface TwoMapsProps extends FigureOfSpace {
  /** In place of the link's. */
  seed?: number;
}

/** The same words by PCA and by t-SNE, with those ringed whose nearest neighbour is lost. */
export function TwoMaps({ vectors, bare, ...given }: TwoMapsProps) {
  const { explorer: t } = useText();
  const [{ guess, revealed, ...linked }, update] = useSettings(settings);
  const seed = given.seed ?? linked.seed;
  const listing = useAsync(
    async () => ({
      space: vectors.space,
      ...(await baseList(vectors, { list: 'lab', size: WORDS, around: '' })),
    }),
    [vectors],
  );
  const { space, words = [], perplexity } = listing.value ?? {};
  const pca = useMap(space, words, { method: 'pca', seed });
  const tsne = useMap(space, words, { method: 'tsne', perplexity, seed });
  const { dimensions } = vectors.space.shape;
  const variance = pca.value?.variance;
  if (variance === undefined) {
    return listing.value && words.length < 2 ? (
      <p>{t.needsWords}</p>
    ) : (
      <Status of={listing.error ? listing : pca} />
    );
  }
  const maps = [
    ['pca', pca],
    ['tsne', tsne],
  ] as const;
  const isShown = bare || revealed || guess !== '';
  return (
    <div class="stack grow">
      {!bare && (
        <div class="case-predict">
          <Predict
            question={t.maps.question(words.length, dimensions)}
            options={(['most', 'little'] as const).map((value) => ({ value, label: t.maps[value] }))}
            guess={guess || undefined}
            onGuess={(guess) => update({ guess })}
            answer={variance > 0.5 ? 'most' : 'little'}
            revealed={isShown}
          />
        </div>
      )}
      {isShown ? (
        <>
          <div class="columns grow figure-columns even">
            {maps.map(([method, { shown: map, ...work }]) => (
              <div key={method} class="stack case-map">
                <div class="row">
                  <h3>{METHOD_NAMES[method]}</h3>
                  {map && <Fidelity map={map} dimensions={dimensions} />}
                </div>
                {map && <MapInPython {...{ vectors, map, seed }} />}
                <Status of={work} />
                {map && (
                  <ThemedMap
                    vectors={vectors}
                    map={map}
                    label={`${t.map}: ${METHOD_NAMES[method]}`}
                    marksLost
                    note={method === 'pca' ? t.maps.rings : t.tsneSettings(map.perplexity ?? 0, seed)}
                  />
                )}
              </div>
            ))}
          </div>
          <Source vectors={vectors} />
        </>
      ) : (
        <div>
          <Button kind="quiet" onClick={() => update({ revealed: true })}>
            {t.maps.skip}
          </Button>
        </div>
      )}
    </div>
  );
}
