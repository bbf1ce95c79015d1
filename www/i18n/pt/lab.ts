import type { lab as english } from '../en/lab';
import { bytes, compact, duration, fixed, list, percent, percentRange, significant, whole } from '../format';
import { counted } from '../wording';
import { models } from './models';

const { words } = models;
const pace = (perSecond?: number) =>
  perSecond ? [`${compact(Number(perSecond.toPrecision(2)))}\u00a0palavras/s`] : [];

export const lab: typeof english = {
  ...models,
  title: 'Laboratório',
  view: 'Tipo de laboratório',
  views: { guide: 'Guiado', bench: models.bench },
  corpus: 'Corpus',
  size: 'Quanto do corpus usar',
  allWords: (count) => `tudo: ${words(count)}`,
  fewerWords: (title, count) => `Aqui há só ${whole(count)} palavras de ${title}, então todas são usadas.`,
  chooseText: 'Texto para o treino',
  ownTexts: 'Seus textos',
  removedText: 'Este texto foi removido; outro corpus entra no lugar.',
  missingPack: (name) =>
    `Este site foi gerado sem o ${name}, então outro corpus entra no lugar. Para incluí-lo, veja`,
  missingText: 'Este link usa um texto guardado em outro navegador, então outro corpus entra no lugar.',
  start: 'Rodar',
  downloads: (size) => `(baixa ${bytes(size)})`,
  fetching: (title, size) => (size ? `Baixando ${title} (${bytes(size)})…` : 'Calculando…'),
  word: 'palavra',
  model: 'modelo',
  cosine: 'cosseno',
  noVector: 'sem vetor',
  notInVocabulary: 'fora do vocabulário',
  seeded: (seeds) =>
    seeds.length
      ? `${seeds.length > 1 ? 'Sementes' : 'Semente'} ${list(seeds.map(String))}; com outra, o resultado muda.`
      : '',
  run: {
    fetching: 'Baixando o corpus…',
    waiting: 'Preparando…',
    pace: (secondsLeft = 0, perSecond, loss) =>
      [
        `mais ${duration(secondsLeft)}`,
        ...pace(perSecond),
        ...(loss === undefined ? [] : [`perda\u00a0${significant(loss, 3)}`]),
      ].join(' · '),
    finished: (seconds, perSecond) => `Treinado em ${[duration(seconds), ...pace(perSecond)].join(', a ')}.`,
    lossChart: 'Perda durante o treino',
    loss: 'perda',
    done: 'andamento do treino',
    rising:
      'A curva pode subir no fim. Passos grandes se ajustam ao trecho que está sendo lido, o que disfarça a perda; quando a taxa cai, essa ajuda some.',
    ownLosses: 'Cada modelo tem sua própria tarefa: compare as formas, não as alturas.',
  },
  neighbours: {
    title: 'Vizinhos mais próximos',
    rank: 'posição',
    neighbour: 'vizinho',
    apart: (shared) =>
      `Estes modelos só têm ${whole(shared)} palavras em comum, então cada um escolhe entre as suas.`,
    searched: (count, models) =>
      models > 1
        ? `Entre as mesmas ${whole(count)} palavras; em negrito, as de todas as listas.`
        : `Entre ${whole(count)} palavras.`,
  },
  coverage: {
    leftOut: (missing, all) =>
      `De fora, por faltarem em algum modelo: ${whole(missing)} de ${whole(all)} palavras.`,
    fetchRest: (count, size) => `Baixar as ${whole(count)} palavras pré-treinadas (${bytes(size)})`,
  },
  census: {
    commonest: 'As mais frequentes',
    chart: 'Ocorrências de cada palavra, por posição',
    rank: 'posição',
    occurrences: 'ocorrências',
    kept: (count) => `${whole(count)} mantidas`,
    dropped: (count) => `${whole(count)} descartadas`,
    cutOff: (count) => `mínimo: ${whole(count)}`,
    summary: (of) =>
      `${whole(of.tokens)} palavras no texto, ${whole(of.words.length)} distintas. As ${whole(of.kept)} que atingem a contagem mínima formam ${percent(of.keptTokens / of.tokens)} do texto.`,
  },
  matrix: {
    counting: 'Contando…',
    picture: 'As células não nulas numa amostra da matriz',
    commonToRare: 'comuns → raras',
    context: 'contexto',
    count: 'contagem',
    expected: 'ao acaso',
    lookUp: 'Uma palavra e seus contextos',
    filled: (nonZero, cells) =>
      `${whole(nonZero)} das ${whole(cells)} células não são zero: ${percent(nonZero / cells, 1)}.`,
    positive: (cells) => `Dessas, ${whole(cells)} têm PMI positiva.`,
    sampled: (shown, all) =>
      `A figura mostra ${shown < all ? `${whole(shown)} das ${whole(all)} linhas e colunas, a intervalos iguais` : 'a matriz inteira'}. Cada ponto é um par que se encontrou ao menos uma vez.`,
    occurrences: (counts) =>
      `No texto: ${counts.map(([word, count]) => `${word} ${whole(count)}×`).join(', ')}.`,
    whyExpected: 'O total da linha vezes o da coluna, sobre todos os pares:',
    whyPpmi: 'A contagem sobre o que o acaso prevê. Abaixo de zero, vira zero.',
    neverMet: 'As duas nunca se encontraram: a PMI é −∞, que vira zero.',
  },
  test: {
    title: 'Teste de analogias',
    questions: 'Perguntas',
    sets: { en: 'Inglês (Mikolov et al.)', pt: 'Português (rotuladas por modelo)', own: 'As minhas' },
    own: {
      label: 'Minhas perguntas',
      hint: 'Quatro palavras por linha: “a b c d” pergunta b − a + c. Uma linha como “: capitais” abre uma seção.',
      example: ': capitais\nfrança paris itália roma',
    },
    modelLabelled: 'As perguntas foram rotuladas por um modelo.',
    exclude: 'Excluir as entradas',
    section: 'seção',
    answer: 'A resposta foi',
    howToBrowse: 'Toque numa nota para ver os erros.',
    noQuestions:
      'Nenhuma pergunta tem as quatro palavras nestes modelos. Use mais texto, uma contagem mínima menor ou o outro conjunto de perguntas.',
    searched: (asked, all, candidates) =>
      `Todos os modelos recebem as mesmas ${whole(asked)} das ${whole(all)} perguntas e escolhem entre as mesmas ${whole(candidates)} palavras.`,
    rightOf: (right, asked) => `${counted(right, 'acerto')} em ${whole(asked)}`,
    intervals: 'Ao lado de cada nota, o intervalo de 95%.',
    intervalEnds: (name) => [`${name}: intervalo de`, `${name}: intervalo até`],
    aboutInterval: ({ asked, clusters, effective, interval }) =>
      `O intervalo de 95% é ${percentRange(interval, 1)}. As ${whole(asked)} perguntas dividem-se por ${counted(clusters, 'resposta')}, e as de mesma resposta costumam falhar juntas; por isso valem por ${whole(effective)} independentes.`,
    expected: (word) => `em vez de ${word}`,
    missesShown: (first, last, all) =>
      all ? `Erros ${whole(first)}–${whole(last)} de ${whole(all)}` : 'Nenhum erro',
    earlier: 'Erros anteriores',
    later: 'Mais erros',
    ruleTitle: 'Com e sem a regra de exclusão',
    excluding: 'com exclusão',
    including: 'sem exclusão',
    outcomes: {
      right: 'a palavra certa',
      c: 'a entrada c',
      b: 'a entrada b',
      a: 'a entrada a',
      other: 'outra palavra',
    },
    outcomesOf: (name, asked) => `${name}, em ${whole(asked)} perguntas “a → b, c → ?”.`,
    sections: {
      all: 'Todas',
      semantic: 'Semânticas',
      syntactic: 'Sintáticas',
      'capital-common-countries': 'capitais conhecidas',
      'capital-world': 'capitais do mundo',
      currency: 'moedas',
      'city-in-state': 'cidades dos EUA',
      family: 'família',
      'gram1-adjective-to-adverb': 'advérbios',
      'gram2-opposite': 'opostos',
      'gram3-comparative': 'comparativos',
      'gram4-superlative': 'superlativos',
      'gram5-present-participle': 'gerúndio',
      'gram6-nationality-adjective': 'nacionalidades',
      'gram7-past-tense': 'passado',
      'gram8-plural': 'plurais',
      'gram9-plural-verbs': 'terceira pessoa',
      'capital-states': 'capitais dos estados',
      nationalities: 'gentílicos',
      'gender-people': 'gênero de pessoas',
      'gram1-gender-adjectives': 'gênero de adjetivos',
      'gram2-plural': 'plurais',
      'gram3-past-tense': 'pretérito perfeito',
      'gram4-imperfect': 'pretérito imperfeito',
    },
  },
  similarity: {
    title: 'Semelhança entre palavras',
    pairs: 'Pares',
    lists: { wordsim: 'WordSim-353', own: 'Seus pares' },
    rho: 'Correlação de postos',
    score: 'nota',
    format:
      'Duas palavras e uma nota por linha. Um arquivo entra no fim da lista abaixo, que fica neste navegador.',
    example: 'pai mãe 8,5\npai janela 0,2',
    tooLong: (limit) => `A lista é longa demais: o limite é de ${whole(limit)} caracteres.`,
    tooFew: (known, all) =>
      `Estes modelos conhecem as duas palavras de ${whole(known)} dos ${whole(all)} pares. É preciso ter ao menos quatro, com notas diferentes.`,
    about: (known, all) =>
      `O ρ de Spearman entre os cossenos e as notas dadas por pessoas, com o intervalo de 95%: 1 é a mesma ordem, 0 é acaso. Todos os modelos conhecem ${whole(known)} dos ${whole(all)} pares.`,
  },
  seeds: {
    lead: 'O treino faz sorteios. Treine o mesmo modelo de novo, mudando só a semente, e veja o que se mantém.',
    start: (seeds) => `Repetir com ${whole(seeds)} sementes`,
    training: (seeds) => `Treinando ${whole(seeds)} vezes…`,
    nothing: 'Inclua um modelo treinado aqui para repeti-lo com outras sementes.',
    scores: 'Notas por semente',
    range: 'faixa',
    reading:
      'Sob cada nota, o intervalo de 95%. Uma diferença entre dois modelos menor que esta faixa pode ser acaso.',
    neighbours: 'Vizinhos por semente',
    always: (seeds) => `Com as ${whole(seeds)} sementes`,
    sometimes: 'Só com algumas, e com quantas',
    none: 'nenhum',
  },
  uses: {
    title: (word) => `“${word}” no texto`,
    summary: ({ count, together, shown }, probe, corpus) =>
      count === 0
        ? `Não ocorre em ${corpus}.`
        : `${counted(count, 'ocorrência')} em ${corpus}; ${whole(together)} com “${probe}” por perto.${shown.length < count ? ` Aqui estão ${whole(shown.length)}.` : ''}`,
    gone: (title) => `Este modelo foi treinado com “${title}”, que não está mais aqui.`,
  },
  health: {
    untrained: ({ unmoved }) =>
      `Este modelo quase não aprendeu: os vetores têm cosseno ${fixed(unmoved)} com os sorteados no início, e os vizinhos são, em boa parte, acaso.`,
    collapsed: ({ alike }) =>
      `Este modelo colapsou: duas palavras quaisquer têm cosseno perto de ${fixed(alike)}, e ele mal as distingue.`,
    remedy: ({ epochs, learningRate }) =>
      `Use bem mais que ${counted(epochs, 'época')}, uma taxa de aprendizado acima de ${significant(learningRate)} ou mais texto.`,
  },
  ngrams: {
    title: 'N-gramas',
    lead: 'O fastText aprende vetores para pedaços de palavras e monta cada palavra com os seus pedaços.',
    first: 'Palavra',
    second: 'Comparar com',
    shortest: 'n de',
    longest: 'n até',
    pieces: (count) => counted(count, 'pedaço'),
    shared: (count) =>
      count
        ? `Elas têm ${counted(count, 'n-grama')} em comum (em destaque): o que uma ensina a esses pedaços vale também para a outra.`
        : 'Elas não têm n-grama em comum: só os contextos podem aproximá-las.',
    alone: 'Os sinais < e > distinguem o começo e o fim da palavra do seu meio.',
  },
  unseen: {
    title: 'Palavras inéditas',
    lead: 'O word2vec só tem vetor para as palavras do seu vocabulário. O fastText monta um para qualquer grafia.',
    tryWords: 'Palavras para testar',
    never: 'nunca vista',
    footnote: 'O número após cada vizinho conta os n-gramas que ele tem em comum com a palavra.',
  },
  weighting: {
    title: 'Pesos do GloVe',
    lead: 'O GloVe aproxima o produto escalar de cada par do logaritmo da sua contagem. Esta função diz quanto pesa o erro de cada par.',
    count: 'contagem do par',
    saturation: 'peso máximo a partir de',
    weight: 'peso',
    comma: ';',
    reading: (saturation, inLab) =>
      `Um par que nunca ocorreu não pesa nada; um raro, e por isso incerto, pesa pouco; de ${whole(saturation)} em diante todos pesam igual, para que pares como “de que” não dominem. O artigo usa 100, para bilhões de palavras; o laboratório usa ${whole(inLab)}.`,
  },
  lsa: {
    title: 'LSA',
    lead: 'Quando o contexto é um documento inteiro, os vizinhos tendem a ser do mesmo assunto. Quando é uma janela, do mesmo tipo.',
    blockWords: 'palavras por bloco',
    topics: 'Palavras (as duas primeiras formam um par)',
    neighbours: 'Vizinhos por documentos e por janela',
    cosines: 'Cossenos antes e depois da SVD',
    pair: 'cosseno de',
    before: 'colunas TF-IDF',
    after: (dimensions) => `LSA, ${whole(dimensions)} dimensões`,
    split: (corpus, documents, unit) =>
      `${corpus}, em ${whole(documents)} documentos: ${unit}. Pares com palavra fora do vocabulário não aparecem.`,
    together: ([first, second], [a, b, both], all) =>
      `De ${whole(all)} documentos, “${first}” está em ${whole(a)}, “${second}” em ${whole(b)} e as duas em ${whole(both)}. Só os que têm as duas contribuem para este cosseno.`,
  },
  bench: {
    lead: 'Treine qualquer modelo em qualquer texto e compare em pé de igualdade.',
    show: 'O que mostrar',
    tabs: { neighbours: 'Vizinhos', test: 'Testes', seeds: 'Sementes', corpus: 'Corpus', methods: 'Métodos' },
    models: 'Modelos',
    method: 'Método',
    train: (count) =>
      count === 0 ? 'Carregar' : count === 1 ? 'Treinar' : `Treinar ${whole(count)} modelos`,
    ready: 'Nada mais a treinar',
    busy: 'Treinando…',
    didYouMean: (word) => `Nem todo modelo tem “${word}”. Tente:`,
    exploreNamed: (name) => `Abrir ${name} no explorador`,
    addModel: 'Novo modelo',
    addPretrained: (size) => `Pré-treinado${size ? ` (${bytes(size)})` : ''}`,
    full: (limit) => `Dá para comparar até ${whole(limit)} modelos. Tire um para incluir outro.`,
    shortText:
      'O texto é curto; por isso, épocas, subamostragem, contagem mínima e dimensões acompanham o tamanho dele, a menos que você as defina.',
    outdated: 'Treinado por uma versão anterior do Tiquira, com outro método.',
    retrain: 'Treinar de novo',
    untrained: 'Falta treinar:',
    shape: (count, dimensions) => `${whole(count)} palavras × ${whole(dimensions)}.`,
    details: (name) => `Ver, exportar ou apagar ${name}`,
    remove: (name) => `Tirar ${name} da comparação`,
    compare: (name) => `Incluir ${name} na comparação`,
    explore: 'Abrir no explorador',
    discard: 'Apagar deste navegador',
    saved: (count) => `Outros modelos salvos (${whole(count)})`,
    guessFirst: 'Que palavras cada modelo vai pôr perto destas?',
    nothingYet: 'Treine os modelos, e os resultados aparecem aqui, lado a lado.',
    probes: 'Palavras de teste',
    annotate: 'Ao lado de cada vizinho',
    annotations: { words: 'Palavras', cosine: 'Cossenos', frequency: 'Frequências' },
    times: (corpora) =>
      `× conta as ocorrências da palavra ${corpora.length > 1 ? 'no texto de cada modelo:' : 'em'} ${corpora.join(' · ')}. Toque num vizinho para lê-las.`,
    addProbe: 'Incluir palavra',
    randomWord: 'Sortear palavra',
  },
};
