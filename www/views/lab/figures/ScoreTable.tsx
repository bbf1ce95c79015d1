import type { Score, SectionScore } from '../../../generated/engine';
import { getText, useText } from '../../../i18n';
import { percent, whole } from '../../../i18n/format';
import { classes } from '../../../ui/classes';
import { Explain, Tappable } from '../../../ui/Explain';
import { Scroll } from '../../../ui/Panel';
import type { Scores } from '../data/compare';
import { nameOf, seedsOf } from '../data/models';
import { Footnote } from './Footnote';
import { TableHead } from './TableHead';

const GROUPS = ['all', 'semantic', 'syntactic'] as const;

/** The sections that a row adds up. A row is one of the groups, or one section. */
export function sectionsIn(row: string, { sections }: Score): SectionScore[] {
  if (row === 'all') return sections;
  return sections.filter(
    ({ name, syntactic }) => name === row || row === (syntactic ? 'syntactic' : 'semantic'),
  );
}

export function tally(row: string, score: Score): { asked: number; right: number } {
  const sum = (measure: 'asked' | 'right') =>
    sectionsIn(row, score).reduce((total, section) => total + section[measure], 0);
  return { asked: sum('asked'), right: sum('right') };
}

export function sectionName(row: string): string {
  const names: Partial<Record<string, string>> = getText().lab.test.sections;
  return names[row] ?? row;
}

export interface ScoreCell {
  token: string;
  row: string;
}

interface ScoreTableProps {
  of: Scores;
  /** Adds a row for each section, and makes the cells selectable. */
  browsing?: { selected: ScoreCell; onSelect(cell: ScoreCell): void };
  isModelLabelled: boolean;
}

export function ScoreTable({ of: { columns, shared }, browsing, isModelLabelled }: ScoreTableProps) {
  const t = useText().lab;
  const first = columns[0]?.score;
  if (!first?.asked) return <p role="status">{t.test.noQuestions}</p>;
  const parts = (group: string) =>
    browsing && group !== 'all' ? sectionsIn(group, first).map(({ name }) => name) : [];
  const rows = GROUPS.filter((group) => tally(group, first).asked > 0).flatMap((group) => [
    group,
    ...parts(group),
  ]);
  const cells = () => [
    [t.test.section, t.test.questions, ...columns.map(({ model }) => nameOf(model))],
    ...rows.map((row) => [
      sectionName(row),
      tally(row, first).asked,
      ...columns.map(({ score }) => tally(row, score).right),
    ]),
  ];
  return (
    <>
      <Scroll label={t.test.title} class="lab-score-box">
        <table
          class="table lab-scores"
          aria-label={t.test.title}
          style={{ '--models': String(columns.length) }}
        >
          <TableHead titles={[t.test.questions, ...columns.map(({ model }) => nameOf(model))]} />
          <tbody>
            {rows.map((row) => (
              <tr key={row} class={classes(!GROUPS.some((group) => group === row) && 'lab-section')}>
                <th scope="row">
                  {sectionName(row)} <span class="lab-note">{whole(tally(row, first).asked)}</span>
                </th>
                {columns.map(({ model: { token }, score }) => (
                  <td key={token}>
                    <Accuracy {...tally(row, score)} cell={{ token, row }} browsing={browsing} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
      <Footnote file="analogy-test" cells={cells}>
        {t.test.searched(first.asked, first.asked + first.skipped, shared)}{' '}
        {isModelLabelled && t.test.modelLabelled} {t.seeded(seedsOf(columns.map(({ model }) => model)))}
      </Footnote>
    </>
  );
}

type AccuracyProps = Pick<ScoreTableProps, 'browsing'> & { asked: number; right: number; cell: ScoreCell };

function Accuracy({ asked, right, cell, browsing }: AccuracyProps) {
  const t = useText().lab;
  const share = percent(right / asked, 1);
  return (
    <div class="lab-meter" style={{ '--share': String(right / asked) }}>
      {browsing ? (
        <Tappable
          selected={browsing.selected.token === cell.token && browsing.selected.row === cell.row}
          onSelect={() => browsing.onSelect(cell)}
        >
          {share}
        </Tappable>
      ) : (
        <Explain value={share}>{t.test.rightOf(right, asked)}</Explain>
      )}
    </div>
  );
}
