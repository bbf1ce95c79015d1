import type { word2vec as english } from '../en/word2vec';
import { fixed, list, percent, significant, whole } from '../format';
import { Word } from '../Word';
import { counted } from '../wording';
import { slow } from './word2vec-update';

const updates = (count: number) => counted(count, 'atualização', 'atualizações');

export const word2vec: typeof english = {
  title: 'word2vec',
  lead: 'Da frase ao gradiente, uma atualização por vez.',
  partsLabel: 'Partes',
  parts: {
    window: 'Exemplos',
    softmax: 'CBOW completo',
    noise: 'Negativos',
    update: 'Uma atualização',
    training: 'Treino',
    meeting: 'O encontro',
  },
  steps: {
    skipgram: 'skip-gram',
    cbow: 'CBOW',
    mean: 'a rede',
    softmax: 'o softmax',
    cost: 'o custo',
    noise: 'o ruído',
    draw: 'o sorteio',
    pairs: 'uma atualização',
    scores: 'as notas',
    sigmoid: 'a sigmoide',
    loss: 'a perda',
    gradient: 'os gradientes',
    outputs: 'mover W′',
    inputs: 'mover W',
    result: 'o resultado',
    train: 'o treino',
    trained: 'treinar até o fim',
    meet: 'o encontro',
  },
  corpus: {
    edit: 'Editar o corpus',
    useDefault: 'Usar as onze frases',
    toLab: 'Treinar no laboratório',
    oneWord: 'Este texto usa uma só palavra.',
    needs: 'O treino precisa de duas palavras diferentes e de uma frase com mais de uma.',
    tooLarge: (limit) =>
      `Este texto tem mais de ${whole(limit)} palavras diferentes: são muitas para acompanhar uma a uma.`,
  },
  settings: {
    model: 'Modelo',
    dimensions: 'Dimensões',
    window: 'Janela',
    negative: 'Negativos K',
    rate: 'Taxa α',
    epochs: 'Épocas',
    seed: 'Semente',
  },
  vector: { dimension: 'dimensão', value: 'valor', before: 'antes', change: 'mudança', after: 'depois' },
  player: {
    label: 'Treino',
    play: 'Treinar',
    replay: 'Rever',
    pause: 'Pausar',
    rewind: 'Voltar ao início',
    undo: 'Desfazer uma atualização',
    oneUpdate: '+1 atualização',
    oneEpoch: '+1 época',
    speed: 'Velocidade',
    updatesASecond: (count) => `${updates(count)}/s`,
    epochsASecond: (count) => `${counted(count, 'época', 'épocas')}/s`,
    position: 'Andamento do treino',
    epoch: (epochs) => `época ${fixed(epochs)}`,
  },
  window: {
    title: { skipgram: 'O texto cria os próprios exercícios', cbow: 'O CBOW pergunta ao contrário' },
    story: {
      skipgram: (
        <>
          <p>
            Uma janela percorre a frase. No skip-gram, a <Word tone="centre">palavra central</Word> tem de
            prever cada uma das <Word tone="context">palavras do contexto</Word>, uma por vez.
          </p>
          <p>Toque numa palavra para mover a janela.</p>
        </>
      ),
      cbow: (
        <>
          <p>
            No CBOW, as <Word tone="context">palavras do contexto</Word>, juntas, têm de prever a{' '}
            <Word tone="centre">palavra central</Word>, como quem preenche uma lacuna.
          </p>
          <p>Assim, cada janela rende um só exemplo.</p>
        </>
      ),
    },
    sentence: 'Frase',
    chooseCentre: 'Palavra central',
    examples: 'Exemplos',
    count: {
      skipgram: (count) => `${counted(count, 'exemplo', 'exemplos')} de skip-gram: central → contexto`,
      cbow: (count) => `${counted(count, 'exemplo', 'exemplos')} de CBOW: contextos → central`,
    },
  },
  network: {
    title: { mean: 'O contexto vira um só vetor', softmax: 'Toda palavra recebe uma nota' },
    mean: (dimensions, contexts) => (
      <>
        <p>
          W guarda um vetor por palavra, aqui de apenas {dimensions} números. Cada{' '}
          <Word tone="context">palavra do contexto</Word> entra como um one-hot x, cujo único 1 seleciona a
          sua linha.
        </p>
        <p>h é a média dessas linhas (C = {contexts}). Toque num número sublinhado para ver a conta.</p>
      </>
    ),
    softmax: (target, probability, words) => (
      <>
        <p>
          W′ guarda um segundo vetor por palavra. Seu produto escalar com h é a nota u, e o softmax transforma
          as {whole(words)} notas em probabilidades y.
        </p>
        <p>
          A resposta certa, <Word tone="centre">{target}</Word>, recebe <b>{percent(probability, 1)}</b>.
          Treine e veja o que muda.
        </p>
      </>
    ),
    label: 'A rede do CBOW',
    inputLayer: 'As entradas one-hot e a matriz W',
    outputLayer: 'A matriz W′, as notas e as probabilidades',
    example: (number, of) => `exemplo ${whole(number)} de ${whole(of)}`,
    examples: { previous: 'Exemplo anterior', next: 'Próximo exemplo' },
    meanOf: (column, words) => `A média da coluna ${column} de W para ${list(words)}`,
    scoreOf: (word) => `A linha de “${word}” em W′, vezes h`,
    shareOf: (words) => `exp(u), dividido pela soma de exp(u) das ${whole(words)} palavras`,
  },
  cost: {
    title: 'O softmax sai caro demais',
    story: (words, negative, ratio) => (
      <>
        <p>
          Para obter a probabilidade de uma palavra, o softmax dá nota a todas as {whole(words)}, e faz isso a
          cada exemplo.
        </p>
        <p>
          A amostragem negativa faz uma pergunta mais barata: <b>estas duas palavras apareceram juntas?</b>{' '}
          Ela dá nota à palavra certa e a {counted(negative, 'sorteada', 'sorteadas')}, seja qual for o
          vocabulário.
        </p>
        <p>
          Aqui, o softmax faz <b>{fixed(ratio, ratio < 10 ? 1 : 0)} vezes</b> mais contas.
        </p>
      </>
    ),
    words: 'Palavras',
    softmax: 'softmax',
    sampling: 'amostragem negativa',
    multiplications: 'Multiplicações para avaliar um exemplo',
    rowsTimes: (rows, dimensions) => `${whole(rows)} linhas × ${dimensions} dimensões`,
    chart: 'Custo por tamanho do vocabulário',
    axis: 'palavras (escalas logarítmicas)',
  },
  noise: {
    title: { noise: 'De onde vêm as respostas erradas', draw: 'Um par verdadeiro, K falsos' },
    story: (commonest, share, probability) => (
      <>
        <p>
          Para aprender a dizer não, o modelo precisa de pares falsos. Os{' '}
          <Word tone="negative">negativos</Word> são sorteados conforme a contagem n, elevada a um expoente.
        </p>
        <p>
          Com 1, as palavras comuns dominam; com 0, todas se igualam. O word2vec usa ¾. Agora “{commonest}” é{' '}
          {percent(share, 1)} do texto e <b>{percent(probability, 1)}</b> do ruído.
        </p>
      </>
    ),
    drawStory: (centre, target, negative) => (
      <>
        <p>
          O texto pôs <Word tone="centre">{centre}</Word> ao lado de <Word tone="context">{target}</Word>.
          Agora <Word tone="centre">{centre}</Word> ganha também{' '}
          {counted(negative, 'parceira sorteada', 'parceiras sorteadas')}.
        </p>
        <p>
          Se sair <Word tone="context">{target}</Word>, sorteia-se de novo. Qualquer outra palavra fica, mesmo
          que saia duas vezes ou seja vizinha de verdade em outro ponto.
        </p>
      </>
    ),
    exponent: 'Expoente',
    distribution: 'A chance de sair no sorteio, P(c)',
    shareMark: 'fração do texto',
    about: (word, count, share) =>
      `“${word}” aparece ${counted(count, 'vez', 'vezes')}: ${percent(share, 1)} do texto`,
    truePair: 'Par verdadeiro',
    negatives: 'Negativos',
    thrownBack: '(descartada)',
    drawAgain: 'Sortear de novo',
  },
  slow,
  training: {
    title: {
      train: 'Agora repita, milhares de vezes',
      trained: 'Mesmas vizinhas, mesmo lugar',
      strayed: 'Nem tudo no lugar',
      diverged: 'Passos grandes demais',
    },
    before: (count) => (
      <p>
        Os vetores iniciais são sorteados. Uma época é uma passada pelo texto: aqui, {updates(count)}. A taxa
        α diminui ao longo do treino.
      </p>
    ),
    after: (
      <p>
        Palavras com as mesmas vizinhas levam os mesmos puxões e acabam próximas, ainda que nunca se
        encontrem.
      </p>
    ),
    strayed: ([word, partner, nearer]) => (
      <p>
        Este treino termina com “{word}” mais perto de “{nearer}” que de “{partner}”. Com poucas épocas, manda
        o acaso; com muitas, o modelo decora um texto tão curto. Mude as épocas ou a semente.
      </p>
    ),
    question: 'qual par terminará menos parecido?',
    shortened: (epochs) => `Como o texto é longo, o treino tem ${counted(epochs, 'época', 'épocas')}.`,
    diverged: (rate, last, firstLoss, lastLoss) => (
      <>
        <p>
          <b>O treino divergiu</b> na atualização {whole(last)}: a perda subiu de {fixed(firstLoss)} para{' '}
          {significant(lastLoss, 3)}.
        </p>
        <p>
          Com α = {significant(rate)}, cada passo vai longe demais. Isso alonga os vetores, e vetores mais
          longos dão passos ainda maiores.
        </p>
      </>
    ),
    restoreRate: 'Usar a taxa padrão',
    map: 'Os vetores de palavras (PCA)',
    cosines: 'Cossenos',
    cosineIs: 'O produto escalar, dividido pelo produto dos comprimentos',
    lossCurve: 'A perda em cada época',
    loss: 'perda média',
    epoch: 'época',
    resume: 'Voltar ao treino',
    inspect: (number) => `Ver a atualização ${whole(number)} em câmera lenta`,
  },
  meeting: {
    title: 'Prever e contar levam ao mesmo lugar',
    story: (
      <p>
        A cada época, um par é puxado n(w,&nbsp;c) vezes e empurrado cerca de{' '}
        <span class="nowrap">K · n(w) · P(c)</span> vezes. No skip-gram, o equilíbrio fica em:
      </p>
    ),
    conclusion:
      'É a PMI, em logaritmo natural, deslocada de −ln\u00a0K. O word2vec chega a ela sem nunca contar um par.',
    source: 'Levy e Goldberg, 2014. Aqui a janela é fixa e não há subamostragem.',
    chart: 'Produtos escalares contra a PMI deslocada',
    counted: 'PMI deslocada, pela contagem',
    learned: 'w · w′, pelo treino',
    correlation: (pairs) => `Correlação nos ${whole(pairs)} pares observados`,
    noCorrelation: 'Não há correlação enquanto um dos lados for igual em todos os pares.',
    lift: (lift) =>
      lift > 0
        ? `Em média, os pontos ficam ${fixed(lift)} acima da diagonal. A palavra certa nunca é o seu próprio negativo, e por isso é menos empurrada do que a fórmula supõe.`
        : `Em média, os pontos ficam ${fixed(-lift)} abaixo da diagonal. Com mais épocas ou dimensões, eles se acomodam.`,
    pair: 'Par',
    byCounting: 'Pela contagem',
    byTraining: 'Pelo treino',
  },
};
