import { useState } from 'preact/hooks';
import { nameOf } from '../../engine/blobs';
import { preview } from '../../engine/corpus';
import { detailOf } from '../../engine/errors';
import type { CorpusPreview } from '../../engine/jobs';
import { maxTextBytes } from '../../engine/limits';
import { inOwnWorker } from '../../engine/pool';
import { unzip } from '../../engine/unzip';
import type { Sentences } from '../../generated/engine';
import { useLaterText } from '../../i18n';
import { useDraft } from '../../library/drafts';
import type { ChosenText } from '../../library/texts/own';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/choices';
import { TextField } from '../../ui/inputs';
import { useAsync } from '../../ui/useAsync';
import { FileDrop } from './FileDrop';
import { ReadingStatus, WINDOWS_WESTERN } from './ReadingStatus';
import { titleOf } from './titles';

/** Marks only the files that were refused as Windows text, so that UTF-8 files beside them stay right. */
function markRefused(files: Blob[], signal: AbortSignal): Promise<Blob[]> {
  const marked = (file: Blob) =>
    new File([file], nameOf(file), { type: `text/plain;charset=${WINDOWS_WESTERN}` });
  return inOwnWorker(async (call) => {
    const checked: Blob[] = [];
    for (const file of files)
      checked.push(
        await call.readText(file).then(
          () => file,
          () => marked(file),
        ),
      );
    return checked;
  }, signal);
}

/** Takes the user's text and shows how it will be read before handing it on. */
export function ChooseCorpus({ onChosen }: { onChosen(text: ChosenText): void }) {
  const t = useLaterText().files;
  const [typed, setTyped] = useDraft('text');
  const [picked, setPicked] = useState<{ files: File[]; isWindows?: boolean }>();
  const [sentences, setSentences] = useState<Sentences>();
  const pick = (files?: File[]) => {
    setPicked(files && { files });
    setSentences(undefined);
  };

  const work = useAsync(
    async (signal) => {
      if (!picked && !typed.trim()) return undefined;
      const files = picked && (await unzip(picked.files));
      const source = files && picked.isWindows ? await markRefused(files, signal) : (files ?? typed);
      return { source, picked, ...(await preview(source, sentences, signal)) };
    },
    [picked, typed, sentences],
  );
  const read = work.value?.picked === picked ? work.value : undefined;
  const [first, ...others] = picked?.files ?? [];
  const title = first && t.andOthers(titleOf(first.name), others.length);

  const remedies = picked && detailOf(work.error, 'encoding') && (
    <Button onClick={() => setPicked({ ...picked, isWindows: true })}>{t.windowsWestern}</Button>
  );
  return (
    <FileDrop hint={t.textFormats(maxTextBytes())} onFiles={pick}>
      {picked ? (
        <div class="row files-picked">
          <strong>{title}</strong>
          <Button kind="quiet" icon="close" label={t.removeFiles} onClick={() => pick()} />
        </div>
      ) : (
        <TextField label={t.pasteText} rows={3} value={typed} onChange={setTyped} />
      )}
      <ReadingStatus of={work} remedies={remedies} onCancel={() => (picked ? pick() : work.cancel())} />
      {read && <Opening read={read} sentences={sentences ?? read.sentences} onSentences={setSentences} />}
      <div class="row spread">
        <span class="muted">{t.staysHere}</span>
        <Button
          kind="primary"
          disabled={work.loading || !read?.opening.words}
          onClick={() =>
            read && onChosen({ title, source: read.source, reading: { sentences: read.sentences } })
          }
        >
          {t.useText}
        </Button>
      </div>
    </FileDrop>
  );
}

interface OpeningProps {
  read: CorpusPreview;
  sentences: Sentences;
  onSentences(sentences: Sentences): void;
}

function Opening({ read: { opening, suggested }, sentences, onSentences }: OpeningProps) {
  const t = useLaterText().files;
  const options = (['lines', 'prose'] as const).map((value) => ({ value, label: t.sentences[value] }));
  if (opening.words === 0) return <p role="status">{t.noWords}</p>;
  return (
    <>
      <div class="row spread">
        <Segmented label={t.readAs} hideLabel options={options} value={sentences} onChange={onSentences} />
        <span role="status">{t.size(opening.words, opening.sentences)}</span>
      </div>
      {suggested === 'prose' && <p class="muted">{t.looksLikeProse}</p>}
      <ol class="files-sentences" aria-label={t.firstSentences}>
        {opening.first.map(([words, more], at) => (
          <li key={at}>
            {words.join(' ')} {more > 0 && <span class="muted nowrap">{t.moreWords(more)}</span>}
          </li>
        ))}
      </ol>
    </>
  );
}
