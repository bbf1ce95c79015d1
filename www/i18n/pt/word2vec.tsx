import type { word2vec as english } from '../en/word2vec';
import { fixed, list, percent, significant, whole } from '../format';
import { Word } from '../Word';
import { counted } from '../wording';
import { slow } from './word2vec-update';

const updates = (count: number) => counted(count, 'atualização', 'atualizações');

export const word2vec: typeof english = {
  title: 'word2vec',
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
    draw: 'verdadeiro ou falso',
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
    counted: 'o mapa da contagem',
    predicted: 'o mapa do treino',
  },
  corpus: {
    edit: 'Editar o corpus',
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
    epochsASecond: (count) => `${counted(count, 'época')}/s`,
    position: 'Andamento do treino',
    epoch: (epochs) => `época ${fixed(epochs, Number.isInteger(epochs) ? 0 : 2)}`,
  },
  window: {
    title: { skipgram: 'O texto cria os próprios exercícios', cbow: 'O CBOW pergunta ao contrário' },
    story: {
      skipgram: (
        <>
          <p>
            Uma janela percorre a frase. No skip-gram, a <Word tone="centre">palavra central</Word> tem de
            prever cada uma das <Word tone="context">palavras de contexto</Word>, uma por vez.
          </p>
          <p>Toque numa palavra para mover a janela.</p>
        </>
      ),
      cbow: (
        <>
          <p>
            No CBOW, as <Word tone="context">palavras de contexto</Word>, juntas, têm de prever a{' '}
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
      skipgram: (count) => `${counted(count, 'exemplo')} de skip-gram: central → contexto`,
      cbow: (count) => `${counted(count, 'exemplo')} de CBOW: contextos → central`,
    },
  },
  network: {
    title: { mean: 'O contexto vira um só vetor', softmax: 'Toda palavra recebe uma nota' },
    mean: (dimensions, contexts) => (
      <>
        <p>
          Cada <Word tone="context">palavra de contexto</Word> escolhe a sua linha de W, aqui de apenas{' '}
          {dimensions} números. h é a média das C = {contexts} linhas.
        </p>
        <p>
          Escolher uma linha é o mesmo que multiplicar W por um one-hot x. Toque numa linha ou num número para
          ver a conta.
        </p>
      </>
    ),
    softmax: (target, probability, words) => (
      <>
        <p>
          h encontra a linha de cada palavra em W′, e o softmax transforma as {whole(words)} notas em
          probabilidades. A resposta certa, <Word tone="centre">{target}</Word>, recebe{' '}
          <b>{percent(probability, 1)}</b>.
        </p>
        <p>Treine, e veja o fio mais grosso chegar a ela.</p>
      </>
    ),
    layers: (words) => ['linhas de W', 'média h', `${whole(words)} saídas`],
    others: (count) => `outras ${whole(count)}`,
    allNumbers: 'Todos os números de W e W′',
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
          O softmax dá nota a todas as {whole(words)} palavras a cada exemplo:{' '}
          <b>{fixed(ratio, ratio < 10 ? 1 : 0)} vezes</b> o trabalho de avaliar a palavra certa e{' '}
          {counted(negative, 'sorteada')}.
        </p>
        <p>
          A amostragem negativa faz uma pergunta mais barata: <b>estas duas palavras apareceram juntas?</b>{' '}
          Seu custo não cresce com o vocabulário.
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
    title: { noise: 'De onde vêm as respostas erradas', draw: 'Verdadeiro ou falso?' },
    story: (commonest, share, probability) => (
      <>
        <p>
          Os <Word tone="negative">negativos</Word> são sorteados conforme a contagem, elevada a um expoente.
          “{commonest}” é {percent(share, 1)} do texto e <b>{percent(probability, 1)}</b> dos sorteios.
        </p>
        <p>
          Com 1, as palavras comuns dominam; com 0, todas se igualam. O word2vec usa ¾. Toque numa barra para
          ver a conta.
        </p>
      </>
    ),
    rules: (negative) => (
      <>
        <p>
          Um destes pares saiu do texto, e {counted(negative, 'foi inventado', 'foram inventados')}. Julgue
          cada carta.
        </p>
        <p>Este é o único exercício que o modelo faz.</p>
      </>
    ),
    drawStory: (centre, target, negative, lookalikes, thrownBack) => (
      <>
        <p>
          O texto pôs <Word tone="centre">{centre}</Word> ao lado de <Word tone="context">{target}</Word>. O
          resto veio de sorteio: <Word tone="negative">{counted(negative, 'negativo')}</Word>.{' '}
          {lookalikes.length > 0 &&
            `O sorteio não consulta o texto, e pode tirar ${list(lookalikes)}, que também pode estar por perto.`}
        </p>
        <p>
          Uma palavra pode sair duas vezes. Só “{target}” é devolvida
          {thrownBack > 0 && `, o que aqui aconteceu ${counted(thrownBack, 'vez', 'vezes')}`}.
        </p>
      </>
    ),
    question: 'Este par saiu do texto?',
    true: 'Verdadeiro',
    false: 'Falso',
    cards: 'As cartas',
    origins: ['sorteado', 'do texto'],
    oneIsTrue: 'Um só par verdadeiro',
    score: (right, all) => `Você acertou ${whole(right)} de ${whole(all)}`,
    exponent: 'Expoente',
    distribution: 'A chance de cada palavra no sorteio',
    shareMark: 'fração do texto',
    about: (word, count, share) =>
      `“${word}” aparece ${counted(count, 'vez', 'vezes')}: ${percent(share, 1)} do texto`,
    drawAgain: 'Sortear de novo',
  },
  slow,
  training: {
    title: {
      train: 'Agora repita, milhares de vezes',
      trained: 'Mesmos contextos, mesmo lugar',
      strayed: 'Nem tudo no lugar',
      diverged: 'Passos grandes demais',
    },
    before: (count) => (
      <p>Os vetores iniciais são sorteados. Uma época é uma passada pelo texto: aqui, {updates(count)}.</p>
    ),
    after: (
      <p>
        Palavras com os mesmos contextos levam os mesmos puxões e acabam próximas, ainda que nunca se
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
    shortened: (epochs) => `Como o texto é longo, o treino tem ${counted(epochs, 'época')}.`,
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
    numbers: 'Mostrar os cossenos e a perda',
    cosines: 'Cossenos',
    cosineIs: 'O produto escalar, dividido pelo produto dos comprimentos',
    lossCurve: 'A perda em cada época',
    loss: 'perda média',
    epoch: 'época',
    resume: 'Voltar ao treino',
    inspect: (number) => `Ver a atualização ${whole(number)} em câmera lenta`,
  },
  roads: {
    title: ['O mapa da contagem', 'O mapa do treino'],
    map: ['Contando: PPMI e SVD', 'Prevendo: word2vec'],
    trails: 'Cada linha parte de onde a contagem tinha posto a palavra.',
    counted: (dimensions) =>
      `Contagem, PPMI e uma SVD de ${whole(dimensions)} números por palavra as deixaram aqui. Quanto elas vão andar quando for a vez do word2vec?`,
    agree: (correlation, pairs) =>
      `O word2vec não contou nada e chega a um mapa parecido: nos ${whole(pairs)} pares de palavras, a correlação entre os cossenos dos dois métodos é ${fixed(correlation)}.`,
    differ: (correlation, pairs) =>
      `Aqui os dois divergem: em ${whole(pairs)} pares de palavras, a correlação entre os cossenos é de apenas ${fixed(correlation)}. Tente mais texto ou mais épocas.`,
    tooFew: 'São palavras de menos, ou parecidas demais, para comparar os dois mapas.',
  },
  meeting: {
    title: 'Prever e contar levam ao mesmo lugar',
    story: (
      <p>
        A cada época, um par é puxado n(w,&nbsp;c) vezes e empurrado cerca de{' '}
        <span class="nowrap">K · n(w) · P(c)</span> vezes. A fórmula é o ponto de equilíbrio.
      </p>
    ),
    conclusion:
      'O produto escalar tende à PMI, em logaritmo natural, deslocada de −ln\u00a0K. O word2vec chega a ela sem nunca contar um par.',
    source: 'Levy e Goldberg, 2014. Janela fixa, sem subamostragem.',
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
