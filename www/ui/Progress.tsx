import type { ComponentChildren } from 'preact';
import { useText } from '../i18n';
import { errorMessage } from '../i18n/error-message';
import { Button } from './Button';
import { Notice } from './Notice';
import type { Async } from './useAsync';

interface ProgressProps {
  label: ComponentChildren;
  /** From 0 to 1; leave it out when unknown. */
  value?: number;
  onCancel?(): void;
}

export function Progress({ label, value, onCancel }: ProgressProps) {
  const { ui } = useText();
  return (
    <div class="progress">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: a progress element is labelable */}
      <label>
        <span>{label}</span>
        {Number.isFinite(value) ? <progress key="known" value={value} /> : <progress />}
      </label>
      {onCancel && <Button onClick={onCancel}>{ui.cancel}</Button>}
    </div>
  );
}

/** What there is to say about some work: that it is slow, has failed or was cancelled. Otherwise nothing. */
export function Status({ of: work, label }: { of: Async<unknown>; label?: string }) {
  const { ui } = useText();
  const retry = <Button onClick={work.retry}>{ui.retry}</Button>;
  if (work.error) {
    return (
      <Notice kind="error">
        <div class="row spread">
          {errorMessage(work.error)}
          {retry}
        </div>
      </Notice>
    );
  }
  if (work.cancelled) return <div class="cancelled">{retry}</div>;
  return work.slow ? (
    <Progress label={label ?? ui.loading} value={work.progress} onCancel={work.cancel} />
  ) : null;
}
