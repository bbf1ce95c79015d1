import { useState } from 'preact/hooks';
import { isLoaded } from '../../engine/packs';
import { useText } from '../../i18n';
import { bytes } from '../../i18n/format';
import { largerVocabulary, type Vectors } from '../../library/vectors/load';
import { useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/choices';
import { Dialog } from '../../ui/Dialog';
import { NumberField, TextField } from '../../ui/inputs';
import { Scroll } from '../../ui/Panel';
import { MissingWords } from '../../widgets/vectors/Unknown';
import { WordField } from '../../widgets/vectors/WordField';
import { type Group, spell, splitGroups } from '../../widgets/vectors/words';
import type { Listed } from './lists';
import { chosenWord } from './scene';
import { LISTS, type ListSettings, listSettings, MAX_WORDS, panelSettings } from './settings';
import { useListEdits } from './useListEdits';

const CHIPS = 200;

interface Props {
  vectors: Vectors;
  listed: Listed;
}

function ListChoice({ vectors, listed }: Props) {
  const { explorer: t } = useText();
  const [{ list, size, around }, update] = useSettings(listSettings);
  const [{ word }, updatePanel] = useSettings(panelSettings);
  const isDownload = vectors.extent === 'explorer' && !isLoaded(vectors.id, 'common');
  const cost = isDownload ? ` (${bytes(largerVocabulary(vectors)?.bytes ?? 0)})` : '';
  const label = (list: ListSettings['list']) =>
    t.lists[list] + (list === 'commonest' || list === 'around' ? cost : '');
  const choose = async (list: ListSettings['list']) => {
    const centre = list === 'around' ? ((await chosenWord(vectors, listed, word)) ?? word) : undefined;
    update({ list, around: centre, drop: undefined });
    updatePanel({ word: undefined });
  };
  return (
    <div class="row">
      <Select
        label={t.startFrom}
        options={LISTS.map((value) => ({ value, label: label(value) }))}
        value={list === 'around' ? list : listed.list}
        onChange={choose}
      />
      {list === 'around' && (
        <WordField
          label={t.around}
          space={vectors.space}
          value={around}
          onChange={(around) => update({ around })}
        />
      )}
      {(listed.list === 'commonest' || listed.list === 'around') && (
        <NumberField
          label={t.howMany}
          integer
          min={2}
          max={MAX_WORDS}
          value={size}
          onChange={(size) => update({ size })}
        />
      )}
    </div>
  );
}

/** A line that is a word of the space, even one with a space or a comma in it, is taken whole. */
async function readPasted({ space }: Vectors, text: string): Promise<Group[]> {
  const whole = await space.find(text.split(/\r\n?|\n/));
  const typed = splitGroups(text).map((group, at) => (whole[at] ? { words: [whole[at]] } : group));
  const all = typed.flatMap(({ words }) => words);
  const spelt = await spell(space, all);
  const spelling = new Map(all.map((word, at) => [word, spelt[at]]));
  return typed.map((group) => ({ ...group, words: group.words.map((word) => spelling.get(word) ?? word) }));
}

export function WordsDialog({ vectors, listed, onClose }: Props & { onClose(): void }) {
  const { explorer: t, spaces } = useText();
  const [, updatePanel] = useSettings(panelSettings);
  const [pasted, setPasted] = useState('');
  const edits = useListEdits();
  const add = async (alone: boolean) => {
    const groups = await readPasted(vectors, pasted);
    if (alone) {
      edits.keepOnly(groups);
      updatePanel({ word: undefined });
    } else edits.add(groups);
    setPasted('');
  };
  const remove = (word: string) => {
    edits.remove(word);
    updatePanel((now) => (now.word === word ? { word: undefined } : {}));
  };
  const finish = async () => {
    if (pasted) await add(false);
    onClose();
  };
  return (
    <Dialog title={t.mapped(listed.words.length)} onClose={finish}>
      <ListChoice vectors={vectors} listed={listed} />
      <TextField label={t.paste} placeholder={t.pasteExample} rows={3} value={pasted} onChange={setPasted} />
      <div class="row">
        <Button icon="plus" disabled={!pasted} onClick={() => add(false)}>
          {t.addPasted}
        </Button>
        <Button disabled={!pasted} onClick={() => add(true)}>
          {t.onlyPasted}
        </Button>
      </div>
      <MissingWords vectors={vectors} words={listed.missing} />
      {listed.words.length > 0 && (
        <Scroll label={t.tapToRemove} class="explorer-chips">
          {[...listed.words.slice(0, CHIPS), ...listed.missing.slice(0, CHIPS)].map((word) => (
            <Button
              key={word}
              kind="quiet"
              icon="close"
              aria-label={t.remove(word)}
              onClick={() => remove(word)}
            >
              {listed.missing.includes(word) ? <s>{word}</s> : word}
            </Button>
          ))}
          {listed.words.length > CHIPS && <span class="muted">{t.andMore(listed.words.length - CHIPS)}</span>}
        </Scroll>
      )}
      <div class="row">
        <Button kind="primary" onClick={finish}>
          {spaces.done}
        </Button>
      </div>
    </Dialog>
  );
}
