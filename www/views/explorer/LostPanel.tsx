import { getText, useText } from '../../i18n';
import { Word } from '../../i18n/Word';
import { useSettings } from '../../state/settings';
import type { Drawn } from '../../widgets/map/useMap';
import type { MapLink } from '../../widgets/map/WordMap';
import { chosenWord, including, type Stage } from './scene';
import { panelSettings } from './settings';

/** The words whose nearest neighbour on the map is not their nearest in the full dimension. */
function lostOn({ words, nearest, nearestOnMap }: Drawn) {
  const named = (indices: number[], at: number) => words[indices[at] ?? at] ?? '';
  return words
    .map((word, at) => ({ word, truly: named(nearest, at), seemingly: named(nearestOnMap, at) }))
    .filter(({ truly, seemingly }) => truly !== seemingly);
}

export const stage: Stage = async (vectors, listed, settings) => {
  const word = await chosenWord(vectors, listed, settings.word);
  const links = (map: Drawn): MapLink[] => {
    const at = map.words.indexOf(word ?? '');
    const [truly, seemingly] = [map.nearest, map.nearestOnMap].map((indices) => map.words[indices[at] ?? -1]);
    if (word === undefined || truly === undefined || seemingly === undefined) return [];
    const wrong: MapLink = { from: word, to: seemingly, dashed: true, tone: 'bad' };
    return [{ from: word, to: truly }, ...(truly === seemingly ? [] : [wrong])];
  };
  return {
    words: including(listed, word === undefined ? [] : [word]),
    selected: word,
    marksLost: true,
    note: getText().explorer.leads.lost,
    links,
    panel: (map) => map && <LostPanel map={map} selected={word} />,
  };
};

function LostPanel({ map, selected }: { map: Drawn; selected?: string }) {
  const { explorer: t, spaces } = useText();
  const [, update] = useSettings(panelSettings);
  const lost = lostOn(map);
  return (
    <>
      <h2>{t.panels.lost}</h2>
      <p>{t.aboutLost(lost.length, map.words.length)}</p>
      {lost.length > 0 && (
        <>
          <p class="muted">
            {spaces.word} → <Word tone="context">{t.trueNearest}</Word> <s>{t.mapNearest}</s>
          </p>
          <ul class="explorer-examples explorer-lost">
            {lost.map(({ word, truly, seemingly }) => (
              <li key={word}>
                <button type="button" aria-pressed={word === selected} onClick={() => update({ word })}>
                  {word} → <Word tone="context">{truly}</Word> <s>{seemingly}</s>
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
