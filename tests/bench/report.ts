// Prints the rows that the benchmarks attach, as Markdown tables.

import { test } from '@playwright/test';
import type { Reporter, TestCase, TestResult } from '@playwright/test/reporter';
import type { Figures } from './measure';

export interface Comparison {
  work: string;
  ours: Figures;
  theirs?: Figures;
  /** The ratios that must be reached, and that are aimed for. */
  targets?: [must: number, aim?: number];
}

const HEADER = [
  'Work',
  'Page',
  'Reference',
  'Ratio',
  'Must / aim',
  'Quality, page',
  'Quality, reference',
  'Peak MB',
];

export const time = (seconds: number) =>
  seconds < 1 ? `${+(seconds * 1000).toPrecision(3)} ms` : `${seconds.toPrecision(3)} s`;

function quality({ accuracy, rho, kept }: Partial<Figures> = {}): string {
  const parts = [
    accuracy && `${(100 * accuracy).toFixed(1)} %`,
    rho && `ρ ${rho.toFixed(2)}`,
    kept && `keeps ${kept.toFixed(1)}`,
  ];
  return parts.filter(Boolean).join(', ');
}

export function record({ work, ours, theirs, targets }: Comparison) {
  const ratio = theirs && theirs.seconds / ours.seconds;
  const isMissed = targets && ratio < targets[0];
  const cells = [
    work,
    time(ours.seconds),
    theirs ? time(theirs.seconds) : '',
    ratio ? `${ratio.toFixed(1)}×${isMissed ? ' (missed)' : ''}` : '',
    targets?.map((target) => `${target}×`).join(' / ') ?? '',
    quality(ours),
    quality(theirs),
    [ours.bytes, theirs?.bytes].flatMap((bytes) => (bytes ? Math.round(bytes / 1e6) : [])).join(' / '),
  ];
  recordRow(HEADER, cells);
}

const line = (cells: readonly string[]) => `| ${cells.join(' | ')} |`;

/** The rows of one `describe` share a table, and so a header. */
export function recordRow(header: readonly string[], cells: readonly string[]) {
  test
    .info()
    .annotations.push(
      { type: 'header', description: `${line(header)}\n|${'---|'.repeat(header.length)}` },
      { type: 'row', description: line(cells) },
    );
}

export default class TableReporter implements Reporter {
  private heading = '';

  onStdOut(text: string | Buffer) {
    process.stdout.write(text);
  }

  onError(error: { message?: string }) {
    console.error(error.message);
  }

  onTestEnd(benchmark: TestCase, { annotations, errors }: TestResult) {
    const rows = annotations.filter(({ type }) => type === 'row').map(({ description }) => description);
    if (rows.length > 0 && benchmark.parent.title !== this.heading) {
      this.heading = benchmark.parent.title;
      console.log(
        `\n### ${this.heading}\n\n${annotations.find(({ type }) => type === 'header')?.description}`,
      );
    }
    for (const row of rows) console.log(row);
    for (const error of errors) console.error(`${benchmark.title}: ${error.stack ?? error.message}`);
  }
}
