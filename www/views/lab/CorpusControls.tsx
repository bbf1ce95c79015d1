import { useState } from 'preact/hooks';
import { packsOf } from '../../engine/packs';
import { useLaterText, useText } from '../../i18n';
import { bytes } from '../../i18n/format';
import { findInBin, useItems } from '../../library/storage/catalog';
import { isText } from '../../library/storage/items';
import {
  bytesToFetch,
  corpusSettings,
  isLargeDownload,
  type LabCorpus,
  resize,
} from '../../library/texts/corpora';
import { ownTextNamed } from '../../library/texts/setting';
import { itemName } from '../../library/vectors/names';
import { linkTo } from '../../state/location';
import { useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Segmented, Select } from '../../ui/choices';
import { Tucked } from '../../ui/drawer';
import { Notice } from '../../ui/Notice';
import { shorten } from '../../ui/textWidth';
import { offerWayBack } from '../../ui/undo';
import { LibraryLink } from '../../widgets/files/LibraryLink';

const SIZES = [100_000, 300_000, 1_000_000, 3_000_000, 10_000_000];
/** A size this close to the whole is not worth offering beside it. */
const NEARLY_ALL = 0.95;

interface CorpusControlsProps {
  corpus: LabCorpus;
  /** Offers the user's own text too. */
  onOpenText?(): void;
  /** Whether the user has typed or guessed something that another corpus clears. */
  answered: boolean;
  /** Called when another corpus is chosen. */
  onChange(): void;
}

export function CorpusControls({ corpus, onOpenText, answered, onChange }: CorpusControlsProps) {
  const t = useLaterText().lab;
  const { ui } = useText();
  const [, update] = useSettings(corpusSettings);
  const texts = useItems().filter(isText);
  const own = onOpenText && (ownTextNamed(corpus.id) ?? ownTextNamed('own'));
  const choose = (name: string) => {
    if (answered) offerWayBack(ui.undo.replaced);
    update({ corpus: name, words: undefined });
    onChange();
  };
  const corpora = [
    ...packsOf('corpus').map(({ name, title, language }) => ({
      value: name,
      label: (
        <span>
          {title.split(' ')[0]} <span class="muted">({language})</span>
        </span>
      ),
    })),
    ...(own && texts.length === 1 ? [{ value: own.id, label: shorten(itemName(own), 7) }] : []),
  ];
  const smaller = SIZES.filter((size) => size < NEARLY_ALL * corpus.available);
  const sizes = [...new Set([...smaller, corpus.words, corpus.available])].sort((a, b) => a - b);
  const describe = (words: number) => {
    const resized = resize(corpus, words);
    const download = isLargeDownload(resized) ? ` · ${bytes(bytesToFetch(resized))}` : '';
    return `${words === corpus.available ? t.allWords(words) : t.words(words)}${download}`;
  };
  return (
    <>
      <fieldset class="row lab-corpora" aria-label={t.chooseText}>
        <Segmented label={t.corpus} hideLabel options={corpora} value={corpus.id} onChange={choose} />
        {own && texts.length > 1 && (
          <div class="lab-texts">
            <Select
              label={t.ownTexts}
              hideLabel
              options={[
                { value: '', label: t.ownTexts, disabled: true },
                ...texts.map((item) => ({ value: item.id, label: itemName(item) })),
              ]}
              value={own.id === corpus.id ? own.id : ''}
              onChange={choose}
            />
          </div>
        )}
        {onOpenText && (
          <Button icon="upload" onClick={onOpenText}>
            {t.ownText}
          </Button>
        )}
      </fieldset>
      <Tucked>
        <Select
          label={t.size}
          hideLabel
          options={sizes.map((words) => ({ value: words, label: describe(words) }))}
          value={corpus.words}
          onChange={(words) =>
            update({ corpus: corpus.id, words: words === resize(corpus, 0).words ? undefined : words })
          }
        />
      </Tucked>
    </>
  );
}

/** Says so when the link asks for a corpus that is not here. */
export function MissingCorpus({ name }: { name?: string }) {
  const t = useLaterText().lab;
  const { ui } = useText();
  const [closed, close] = useState<string>();
  if (!name || name === closed) return null;
  return (
    <Notice kind="warning" onClose={() => close(name)}>
      {name === 'text8' ? t.missingPack(name) : findInBin(name) ? t.removedText : t.missingText}{' '}
      {name === 'text8' ? <a href={linkTo('packs')}>{ui.pages.packs}</a> : <LibraryLink />}
    </Notice>
  );
}
