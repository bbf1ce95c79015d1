import { totalOf } from '../engine/packs';
import { type Pack, site } from '../engine/site';
import { useText } from '../i18n';
import { bytes, percent, whole } from '../i18n/format';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { filesOf } from './packStore';
import type { StoredPacks } from './useStoredPacks';

interface PackProps {
  pack: Pack;
  stored: StoredPacks;
}

function Contents({ pack: { kind, words, dimensions = 0, parts } }: { pack: Pack }) {
  const { contents } = useText().offline;
  // The first part of a pack of vectors repeats words of the others.
  const carried = totalOf(kind === 'vectors' ? parts.slice(1) : parts, 'words');
  const count = carried < words ? contents.someOf(whole(carried), whole(words)) : whole(words);
  return <span class="muted pack-contents">{contents[kind](count, whole(dimensions))}</span>;
}

function Storage({ pack, stored }: PackProps) {
  const { storage } = useText().offline;
  const files = filesOf(pack);
  const missing = site.singleFile ? [] : stored.missing(files);
  if (missing.length === 0) {
    return (
      <span class="pack-stored">
        <Icon name="check" /> {site.singleFile ? storage.inFile : storage.stored}
      </span>
    );
  }
  if (stored.app !== 'stored') return null;
  const kept = totalOf(files, 'bytes') - totalOf(missing, 'bytes');
  // On a phone, the progress bar and its errors are far above this row.
  const { slow, progress = 0, error } = stored.fetching;
  const isWanted = missing.some((file) => stored.wanted.includes(file));
  let status = kept > 0 ? storage.partly(bytes(kept)) : storage.notStored;
  if (isWanted && slow) status = storage.storing(percent(progress));
  if (isWanted && error) status = storage.failed;
  return (
    <>
      <span class="muted">{status}</span>
      <Button
        icon="download"
        aria-label={`${storage.fetch}: ${pack.title}`}
        disabled={slow}
        onClick={() => stored.fetch(missing)}
      >
        {storage.fetch}
      </Button>
    </>
  );
}

export function PackRow({ pack, stored }: PackProps) {
  const { about, facts, translations } = useText().offline;
  const { name, title, origin, credit, licence } = pack;
  return (
    <li>
      <div>
        <h3>{title}</h3>
        <Contents pack={pack} />
        <p>{about[name]}</p>
      </div>
      <dl>
        <dt>{facts.credit}</dt>
        <dd>{translations[credit] ?? credit}</dd>
        <dt>{facts.licence}</dt>
        <dd>{translations[licence] ?? licence}</dd>
        <dt>{facts.origin}</dt>
        <dd>
          {origin.startsWith('https://') ? (
            <a href={origin} target="_blank" rel="noreferrer">
              {new URL(origin).hostname}
            </a>
          ) : (
            origin
          )}
        </dd>
      </dl>
      <div class="pack-storage">
        <strong>{bytes(totalOf(filesOf(pack), 'bytes'))}</strong>
        <Storage pack={pack} stored={stored} />
      </div>
    </li>
  );
}

export function MissingPack({ name, title }: { name: string; title: string }) {
  const { about, missing } = useText().offline;
  return (
    <li>
      <div>
        <h3>{title}</h3>
        <p>{about[name]}</p>
      </div>
      <div>
        <p class="muted">{missing.how}</p>
        <code>{`cargo xtask build --${name} ${missing.path}`}</code>
      </div>
      <div class="pack-storage muted">{missing.label}</div>
    </li>
  );
}
