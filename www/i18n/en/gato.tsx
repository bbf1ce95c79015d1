import type { CellTrace } from '../../generated/engine';
import { fixed, list, significant, whole } from '../format';
import { Word } from '../Word';
import { centre, context, contexts, counted } from '../wording';

const times = (count: number) => ['never', 'once', 'twice'][count] ?? `${whole(count)} times`;

export const gato = {
  title: 'One vector, step by step',
  word: 'Word',
  edit: 'Edit the sentences',
  inEnglish: 'Use the same sentences in English',
  sentences: 'The sentences',
  explanation: 'Explanation',
  unknown: (wanted: string, shown: string) =>
    `“${wanted}” is not in these sentences, so this is the row of “${shown}”. Choose another from the list.`,
  rowLabel: (word: string) => `The row of ${word}`,
  rowTitle: (word: string) => <>row of {centre(word)}</>,
  otherColumns: 'other columns',
  total: 'total',
  lines: { count: 'observed', column: 'column total', expected: 'expected', pmi: 'PMI', ppmi: 'PPMI' },
  steps: {
    intro: 'the empty row',
    window: (number: number) => `window ${whole(number)}`,
    rest: 'all the rest',
    totals: ['row total', 'column totals', 'grand total'],
    predict: 'your prediction',
    pmi: (word: string) => `PMI of “${word}”`,
    cut: 'cut at zero',
    sort: 'sort again',
    cosines: ['cosines', 'now with PPMI'],
    svd: 'SVD',
  },
  intro: (word: string, occurrences: number) => (
    <>
      <p>
        What does {centre(word)} mean? All we have is the <Word tone="context">company</Word> it keeps.
      </p>
      <p>It occurs {times(occurrences)}. Go on to fill its row, or tap another word in the sentences.</p>
    </>
  ),
  window: (word: string, reach: number, found: string[]) => (
    <>
      The window reaches {counted(reach, 'word')} to each side of {centre(word)}, and stops where the sentence
      does. {found.length ? <>It adds 1 for {contexts(found)}.</> : 'Here it is empty.'}
    </>
  ),
  otherWindows: (count: number) => `This step also counted the ${counted(count, 'window')} before it.`,
  rowDone: (filled: number, all: number) =>
    `That was the last window. The row has counts in ${whole(filled)} of its ${whole(all)} columns.`,
  alone:
    'With no context, the row stays at zero and says nothing. Choose another word, or give this one company.',
  count: ({ word, context: other, cell }: CellTrace) => (
    <>
      {context(other)} fell inside a window of {centre(word)} {times(cell.count)}.
    </>
  ),
  rowTotal: (word: string, total: number) => (
    <>
      Add up the row: {centre(word)} is the centre of {centre(counted(total, 'pair'))}. From here on, tap any
      number to see where it comes from.
    </>
  ),
  columnTotal: ({ context: word, cell }: CellTrace) => (
    <>
      A column counts a word as the context of any centre. Over all the sentences, {context(word)} is the
      context in {context(counted(cell.columnTotal, 'pair'))}. The larger this total, the less it surprises us
      to meet it.
    </>
  ),
  grandTotal: (total: number) => (
    <>
      The whole matrix holds <b>N = {whole(total)}</b> pairs. The three totals are enough to say what each
      cell would hold if words met by chance.
    </>
  ),
  beforePrediction: 'Next, each count is measured against what chance would give.',
  firstToLast: 'which context will fall from first place to last?',
  whichFalls: 'which context will be overtaken by the most others?',
  none: 'none of them',
  expected: ({ word, context: other, cell }: CellTrace) => (
    <>
      {centre(word)} has {centre(counted(cell.rowTotal, 'pair'))}, and {context(other)} is the context in{' '}
      {context(whole(cell.columnTotal))} of every {whole(cell.total)}. So chance predicts:
    </>
  ),
  pmi: ({ word, context: other, cell, ratio }: CellTrace) => (
    <>
      {centre(word)} meets {context(other)} {times(cell.count)}:{' '}
      {cell.pmi === 0 ? (
        'just what chance predicts.'
      ) : (
        <>
          <b>{significant(ratio, 3)} times</b> what chance predicts
          {cell.pmi < 0 && ', so the PMI is negative'}.
        </>
      )}
    </>
  ),
  cut: (negative: string[], unseen: number) => (
    <>
      A PMI below zero rests on too little evidence, so it becomes 0.{' '}
      {negative.length ? (
        <>Here that cuts {contexts(negative)}.</>
      ) : (
        'No counted cell of this row is negative.'
      )}{' '}
      {unseen > 0 && `The cut also turns the −∞ of the ${counted(unseen, 'empty cell')} into 0.`}
    </>
  ),
  seeNegative: (word: string, window: number) => `See a negative one: ${word}, window ${window}`,
  fell: ({ context: word, cell }: CellTrace, overtakers: number, tied: string[]) => (
    <>
      {context(word)} falls behind {counted(overtakers, 'context')} with a lower count. It is the context in{' '}
      {whole(cell.columnTotal)} of the {whole(cell.total)} pairs, so meeting it here is less of a surprise.{' '}
      {tied.length > 0 && `It ties with ${list(tied)}.`}
    </>
  ),
  noneFell: 'No context falls behind one with a lower count: in this row, the PPMI can only break ties.',
  cosines: {
    counts: 'Only the columns that both words fill add to the cosine.',
    ppmi: 'The same comparison, with each count replaced by its PPMI.',
  },
  morals: {
    counts: (alike: number, unlike: number) => (
      <>
        gato gets {fixed(alike)} with cachorro, but also {fixed(unlike)} with carro, only because both follow{' '}
        {context('o')}.
      </>
    ),
    ppmi: (alike: number, unlike: number) =>
      `The article loses its weight, and gato–carro drops to ${fixed(unlike)}. But gato–cachorro drops to ${fixed(alike)}: nothing says yet that leite is like água.`,
    svd: (alike: number, unlike: number) =>
      `Contexts that behave alike now share a direction. gato and cachorro come back together (${fixed(alike)}), and carro stays away (${fixed(unlike)}).`,
  },
  narrowWindow: (cosine: number) =>
    `With a window of 1, the words form two families that take turns in a sentence. Both directions go into telling them apart, so all these nouns point the same way: ${fixed(cosine)}, even for gato and carro.`,
  svd: (columns: number) => `The SVD turns ${whole(columns)} PPMI columns into two numbers:`,
  coordinate: (word: string, direction: number) => (
    <>
      Each PPMI of {centre(word)} times the weight of its <Word tone="context">context</Word> in
      direction&nbsp;{direction}:
    </>
  ),
};
