import type { Score, SectionScore, Tally } from '../../../generated/engine';
import { getLaterText, useLaterText } from '../../../i18n';
import { percent, percentRange, whole } from '../../../i18n/format';
import { nameOf, seedsOf } from '../../../library/vectors/models';
import { classes } from '../../../ui/classes';
import { Explain, Tappable } from '../../../ui/Explain';
import { Scroll } from '../../../ui/Panel';
import { GROUPS, type Scores } from '../../../widgets/experiments/compare';
import { Footnote } from './Footnote';
import { TableHead } from './TableHead';

/** The sections that a row adds up. A row is one of the groups, or one section. */
export function sectionsIn(row: string, { sections }: Score): SectionScore[] {
  if (row === 'all') return sections;
  return sections.filter(
    ({ name, syntactic }) => name === row || row === (syntactic ? 'syntactic' : 'semantic'),
  );
}

export function tally(row: string, score: Score): Tally {
  const group = GROUPS.find((name) => name === row);
  return group ? score[group] : (score.sections.find(({ name }) => name === row)?.tally ?? score.all);
}

export function sectionName(row: string): string {
  return new Map(Object.entries(getLaterText().lab.test.sections)).get(row) ?? row;
}

interface ScoreCell {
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
  const t = useLaterText().lab;
  const first = columns[0]?.score;
  if (!first?.asked) return <p role="status">{t.test.noQuestions}</p>;
  const parts = (group: string) =>
    browsing && group !== 'all' ? sectionsIn(group, first).map(({ name }) => name) : [];
  const rows = GROUPS.filter((group) => tally(group, first).asked > 0).flatMap((group) => [
    group,
    ...parts(group),
  ]);
  const cells = () => [
    [
      t.test.section,
      t.test.questions,
      ...columns.map(({ model }) => nameOf(model)),
      ...columns.flatMap(({ model }) => t.test.intervalEnds(nameOf(model))),
    ],
    ...rows.map((row) => [
      sectionName(row),
      tally(row, first).asked,
      ...columns.map(({ score }) => tally(row, score).right),
      ...columns.flatMap(({ score }) => tally(row, score).interval),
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
                    <Accuracy of={tally(row, score)} cell={{ token, row }} browsing={browsing} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
      <Footnote file="analogy-test" cells={cells}>
        {t.test.searched(first.asked, first.asked + first.skipped, shared)} {t.test.intervals}{' '}
        {isModelLabelled && t.test.modelLabelled} {t.seeded(seedsOf(columns.map(({ model }) => model)))}
      </Footnote>
    </>
  );
}

type AccuracyProps = Pick<ScoreTableProps, 'browsing'> & { of: Tally; cell: ScoreCell };

function Accuracy({ of, cell, browsing }: AccuracyProps) {
  const { asked, right, interval } = of;
  const t = useLaterText().lab;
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
        <Explain value={share}>
          {t.test.rightOf(right, asked)}. {t.test.aboutInterval(of)}
        </Explain>
      )}{' '}
      <span class="lab-note lab-interval">{percentRange(interval)}</span>
    </div>
  );
}
