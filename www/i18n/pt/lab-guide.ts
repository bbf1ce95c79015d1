import type { labGuide as english } from '../en/lab-guide';
import { accuracy, fixed, list, percent, significant, whole } from '../format';
import { counted } from '../wording';

const TIE = 'Uma diferença tão pequena pode ser acaso.';

/** The words that the lab asks about in an English text. */
const GLOSSES = new Map(
  Object.entries({
    the: 'o, a',
    one: 'um',
    king: 'rei',
    queen: 'rainha',
    car: 'carro',
    france: 'França',
    bank: 'banco',
    four: 'quatro',
    computer: 'computador',
    computers: 'computadores',
    computing: 'computação',
    compuetr: 'computador, mal escrito',
    cattle: 'gado',
  }),
);

const quote = (word = '') => (GLOSSES.has(word) ? `“${word}” (${GLOSSES.get(word)})` : `“${word}”`);
const quoted = (words: readonly string[]) => list(words.map(quote));

const SOURCES: Partial<Record<string, string>> = {
  text8: 'do text8: a Wikipédia em inglês, em minúsculas e sem pontuação',
  wikipedia: 'de artigos da Wikipédia em inglês',
  machado: 'de Machado de Assis',
};

export const labGuide: typeof english = {
  lead: 'Dê seu palpite e confira: um só texto, vários jeitos de fazer vetores.',
  results: 'resultado',
  answers: 'respostas',
  kickers: {
    experiment: (number, all) => `Experimento ${number} de ${all}`,
    simulation: (number) => `Experimento ${number}: e se?`,
    closing: (number) => `Depois do experimento ${number}`,
  },
  stages: {
    text: { short: 'o texto', title: 'Ler o texto' },
    counts: { short: 'contar', title: 'Contar quem encontra quem' },
    ppmi: { short: 'PPMI + SVD', title: 'Das contagens aos vetores' },
    raw: { short: 'sem PPMI', title: 'Pular a PPMI' },
    word2vec: { short: 'word2vec', title: 'Prever em vez de contar' },
    cbow: { short: 'CBOW', title: 'Inverter a tarefa' },
    pretrained: { short: 'mais texto', title: 'Vetores de muito mais texto' },
    basic: { short: 'balanço', title: 'Balanço da trilha básica' },
    test: { short: 'analogias', title: 'O teste de analogias' },
    rule: { short: 'a regra oculta', title: 'Tirar a regra de exclusão' },
    fasttext: { short: 'fastText', title: 'Uma palavra inédita' },
    map: { short: 'mapas', title: 'O espaço no papel' },
    kept: { short: 'o que o mapa perde', title: 'Conferir os mapas' },
    advanced: { short: 'balanço', title: 'Balanço da trilha avançada' },
  },
  ranges: (low, high) => ({
    low: `menos de ${percent(low)}`,
    middle: `${whole(100 * low)}–${percent(high)}`,
    high: `mais de ${percent(high)}`,
  }),
  comparisons: { better: 'melhor', same: 'quase igual', worse: 'pior' },
  referee: ([first, score], [second, other]) =>
    score.asked === 0
      ? 'Com tão pouco texto não sobra analogia para perguntar, e nada os distingue.'
      : `Em ${whole(score.asked)} analogias: ${accuracy(score)} para ${first}, ${accuracy(other)} para ${second}.`,
  probeCounts: 'As palavras de teste e quantas vezes cada uma ocorre',
  text: {
    intro: (words, corpus) =>
      `Todos os modelos vão ler este texto, de ${whole(words)}${words % 1e6 ? '' : ' de'} palavras ${SOURCES[corpus]}.`,
    opening: (corpus) => `Como ele começa (${corpus})`,
    top: 'Qual destas palavras é a mais frequente nele?',
    topBecause: (word, count, tokens, spellsNumbers) =>
      `${quote(word)} ocorre ${whole(count)} vezes, uma a cada ${whole(tokens / count)} palavras. O topo da lista é gramática, não assunto${spellsNumbers ? ', além dos dígitos, que o text8 escreve por extenso' : ''}.`,
    kept: (minimum) => `Quantas das palavras distintas ocorrem ${whole(minimum)} vezes ou mais?`,
    keptBecause: (kept, distinct, coverage) =>
      `${whole(kept)} de ${whole(distinct)}, ou ${percent(kept / distinct)}. Elas formam ${percent(coverage)} do texto. As demais têm poucos contextos e ficam sem vetor.`,
  },
  counts: {
    intro: (window, words) =>
      `Deslize pelo texto uma janela de ${whole(window)} palavras para cada lado e anote cada encontro numa tabela de ${whole(words)} × ${whole(words)} células.`,
    sliding: 'A janela anda uma palavra por vez',
    eachPair:
      'Cada palavra da janela soma 1 à sua célula na linha da palavra central. Uma palavra fora do vocabulário ocupa seu lugar, mas não é contada.',
    meets: (word) => `Quem ${quote(word)} encontra mais vezes?`,
    meetsBecause: ([related, common], [few = 0, many = 0], isCorrected) =>
      `São ${whole(many)} encontros com ${quote(common)} e ${whole(few)} com ${quote(related)}.${isCorrected ? ` Mas ${quote(common)} encontra todo mundo: descontado o acaso, pela PPMI, ${quote(related)} passa à frente.` : ''}`,
    cells: 'Quantas das células não são zero?',
  },
  ppmi: {
    intro:
      'Compare cada contagem com o acaso e deixe a SVD espremer cada linha comprida num vetor curto. Vamos julgar todos os modelos pelos vizinhos das mesmas palavras de teste.',
    weakest: 'Qual palavra terá os vizinhos mais fracos, a julgar pelo cosseno do mais próximo?',
    weakestBecause: (word, cosine, count, isLesson) =>
      `O vizinho mais próximo de ${quote(word)}, que ocorre ${whole(count)} vezes, tem cosseno de apenas ${fixed(cosine)}. Poucas ocorrências deixam um vetor impreciso; vários sentidos também. O cosseno é só uma pista: leia as linhas.${isLesson ? ' Neste texto, “bank” costuma ser a Cisjordânia (West Bank) ou a beira de um rio, e um só vetor precisa servir para tudo.' : ''}`,
  },
  raw: {
    intro: 'A PPMI vale a pena? Entregue à mesma SVD as contagens como estão e olhe as mesmas palavras.',
    suffers: 'Qual palavra vai conservar menos vizinhos?',
    suffersBecause: (words, kept, all) =>
      `${quoted(words)} ${kept ? '' : 'não '}${words.length > 1 ? 'conservam' : 'conserva'} ${kept ? whole(kept) : 'nenhum'} dos ${whole(all)}.`,
    intruders: 'Os novos vizinhos serão mais comuns ou mais raros?',
    frequencies: { better: 'mais comuns', same: 'parecidos', worse: 'mais raros' },
    intrudersBecause: (before, after, newcomers) =>
      `Na mediana, um vizinho ocorria ${whole(before)} vezes; agora, ${whole(after)}${newcomers.length ? `, com ${quoted(newcomers)} na lista` : ''}.`,
    drownedOut: 'Sem PPMI, as colunas das palavras mais comuns abafam as outras.',
    harmElsewhere: (raw, weighted) =>
      `Aqui o estrago aparece em outro lugar: ${accuracy(raw)} de ${whole(raw.asked)} analogias, contra ${accuracy(weighted)} com PPMI.`,
    noHarmSeen: 'As analogias também não mostram perda aqui. Leia as linhas, ou use mais texto.',
  },
  word2vec: {
    intro:
      'O word2vec não monta tabela: lê o texto várias vezes e corrige um pouco os vetores a cada palavra. Texto, vocabulário, janela e tamanho dos vetores não mudam.',
    better: 'Ele vai se sair melhor ou pior que PPMI + SVD?',
    reasons: {
      better: 'Aqui, prever aproveita mais o texto.',
      same: TIE,
      worse: 'Aqui, contar aproveita mais o texto.',
    },
    agree: 'Quantos vizinhos os dois terão em comum?',
    agreeBecause: (common, all, most, least) =>
      `${whole(common)} de ${whole(all)}.${most[0] === least[0] ? '' : ` Concordam mais em ${quoted(most)} e menos em ${quoted(least)}.`} Com tão pouco texto, poucas frases decidem um vizinho.`,
  },
  cbow: {
    intro:
      'O skip-gram adivinha o contexto a partir da palavra. O CBOW adivinha a palavra a partir do contexto. Mude isso, e mais nada.',
    better: 'Com esta quantidade de texto, o CBOW vai se sair melhor ou pior que o skip-gram?',
    reasons: {
      better: 'Tirar a média da janela suaviza os contextos isolados, e neste texto isso compensa.',
      same: `${TIE} Mas o CBOW é mais rápido: faz uma previsão por janela, e o skip-gram, uma por par.`,
      worse:
        'O CBOW faz uma previsão por janela; o skip-gram, uma por par. É mais rápido, mas aproveita menos um texto pequeno.',
    },
  },
  pretrained: {
    intro: (title, dimensions, name) =>
      name === 'portuguese'
        ? `O ${title} foi treinado pela Explosion em páginas da web e na Wikipédia em português, com ${whole(dimensions)} números por palavra. Aqui ele só pode escolher entre as nossas palavras.`
        : name === 'glove'
          ? `O ${title} foi treinado em Stanford, com Wikipédia e notícias. Tem só ${whole(dimensions)} números por palavra. Aqui, ele só pode escolher entre as nossas palavras.`
          : `Este site foi gerado sem o GloVe, então usamos o ${title}: a tabela de vetores de entrada do BERT, reduzida a ${whole(dimensions)} números por palavra. Ele só pode escolher entre as nossas palavras.`,
    better: (title) => `O ${title} vai se sair melhor ou pior que os nossos dois modelos?`,
    cause: 'O que faz mais diferença?',
    causes: { algorithm: 'o algoritmo', text: 'o volume de texto' },
    causeBecause: (here, borrowed) =>
      `Rodamos também o algoritmo do GloVe no nosso texto, com vetores do mesmo tamanho. Ele acerta ${whole(here)}, contra ${whole(borrowed)} do pré-treinado.`,
    wordsRead: 'Palavras no texto de treino',
    ourModels: 'nossos modelos',
    timesMore: (ratio) =>
      `Cerca de ${significant(ratio, 2)} vezes mais. Nesta escala, nossa barra mal aparece.`,
    noneInLanguage:
      'Este site não tem vetores pré-treinados em português, então fazemos a pergunta de outro jeito. Um modelo lê um quarto do texto. O outro lê tudo, mas tem metade dos números por palavra.',
    moreText: 'O modelo com mais texto e vetores mais curtos vai se sair melhor ou pior?',
    reasons: {
      better: 'Mais exemplos de cada palavra valem mais que espaço para descrevê-la.',
      same: `${TIE} Só entram palavras que o quarto do texto também tem, e essas são as mais comuns.`,
      worse: 'Aqui, as dimensões perdidas custam mais do que rende o texto extra.',
    },
    quarter: 'um quarto dele',
    whole: 'o texto inteiro',
  },
  test: {
    intro:
      'Seis palavras não provam nada. O teste padrão pergunta “a está para b como c está para quê?” e fica com a palavra mais próxima de b − a + c.',
    some: (asked) => `Algumas das ${whole(asked)} perguntas`,
    borrowed: 'Quantas os vetores pré-treinados acertam?',
    borrowedBecause: (score, candidates) =>
      `${whole(score.right)} de ${whole(score.asked)}, ou ${accuracy(score)}. No chute seria 1 em ${whole(candidates)}; ainda assim, há ${percent(1 - score.right / score.asked)} de erros, que os exemplos famosos não mostram.`,
    ours: 'Quantas acerta o melhor dos dois modelos treinados aqui?',
    oursBecause: (counting, predicting) =>
      `PPMI + SVD acerta ${accuracy(counting)} e o word2vec, ${accuracy(predicting)}.`,
    reasons: {
      better: 'Em texto pequeno, contar pode render mais que prever.',
      same: TIE,
      worse: 'Nenhuma das famílias vence em todo texto.',
    },
    misses: (name) => `Alguns erros de ${name}`,
  },
  rule: {
    intro:
      'O teste teve uma ajuda discreta: as três palavras da pergunta nunca podiam ser a resposta. Vamos liberá-las.',
    anatomy: (name) => `Uma das perguntas feitas a ${name}`,
    struckOut: (words) =>
      `Com a regra, ${quoted(words)} são riscadas da lista antes de se escolher a palavra mais próxima.`,
    commonest: 'Sem excluir nada, qual será a resposta mais comum?',
    because: (excluding, including, echoes, asked) =>
      `Os acertos vão de ${whole(excluding)} para ${whole(including)}, e o próprio c volta ${whole(echoes)} vezes: ${percent(echoes / asked)} das perguntas.${echoes > 0 ? ' Nelas, b\u00a0−\u00a0a é um passo curto demais para sair de perto de c.' : ''} A regra vale ${fixed((100 * (excluding - including)) / asked, 1)} pontos da nota.`,
    echoes: 'Perguntas que receberam de volta o próprio c',
  },
  fasttext: {
    intro:
      'As pessoas erram a grafia e inventam palavras. O fastText lê o mesmo texto, mas aprende vetores para pedaços de palavras.',
    whoKnows: (typo) => `Qual modelo consegue dar um vetor a ${quote(typo)}, com erro e tudo?`,
    knowers: { both: 'os dois', fasttext: 'só o fastText', neither: 'nenhum' },
    built: (nearest, shared) =>
      `Feita de pedaços, ela vai parar junto de ${quote(nearest)}, com quem divide ${whole(shared)} deles.`,
    rhyme: (word) => `O que o fastText põe perto de ${quote(word)}?`,
    likenesses: { spelling: 'grafias parecidas', both: 'meio a meio', other: 'grafias diferentes' },
    rhymeBecause: (alike, all) =>
      `Das ${whole(all)} mais próximas, ${whole(alike)} ${alike === 1 ? 'divide' : 'dividem'} n-gramas com ela.`,
    weighs: {
      spelling: 'É o custo: com pouco texto, a grafia pode pesar mais que o sentido.',
      both: 'Aqui, a grafia e os contextos pesam por igual.',
      other: 'Aqui, os contextos pesam mais que a grafia.',
    },
    onlyPieces: (count) =>
      `Com ${counted(count, 'ocorrência')}, ela fica abaixo da contagem mínima: o vetor vem só do que outras palavras ensinaram aos seus pedaços.`,
  },
  map: {
    intro:
      'O papel tem duas dimensões. O PCA projeta a sombra mais larga dos vetores; o t-SNE só cuida de deixar perto o que estava perto.',
    words: (count, name) => `${whole(count)} palavras, com os vetores de ${name}`,
    missing: (words) => `Estes vetores não têm ${quoted(words)}.`,
    variance: 'Quanto da variância cabe nos dois eixos do PCA?',
    varianceBecause: (share, dimensions) =>
      `Cabem ${percent(share)}. Os outros ${percent(1 - share)} ficam em direções que o papel não mostra, de ${whole(dimensions)} ao todo.`,
    clearer: 'Qual mapa separa melhor os grupos?',
    clearerBecause: (pca, tsne, all) =>
      `De ${whole(all)} palavras, ${whole(tsne)} ficam ao lado de uma do seu grupo no t-SNE e ${whole(pca)} no PCA. No t-SNE, o vão entre os grupos não quer dizer nada.`,
    footnote: (name, perplexity, seed) =>
      `${name}. t-SNE: perplexidade ${whole(perplexity)}, semente ${seed}; outra muda os detalhes.`,
    groups: {
      people: 'pessoas',
      places: 'lugares',
      vehicles: 'veículos',
      animals: 'animais',
      fruit: 'frutas',
      verbs: 'verbos',
      body: 'corpo',
      numbers: 'números',
      time: 'tempo',
      house: 'casa',
    },
  },
  kept: {
    intro:
      'Cada palavra tem, entre estas, um vizinho mais próximo de verdade, pelo cosseno no espaço completo. Ele é também o ponto mais próximo no mapa?',
    question: (map) => `Quantas conservam o vizinho no ${map}?`,
    because: {
      pca: (kept, all) =>
        `${whole(kept)} de ${whole(all)}. Numa sombra, palavras distantes podem cair no mesmo lugar.`,
      tsne: (kept, all) =>
        `${whole(kept)} de ${whole(all)}, e conservar vizinhos é seu único objetivo. Antes de confiar num mapa, confira os cossenos.`,
    },
    which: 'Quais palavras perdem o vizinho, e quem era ele?',
    rings: 'A palavra circulada perdeu o vizinho; a linha leva até ele.',
  },
  closing: {
    intro: 'Responda a cada uma com uma frase. O que você escreve fica neste navegador.',
    yours: 'Sua resposta',
    ours: 'Uma resposta:',
    next: 'Para ir além:',
    basic: {
      synonyms: {
        question: '“carro” e “automóvel” nunca dividem uma frase. Como acabam com linhas semelhantes?',
        answer:
          'A linha registra as companhias da palavra, e as duas andam com as mesmas companhias: não precisam se encontrar.',
      },
      steps: {
        question: 'Qual é o papel da PPMI, e qual é o da SVD?',
        answer:
          'A PPMI remove os encontros que a frequência sozinha explica; a SVD funde contextos de comportamento parecido, e assim aproxima até palavras sem nenhum contexto em comum.',
      },
      size: {
        question: 'Como vetores pré-treinados podem superar os nossos sem ter mais números por palavra?',
        answer:
          'Eles vêm de milhares de vezes mais texto, e ter mais exemplos de cada palavra vale mais do que ter mais espaço para descrevê-la.',
      },
    },
    advanced: {
      context: {
        question:
          'Com documentos, os vizinhos são do mesmo assunto; com uma janela curta, do mesmo tipo. Por quê?',
        answer:
          'Duas palavras dividem um documento quando tratam da mesma coisa, mas têm as mesmas palavras de contexto quando uma pode substituir a outra na frase.',
      },
      rule: {
        question: 'O que fica oculto pela regra de exclusão, e que diferença ela faz na nota?',
        answer: 'Fica oculto que a palavra mais próxima de b − a + c é, muitas vezes, o próprio c.',
      },
      bias: {
        question:
          'Na direção de gênero, “receptionist” (recepcionista) pode ficar mais do lado feminino que “she” (ela). Como?',
        answer:
          'O vetor registra o uso, não a definição: “she” aparece em todo tipo de contexto, e uma profissão estereotipada pode aparecer sobretudo nos que falam de mulheres.',
      },
    },
    worth: (excluding, including) =>
      `Aqui, em ${whole(excluding.asked)} perguntas, a nota é ${accuracy(excluding)} com a regra e ${accuracy(including)} sem ela.`,
    links: {
      windows: 'Janela 2 contra janela 10',
      thesaurus: 'Contar ou prever, palavra por palavra',
      moreText: 'Mais texto',
      lsa: 'Documentos como contexto',
      bias: 'Viés',
    },
  },
};
