import { useState } from 'preact/hooks';
import type { ExportFormat } from '../../engine/export';
import type { Space } from '../../engine/space';
import { useText } from '../../i18n';
import { plain } from '../../i18n/format';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/choices';
import { download } from '../../ui/download';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { fileNameOf } from './titles';

const ENDINGS = {
  word2vec: '.txt',
  'word2vec-binary': '.bin',
  projector: '-projector.zip',
  'projector-tensors': '-tensors.tsv',
  'projector-metadata': '-metadata.tsv',
  csv: '.csv',
} satisfies Partial<Record<ExportFormat, string>>;

type Format = keyof typeof ENDINGS;

/** Saves a space as a file for other programs. */
export function ExportVectors({ space, title }: { space: Space; title: string }) {
  const t = useText().files;
  const [format, setFormat] = useState<Format>('word2vec');
  const [request, setRequest] = useState<{ space: Space; format: Format; name: string }>();
  const work = useAsync(
    async (signal, onProgress) => {
      if (!request) return;
      const wantsSemicolons = request.format === 'csv' && plain(0.5).includes(',');
      const written = wantsSemicolons ? 'csv-semicolon' : request.format;
      download(await request.space.export(written, { signal, onProgress }), request.name);
    },
    [request],
  );
  const options = (Object.keys(ENDINGS) as Format[]).map((value) => ({
    value,
    label: t.formats[value].name,
  }));
  return (
    <div class="stack files">
      <div class="row">
        <Select<Format> label={t.format} options={options} value={format} onChange={setFormat} />
        <Button
          icon="download"
          disabled={work.slow}
          onClick={() => setRequest({ space, format, name: fileNameOf(title) + ENDINGS[format] })}
        >
          {t.saveVectors}
        </Button>
      </div>
      <p class="muted">{t.formats[format].use}</p>
      <Status of={work} label={t.writing} />
    </div>
  );
}
