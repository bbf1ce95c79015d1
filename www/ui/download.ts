import { plain } from '../i18n/format';

export function download(blob: Blob, name: string) {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  // Safari reads the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const hasDecimalComma = () => plain(0.5).includes(',');

export type Cells = readonly (readonly (string | number)[])[];

/**
 * CSV as a spreadsheet expects it: marked as UTF-8, with semicolons where the comma is decimal, which by default
 * goes by the reader's language. Text that would run as a formula gets a leading apostrophe.
 */
export function toCsv(rows: Cells, decimalComma = hasDecimalComma()): Blob {
  const separator = decimalComma ? ';' : ',';
  const write = (cell: string | number) => {
    if (typeof cell === 'number')
      return Number.isFinite(cell) ? plain(cell).replace(/[.,]/, decimalComma ? ',' : '.') : '';
    return `"${cell.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'").replaceAll('"', '""')}"`;
  };
  const lines = rows.map((row) => `${row.map(write).join(separator)}\r\n`);
  return new Blob(['\ufeff', ...lines], { type: 'text/csv;charset=utf-8' });
}
