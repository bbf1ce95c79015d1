import { canWorkOffline } from '../../engine/offline/register';
import { totalOf } from '../../engine/packs';
import { type Pack, site } from '../../engine/site';
import { useLaterText } from '../../i18n';
import { bytes, percent, whole } from '../../i18n/format';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { type Device, filesOf } from './useDevice';

interface PackProps {
  pack: Pack;
  device: Device;
}

function Contents({ pack: { kind, words, dimensions = 0, parts } }: { pack: Pack }) {
  const { contents } = useLaterText().offline;
  // The first part of a pack of vectors repeats words of the others.
  const carried = totalOf(kind === 'vectors' ? parts.slice(1) : parts, 'words');
  const count = carried < words ? contents.someOf(whole(carried), whole(words)) : whole(words);
  return <span class="muted pack-contents">{contents[kind](count, whole(dimensions))}</span>;
}

function Storage({ pack, device }: PackProps) {
  const { storage } = useLaterText().offline;
  const tick = (label: string) => (
    <span class="pack-stored">
      <Icon name="check" /> {label}
    </span>
  );
  if (site.singleFile) return tick(storage.inFile);
  if (!canWorkOffline || device.opensOffline === undefined) return null;
  const files = filesOf(pack);
  const missing = device.missing(files);
  const kept = totalOf(files, 'bytes') - totalOf(missing, 'bytes');
  // On a phone, the progress bar and its errors are far above this row.
  const { slow, progress = 0, error } = device.storing;
  const isWanted = missing.some((file) => device.wanted.includes(file));
  let status = kept > 0 ? storage.partly(bytes(kept)) : storage.notStored;
  if (isWanted && slow) status = storage.storing(percent(progress));
  if (isWanted && error) status = storage.failed;
  const action = (label: string) => ({
    'aria-label': `${label}: ${pack.title}`,
    disabled: slow,
    children: label,
  });
  return (
    <>
      {missing.length === 0 ? tick(storage.stored) : <span class="muted">{status}</span>}
      <div class="row pack-actions">
        {kept > 0 && <Button kind="quiet" {...action(storage.remove)} onClick={() => device.remove(files)} />}
        {missing.length > 0 && (
          <Button icon="download" {...action(storage.fetch)} onClick={() => device.store(missing)} />
        )}
      </div>
    </>
  );
}

export function PackRow({ pack, device }: PackProps) {
  const { about, facts, translations } = useLaterText().offline;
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
        <Storage pack={pack} device={device} />
      </div>
    </li>
  );
}

export function MissingPack({ name, title }: { name: string; title: string }) {
  const { about, missing } = useLaterText().offline;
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
