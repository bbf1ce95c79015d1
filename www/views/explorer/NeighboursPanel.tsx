import type { Neighbour } from '../../generated/engine';
import { getText, useText } from '../../i18n';
import { fixed } from '../../i18n/format';
import type { Vectors } from '../../library/vectors/load';
import { useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Explain } from '../../ui/Explain';
import { Folded } from '../../ui/Panel';
import { InPython } from '../../widgets/python/InPython';
import { Ranking } from '../../widgets/vectors/Ranking';
import { among, type Found, findNeighbours } from '../../widgets/vectors/search';
import { SearchMore, UnknownWord } from '../../widgets/vectors/Unknown';
import { colourLimit, VectorStrip } from '../../widgets/vectors/VectorStrip';
import { WordField } from '../../widgets/vectors/WordField';
import { spell } from '../../widgets/vectors/words';
import { chosenWord, including, type Stage } from './scene';
import { panelSettings } from './settings';
import { useListEdits } from './useListEdits';

const LISTED = 10;
const LINES = 5;

interface Chosen {
  word: string;
  vector: Float32Array;
  mapped: readonly string[];
  onMap: Found;
  overall: Found;
  isListed: boolean;
  other?: Neighbour & { vector: Float32Array };
}

export const stage: Stage = async (vectors, listed, settings) => {
  const { space } = vectors;
  const word = await chosenWord(vectors, listed, settings.word);
  if (word === undefined) {
    return { words: listed.words, links: () => [], panel: () => <Unfound vectors={vectors} /> };
  }
  const words = including(listed, [word]);
  const [onMap, overall, vector] = await Promise.all([
    among(space, words, async (mapped) => ({
      words: await mapped.neighbours(word, LISTED),
      searched: mapped.shape.words,
    })),
    findNeighbours(vectors, word, LISTED),
    space.vector(word),
  ]);
  const nearest = onMap.words;
  const other = settings.other ? (await spell(space, [settings.other]))[0] : nearest[0]?.word;
  const chosen: Chosen = {
    word,
    vector,
    mapped: words,
    onMap,
    overall,
    isListed: listed.words.includes(word),
    other:
      other === undefined
        ? undefined
        : { word: other, cosine: await space.cosine(word, other), vector: await space.vector(other) },
  };
  return {
    words,
    selected: word,
    note: getText().explorer.leads.neighbours,
    links: () => nearest.slice(0, LINES).map((neighbour) => ({ from: word, to: neighbour.word })),
    panel: () => <NeighboursPanel vectors={vectors} chosen={chosen} />,
  };
};

function Comparison({ vectors, chosen: { word, vector, other } }: { vectors: Vectors; chosen: Chosen }) {
  const { explorer: t } = useText();
  const [settings, update] = useSettings(panelSettings);
  const choose = (other: string) => update({ other });
  const limit = colourLimit(vector, other?.vector ?? []);
  return (
    <div class="stack explorer-comparison">
      <div class="stack">
        <VectorStrip label={word} values={vector} limit={limit} />
        {other && <VectorStrip label={other.word} values={other.vector} limit={limit} />}
        <WordField
          label={t.compareWith}
          hideLabel
          space={vectors.space}
          value={other?.word ?? settings.other}
          onChange={choose}
        />
      </div>
      {other ? (
        <p class="explorer-cosine" aria-live="polite">
          cos({word}, {other.word}) ={' '}
          <Explain value={<b>{fixed(other.cosine)}</b>}>{t.aboutCosine(vector.length, other.cosine)}</Explain>
        </p>
      ) : (
        settings.other && <UnknownWord vectors={vectors} word={settings.other} onChoose={choose} />
      )}
    </div>
  );
}

function NeighboursPanel({ vectors, chosen }: { vectors: Vectors; chosen: Chosen }) {
  const { explorer: t, spaces } = useText();
  const [settings, update] = useSettings(panelSettings);
  const edits = useListEdits();
  const { word, onMap, overall, isListed } = chosen;
  const remove = () => {
    edits.remove(word);
    update({ word: undefined });
  };
  const list = (title: string, { words }: Found, count: number) => (
    <div class="explorer-list">
      <h3>{title}</h3>
      <Ranking label={title} items={words.slice(0, count)} onSelect={(word) => update({ word })} />
    </div>
  );
  const isWider = overall.searched > onMap.searched;
  const all = spaces.among(overall.searched, vectors.total);
  const comparison = <Comparison vectors={vectors} chosen={chosen} />;
  return (
    <>
      <h2 class="explorer-chosen">{word}</h2>

      <InPython
        of="show_neighbours_among"
        vectors={vectors}
        with={{ words: chosen.mapped, word, count: LINES }}
      />
      <InPython
        of="show_neighbours"
        vectors={vectors}
        searched={overall.searched}
        with={{ words: [word], count: LISTED }}
      />
      {chosen.other && (
        <InPython of="show_similarities" vectors={vectors} with={{ pairs: [[word, chosen.other.word]] }} />
      )}
      {settings.other && comparison}
      {list(t.onMap(onMap.searched), onMap, LINES)}
      {isWider && list(all, overall, LINES)}
      {!isListed && (
        <Button icon="plus" onClick={() => edits.add([{ words: [word] }])}>
          {t.keep}
        </Button>
      )}
      <Folded label={t.details}>
        {!settings.other && comparison}
        {list(t.next(LINES), { ...overall, words: overall.words.slice(LINES) }, LISTED)}
        {overall.searched < vectors.total && <SearchMore vectors={vectors} />}
        {isListed && (
          <Button icon="trash" onClick={remove}>
            {t.remove(word)}
          </Button>
        )}
      </Folded>
    </>
  );
}

function Unfound({ vectors }: { vectors: Vectors }) {
  const [{ word }, update] = useSettings(panelSettings);
  return word ? <UnknownWord vectors={vectors} word={word} onChoose={(word) => update({ word })} /> : null;
}
