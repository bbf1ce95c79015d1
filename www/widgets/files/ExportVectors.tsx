import { useMemo, useState } from 'preact/hooks';
import type { ExportFormat } from '../../engine/export';
import type { Space } from '../../engine/space';
import { useLaterText, useText } from '../../i18n';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/choices';
import { download, hasDecimalComma } from '../../ui/download';
import { later } from '../../ui/later';
import { Folded } from '../../ui/Panel';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { loadScripts } from '../python/InPython';
import type { Call } from '../python/script';
import { fileNameOf } from './titles';
import './files.css';

const ENDINGS = {
  word2vec: '.txt',
  'word2vec-binary': '.bin',
  projector: '-projector.zip',
  'projector-tensors': '-tensors.tsv',
  'projector-metadata': '-metadata.tsv',
  csv: '.csv',
} satisfies Partial<Record<ExportFormat, string>>;

type Format = keyof typeof ENDINGS;

const LoneScript = later(async () => (await loadScripts()).LoneScript);

/** The lines that open the file again. */
function loading(format: Format, title: string): Call {
  const file = (format: Format) => fileNameOf(title) + ENDINGS[format];
  const apart = [
    'load_projector',
    { tensors: file('projector-tensors'), metadata: file('projector-metadata') },
  ] as const;
  const [name, args] = {
    word2vec: ['load_text', { path: file(format) }] as const,
    'word2vec-binary': ['load_binary', { path: file(format) }] as const,
    projector: ['load_projector_zip', { path: file(format) }] as const,
    'projector-tensors': apart,
    'projector-metadata': apart,
    csv: ['load_csv', { path: file(format), separator: hasDecimalComma() ? ';' : ',' }] as const,
  }[format];
  return { of: 'show_size', with: async (inputs) => ({ vectors: inputs.result('vectors', name, args) }) };
}

/** Saves a space as a file for other programs. */
export function ExportVectors({ space, title }: { space: Space; title: string }) {
  const { files: t } = useLaterText();
  const { ui } = useText();
  const [format, setFormat] = useState<Format>('word2vec');
  const [request, setRequest] = useState<{ space: Space; format: Format; name: string }>();
  const work = useAsync(
    async (signal, onProgress) => {
      if (!request) return;
      const wantsSemicolons = request.format === 'csv' && hasDecimalComma();
      const written = wantsSemicolons ? 'csv-semicolon' : request.format;
      download(await request.space.export(written, { signal, onProgress }), request.name);
    },
    [request],
  );
  const call = useMemo(() => loading(format, title), [format, title, t]);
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
      <Folded label={ui.inPython}>
        <LoneScript of={call} />
      </Folded>
    </div>
  );
}
