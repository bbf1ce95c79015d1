import type { Cast, slow as english } from '../en/word2vec-update';
import { fixed, significant, whole } from '../format';
import { Word } from '../Word';

const trueWord = ({ outputs: [first] }: Cast) => <Word tone={first?.tone}>{first?.name}</Word>;
const negatives = <Word tone="negative">negativos</Word>;

export const slow: typeof english = {
  title: {
    pairs: 'Perguntas de sim ou não',
    scores: 'Uma nota para cada par',
    sigmoid: 'A nota vira resposta',
    loss: 'Cada erro tem um preço',
    gradient: 'O gradiente é o erro',
    outputs: 'Puxar uma, empurrar as outras',
    inputs: 'A entrada também se move',
    result: 'As mesmas perguntas, de novo',
  },
  story: {
    pairs: (update) => (
      <>
        <p>
          Uma atualização, em câmera lenta. Cada palavra da tabela combina com h? A resposta deve ser sim para{' '}
          {trueWord(update)} e não para os {negatives}.
        </p>
        <p>
          Toda palavra tem dois vetores: w, na matriz W, para perguntar, e w′, em W′, para ser avaliada. Aqui,
          h é {update.cbow ? 'a média dos w do contexto' : 'o próprio w da palavra central'}.
        </p>
        {update.outputs.some(({ row }) => row.times > 1) && (
          <p>Uma palavra que saiu mais de uma vez ocupa uma só linha, que conta uma vez por sorteio.</p>
        )}
      </>
    ),
    scores: (update) => (
      <>
        <p>
          A nota s de um par é o produto escalar dos dois vetores: positiva se apontam para o mesmo lado,
          negativa se apontam para lados opostos.
        </p>
        <p>No mapa, h aponta para a direita: quanto mais à direita a palavra, maior a nota.</p>
        <p>
          {update.outputs.every(({ before }) => before.score === 0)
            ? 'Estas notas são todas zero, porque W′ começa zerada.'
            : 'Toque num número sublinhado para ver a conta.'}
        </p>
      </>
    ),
    sigmoid: (update) => (
      <>
        <p>
          A sigmoide σ comprime a nota num número de 0 a 1: o quanto o modelo acredita que o par é verdadeiro.
        </p>
        <p>
          Ele dá <b>{fixed(update.outputs[0]?.before.yes ?? 0)}</b> a {trueWord(update)}, e deveria dar 1. Os{' '}
          {negatives} deveriam receber 0.
        </p>
        <p>
          Ao contrário do softmax, nenhuma resposta depende da nota das outras palavras. A economia está toda
          aí.
        </p>
      </>
    ),
    loss: (update) => (
      <>
        <p>
          Cada par custa −ln da probabilidade dada à resposta certa: σ(s) para um sim e σ(−s) = 1 − σ(s) para
          um não.
        </p>
        <p>
          Acertar com convicção sai quase de graça; errar com convicção sai caro. A perda L desta atualização
          é <b>{fixed(update.loss)}</b>.
        </p>
      </>
    ),
    gradient: () => (
      <>
        <p>
          Como a perda varia com a nota? A derivada é simplesmente o erro δ: o que o modelo disse menos a
          resposta certa.
        </p>
        <p>Como s = w′ · h, o gradiente de cada w′ é δ vezes h, e o de h é a soma de δ vezes cada w′.</p>
        <p>Quanto maior o erro, maior a correção.</p>
      </>
    ),
    outputs: (update) => (
      <>
        <p>Cada linha dá um passo contra o seu gradiente, com taxa α = {significant(update.rate, 3)}.</p>
        <p>
          Assim, {trueWord(update)} ganha um pouco de h, e sua nota sobe. Os {negatives} perdem um pouco de h,
          e suas notas caem.
        </p>
        <p>
          Mudam no máximo K + 1 linhas; o softmax mudaria todas. Toque numa linha colorida para ver os
          números.
        </p>
      </>
    ),
    inputs: (update) => (
      <>
        <p>
          Ao mesmo tempo, h é puxado no sentido do w′ de {trueWord(update)} e empurrado contra os w′ dos{' '}
          {negatives}, ainda com os valores antigos. Seu passo Δ é a soma dessas forças.
        </p>
        {update.cbow ? (
          <p>
            Como h é a média de C linhas, o gradiente exato de cada uma é 1/C do de h. Seguindo o word2vec e o
            gensim, damos a cada uma o Δ inteiro: um passo de α·C, que aprende bem mais depressa.
          </p>
        ) : (
          <p>
            No skip-gram, h é uma linha de W, e só ela muda. As linhas de W são os vetores de palavras que
            guardamos no fim.
          </p>
        )}
      </>
    ),
    result: ({ loss, lossAfter }) => (
      <>
        <p>
          Com os vetores novos, a perda destes pares vai de <b>{fixed(loss)}</b> para{' '}
          <b>{fixed(lossAfter)}</b>.{' '}
          {lossAfter > loss ? 'Ela subiu: o passo foi longe demais.' : 'Treinar é só repetir isso.'}
        </p>
        <p class="muted">O laboratório faz esta mesma atualização.</p>
      </>
    ),
  },
  diverges: (rate, last) =>
    `Com α = ${significant(rate)}, o treino diverge e para na atualização ${whole(last)}.`,
  which: (number, epoch, cbow, seed) =>
    `atualização ${whole(number)} · época ${whole(epoch)} · ${cbow ? 'CBOW' : 'skip-gram'} · semente ${seed}`,
  updates: { previous: 'Atualização anterior', next: 'Próxima atualização' },
  pairs: 'Os pares desta atualização',
  word: 'palavra',
  yes: 'sim: 1',
  no: 'não: 0',
  columns: {
    answer: 'resposta',
    vector: 'vetor w′',
    score: 'nota s',
    yes: 'σ(s)',
    loss: 'perda',
    error: 'erro δ',
    gradient: 'δ h',
    before: 'σ(s) antes',
    after: 'σ(s) depois',
  },
  hiddenIs: (words, cbow) => (
    <>
      h = {cbow ? 'média' : 'w'} de {words}
    </>
  ),
  totalLoss: 'perda L',
  hiddenGradient: 'gradiente de h',
  inputOf: (word) => `w de “${word}”`,
  outputOf: (word) => `w′ de “${word}”`,
  gradientOf: (word) => `O gradiente do w′ de “${word}”`,
  about: {
    score: (word) => `w′ de “${word}” vezes h, número a número`,
    yes: 'A sigmoide da nota',
    loss: (isTrue, times) =>
      isTrue
        ? 'Um par verdadeiro custa −ln σ(s)'
        : `Um par falso custa −ln σ(−s)${times > 1 ? ', a cada sorteio' : ''}`,
    error: (times) => `σ(s) menos a resposta${times > 1 ? ', a cada sorteio' : ''}`,
    total: 'A soma das perdas de todos os pares',
    step: '−α × δ',
  },
  changes: {
    outputs: (changed, rows) => `W′: esta atualização altera ${changed} das ${whole(rows)} linhas`,
    inputs: (changed, rows) => `W: esta atualização altera ${changed} das ${whole(rows)} linhas`,
  },
  map: 'h e os vetores w′, num plano',
  plainMap: 'Os vetores de uma atualização, num plano',
  plane: (dimensions) => `As ${dimensions} dimensões, projetadas num plano`,
  arrows: (stretch) => (stretch > 1 ? `Setas com ${whole(stretch)} vezes o passo real` : 'Setas em escala'),
  curves: { sigmoid: 'A sigmoide', loss: 'A perda de um par' },
  ifTrue: 'par verdadeiro',
  ifFalse: 'par falso',
  sign: {
    title: 'Atenção ao sinal',
    text: (word, score) => (
      <p>
        A perda de um negativo contém σ(−s), e alguns textos levam esse sinal para a atualização. Para
        conferir, mexa um pouco na nota de <Word tone="negative">{word}</Word>,{' '}
        <span class="nowrap">s = {fixed(score, 3)}</span>, e meça quanto a perda varia:
      </p>
    ),
    measured: 'inclinação medida',
    conclusion: 'O certo é σ(+s). Com σ(−s), os pares que o modelo já rejeita levariam o maior empurrão.',
  },
};
