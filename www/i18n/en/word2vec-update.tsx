import type { ComponentChildren } from 'preact';
import type { SlowUpdate } from '../../generated/engine';
import { fixed, significant, whole } from '../format';
import type { Tone } from '../tone';
import { Word } from '../Word';

/** An update, with a name and a colour for each output row. */
export type Cast = Pick<SlowUpdate, 'loss' | 'lossAfter' | 'rate'> & {
  cbow: boolean;
  outputs: (SlowUpdate['outputs'][number] & { name: string; tone: Tone })[];
};

const trueWord = ({ outputs: [first] }: Cast) => <Word tone={first?.tone}>{first?.name}</Word>;
const negatives = <Word tone="negative">negatives</Word>;

export const slow = {
  title: {
    pairs: 'A few yes-or-no questions',
    scores: 'Score each pair',
    sigmoid: 'Turn scores into answers',
    loss: 'Charge for each mistake',
    gradient: 'The gradient is the error',
    outputs: 'Pull one in, push the rest away',
    inputs: 'The input moves too',
    result: 'Ask the same questions again',
  },
  story: {
    pairs: (update: Cast) => (
      <>
        <p>
          One update, in slow motion. For each word in the table: does it go with h? The answer should be yes
          for {trueWord(update)} and no for the {negatives}.
        </p>
        <p>
          Each word has two vectors: w, in the matrix W, for asking, and w′, in W′, for being asked about.
          Here h is {update.cbow ? 'the mean of the contexts’ w' : 'simply the centre word’s w'}.
        </p>
        {update.outputs.some(({ row }) => row.times > 1) && (
          <p>A word drawn more than once has one row, which counts once for each draw.</p>
        )}
      </>
    ),
    scores: (update: Cast) => (
      <>
        <p>
          A pair’s score s is the dot product of its two vectors: positive when they point the same way,
          negative when they point apart.
        </p>
        <p>On the map, h points to the right, so the farther right a word is, the higher it scores.</p>
        <p>
          {update.outputs.every(({ before }) => before.score === 0)
            ? 'These scores are all zero, because W′ starts at zero.'
            : 'Tap any underlined number to see it worked out.'}
        </p>
      </>
    ),
    sigmoid: (update: Cast) => (
      <>
        <p>
          The sigmoid σ squeezes a score into a number from 0 to 1: how sure the model is that the pair is
          true.
        </p>
        <p>
          It gives {trueWord(update)} <b>{fixed(update.outputs[0]?.before.yes ?? 0)}</b>, and should give 1.
          The {negatives} should get 0.
        </p>
        <p>Unlike the softmax, each answer needs no other word’s score. That is the whole saving.</p>
      </>
    ),
    loss: (update: Cast) => (
      <>
        <p>
          Each pair costs −ln of the probability given to its right answer: σ(s) for a yes, and σ(−s) = 1 −
          σ(s) for a no.
        </p>
        <p>
          Right and sure is almost free; wrong and sure is dear. This update’s loss L is{' '}
          <b>{fixed(update.loss)}</b>.
        </p>
      </>
    ),
    gradient: (_: Cast) => (
      <>
        <p>
          How does the loss change with a score? The derivative is simply the error δ: what the model said,
          minus the right answer.
        </p>
        <p>
          Since s = w′ · h, the gradient of each w′ is δ times h, and the gradient of h is the sum of δ times
          each w′.
        </p>
        <p>The worse the mistake, the bigger the correction.</p>
      </>
    ),
    outputs: (update: Cast) => (
      <>
        <p>Each row steps against its gradient, at the rate α = {significant(update.rate, 3)}.</p>
        <p>
          So {trueWord(update)} gains a little of h, and its score rises. The {negatives} lose a little of h,
          and theirs fall.
        </p>
        <p>
          At most K + 1 rows change; the softmax would change them all. Tap a coloured row for its numbers.
        </p>
      </>
    ),
    inputs: (update: Cast) => (
      <>
        <p>
          Meanwhile h is pulled along the w′ of {trueWord(update)} and pushed against those of the {negatives}
          , as they were before they moved. Its step Δ is the sum of these forces.
        </p>
        {update.cbow ? (
          <p>
            h is a mean of C rows, so each row’s true gradient is 1/C of h’s. Like word2vec and gensim, we
            give each the whole Δ: a step of α·C, which learns much faster.
          </p>
        ) : (
          <p>
            In skip-gram, h is one row of W, so only that row changes. The rows of W are the word vectors that
            we keep.
          </p>
        )}
      </>
    ),
    result: ({ loss, lossAfter }: Cast) => (
      <>
        <p>
          With the new vectors, the loss on these pairs goes from <b>{fixed(loss)}</b> to{' '}
          <b>{fixed(lossAfter)}</b>.{' '}
          {lossAfter > loss ? 'It rose: the step overshot.' : 'Training is only this, repeated.'}
        </p>
        <p class="muted">The lab runs this same update.</p>
      </>
    ),
  },
  diverges: (rate: number, updates: number) =>
    `At α = ${significant(rate)}, training diverges and stops at update ${whole(updates)}.`,
  which: (number: number, epoch: number, cbow: boolean, seed: number) =>
    `update ${whole(number)} · epoch ${whole(epoch)} · ${cbow ? 'CBOW' : 'skip-gram'} · seed ${seed}`,
  updates: { previous: 'Previous update', next: 'Next update' },
  pairs: 'The pairs of this update',
  word: 'word',
  yes: 'yes: 1',
  no: 'no: 0',
  columns: {
    answer: 'answer',
    vector: 'vector w′',
    score: 'score s',
    yes: 'σ(s)',
    loss: 'loss',
    error: 'error δ',
    gradient: 'δ h',
    before: 'σ(s) before',
    after: 'σ(s) after',
  },
  hiddenIs: (words: ComponentChildren, cbow: boolean) => (
    <>
      h = {cbow ? 'mean' : 'w'} of {words}
    </>
  ),
  totalLoss: 'loss L',
  hiddenGradient: 'gradient of h',
  inputOf: (word: string) => `w of “${word}”`,
  outputOf: (word: string) => `w′ of “${word}”`,
  gradientOf: (word: string) => `The gradient of w′ of “${word}”`,
  about: {
    score: (word: string) => `w′ of “${word}” times h, number by number`,
    yes: 'The sigmoid of the score',
    loss: (isTrue: boolean, times: number) =>
      isTrue
        ? 'A true pair costs −ln σ(s)'
        : `A false pair costs −ln σ(−s)${times > 1 ? ', for each draw' : ''}`,
    error: (times: number) => `σ(s) minus the answer${times > 1 ? ', for each draw' : ''}`,
    total: 'The sum of every pair’s loss',
    step: '−α × δ',
  },
  changes: {
    outputs: (changed: number, rows: number) => `W′: this update changes ${changed} of ${whole(rows)} rows`,
    inputs: (changed: number, rows: number) => `W: this update changes ${changed} of ${whole(rows)} rows`,
  },
  map: 'h and the vectors w′, on a plane',
  plainMap: 'The vectors of one update, on a plane',
  plane: (dimensions: number) => `The ${dimensions} dimensions, projected on a plane`,
  arrows: (stretch: number) =>
    stretch > 1 ? `Arrows are ${whole(stretch)} times the real step` : 'Arrows are to scale',
  curves: { sigmoid: 'The sigmoid', loss: 'The loss of one pair' },
  ifTrue: 'true pair',
  ifFalse: 'false pair',
  sign: {
    title: 'Mind the sign',
    text: (word: string, score: number) => (
      <p>
        A negative’s loss has σ(−s) in it, and some texts carry that into the update. To check, nudge the
        score of <Word tone="negative">{word}</Word>, <span class="nowrap">s = {fixed(score, 3)}</span>, and
        see how fast its loss changes:
      </p>
    ),
    measured: 'measured slope',
    conclusion: 'It is σ(+s). With σ(−s), the pairs that the model already rejects would be pushed hardest.',
  },
};
