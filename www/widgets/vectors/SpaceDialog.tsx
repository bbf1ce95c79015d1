import { useState } from 'preact/hooks';
import { isLoaded, packsOf } from '../../engine/packs';
import { useText } from '../../i18n';
import { bytes } from '../../i18n/format';
import { moveToBin } from '../../library/bin';
import { findInBin, useItems } from '../../library/storage/catalog';
import { isVectors } from '../../library/storage/items';
import { spaceSettings, type Vectors, vocabulariesOf } from '../../library/vectors/load';
import { itemName } from '../../library/vectors/names';
import { linkTo } from '../../state/location';
import { useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/choices';
import { Dialog } from '../../ui/Dialog';
import { ExportVectors } from '../files/ExportVectors';
import { OpenVectors } from '../files/OpenVectors';
import { nameOf } from './Source';

const TABS = ['choose', 'open', 'save'] as const;

const PUBLISHERS = {
  NILC: 'https://huggingface.co/nilc-nlp',
  fastText: 'https://fasttext.cc/docs/en/crawl-vectors.html',
};

function SpaceList({ vectors }: { vectors?: Vectors }) {
  const { spaces: t } = useText();
  const [{ space, vocabulary }, update] = useSettings(spaceSettings);
  const items = useItems().filter(isVectors);

  const option = (id: string, title: string, details: string) => (
    <label class="space-option">
      <input
        type="radio"
        name="space"
        checked={id === (findInBin(space) ? vectors?.id : space)}
        onChange={() => update({ space: id, vocabulary: undefined })}
      />
      <span>
        <b>{nameOf({ id, title })}</b> <span class="muted">{details}</span>
      </span>
    </label>
  );
  return (
    <fieldset class="stack" aria-label={t.vectors}>
      {packsOf('vectors').map((pack) => (
        <div key={pack.name}>
          {option(pack.name, pack.title, t.shape(pack.words, pack.dimensions ?? 0))}
          {pack.name === space && (
            <div class="stack space-details">
              <p class="muted">
                {pack.name === 'starter' && `${t.aboutStarter} `}
                {pack.credit} · {pack.licence}
              </p>
              <Segmented
                label={t.load}
                value={vocabulary === 'explorer' ? (vectors?.extent ?? vocabulary) : vocabulary}
                onChange={(vocabulary) => update({ vocabulary })}
                options={vocabulariesOf(pack).map((size) => ({
                  value: size.extent,
                  label: `${t.wordsOf(size.words)}${isLoaded(pack.name, size.extent) ? '' : ` (${bytes(size.bytes)})`}`,
                }))}
              />
            </div>
          )}
        </div>
      ))}
      {items.map((item) => (
        <div key={item.id} class="row spread">
          {option(
            item.id,
            itemName(item),
            `${t.kinds[item.kind]} · ${t.shape(item.shape.words, item.shape.dimensions)}`,
          )}
          <Button
            kind="quiet"
            icon="trash"
            label={t.forget(itemName(item))}
            onClick={() => moveToBin(item)}
          />
        </div>
      ))}
      <a href={linkTo('lab')}>{t.train}</a>
      <p class="muted">
        {t.larger}
        {Object.entries(PUBLISHERS).map(([name, href]) => [
          ' · ',
          <a key={name} href={href} target="_blank" rel="noreferrer">
            {name}
          </a>,
        ])}
      </p>
    </fieldset>
  );
}

export function SpaceDialog({ vectors, onClose }: { vectors?: Vectors; onClose(): void }) {
  const { spaces: t } = useText();
  const [, update] = useSettings(spaceSettings);
  const [tab, setTab] = useState<(typeof TABS)[number]>('choose');
  const options = TABS.map((value) => ({ value, label: t.tabs[value] }));
  return (
    <Dialog title={t.vectors} onClose={onClose}>
      <Segmented
        label={t.vectors}
        hideLabel
        options={options}
        value={tab}
        onChange={(chosen) => setTab(chosen)}
      />
      {tab === 'choose' && <SpaceList vectors={vectors} />}
      {tab === 'open' && (
        <OpenVectors onOpened={(space) => update({ space, vocabulary: undefined })} onDone={onClose} />
      )}
      {tab === 'save' && vectors && (
        <>
          <p>
            {nameOf(vectors)} · {t.wordsOf(vectors.space.shape.words, vectors.total)}
          </p>
          <ExportVectors space={vectors.space} title={vectors.title} />
        </>
      )}
      {tab !== 'open' && (
        <div class="row">
          <Button kind="primary" onClick={onClose}>
            {t.done}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
