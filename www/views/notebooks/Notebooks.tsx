import { useLanguage, useLaterText, useText } from '../../i18n';
import { Button } from '../../ui/Button';
import { download } from '../../ui/download';
import { Panel } from '../../ui/Panel';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { usePublicLink } from '../../widgets/frame/share';
import { loadNotebooks } from '../../widgets/python/notebooks';

const TRACKS = ['basic', 'advanced'] as const;

export function Notebooks() {
  const [{ ui }, t, language] = [useText(), useLaterText().python.notebooks, useLanguage()];
  const work = useAsync(loadNotebooks, []);
  // A downloaded notebook is no longer beside the site, so its links must name it.
  const site = JSON.stringify(usePublicLink('#/').replaceAll('(', '%28').replaceAll(')', '%29')).slice(1, -1);
  const button = (name: string, label: string, kind?: 'primary') => {
    const notebook = work.value?.[name];
    const save = () => download(new Blob([notebook?.replaceAll('](../#/', () => `](${site}`) ?? '']), name);
    return (
      <Button kind={kind} icon="download" disabled={!notebook} onClick={save}>
        {label}
      </Button>
    );
  };
  return (
    <div class="page stack">
      <h1>{ui.pages.notebooks}</h1>
      <p>{t.lead}</p>
      <Status of={work} />
      <div class="columns">
        {TRACKS.map((track) => (
          <Panel key={track}>
            <h2>{t.tracks[track][0]}</h2>
            <p>{t.tracks[track][1]}</p>
            <div class="row">
              {button(`${track}-${language}.ipynb`, t.exercises, 'primary')}
              {button(`${track}-${language}-solutions.ipynb`, t.solutions)}
            </div>
          </Panel>
        ))}
      </div>
      <p>{t.colab}</p>
      <p class="muted">{t.panels}</p>
    </div>
  );
}
