import type { ComponentChildren } from 'preact';
import type { Neighbour } from '../../../generated/engine';
import { useLaterText } from '../../../i18n';
import { fixed, whole } from '../../../i18n/format';
import { Word } from '../../../i18n/Word';
import type { LabCorpus } from '../../../library/texts/corpora';
import { corpusOf, nameOf, seedsOf } from '../../../library/vectors/models';
import { useMirrored } from '../../../state/mirrored';
import { classes } from '../../../ui/classes';
import { Scroll } from '../../../ui/Panel';
import { type Neighbourhoods, sharesEnough } from '../../../widgets/experiments/compare';
import type { Frequencies } from '../../../widgets/experiments/frequencies';
import { NeighboursInPython } from '../../../widgets/experiments/python';
import { Footnote } from './Footnote';
import { TableHead } from './TableHead';
import { Uses, type UsesProps } from './Uses';

export const ANNOTATIONS = ['words', 'cosine', 'frequency'] as const;

interface NeighbourTableProps {
  of: Neighbourhoods;
  /** What stands after each word. */
  show?: (typeof ANNOTATIONS)[number];
  /** For each model. */
  frequencies?: readonly (Frequencies | undefined)[];
  /** Where the sentences come from, for vectors that were not trained here. */
  corpus: LabCorpus;
}

/** Probe words down, models across. Words that every model lists are in bold. */
export function NeighbourTable({ of, show = 'words', frequencies = [], corpus }: NeighbourTableProps) {
  const t = useLaterText().lab;
  const { probes, columns } = of;
  const isUnanimous = (word: string, row: number) =>
    columns.length > 1 && columns.every(({ lists }) => lists[row]?.some((other) => other.word === word));
  const times = (word: string, counts?: Frequencies) => counts && `${whole(counts.of(word))}×`;
  const note = ({ word, cosine }: Neighbour, column: number) =>
    show === 'cosine' ? fixed(cosine) : show === 'frequency' && times(word, frequencies[column]);
  const probeTimes = (probe: string) =>
    [...new Set(frequencies)].flatMap((counts) => times(probe, counts) ?? []).join(' · ');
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
                  {frequencies.length > 0 && <span class="lab-note">{probeTimes(probe)}</span>}
                </th>
                {columns.map(({ model, lists }, column) => (
                  <td key={model.token} data-heading={nameOf(model)}>
                    <NeighbourList
                      of={lists[row]}
                      source={{ probe, corpus: corpusOf(model) ?? corpus }}
                      note={(neighbour) => note(neighbour, column)}
                      isMarked={({ word }) => isUnanimous(word, row)}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
      <NeighboursInPython of={of} />
      <Footnote file="neighbours" cells={cells}>
        {sharesEnough(of) ? t.neighbours.searched(of.shared, columns.length) : t.neighbours.apart(of.shared)}{' '}
        {t.seeded(seedsOf(columns.map(({ model }) => model)))}
      </Footnote>
    </>
  );
}

interface NeighbourListProps<Item> {
  of: readonly Item[] | undefined;
  note?(item: Item): ComponentChildren;
  isMarked?(item: Item): boolean;
  /** Lets a tap on a word show its sentences. */
  source?: Omit<UsesProps, 'word'>;
}

export function NeighbourList<Item extends { word: string }>({
  of,
  note,
  isMarked,
  source,
}: NeighbourListProps<Item>) {
  const t = useLaterText().lab;
  const [picked, pick] = useMirrored<string | undefined>(
    `uses beside ${source?.probe} ${of?.[0]?.word}`,
    undefined,
  );
  if (!of) return <span class="muted lab-none">{t.noVector}</span>;
  return (
    <>
      <ol class="lab-words">
        {of.map((item) => (
          <li key={item.word} class={classes(isMarked?.(item) && 'lab-marked')}>
            {source ? (
              <button type="button" aria-haspopup="dialog" onClick={() => pick(item.word)}>
                {item.word}
              </button>
            ) : (
              item.word
            )}
            {note?.(item) && <span class="lab-note"> {note(item)}</span>}
          </li>
        ))}
      </ol>
      {source && picked !== undefined && <Uses {...source} word={picked} onClose={() => pick(undefined)} />}
    </>
  );
}
