import { isIos } from '../../engine/limits';
import { canWorkOffline } from '../../engine/offline/register';
import { totalOf } from '../../engine/packs';
import { site } from '../../engine/site';
import { useLaterText } from '../../i18n';
import { bytes } from '../../i18n/format';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import { Progress, Status } from '../../ui/Progress';
import { LACKING, Lacking } from '../../widgets/frame/Lacking';
import { MissingPack, PackRow } from './PackRow';
import { type Device, EVERYTHING, FOR_CLASS, StorageRefused, useDevice } from './useDevice';
import './packs.css';

/** iOS shows an HTML file from its disk without running it. */
const offersSingleFile = !site.singleFile && !isIos();

function Failure({ device: { storing } }: { device: Device }) {
  const t = useLaterText().offline.device;
  const { error } = storing;
  if (error instanceof DOMException || error instanceof StorageRefused) {
    const advice = offersSingleFile && ` ${t.useSingleFile}`;
    return <Notice kind="error">{error.name === 'QuotaExceededError' ? t.full : [t.refused, advice]}</Notice>;
  }
  return error ? <Status of={storing} /> : null;
}

function OnThisDevice({ device }: { device: Device }) {
  const t = useLaterText().offline.device;
  if (site.singleFile) return <Notice kind="success">{t.singleFile}</Notice>;
  if (!canWorkOffline) {
    return (
      <p>
        {isSecureContext ? t.refused : t.insecure} {offersSingleFile && t.useSingleFile}
      </p>
    );
  }
  if (device.opensOffline === undefined) return <Progress label={t.checking} />;
  const [forClass, rest] = [device.missing(FOR_CLASS), device.missing(EVERYTHING)];
  const isReady = device.opensOffline && forClass.length === 0;
  if (isReady && rest.length === 0) return <Notice kind="success">{t.allStored}</Notice>;
  const size = bytes(totalOf(isReady ? rest : forClass, 'bytes'));
  return (
    <>
      {isReady ? <Notice kind="success">{t.ready}</Notice> : <p>{t.notReady}</p>}
      {isReady && <p class="muted">{t.rest}</p>}
      <Failure device={device} />
      {device.storing.slow ? (
        <Status of={device.storing} label={t.storing} />
      ) : (
        <div class="packs-action">
          <Button
            kind={isReady ? undefined : 'primary'}
            icon="download"
            onClick={() => device.store(isReady ? EVERYTHING : FOR_CLASS)}
          >
            {isReady ? t.storeRest(size) : t.prepare(size)}
          </Button>
        </div>
      )}
    </>
  );
}

export function Packs() {
  const { offline } = useLaterText();
  const device = useDevice();
  return (
    <div class="page stack packs">
      <h1>{offline.title}</h1>
      {!site.singleFile && <p class="muted">{offline.lead}</p>}
      <div class="columns">
        <Panel title={offline.device.title}>
          <OnThisDevice device={device} />
        </Panel>
        {offersSingleFile && (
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
      <Lacking />
      <ul class="panel pack-list">
        {LACKING.map(([name, title]) => (
          <MissingPack key={name} name={name} title={title} />
        ))}
        {site.packs.map((pack) => (
          <PackRow key={pack.name} pack={pack} device={device} />
        ))}
      </ul>
    </div>
  );
}
