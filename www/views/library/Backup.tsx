import { useState } from 'preact/hooks';
import { useLaterText } from '../../i18n';
import { errorMessage } from '../../i18n/error-message';
import { allAnswers, fillInAnswers } from '../../library/answers';
import { unpackItems } from '../../library/storage/archive';
import type { Item } from '../../library/storage/items';
import { FileButton } from '../../ui/FileButton';
import { Notice } from '../../ui/Notice';
import { Progress } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { SaveItems } from '../../widgets/files/SaveItems';

/** The whole library, to and from one file. */
export function Backup({ items }: { items: readonly Item[] }) {
  const { library: t, files } = useLaterText();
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
        <FileButton disabled={work.slow} onFiles={([file]) => pick({ file })}>
          {t.restore}
        </FileButton>
      </div>
      {work.slow && <Progress label={files.reading} />}
      {work.error !== undefined && <Notice kind="error">{errorMessage(work.error)}</Notice>}
      {outcome && <Notice kind={outcome.unreadable ? 'warning' : 'success'}>{t.restored(outcome)}</Notice>}
    </>
  );
}
