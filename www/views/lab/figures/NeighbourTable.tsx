import type { ComponentChildren } from 'preact';
import type { Neighbour } from '../../../generated/engine';
import { useText } from '../../../i18n';
import { fixed, whole } from '../../../i18n/format';
import { classes } from '../../../ui/classes';
import { Scroll } from '../../../ui/Panel';
import { Word } from '../../../ui/Word';
import type { Neighbourhoods } from '../data/compare';
import type { Frequencies } from '../data/frequencies';
import { nameOf, seedsOf } from '../data/models';
import { Footnote } from './Footnote';
import { TableHead } from './TableHead';

export const ANNOTATIONS = ['words', 'cosine', 'frequency'] as const;

interface NeighbourTableProps {
  of: Neighbourhoods;
  /** What stands after each word. */
  show?: (typeof ANNOTATIONS)[number];
  frequencies?: Frequencies;
}

/** Probe words down, models across. Words that every model lists are in bold. */
export function NeighbourTable({ of, show = 'words', frequencies }: NeighbourTableProps) {
  const t = useText().lab;
  const { probes, columns } = of;
  const isUnanimous = (word: string, row: number) =>
    columns.length > 1 && columns.every(({ lists }) => lists[row]?.some((other) => other.word === word));
  const note = ({ word, cosine }: Neighbour) =>
    show === 'cosine'
      ? fixed(cosine)
      : show === 'frequency' && frequencies && `${whole(frequencies.of(word))}×`;
  const cells = () => [
    [t.word, t.model, t.neighbours.rank, t.neighbours.neighbour, t.cosine],
    ...probes.flatMap((probe, row) =>
      columns.flatMap(({ model, lists }) =>
        (lists[row] ?? []).map(({ word, cosine }, rank) => [probe, nameOf(model), rank + 1, word, cosine]),
      ),
    ),
  ];
  return (
    <>
      <Scroll label={t.neighbours.title} class="grow">
        <table
          class="table lab-lists"
          aria-label={t.neighbours.title}
          style={{ '--models': String(columns.length) }}
        >
          <TableHead titles={[t.word, ...columns.map(({ model }) => nameOf(model))]} />
          <tbody>
            {probes.map((probe, row) => (
              <tr key={probe}>
                <th scope="row">
                  <Word tone="centre">{probe}</Word>{' '}
                  {frequencies && <span class="lab-note">{whole(frequencies.of(probe))}×</span>}
                </th>
                {columns.map(({ model, lists }) => (
                  <td key={model.token} data-heading={nameOf(model)}>
                    <NeighbourList
                      of={lists[row]}
                      note={note}
                      isMarked={({ word }) => isUnanimous(word, row)}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
      <Footnote file="neighbours" cells={cells}>
        {t.neighbours.searched(of.shared, columns.length)}{' '}
        {t.seeded(seedsOf(columns.map(({ model }) => model)))}
      </Footnote>
    </>
  );
}

interface NeighbourListProps<Item> {
  of: readonly Item[] | undefined;
  note?(item: Item): ComponentChildren;
  isMarked?(item: Item): boolean;
}

export function NeighbourList<Item extends Neighbour>({ of, note, isMarked }: NeighbourListProps<Item>) {
  const t = useText().lab;
  if (!of) return <span class="muted lab-none">{t.noVector}</span>;
  return (
    <ol class="lab-words">
      {of.map((item) => (
        <li key={item.word} class={classes(isMarked?.(item) && 'lab-marked')}>
          {item.word}
          {note?.(item) && <span class="lab-note"> {note(item)}</span>}
        </li>
      ))}
    </ol>
  );
}
