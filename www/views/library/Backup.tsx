import { useRef, useState } from 'preact/hooks';
import { useLaterText } from '../../i18n';
import { errorMessage } from '../../i18n/error-message';
import { allAnswers, fillInAnswers } from '../../library/answers';
import { unpackItems } from '../../library/storage/archive';
import type { Item } from '../../library/storage/items';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { Progress } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { SaveItems } from '../../widgets/files/SaveItems';

/** The whole library, to and from one file. */
export function Backup({ items }: { items: readonly Item[] }) {
  const { library: t, files } = useLaterText();
  const picker = useRef<HTMLInputElement>(null);
  const [picked, pick] = useState<{ file?: File }>({});
  const work = useAsync(async () => {
    if (!picked.file) return undefined;
    const outcome = await unpackItems(picked.file);
    if (outcome.answers) fillInAnswers(outcome.answers);
    return outcome;
  }, [picked]);
  const outcome = work.loading ? undefined : work.value;

  return (
    <>
      <div class="row library-backup">
        <SaveItems
          label={t.save}
          name={`${t.fileName} ${new Date().toLocaleDateString('sv')}`}
          items={items}
          answers={allAnswers}
        />
        <Button icon="upload" disabled={work.slow} onClick={() => picker.current?.click()}>
          {t.restore}
        </Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            pick({ file: currentTarget.files?.[0] });
            currentTarget.value = '';
          }}
        />
      </div>
      {work.slow && <Progress label={files.reading} />}
      {work.error !== undefined && <Notice kind="error">{errorMessage(work.error)}</Notice>}
      {outcome && <Notice kind={outcome.unreadable ? 'warning' : 'success'}>{t.restored(outcome)}</Notice>}
    </>
  );
}
