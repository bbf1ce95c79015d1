import { useEffect, useRef, useState } from 'preact/hooks';
import { detailOf } from '../../engine/errors';
import { maxNumbers } from '../../engine/limits';
import { type OpenOptions, open } from '../../engine/open';
import { inReader } from '../../engine/pool';
import type { TableChoices, TableView } from '../../engine/reading/choices';
import { useLaterText, useText } from '../../i18n';
import { useDraft } from '../../library/drafts';
import { storageProblem } from '../../library/storage/browser';
import { changeItem, eraseItems, freeTitle } from '../../library/storage/catalog';
import { addVectors } from '../../library/vectors/own';
import { useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/inputs';
import { Notice } from '../../ui/Notice';
import { useAsync } from '../../ui/useAsync';
import { FileDrop } from './FileDrop';
import { FileNotices } from './FileNotices';
import { ReadingStatus, WINDOWS_WESTERN } from './ReadingStatus';
import { TablePreview } from './TablePreview';
import { titleOf } from './titles';

/** The commonest size of published vectors, by which the limit is stated. */
const USUAL_DIMENSIONS = 300;

/** A fifth of what fits is plenty for a class, and opens that much sooner. */
const QUICK_SHARE = 5;

interface Request {
  files: File[];
  options: OpenOptions;
  /** Half of a pair, refused just before. A phone's picker may take one file at a time. */
  waiting?: File[];
  /** For typed vectors: which button opened them. */
  typed?: 'open' | 'done';
  /** The item that an earlier reading of the same table gave. */
  replaces?: string;
}

const ROW_FAULTS = ['rowLength', 'notANumber', 'wideRow', 'cutOff'] as const;

const isHalf = (error: unknown) => detailOf(error, 'missingWords') ?? detailOf(error, 'missingVectors');

interface OpenVectorsProps {
  onOpened?(id: string): void;
  onDone(): void;
}

/** Opens the user's vectors and puts them in the library. It goes on showing the file's notices afterwards. */
export function OpenVectors({ onOpened, onDone }: OpenVectorsProps) {
  const { files: t } = useLaterText();
  const { spaces, ui } = useText();
  const problem = useStore(storageProblem);
  const [request, setRequest] = useState<Request>();
  const [table, setTable] = useState<TableView>();
  const [typed, setTyped] = useDraft('vectors');
  const joined = useRef<File[]>(undefined);
  // The reader is fetched while the user picks a file.
  useEffect(() => void inReader(async () => {}), []);

  const work = useAsync(
    async (signal, onProgress) => {
      setTable(undefined);
      joined.current = undefined;
      if (!request) return undefined;
      const { files, options, waiting, replaces } = request;
      const read = (files: File[]) => open(...files, { ...options, signal, onProgress, onTable: setTable });
      const space = await read(files).catch((error) => {
        if (!waiting || !(isHalf(error) || detailOf(error, 'notVectors'))) throw error;
        joined.current = [...waiting, ...files];
        return read(joined.current);
      });
      const largest = files.reduce((a, b) => (b.size > a.size ? b : a));
      const title = titleOf(options.member ?? largest.name);
      const { notices } = space;
      const { item, isStored } = await addVectors(space, { kind: 'file', title, details: { notices } });
      if (signal.aborted) return void (await eraseItems([item.id]));
      onOpened?.(item.id);
      if (replaces) {
        await eraseItems([replaces]);
        changeItem(item.id, { title: freeTitle(title, item.id) });
      }
      if (request.typed) setTyped('');
      if (request.typed === 'done' && notices.length === 0) onDone();
      return { item, title: replaces ? title : item.title, isStored, notices };
    },
    [request],
  );
  const opened = work.loading ? undefined : work.value;

  const openTyped = (then: Request['typed']) =>
    setRequest({ files: [new File([typed], t.pasted)], options: {}, typed: then });
  // After a refusal, Done leaves the text as a draft.
  const done = () => (typed.trim() && !(request?.typed && work.error) ? openTyped('done') : onDone());
  const take = (files: File[]) =>
    setRequest({ files, options: {}, waiting: isHalf(work.error) && request?.files });
  const readAgain = (options: OpenOptions) => {
    // Halves stay joined: alone, the file of numbers would take the choices that are about the file of words.
    const pair = joined.current && { files: joined.current, waiting: undefined };
    if (request) setRequest({ ...request, ...pair, options, replaces: opened?.item.id ?? request.replaces });
  };
  const { encoding, member, maxWords, ...choices } = request?.options ?? {};
  const remedy = (label: string, options: OpenOptions) => (
    <Button key={label} onClick={() => readAgain({ ...request?.options, ...options })}>
      {label}
    </Button>
  );
  const skipping = (row: string | number): TableChoices => ({ skipRows: [...(choices.skipRows ?? []), row] });
  const total = detailOf(work.error, 'maybeTotal')?.word;
  const counts = detailOf(work.error, 'countMismatch');
  const badLine = ROW_FAULTS.map((kind) => detailOf(work.error, kind)?.line).find(Boolean);
  const fits = detailOf(work.error, 'tooManyWords')?.fits;
  const remedies =
    (fits &&
      [Math.ceil(fits / QUICK_SHARE), fits].map((maxWords) => remedy(t.openFirst(maxWords), { maxWords }))) ||
    (detailOf(work.error, 'encoding') && remedy(t.windowsWestern, { encoding: WINDOWS_WESTERN })) ||
    (total && [
      remedy(t.table.skipTotal, skipping(total)),
      remedy(t.table.keepTotal, { keepLastRow: true }),
    ]) ||
    (counts && counts.words === counts.vectors + 1 && remedy(t.table.skipHeader, { header: true })) ||
    (table &&
      badLine &&
      request?.files.length === 1 &&
      remedy(t.table.skipLine(badLine), skipping(badLine))) ||
    detailOf(work.error, 'severalFiles')?.names.map((member) => remedy(member, { member }));

  return (
    <FileDrop hint={t.vectorFormats} onFiles={take}>
      <ReadingStatus of={work} remedies={remedies} onCancel={() => setRequest(undefined)} />
      {opened && (
        <>
          <Notice kind="success">
            {t.opened(opened.title, opened.item.shape.words, opened.item.shape.dimensions)}
          </Notice>
          <FileNotices notices={opened.notices} />
          {!opened.isStored && <Notice kind="warning">{ui.problems[problem ?? 'blocked']}</Notice>}
        </>
      )}
      {table && !work.loading && (
        <TablePreview
          table={table}
          choices={choices}
          isUnclear={!!detailOf(work.error, 'unclearTable')}
          onChoose={(choices) => readAgain({ encoding, member, maxWords, ...choices })}
        />
      )}
      <TextField
        label={t.pasteVectors}
        rows={2}
        placeholder={t.vectorExample}
        value={typed}
        onChange={(text) => {
          setTyped(text);
          if (request?.typed && work.error) setRequest(undefined);
        }}
      />
      {typed.trim() && (
        <div class="row">
          <Button kind="primary" onClick={() => openTyped('open')}>
            {t.openTyped}
          </Button>
        </div>
      )}
      <p class="muted">
        {t.staysHere} {t.vectorLimit(Math.floor(maxNumbers() / USUAL_DIMENSIONS), USUAL_DIMENSIONS)}
      </p>
      <div class="row">
        <Button kind="primary" onClick={done}>
          {spaces.done}
        </Button>
      </div>
    </FileDrop>
  );
}
