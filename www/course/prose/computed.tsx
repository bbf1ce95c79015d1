// The parts of a text that have to be worked out: facts and formulas.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { EngineError } from '../../engine/errors';
import { getLocale, useLanguage, useText } from '../../i18n';
import { errorMessage } from '../../i18n/error-message';
import { createStore, useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { useAsync } from '../../ui/useAsync';
import { computeFact } from '../facts/registry';
import type { Node } from '../format/course';
import { packFor } from '../vectors';
import { writeFact } from './plain';

/** Stands where something could not be shown, as it was written. */
export const Unread = ({ raw }: { raw: string }) => <code class="unread">{raw.trim().slice(0, 200)}</code>;

/** Whether it is the network's fault, or the device's, rather than the course's. */
export const mayPass = (error: unknown) =>
  !(error instanceof EngineError) ||
  ['network', 'stalled', 'wrongFile', 'crashed', 'engineBlocked'].includes(error.detail.kind);

const unfetched = createStore<readonly { error: unknown; retry(): void }[]>([]);

/** Says once why the facts on the screen are missing, and asks for all of them again. */
export function UnfetchedFacts() {
  const { ui } = useText();
  const facts = useStore(unfetched);
  if (!facts[0]) return null;
  const retry = () => {
    for (const fact of facts) fact.retry();
  };
  return (
    <Notice kind="error">
      <div class="row spread">
        {errorMessage(facts[0].error)}
        <Button onClick={retry}>{ui.retry}</Button>
      </div>
    </Notice>
  );
}

export function Fact({ of: fact }: { of: Extract<Node, { type: 'fact' }> }) {
  const [language, vectors] = [useLanguage(), packFor(fact.vectors)];
  const { value, loading, error, retry } = useAsync(
    () => computeFact(fact, vectors),
    [fact.raw, vectors, language],
  );
  const isUnfetched = error !== undefined && mayPass(error);
  useLayoutEffect(() => {
    if (!isUnfetched) return;
    const failure = { error, retry };
    unfetched.set([...unfetched.get(), failure]);
    return () => unfetched.set(unfetched.get().filter((other) => other !== failure));
  }, [error]);
  if (loading) return <>…</>;
  if (isUnfetched) return <span class="unfetched">…</span>;
  if (value === undefined) return <Unread raw={fact.raw} />;
  if (typeof value === 'object' && 'gloss' in value)
    return (
      <>
        <i>{value.word}</i> ({value.gloss})
      </>
    );
  if (!Array.isArray(value)) return <>{writeFact(value)}</>;
  const parts = new Intl.ListFormat(getLocale()).formatToParts(value);
  return <>{parts.map(({ type, value }, at) => (type === 'element' ? <i key={at}>{value}</i> : value))}</>;
}

/** Throws if the formula is not TeX. */
export async function toMathMl({ tex, isDisplay }: Extract<Node, { type: 'tex' }>): Promise<Element | null> {
  const holder = document.createElement('span');
  (await import('temml')).default.render(tex, holder, { displayMode: isDisplay, throwOnError: true });
  return holder.firstElementChild;
}

export function Tex({ of: formula }: { of: Extract<Node, { type: 'tex' }> }) {
  const holder = useRef<HTMLSpanElement>(null);
  const { value, error } = useAsync(() => toMathMl(formula), [formula.raw]);
  useLayoutEffect(() => holder.current?.replaceChildren(value ?? ''), [value, error]);
  return error ? (
    <Unread raw={formula.raw} />
  ) : (
    <span ref={holder} class={formula.isDisplay ? 'tex formula' : 'tex'} />
  );
}
