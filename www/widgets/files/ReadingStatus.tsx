import type { ComponentChildren } from 'preact';
import { detailOf } from '../../engine/errors';
import { useLaterText } from '../../i18n';
import { errorMessage } from '../../i18n/error-message';
import { Notice } from '../../ui/Notice';
import { Progress } from '../../ui/Progress';
import type { Async } from '../../ui/useAsync';

export const WINDOWS_WESTERN = 'windows-1252';

interface ReadingStatusProps {
  of: Async<unknown>;
  onCancel(): void;
  /** Buttons that get past the error. Reading the same file again would not. */
  remedies?: ComponentChildren;
}

/** The progress of reading a file, or why it was refused. */
export function ReadingStatus({ of: work, onCancel, remedies }: ReadingStatusProps) {
  const t = useLaterText().files;
  if (work.slow) return <Progress label={t.reading} value={work.progress} onCancel={onCancel} />;
  if (!work.error) return null;
  const isQuestion = detailOf(work.error, 'unclearTable') ?? detailOf(work.error, 'maybeTotal');
  return (
    <Notice kind={isQuestion ? 'warning' : 'error'}>
      <div class="stack">
        <p>{errorMessage(work.error)}</p>
        {remedies && (
          <div class="row">
            {detailOf(work.error, 'encoding') && t.readItAs}
            {remedies}
          </div>
        )}
      </div>
    </Notice>
  );
}
