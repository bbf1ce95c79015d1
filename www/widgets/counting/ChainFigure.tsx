import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { detailOf } from '../../engine/errors';
import { useText } from '../../i18n';
import { useSettings } from '../../state/settings';
import { Notice } from '../../ui/Notice';
import { Status } from '../../ui/Progress';
import type { Async } from '../../ui/useAsync';
import { type Ask, chainSettings, type Traced, useChain } from './chain';
import { LabOffer } from './LongText';

/** Says why a corpus has no figures: it is empty, or too large, or the engine has failed. */
export function ChainStatus({ of: work, text }: { of: Async<unknown>; text: string }) {
  const t = useText().corpus;
  const tooLarge = detailOf(work.error, 'tooLarge');
  if (tooLarge) return <LabOffer text={text}>{t.tooManyWords(tooLarge.limit)}</LabOffer>;
  return detailOf(work.error, 'emptyCorpus') ? <Notice>{t.empty}</Notice> : <Status of={work} />;
}

interface ChainFigureProps<T> {
  ask: Ask<T>;
  /** What `ask` depends on, besides the corpus, the window and k. */
  inputs: readonly unknown[];
  children(answer: Traced<T>): ComponentChildren;
}

/** A figure that follows the settings' corpus. It draws once for each answer, not again for each keystroke. */
export function ChainFigure<T>({ ask, inputs, children }: ChainFigureProps<T>) {
  const [settings] = useSettings(chainSettings);
  const work = useChain(settings, ask, inputs);
  const drawn = useMemo(() => work.value && children(work.value), [work.value]);
  return (
    <>
      <ChainStatus of={work} text={settings.text} />
      {drawn}
    </>
  );
}
