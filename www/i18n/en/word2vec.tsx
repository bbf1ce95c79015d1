import { fixed, list, percent, significant, whole } from '../format';
import { Word } from '../Word';
import { counted } from '../wording';
import { slow } from './word2vec-update';

export const word2vec = {
  title: 'word2vec',
  lead: 'From a sentence to a gradient, step by step.',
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
    draw: 'draw negatives',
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
  },
  corpus: {
    edit: 'Edit the corpus',
    useDefault: 'Use the eleven sentences',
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
    updatesASecond: (count: number) => `${counted(count, 'update', 'updates')}/s`,
    epochsASecond: (count: number) => `${counted(count, 'epoch', 'epochs')}/s`,
    position: 'Progress of training',
    epoch: (epochs: number) => `epoch ${fixed(epochs)}`,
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
      skipgram: (count: number) =>
        `${counted(count, 'skip-gram example', 'skip-gram examples')}: centre → context`,
      cbow: (count: number) => `${counted(count, 'CBOW example', 'CBOW examples')}: contexts → centre`,
    },
  },
  network: {
    title: { mean: 'The context becomes one vector', softmax: 'Every word gets a score' },
    mean: (dimensions: number, contexts: number) => (
      <>
        <p>
          W holds a vector for each word, here of only {dimensions} numbers. Each{' '}
          <Word tone="context">context word</Word> enters as a one-hot x, whose single 1 picks out its row.
        </p>
        <p>h is the mean of the C = {contexts} rows picked. Tap an underlined number to see it worked out.</p>
      </>
    ),
    softmax: (target: string, probability: number, words: number) => (
      <>
        <p>
          W′ holds a second vector for each word. Its dot product with h is the word’s score u, and the
          softmax turns all {whole(words)} scores into probabilities y.
        </p>
        <p>
          The right answer, <Word tone="centre">{target}</Word>, gets <b>{percent(probability, 1)}</b>. Train,
          and watch it change.
        </p>
      </>
    ),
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
          To get one word’s probability, the softmax scores all {whole(words)}, and it does so for every
          example.
        </p>
        <p>
          Negative sampling asks something cheaper: <b>did these two words occur together?</b> It scores the
          true word and {counted(negative, 'random one', 'random ones')}, whatever the vocabulary.
        </p>
        <p>
          Here the softmax does <b>{fixed(ratio, ratio < 10 ? 1 : 0)} times</b> the work.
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
    title: { noise: 'Where wrong answers come from', draw: 'One true pair, K false ones' },
    story: (commonest: string, share: number, probability: number) => (
      <>
        <p>
          To learn to say no, the model needs false pairs. Their words, the{' '}
          <Word tone="negative">negatives</Word>, are drawn at random, by their count n raised to a power.
        </p>
        <p>
          At 1, common words crowd out the rest; at 0, all are equal. word2vec uses ¾. Now “{commonest}” is{' '}
          {percent(share, 1)} of the text and <b>{percent(probability, 1)}</b> of the noise.
        </p>
      </>
    ),
    drawStory: (centre: string, target: string, negative: number) => (
      <>
        <p>
          The text put <Word tone="centre">{centre}</Word> beside <Word tone="context">{target}</Word>. Now{' '}
          <Word tone="centre">{centre}</Word> also gets{' '}
          {counted(negative, 'random partner', 'random partners')}.
        </p>
        <p>
          If <Word tone="context">{target}</Word> comes up, it is thrown back. Any other word stays, even if
          it comes up twice, or is a real neighbour elsewhere.
        </p>
      </>
    ),
    exponent: 'Exponent',
    distribution: 'The chance of being drawn, P(c)',
    shareMark: 'share of the text',
    about: (word: string, count: number, share: number) =>
      `“${word}” occurs ${counted(count, 'time', 'times')}: ${percent(share, 1)} of the text`,
    truePair: 'True pair',
    negatives: 'Negatives',
    thrownBack: '(thrown back)',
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
        The vectors start at random. An epoch is one pass over the text, here{' '}
        {counted(updates, 'update', 'updates')}. The rate α falls as training goes.
      </p>
    ),
    after: (
      <p>Words with the same neighbours get the same pulls, so they end up close, even if they never meet.</p>
    ),
    strayed: ([word, partner, nearer]: string[]) => (
      <p>
        This run ends with “{word}” nearer to “{nearer}” than to “{partner}”. Too few epochs leave the vectors
        to chance, and too many learn so short a text by heart. Try others, or another seed.
      </p>
    ),
    question: 'which pair will end least alike?',
    shortened: (epochs: number) => `This text is long, so it gets ${counted(epochs, 'epoch', 'epochs')}.`,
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
    cosines: 'Cosines',
    cosineIs: 'The dot product, over the product of the lengths',
    lossCurve: 'The loss in each epoch',
    loss: 'mean loss',
    epoch: 'epoch',
    resume: 'Back to the run',
    inspect: (number: number) => `See update ${whole(number)} in slow motion`,
  },
  meeting: {
    title: 'Predicting arrives where counting did',
    story: (
      <p>
        In each epoch a pair is pulled together n(w,&nbsp;c) times, and pushed apart about{' '}
        <span class="nowrap">K · n(w) · P(c)</span> times. In skip-gram, the two balance at:
      </p>
    ),
    conclusion:
      'That is PMI, in natural logarithms, shifted down by ln\u00a0K. word2vec gets there without ever counting a pair.',
    source: 'Levy and Goldberg, 2014. The window is fixed here, with no subsampling.',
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
