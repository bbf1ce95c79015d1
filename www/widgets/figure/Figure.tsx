import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { useText } from '../../i18n';
import { fixed, significant, whole } from '../../i18n/format';
import { useHost } from '../../state/host';
import { useMirrored } from '../../state/mirrored';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Dialog } from '../../ui/Dialog';
import { type Cells, download, toCsv } from '../../ui/download';
import { Tucked } from '../../ui/drawer';
import { Scroll } from '../../ui/Panel';

const MAX_CELLS_SHOWN = 8000;

function showCell(cell: string | number): string {
  if (typeof cell === 'string') return cell;
  if (Number.isInteger(cell)) return whole(cell);
  return Math.abs(cell) < 0.01 ? significant(cell, 3) : fixed(cell, 3);
}

/** A plain table whose first row and first column are headings. */
export function DataTable({ label, cells: [head = [], ...rows] }: { label: string; cells: Cells }) {
  const { figure } = useText().ui;
  const shown = rows.slice(0, Math.ceil(MAX_CELLS_SHOWN / head.length));
  const align = (column: number) => (typeof rows[0]?.[column] === 'string' ? 'text' : undefined);
  return (
    <Scroll label={label}>
      <table class="table">
        {shown.length < rows.length && (
          <caption>{figure.firstRows(whole(shown.length), whole(rows.length))}</caption>
        )}
        <thead>
          <tr>
            {head.map((cell, column) => (
              <th key={column} scope="col" class={align(column)}>
                {showCell(cell)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(([name = '', ...row], index) => (
            <tr key={index}>
              <th scope="row">{showCell(name)}</th>
              {row.map((cell, column) => (
                <td key={column} class={align(column + 1)}>
                  {showCell(cell)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}

export interface FigureProps {
  /** What the figure shows: its accessible name, the title of its table and the name of its files. */
  label: string;
  /** The least height, in ems. A figure also grows into the free room of its panel. */
  height?: number;
  /** Keeps the button of its table in the drawer, as on a slide. */
  plain?: boolean;
  class?: string;
}

interface FrameProps extends FigureProps {
  table(): Cells;
  /** More buttons, for the drawer. */
  tools?: ComponentChildren;
  /** Holds a `.figure-area` with the svg or canvas. */
  children: ComponentChildren;
}

/** Frames a drawing, and offers its numbers as a table and itself as a file. */
export function Figure({ label, height, plain, table, tools, children, class: extra }: FrameProps) {
  const { figure } = useText().ui;
  const isTucked = useHost().hosted || plain;
  const ref = useRef<HTMLElement>(null);
  const [isOpen, setOpen] = useMirrored(`table of ${label}`, false);
  const drawing =
    isOpen && ref.current?.querySelector<SVGSVGElement | HTMLCanvasElement>('.figure-area :is(svg, canvas)');
  const name = label
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
    .slice(0, 60)
    .replaceAll(' ', '-')
    .toLowerCase();
  const saver = (format: string, save: () => void) => (
    <Button icon="download" onClick={save}>
      {figure.save(format)}
    </Button>
  );
  return (
    <figure
      ref={ref}
      class={classes('figure', extra)}
      aria-label={label}
      style={height ? { '--figure-height': `${height}em` } : undefined}
    >
      {children}
      {!isTucked && (
        <Button
          class="figure-tools no-print"
          kind="quiet"
          icon="table"
          label={figure.data}
          onClick={() => setOpen(true)}
        />
      )}
      {(isTucked || tools) && (
        <Tucked>
          <span class="muted figure-name">{label}</span>
          {tools}
          {isTucked && (
            <Button icon="table" onClick={() => setOpen(true)}>
              {figure.data}
            </Button>
          )}
        </Tucked>
      )}
      {isOpen && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <DataTable label={figure.data} cells={table()} />
          <div class="row">
            {saver('CSV', () => download(toCsv(table()), `${name}.csv`))}
            {drawing instanceof SVGSVGElement &&
              saver('SVG', async () => (await import('./saveFigure')).saveSvg(drawing, name))}
            {drawing && saver('PNG', async () => (await import('./saveFigure')).savePng(drawing, name))}
          </div>
        </Dialog>
      )}
    </figure>
  );
}
