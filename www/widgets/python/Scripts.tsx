// The places where a script is shown.

import { useLayoutEffect, useState } from 'preact/hooks';
import { getLaterText, useLanguage, useLaterText, useText } from '../../i18n';
import { linkTo } from '../../state/location';
import { type Store, useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { download } from '../../ui/download';
import { Notice } from '../../ui/Notice';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { CopyButton } from '../frame/share';
import type { Calls } from './InPython';
import type { Attachment } from './inputs';
import { Listing } from './Listing';
import { definitions, sourceOf } from './pieces';
import { type Call, PIECES, type Script, scriptOf } from './script';

function useScript(calls: Calls) {
  const [asked, language] = [useStore(calls), useLanguage()];
  return useAsync(() => scriptOf([...asked.values()]), [asked, language]);
}

function fileOf({ definitions, calls, caveats }: Script): string {
  const comments = caveats.map((caveat) => `# ${getLaterText().python.caveats[caveat]}\n`).join('');
  return `${definitions}\n\n\n${comments.replace(/(.{60,90}) (?=.{12})/g, '$1\n# ')}${calls}\n`;
}

function Attachments({ of: attachments }: { of: readonly Attachment[] }) {
  const t = useLaterText().python;
  const [asked, ask] = useState<Attachment>();
  const work = useAsync(
    async (signal, onProgress) => asked && download(await asked.make({ signal, onProgress }), asked.name),
    [asked],
  );
  return (
    <div class="row">
      {t.reads(attachments.length)}
      {attachments.map((one) => (
        <Button key={one.name} icon="download" disabled={work.slow} onClick={() => ask({ ...one })}>
          {one.name}
        </Button>
      ))}
      <Status of={work} />
    </div>
  );
}

function Takeaway({ of: script }: { of: Script }) {
  const t = useLaterText().python;
  const code = fileOf(script);
  return (
    <>
      <div class="row">
        <CopyButton kind="primary" icon="code" label={t.copy} text={() => code} />
        <Button icon="download" onClick={() => download(new Blob([code]), `${script.names.at(-1)}.py`)}>
          {t.download}
        </Button>
      </div>
      {script.attachments.length > 0 && <Attachments of={script.attachments} />}
      <Listing of={code} />
    </>
  );
}

export function ScriptDialog({ calls, onClose }: { calls: Calls; onClose(): void }) {
  const [{ ui }, t] = [useText(), useLaterText().python];
  const work = useScript(calls);
  return (
    <Dialog title={ui.inPython} class="python-dialog" onClose={onClose}>
      <Status of={work} />
      {work.value && (
        <>
          <p>{work.value.caveats.map((caveat) => t.caveats[caveat]).join(' ') || t.same}</p>
          <Takeaway of={work.value} />
        </>
      )}
      <p class="muted">
        {t.toRun} <code>pip install gensim scikit-learn matplotlib</code>.{' '}
        <a href={linkTo('notebooks')}>{ui.pages.notebooks}</a>
      </p>
    </Dialog>
  );
}

/** The script of a call that no figure makes. */
export function LoneScript({ of: call }: { of: Call }) {
  const work = useAsync(() => scriptOf([call]), [call]);
  return <div class="stack python-lone">{work.value && <Takeaway of={work.value} />}</div>;
}

/** On a slide: the functions that it names, or else its whole script. */
export function SlideScript({ calls, names }: { calls: Calls; names: string }) {
  const t = useLaterText().python;
  const { value: script } = useScript(calls);
  const wanted = names === '1' ? undefined : names.split(/[\s,]+/);
  const unknown = wanted?.find((name) => !PIECES.has(name));
  if (unknown !== undefined) return <Notice kind="warning">{t.unknown(unknown)}</Notice>;
  const code =
    wanted?.map((name) => sourceOf(PIECES, name)).join('\n\n\n') ?? (script?.calls && fileOf(script));
  return code ? <Listing of={code} /> : null;
}

/** In a handout, a figure has only its calls. The functions that they use are gathered in `used`. */
export function HandoutCalls({ calls, used }: { calls: Calls; used: Store<readonly string[]> }) {
  const { value: script } = useScript(calls);
  useLayoutEffect(() => used.set([...new Set([...used.get(), ...(script?.names ?? [])])]), [script]);
  return script?.calls ? <Listing of={script.calls} /> : null;
}

export function HandoutFunctions({ used }: { used: Store<readonly string[]> }) {
  const t = useLaterText().python;
  const names = useStore(used);
  const inOrder = [...PIECES.keys()].filter((name) => names.includes(name));
  return (
    <section class="prose">
      <h2 class="reading-stage">{t.functions}</h2>
      <Listing of={definitions(PIECES, inOrder)} />
    </section>
  );
}
