import { useState } from 'preact/hooks';
import { SEPARATORS, type TableChoices, type TableView } from '../../engine/reading/choices';
import { useLaterText } from '../../i18n';
import { Button } from '../../ui/Button';
import { Select, Switch } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { TextField } from '../../ui/inputs';

type Role = 'word' | 'number' | 'none';
type Row = NonNullable<TableChoices['skipRows']>[number];

/** Of a long run of columns that are alike, this many at each end are shown one by one. */
const AT_EACH_END = 2;

function groupsOf({ columns }: TableView): number[][] {
  const runs = new Map<number, number[]>();
  for (const [at, { run }] of columns.entries()) runs.set(run, [...(runs.get(run) ?? []), at]);
  const singly = (run: number[]) => run.map((at) => [at]);
  return [...runs.values()].flatMap((run) =>
    run.length <= 2 * AT_EACH_END + 1
      ? singly(run)
      : [
          ...singly(run.slice(0, AT_EACH_END)),
          run.slice(AT_EACH_END, -AT_EACH_END),
          ...singly(run.slice(-AT_EACH_END)),
        ],
  );
}

const rowsIn = (typed: string): Row[] =>
  typed.split(/[,;]/).flatMap((row) => (/^\s*[1-9]\d*\s*$/.test(row) ? Number(row) : row.trim() || []));

interface TablePreviewProps {
  table: TableView;
  /** Those that the table was read with. */
  choices: TableChoices;
  /** The reading is only a proposal, until the user takes it. */
  isUnclear: boolean;
  onChoose(choices: TableChoices): void;
}

/** The first rows of a table, where the user says what each column holds and which rows to skip. */
export function TablePreview({ table, choices, isUnclear, onChoose }: TablePreviewProps) {
  const t = useLaterText().files.table;
  const [draft, setDraft] = useState<{ of: TableView; word?: number; numbers: number[]; skipped: string }>();
  const read = {
    of: table,
    word: table.word,
    numbers: table.numbers,
    skipped: (choices.skipRows ?? []).join(', '),
  };
  const now = draft?.of === table ? draft : read;
  const { word, numbers } = now;
  const skipRows = rowsIn(now.skipped);

  const roles: Role[] = table.use === 'vectors' ? ['word', 'number', 'none'] : ['word', 'none'];
  const roleOf = ([at = 0]: number[]): Role =>
    at === word ? 'word' : numbers.includes(at) ? 'number' : 'none';
  const assign = (group: number[], role: Role) =>
    setDraft({
      ...now,
      word: role === 'word' ? group[0] : group.some((at) => at === word) ? undefined : word,
      numbers: [...numbers.filter((at) => !group.includes(at)), ...(role === 'number' ? group : [])].sort(
        (a, b) => a - b,
      ),
    });
  const isSkipped = ({ line, cells }: TableView['rows'][number]) =>
    skipRows.includes(line) || skipRows.includes(cells[word ?? -1] ?? '');
  const toggle = (row: TableView['rows'][number]) => {
    const others = skipRows.filter((one) => one !== row.line && one !== row.cells[word ?? -1]);
    setDraft({ ...now, skipped: (isSkipped(row) ? others : [...others, row.line]).join(', ') });
  };
  const take = () => {
    const column = word === undefined ? undefined : word + 1;
    onChoose({
      ...choices,
      skipRows,
      ...(table.separator && isUnclear && { header: table.hasHeader }),
      ...(table.use === 'text' ? { textColumn: column } : { wordColumn: column }),
      ...(table.use === 'vectors' && { numberColumns: numbers.map((at) => at + 1) }),
    });
  };
  const isComplete =
    table.use === 'vectors' ? numbers.length > 0 && (word ?? table.word) === word : word !== undefined;
  const groups = groupsOf(table);
  const nameOf = ([first = 0, ...others]: number[]) =>
    others.length > 0 ? t.moreColumns(others.length + 1) : table.columns[first]?.title || t.column(first + 1);

  return (
    <section class="stack" aria-label={t.title}>
      <div class="scroll">
        <table class="table files-table">
          <thead>
            <tr>
              <th scope="col">{t.skip}</th>
              {groups.map((group) => (
                <th key={group[0]} scope="col" class={`as-${roleOf(group)}`}>
                  <Select
                    label={nameOf(group)}
                    options={roles
                      .filter((role) => role !== 'word' || group.length === 1)
                      .map((value) => ({
                        value,
                        label: t.roles[value === 'word' && table.use === 'text' ? 'text' : value],
                      }))}
                    value={roleOf(group)}
                    onChange={(role) => assign(group, role)}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((row) => (
              <tr key={row.line} class={classes(isSkipped(row) && 'skipped')}>
                <td>
                  <label>
                    <input
                      type="checkbox"
                      aria-label={t.skipLine(row.line)}
                      checked={isSkipped(row)}
                      onChange={() => toggle(row)}
                    />
                    {row.line}
                  </label>
                </td>
                {groups.map((group) => (
                  <td key={group[0]} class={`as-${roleOf(group)}`}>
                    {group.length > 1 ? '…' : row.cells[group[0] ?? 0]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="row">
        {table.separator && (
          <>
            <Select
              label={t.separator}
              options={SEPARATORS.map((value) => ({ value, label: t.separators[value] }))}
              value={table.separator}
              onChange={(separator) => onChoose({ separator })}
            />
            <Switch
              label={t.header}
              value={table.hasHeader}
              onChange={(header) => onChoose({ ...choices, header })}
            />
          </>
        )}
        <TextField
          label={t.skipRows}
          placeholder={t.skipExample}
          size={10}
          value={now.skipped}
          onChange={(skipped) => setDraft({ ...now, skipped })}
        />
      </div>
      {(isUnclear || now === draft) && (
        <div class="row">
          <Button kind="primary" disabled={!isComplete} onClick={take}>
            {t.take}
          </Button>
        </div>
      )}
    </section>
  );
}
