import type { ComponentChildren } from 'preact';
import { useText } from '../../../i18n';
import { Button } from '../../../ui/Button';
import { type Cells, download, toCsv } from '../../../ui/download';

interface FootnoteProps {
  /** The name of the CSV file. */
  file: string;
  cells(): Cells;
  children?: ComponentChildren;
}

/** Says what a table is of, and offers it as a file. */
export function Footnote({ file, cells, children }: FootnoteProps) {
  const label = useText().ui.figure.save('CSV');
  const save = () => download(toCsv(cells()), `${file}.csv`);
  return (
    <div class="lab-footnote">
      <p class="muted">{children}</p>
      <Button kind="quiet" icon="download" class="no-print" label={label} onClick={save} />
    </div>
  );
}
