import { useState } from 'preact/hooks';
import { preview } from '../../engine/corpus';
import { detailOf } from '../../engine/errors';
import type { CorpusPreview } from '../../engine/jobs';
import { maxTextBytes } from '../../engine/limits';
import type { TableView } from '../../engine/reading/choices';
import type { ExtractOptions } from '../../engine/reading/texts';
import { extract } from '../../engine/texts';
import type { Sentences } from '../../generated/engine';
import { useLaterText } from '../../i18n';
import { useDraft } from '../../library/drafts';
import type { ChosenText } from '../../library/texts/own';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/choices';
import { TextField } from '../../ui/inputs';
import { useAsync } from '../../ui/useAsync';
import { FileDrop } from './FileDrop';
import { FileNotices } from './FileNotices';
import { LeaveOut, NOTHING_LEFT_OUT, readingWithout } from './LeaveOut';
import { ReadingStatus, WINDOWS_WESTERN } from './ReadingStatus';
import { TablePreview } from './TablePreview';
import { titleOf } from './titles';

const AS_FOUND: ExtractOptions = {};

/** Takes the user's text and shows how it will be read before handing it on. */
export function ChooseCorpus({ onChosen }: { onChosen(text: ChosenText): void }) {
  const t = useLaterText().files;
  const [typed, setTyped] = useDraft('text');
  const [picked, setPicked] = useState<File[]>();
  const [options, setOptions] = useState<ExtractOptions>(AS_FOUND);
  const [table, setTable] = useState<TableView>();
  const [sentences, setSentences] = useState<Sentences>();
  const [leftOut, setLeftOut] = useState(NOTHING_LEFT_OUT);
  const pick = (files?: File[]) => {
    setPicked(files);
    setOptions(AS_FOUND);
    setSentences(undefined);
    setLeftOut(NOTHING_LEFT_OUT);
  };

  const extraction = useAsync(
    async (signal) => {
      let found: TableView | undefined;
      const onTable = (table: TableView) => {
        found = table;
      };
      try {
        if (!picked && !typed.trim()) return undefined;
        const files = picked ?? [new Blob([typed])];
        const { file, notices } = await extract(files, options, { signal, onTable });
        const source = picked ? [file] : file === files[0] ? typed : await file.text();
        return { source, notices, picked };
      } finally {
        if (!signal.aborted) setTable(found);
      }
    },
    [picked, typed, options],
  );
  const text = extraction.value?.picked === picked ? extraction.value : undefined;
  const looking = useAsync(
    async (signal) =>
      text && { text, ...(await preview(text.source, { sentences, ...readingWithout(leftOut) }, signal)) },
    [text, sentences, leftOut],
  );
  const work = extraction.loading || extraction.error ? extraction : looking;
  const read = text && looking.value?.text.picked === picked ? looking.value : undefined;
  const [first, ...others] = picked ?? [];
  const title = first && t.andOthers(titleOf(first.name), others.length);

  const remedies = picked && detailOf(work.error, 'encoding') && (
    <Button onClick={() => setOptions({ ...options, otherEncoding: WINDOWS_WESTERN })}>
      {t.windowsWestern}
    </Button>
  );
  return (
    <FileDrop hint={t.textFormats(maxTextBytes())} onFiles={pick}>
      {picked ? (
        <div class="row files-picked">
          <strong>{title}</strong>
          <Button kind="quiet" icon="close" label={t.removeFiles} onClick={() => pick()} />
        </div>
      ) : (
        <TextField
          label={t.pasteText}
          rows={3}
          value={typed}
          onChange={(text) => {
            setTyped(text);
            setOptions(AS_FOUND);
          }}
        />
      )}
      <ReadingStatus of={work} remedies={remedies} onCancel={() => (picked ? pick() : work.cancel())} />
      {text && <FileNotices notices={text.notices} />}
      {table && (
        <TablePreview
          table={table}
          choices={options}
          isUnclear={!!detailOf(work.error, 'unclearTable')}
          onChoose={(choices) => setOptions({ otherEncoding: options.otherEncoding, ...choices })}
        />
      )}
      {read && (
        <>
          <Opening read={read} sentences={sentences ?? read.sentences} onSentences={setSentences} />
          <LeaveOut commonest={read.opening.commonest} value={leftOut} onChange={setLeftOut} />
        </>
      )}
      <div class="row spread">
        <span class="muted">{t.staysHere}</span>
        <Button
          kind="primary"
          disabled={work.loading || !read?.opening.words}
          onClick={() =>
            read &&
            onChosen({
              title,
              source: read.text.source,
              reading: { sentences: read.sentences, ...readingWithout(leftOut) },
            })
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
