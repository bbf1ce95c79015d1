import { useState } from 'preact/hooks';
import { detailOf } from '../../engine/errors';
import { maxNumbers } from '../../engine/limits';
import { type OpenOptions, open } from '../../engine/open';
import { useText } from '../../i18n';
import { errorMessage } from '../../i18n/error-message';
import { shelf } from '../../library/shelf';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/inputs';
import { Notice } from '../../ui/Notice';
import { useAsync } from '../../ui/useAsync';
import { FileDrop } from './FileDrop';
import { FileNotices } from './FileNotices';
import { ReadingStatus, WINDOWS_WESTERN } from './ReadingStatus';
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
}

const isHalf = (error: unknown) => detailOf(error, 'missingWords') ?? detailOf(error, 'missingVectors');

/** Opens the user's vectors and puts them on the shelf. It goes on showing the file's notices afterwards. */
export function OpenVectors({ onOpened }: { onOpened(id: string): void }) {
  const t = useText().files;
  const [request, setRequest] = useState<Request>();
  const [typed, setTyped] = useState('');

  const work = useAsync(
    async (signal, onProgress) => {
      if (!request) return undefined;
      const { files, options, waiting } = request;
      const read = (files: File[]) => open(...files, { ...options, signal, onProgress });
      const space = await read(files).catch((error) => {
        if (waiting && (isHalf(error) || detailOf(error, 'notVectors'))) return read([...waiting, ...files]);
        throw error;
      });
      const largest = files.reduce((a, b) => (b.size > a.size ? b : a));
      const title = titleOf(options.member ?? largest.name);
      const { entry, saved } = shelf.add(space, { kind: 'file', title, details: { notices: space.notices } });
      const unsaved = await saved.catch((error: unknown) => error);
      if (signal.aborted) await shelf.remove(entry.id);
      else onOpened(entry.id);
      return { entry, unsaved };
    },
    [request],
  );
  const opened = work.loading ? undefined : work.value;

  const take = (files: File[]) =>
    setRequest({ files, options: {}, waiting: isHalf(work.error) && request?.files });
  const remedy = (label: string, options: OpenOptions) => (
    <Button
      key={label}
      onClick={() => request && setRequest({ ...request, options: { ...request.options, ...options } })}
    >
      {label}
    </Button>
  );
  const fits = detailOf(work.error, 'tooManyWords')?.fits;
  const remedies =
    (fits &&
      [Math.ceil(fits / QUICK_SHARE), fits].map((maxWords) => remedy(t.openFirst(maxWords), { maxWords }))) ||
    (detailOf(work.error, 'encoding') && remedy(t.windowsWestern, { encoding: WINDOWS_WESTERN })) ||
    detailOf(work.error, 'severalFiles')?.names.map((member) => remedy(member, { member }));

  return (
    <FileDrop hint={t.vectorFormats} onFiles={take}>
      <ReadingStatus of={work} remedies={remedies} onCancel={() => setRequest(undefined)} />
      {opened && (
        <>
          <Notice kind="success">
            {t.opened(opened.entry.title, opened.entry.shape.words, opened.entry.shape.dimensions)}
          </Notice>
          <FileNotices notices={opened.entry.details.notices} />
          {opened.unsaved !== undefined && <Notice kind="warning">{errorMessage(opened.unsaved)}</Notice>}
        </>
      )}
      <TextField
        label={t.pasteVectors}
        rows={2}
        placeholder={t.vectorExample}
        value={typed}
        onChange={setTyped}
      />
      {typed.trim() && (
        <div class="row">
          <Button
            kind="primary"
            onClick={() => setRequest({ files: [new File([typed], t.pasted)], options: {} })}
          >
            {t.openTyped}
          </Button>
        </div>
      )}
      <p class="muted">
        {t.staysHere} {t.vectorLimit(Math.floor(maxNumbers() / USUAL_DIMENSIONS), USUAL_DIMENSIONS)}
      </p>
    </FileDrop>
  );
}
