import { totalOf } from '../engine/packs';
import { site } from '../engine/site';
import { useText } from '../i18n';
import { bytes } from '../i18n/format';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { Panel } from '../ui/Panel';
import { Progress, Status } from '../ui/Progress';
import { MissingPack, PackRow } from './PackRow';
import { filesOf } from './packStore';
import { type StoredPacks, useStoredPacks } from './useStoredPacks';
import './packs.css';

/** The packs that a build has only if it could download them, or was given them. */
const OPTIONAL = { glove: 'GloVe 6B 50d', text8: 'text8' };

function FetchTheRest({ stored: { missing, fetch, fetching } }: { stored: StoredPacks }) {
  const { offline } = useText();
  const rest = missing(site.packs.flatMap(filesOf));
  if (rest.length === 0) return <Notice kind="success">{offline.device.allStored}</Notice>;
  const isFull = fetching.error instanceof DOMException && fetching.error.name === 'QuotaExceededError';
  return (
    <>
      <p>{offline.device.appStored}</p>
      {isFull && <Notice kind="error">{offline.device.full}</Notice>}
      {fetching.slow || (fetching.error && !isFull) ? (
        <Status of={fetching} label={offline.device.fetching} />
      ) : (
        <div class="packs-action">
          <Button kind="primary" icon="download" onClick={() => fetch(rest)}>
            {offline.device.fetchRest(bytes(totalOf(rest, 'bytes')))}
          </Button>
        </div>
      )}
    </>
  );
}

function OnThisDevice({ stored }: { stored: StoredPacks }) {
  const { device } = useText().offline;
  if (site.singleFile) return <Notice kind="success">{device.singleFile}</Notice>;
  if (stored.app === 'storing') return <Progress label={device.storing} />;
  if (stored.app === 'stored') return <FetchTheRest stored={stored} />;
  return <p>{isSecureContext ? device.refused : device.insecure}</p>;
}

export function Packs() {
  const { offline } = useText();
  const stored = useStoredPacks();
  const lacking = Object.entries(OPTIONAL).filter(([name]) => !site.packs.some((pack) => pack.name === name));
  return (
    <div class="page stack packs">
      <h1>{offline.title}</h1>
      {!site.singleFile && <p class="muted">{offline.lead}</p>}
      <div class="columns">
        <Panel title={offline.device.title}>
          <OnThisDevice stored={stored} />
        </Panel>
        {!site.singleFile && (
          <Panel title={offline.stick.title}>
            <p>{offline.stick.text}</p>
            <div class="packs-action">
              <a class="button" href="tiquira.html" download>
                {offline.stick.download}
              </a>
            </div>
          </Panel>
        )}
      </div>
      <h2>{offline.listTitle}</h2>
      <ul class="panel pack-list">
        {site.packs.map((pack) => (
          <PackRow key={pack.name} pack={pack} stored={stored} />
        ))}
        {lacking.map(([name, title]) => (
          <MissingPack key={name} name={name} title={title} />
        ))}
      </ul>
    </div>
  );
}
