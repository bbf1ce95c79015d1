import { useMemo, useState } from 'preact/hooks';
import { defaultVectors, vectorsPack } from '../../engine/packs';
import { useText } from '../../i18n';
import { fixed } from '../../i18n/format';
import { loadVectors } from '../../library/vectors/load';
import { Panel } from '../../ui/Panel';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { ThemedMap } from '../../widgets/map/ThemedMap';
import { themesOf } from '../../widgets/map/themes';
import { useMap } from '../../widgets/map/useMap';
import { nameOf } from '../../widgets/vectors/Source';
import { among } from '../../widgets/vectors/search';
import { LanguageChoice, type VectorsLanguage } from '../../widgets/vectors/VectorsSwitch';
import { lookUp } from '../../widgets/vectors/words';

const THEMES = ['royalty', 'family', 'countries', 'animals', 'food', 'vehicles', 'jobs', 'technology'];
const WORDS_A_THEME = 7;
const LINES = 3;

async function load(name: string) {
  const vectors = await loadVectors(name, 'explorer');
  const themed = [...themesOf(vectors)];
  const ofTheme = (wanted: string) =>
    themed.flatMap(([word, theme]) => (theme === wanted ? word : [])).slice(0, WORDS_A_THEME);
  return { vectors, words: (await lookUp(vectors.space, THEMES.flatMap(ofTheme))).known };
}

/** Real vectors to touch, before a word has been said about them. */
export function LiveMap() {
  const { home, explorer } = useText();
  // The Portuguese vectors would be a quarter of the first download, so they wait for a tap.
  const [language, setLanguage] = useState<VectorsLanguage>('en');
  const name = defaultVectors(language);
  const loading = useAsync(() => load(name), [name]);
  const { vectors, words = [] } = loading.value ?? {};
  const { shown: map } = useMap(vectors?.space, words, { method: 'tsne', perplexity: 8, seed: 0 });
  const [tapped, setTapped] = useState<string>();
  const found = useAsync(async () => {
    const word = words.find((word) => word === tapped) ?? words[0];
    if (!vectors || !word) return undefined;
    return { word, nearest: await among(vectors.space, words, (mapped) => mapped.neighbours(word, LINES)) };
  }, [vectors, tapped]).value;
  const links = useMemo(() => found?.nearest.map(({ word }) => ({ from: found.word, to: word })), [found]);
  return (
    <Panel class="home-map">
      {vectorsPack('portuguese') && <LanguageChoice value={language} onChange={setLanguage} />}
      <Status of={loading} />
      {vectors && map && (
        <ThemedMap
          plain
          fills
          label={explorer.map}
          {...{ vectors, map, links }}
          selected={found?.word}
          onSelect={setTapped}
        />
      )}
      {vectors && found && (
        <p class="muted" aria-live="polite">
          {home.nearest(
            found.word,
            found.nearest.map(({ word, cosine }) => `${word} ${fixed(cosine)}`),
            nameOf(vectors),
          )}
        </p>
      )}
    </Panel>
  );
}
