import { useState } from 'preact/hooks';
import { packsOf } from '../../engine/packs';
import { useText } from '../../i18n';
import { bytes } from '../../i18n/format';
import {
  bytesToFetch,
  corpusSettings,
  isLargeDownload,
  isOwn,
  type LabCorpus,
  resize,
} from '../../library/texts/corpora';
import { ownCorpus } from '../../library/texts/ownCorpus';
import { linkTo } from '../../state/location';
import { useSettings } from '../../state/settings';
import { useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import { Segmented, Select } from '../../ui/choices';
import { Notice } from '../../ui/Notice';

const SIZES = [100_000, 300_000, 1_000_000, 3_000_000, 10_000_000];
/** A size this close to the whole is not worth offering beside it. */
const NEARLY_ALL = 0.95;

interface CorpusControlsProps {
  corpus: LabCorpus;
  /** Offers the user's own text too. */
  onOpenText?(): void;
  /** Called when another corpus is chosen. */
  onChange(): void;
}

export function CorpusControls({ corpus, onOpenText, onChange }: CorpusControlsProps) {
  const t = useText().lab;
  const [, update] = useSettings(corpusSettings);
  const own = useStore(ownCorpus);
  const chosen = isOwn(corpus) ? 'own' : corpus.id;
  const corpora = [
    ...packsOf('corpus').map(({ name, title, language }) => ({
      value: name,
      label: (
        <span>
          {title.split(' ')[0]} <span class="muted">({language})</span>
        </span>
      ),
    })),
    ...(own && onOpenText ? [{ value: 'own', label: <span class="lab-own">{own.title}</span> }] : []),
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
      <div class="lab-corpora">
        <Segmented
          label={t.corpus}
          hideLabel
          options={corpora}
          value={chosen}
          onChange={(name) => {
            update({ corpus: name, words: undefined });
            onChange();
          }}
        />
      </div>
      <div class="lab-size">
        <Select
          label={t.size}
          hideLabel
          options={sizes.map((words) => ({ value: words, label: describe(words) }))}
          value={corpus.words}
          onChange={(words) =>
            update({ corpus: chosen, words: words === resize(corpus, 0).words ? undefined : words })
          }
        />
      </div>
      {onOpenText && (
        <Button icon="upload" onClick={onOpenText}>
          {t.ownText}
        </Button>
      )}
    </>
  );
}

/** Says so when the link asks for a corpus that is not here. */
export function MissingCorpus({ name }: { name?: string }) {
  const t = useText().lab;
  const { ui } = useText();
  const [closed, close] = useState<string>();
  if (!name || name === closed) return null;
  return (
    <Notice kind="warning" onClose={() => close(name)}>
      {name === 'own' ? t.missingText : t.missingPack(name)}{' '}
      {name !== 'own' && <a href={linkTo('packs')}>{ui.pages.packs}</a>}
    </Notice>
  );
}
