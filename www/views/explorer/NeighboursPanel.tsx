import type { Neighbour } from '../../generated/engine';
import { useText } from '../../i18n';
import { fixed } from '../../i18n/format';
import type { Vectors } from '../../library/vectors/load';
import { useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Explain } from '../../ui/Explain';
import { Icon } from '../../ui/Icon';
import { askQuestion } from '../../widgets/vectors/AnalogyFields';
import { Ranking } from '../../widgets/vectors/Ranking';
import { among, analogyText, type Found, findNeighbours, type Inputs } from '../../widgets/vectors/search';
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
  onMap: Found;
  overall: Found;
  isListed: boolean;
  /** What the next panel would ask. */
  analogy: Inputs;
  other?: Neighbour & { vector: Float32Array };
}

export const stage: Stage = async (vectors, listed, settings) => {
  const { space } = vectors;
  const word = await chosenWord(vectors, listed, settings.word);
  if (word === undefined) {
    return { words: listed.words, links: () => [], panel: () => <NeighboursPanel vectors={vectors} /> };
  }
  const words = including(listed, [word]);
  const [onMap, overall, vector, question] = await Promise.all([
    among(space, words, async (mapped) => ({
      words: await mapped.neighbours(word, LISTED),
      searched: mapped.shape.words,
    })),
    findNeighbours(vectors, word, LISTED),
    space.vector(word),
    askQuestion(vectors, settings),
  ]);
  const nearest = onMap.words;
  const other = settings.other ? (await spell(space, [settings.other]))[0] : nearest[0]?.word;
  const chosen: Chosen = {
    word,
    vector,
    onMap,
    overall,
    isListed: listed.words.includes(word),
    analogy: question.inputs,
    other:
      other === undefined
        ? undefined
        : { word: other, cosine: await space.cosine(word, other), vector: await space.vector(other) },
  };
  return {
    words,
    selected: word,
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
    <>
      <div class="strips">
        <span class="explorer-chosen">{word}</span>
        <VectorStrip label={word} values={vector} limit={limit} />
        <WordField
          label={t.compareWith}
          hideLabel
          space={vectors.space}
          value={other?.word ?? settings.other}
          onChange={choose}
        />
        {other && <VectorStrip label={other.word} values={other.vector} limit={limit} />}
      </div>
      {other ? (
        <p class="explorer-cosine" aria-live="polite">
          cos({word}, {other.word}) ={' '}
          <Explain value={<b>{fixed(other.cosine)}</b>}>{t.aboutCosine(vector.length, other.cosine)}</Explain>
        </p>
      ) : (
        settings.other && <UnknownWord vectors={vectors} word={settings.other} onChoose={choose} />
      )}
    </>
  );
}

function WordActions({ chosen: { word, isListed } }: { chosen: Chosen }) {
  const { explorer: t } = useText();
  const [, update] = useSettings(panelSettings);
  const edits = useListEdits();
  const remove = () => {
    edits.remove(word);
    update({ word: undefined });
  };
  return isListed ? (
    <Button kind="quiet" icon="trash" label={t.remove(word)} onClick={remove} />
  ) : (
    <Button icon="plus" onClick={() => edits.add([word])}>
      {t.keep}
    </Button>
  );
}

function NeighboursPanel({ vectors, chosen }: { vectors: Vectors; chosen?: Chosen }) {
  const { explorer: t, spaces } = useText();
  const [settings, update] = useSettings(panelSettings);
  const select = (word: string) => update({ word });
  const column = (title: string, { words }: Found) => (
    <div>
      <h3 class="muted">{title}</h3>
      <Ranking label={title} items={words} onSelect={select} />
    </div>
  );
  return (
    <>
      <div class="row explorer-search">
        <WordField
          class="grow"
          label={t.find}
          placeholder={t.find}
          space={vectors.space}
          value={chosen?.word ?? settings.word}
          onChange={select}
        />
        {chosen && <WordActions chosen={chosen} />}
      </div>
      {chosen ? (
        <>
          <div class="neighbour-lists">
            {column(t.onMap(chosen.onMap.searched), chosen.onMap)}
            {chosen.overall.searched > chosen.onMap.searched &&
              column(spaces.among(chosen.overall.searched, vectors.total), chosen.overall)}
          </div>
          {chosen.overall.searched < vectors.total && (
            <div class="row">
              <SearchMore vectors={vectors} />
            </div>
          )}
          <div class="stack explorer-comparison">
            <Comparison vectors={vectors} chosen={chosen} />
          </div>
          <Button class="explorer-next" onClick={() => update({ panel: 'analogy' })}>
            {analogyText(chosen.analogy)} = ? <Icon name="next" />
          </Button>
        </>
      ) : (
        settings.word && <UnknownWord vectors={vectors} word={settings.word} onChoose={select} />
      )}
    </>
  );
}
