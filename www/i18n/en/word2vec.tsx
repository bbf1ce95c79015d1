import { fixed, list, percent, significant, whole } from '../format';
import { Word } from '../Word';
import { counted } from '../wording';
import { slow } from './word2vec-update';

export const word2vec = {
  title: 'word2vec',
  partsLabel: 'Parts',
  parts: {
    window: 'Examples',
    softmax: 'Full CBOW',
    noise: 'Negatives',
    update: 'One update',
    training: 'Training',
    meeting: 'Two roads meet',
  },
  steps: {
    skipgram: 'skip-gram',
    cbow: 'CBOW',
    mean: 'the network',
    softmax: 'the softmax',
    cost: 'its cost',
    noise: 'the noise',
    draw: 'true or false',
    pairs: 'one update',
    scores: 'dot products',
    sigmoid: 'the sigmoid',
    loss: 'the loss',
    gradient: 'the gradients',
    outputs: 'move W′',
    inputs: 'move W',
    result: 'the result',
    train: 'training',
    trained: 'train to the end',
    meet: 'two roads meet',
    counted: 'the counted map',
    predicted: 'the trained map',
  },
  corpus: {
    edit: 'Edit the corpus',
    toLab: 'Train in the lab',
    oneWord: 'This text uses only one word.',
    needs: 'Training needs two different words, and a sentence with more than one.',
    tooLarge: (limit: number) =>
      `This text has over ${whole(limit)} different words: too many to follow one by one.`,
  },
  settings: {
    model: 'Model',
    dimensions: 'Dimensions',
    window: 'Window',
    negative: 'Negatives K',
    rate: 'Rate α',
    epochs: 'Epochs',
    seed: 'Seed',
  },
  vector: { dimension: 'dimension', value: 'value', before: 'before', change: 'change', after: 'after' },
  player: {
    label: 'Training',
    play: 'Train',
    replay: 'Replay',
    pause: 'Pause',
    rewind: 'Back to the start',
    undo: 'Undo one update',
    oneUpdate: '+1 update',
    oneEpoch: '+1 epoch',
    speed: 'Speed',
    updatesASecond: (count: number) => `${counted(count, 'update')}/s`,
    epochsASecond: (count: number) => `${counted(count, 'epoch')}/s`,
    position: 'Progress of training',
    epoch: (epochs: number) => `epoch ${fixed(epochs, Number.isInteger(epochs) ? 0 : 2)}`,
  },
  window: {
    title: { skipgram: 'The text sets its own exercises', cbow: 'CBOW asks the other way round' },
    story: {
      skipgram: (
        <>
          <p>
            A window slides along the sentence. In skip-gram, the <Word tone="centre">centre word</Word> has
            to predict each of its <Word tone="context">context words</Word>, one at a time.
          </p>
          <p>Tap a word to move the window.</p>
        </>
      ),
      cbow: (
        <>
          <p>
            In CBOW, all the <Word tone="context">context words</Word> together have to predict the{' '}
            <Word tone="centre">centre word</Word>, as if filling in a blank.
          </p>
          <p>So each window makes just one example.</p>
        </>
      ),
    },
    sentence: 'Sentence',
    chooseCentre: 'Centre word',
    examples: 'Examples',
    count: {
      skipgram: (count: number) => `${counted(count, 'skip-gram example')}: centre → context`,
      cbow: (count: number) => `${counted(count, 'CBOW example')}: contexts → centre`,
    },
  },
  network: {
    title: { mean: 'The context becomes one vector', softmax: 'Every word gets a score' },
    mean: (dimensions: number, contexts: number) => (
      <>
        <p>
          Each <Word tone="context">context word</Word> picks its row of W, here of only {dimensions} numbers.
          h is the mean of the C = {contexts} rows.
        </p>
        <p>
          Picking a row is the same as multiplying W by a one-hot x. Tap a row or a number to see it worked
          out.
        </p>
      </>
    ),
    softmax: (target: string, probability: number, words: number) => (
      <>
        <p>
          h meets each word’s row of W′, and the softmax turns the {whole(words)} scores into probabilities.
          The right answer, <Word tone="centre">{target}</Word>, gets <b>{percent(probability, 1)}</b>.
        </p>
        <p>Train, and watch the thickest wire find it.</p>
      </>
    ),
    layers: (words: number) => ['rows of W', 'mean h', `${whole(words)} outputs`],
    others: (count: number) => `${whole(count)} more`,
    allNumbers: 'Every number of W and W′',
    label: 'The CBOW network',
    inputLayer: 'One-hot inputs and the matrix W',
    outputLayer: 'The matrix W′, scores and probabilities',
    example: (number: number, of: number) => `example ${whole(number)} of ${whole(of)}`,
    examples: { previous: 'Previous example', next: 'Next example' },
    meanOf: (column: number, words: string[]) => `The mean of column ${column} of W for ${list(words)}`,
    scoreOf: (word: string) => `The row of “${word}” in W′, times h`,
    shareOf: (words: number) => `exp(u), over the sum of exp(u) for all ${whole(words)} words`,
  },
  cost: {
    title: 'The softmax is too expensive',
    story: (words: number, negative: number, ratio: number) => (
      <>
        <p>
          The softmax scores all {whole(words)} words for every example:{' '}
          <b>{fixed(ratio, ratio < 10 ? 1 : 0)} times</b> the work of scoring the true word and{' '}
          {counted(negative, 'random one')}.
        </p>
        <p>
          Negative sampling asks something cheaper: <b>did these two words occur together?</b> Its cost
          doesn’t grow with the vocabulary.
        </p>
      </>
    ),
    words: 'Words',
    softmax: 'softmax',
    sampling: 'negative sampling',
    multiplications: 'Multiplications to score one example',
    rowsTimes: (rows: number, dimensions: number) => `${whole(rows)} rows × ${dimensions} dimensions`,
    chart: 'Cost by size of the vocabulary',
    axis: 'words (logarithmic scales)',
  },
  noise: {
    title: { noise: 'Where wrong answers come from', draw: 'True or false?' },
    story: (commonest: string, share: number, probability: number) => (
      <>
        <p>
          The <Word tone="negative">negatives</Word> are drawn by their count, raised to a power. “{commonest}
          ” is {percent(share, 1)} of the text and <b>{percent(probability, 1)}</b> of the draws.
        </p>
        <p>
          At 1, common words crowd out the rest; at 0, all are equal. word2vec uses ¾. Tap a bar for its
          numbers.
        </p>
      </>
    ),
    rules: (negative: number) => (
      <>
        <p>
          One of these pairs was taken from the text, and {counted(negative, 'was', 'were')} made up. Call
          each card.
        </p>
        <p>This is the only exercise that the model ever does.</p>
      </>
    ),
    drawStory: (
      centre: string,
      target: string,
      negative: number,
      lookalikes: string[],
      thrownBack: number,
    ) => (
      <>
        <p>
          The text put <Word tone="centre">{centre}</Word> beside <Word tone="context">{target}</Word>. The
          rest are <Word tone="negative">{counted(negative, 'negative')}</Word>, drawn at random.{' '}
          {lookalikes.length > 0 &&
            `The draw doesn’t check the text: it can pick ${list(lookalikes)}, which may truly be near.`}
        </p>
        <p>
          A word can be drawn twice. Only “{target}” itself is thrown back
          {thrownBack > 0 && `, as happened ${counted(thrownBack, 'time')} here`}.
        </p>
      </>
    ),
    question: 'Did this pair come from the text?',
    true: 'True',
    false: 'False',
    cards: 'The cards',
    origins: ['drawn', 'in the text'],
    oneIsTrue: 'One true pair',
    score: (right: number, all: number) => `${whole(right)} of ${whole(all)} right`,
    exponent: 'Exponent',
    distribution: 'Each word’s chance of being drawn',
    shareMark: 'share of the text',
    about: (word: string, count: number, share: number) =>
      `“${word}” occurs ${counted(count, 'time')}: ${percent(share, 1)} of the text`,
    drawAgain: 'Draw again',
  },
  slow,
  training: {
    title: {
      train: 'Now repeat, thousands of times',
      trained: 'Same company, same place',
      strayed: 'Not all in place',
      diverged: 'The steps were too long',
    },
    before: (updates: number) => (
      <p>
        The vectors start at random. An epoch is one pass over the text, here {counted(updates, 'update')}.
      </p>
    ),
    after: (
      <p>
        Words with the same context words get the same pulls, so they end up close, even if they never meet.
      </p>
    ),
    strayed: ([word, partner, nearer]: string[]) => (
      <p>
        This run ends with “{word}” nearer to “{nearer}” than to “{partner}”. Too few epochs leave the vectors
        to chance, and too many learn so short a text by heart. Try others, or another seed.
      </p>
    ),
    question: 'which pair will end least alike?',
    shortened: (epochs: number) => `This text is long, so it gets ${counted(epochs, 'epoch')}.`,
    diverged: (rate: number, updates: number, first: number, last: number) => (
      <>
        <p>
          <b>Training diverged</b> at update {whole(updates)}: the loss went from {fixed(first)} up to{' '}
          {significant(last, 3)}.
        </p>
        <p>
          At α = {significant(rate)}, each step overshoots. That makes the vectors longer, and longer vectors
          take even longer steps.
        </p>
      </>
    ),
    restoreRate: 'Use the default rate',
    map: 'The word vectors (PCA)',
    numbers: 'Show the cosines and the loss',
    cosines: 'Cosines',
    cosineIs: 'The dot product, over the product of the lengths',
    lossCurve: 'The loss in each epoch',
    loss: 'mean loss',
    epoch: 'epoch',
    resume: 'Back to the run',
    inspect: (number: number) => `See update ${whole(number)} in slow motion`,
  },
  roads: {
    title: ['The map that counting makes', 'The map that training makes'],
    map: ['By counting: PPMI and SVD', 'By predicting: word2vec'],
    trails: 'Each line starts where counting had put the word.',
    counted: (dimensions: number) =>
      `Counts, PPMI and an SVD of ${whole(dimensions)} numbers a word put them here. How far will they move when word2vec places them?`,
    agree: (correlation: number, pairs: number) =>
      `word2vec counted nothing, yet it draws a similar map: over all ${whole(pairs)} pairs of words, the two methods’ cosines correlate at ${fixed(correlation)}.`,
    differ: (correlation: number, pairs: number) =>
      `Here the two part ways: over ${whole(pairs)} pairs of words, their cosines correlate at only ${fixed(correlation)}. Try more text, or more epochs.`,
    tooFew: 'These words are too few, or too alike, to compare the two maps.',
  },
  meeting: {
    title: 'Predicting arrives where counting did',
    story: (
      <p>
        In each epoch a pair is pulled together n(w,&nbsp;c) times, and pushed apart about{' '}
        <span class="nowrap">K · n(w) · P(c)</span> times. The formula is where the two balance.
      </p>
    ),
    conclusion:
      'A dot product settles on the PMI, in natural logarithms, shifted down by ln\u00a0K. word2vec gets there without ever counting a pair.',
    source: 'Levy and Goldberg, 2014. Fixed window, no subsampling.',
    chart: 'Dot products against shifted PMI',
    counted: 'shifted PMI, by counting',
    learned: 'w · w′, by training',
    correlation: (pairs: number) => `Correlation over the ${whole(pairs)} pairs seen`,
    noCorrelation: 'There is none while one side is the same for every pair.',
    lift: (lift: number) =>
      lift > 0
        ? `On average the points lie ${fixed(lift)} above the diagonal. The true word is never its own negative, so it is pushed less than the formula assumes.`
        : `On average the points lie ${fixed(-lift)} below the diagonal. More epochs or dimensions let them settle.`,
    pair: 'Pair',
    byCounting: 'By counting',
    byTraining: 'By training',
  },
};
