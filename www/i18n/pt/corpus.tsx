import type { corpus as english } from '../en/corpus';
import { fixed, list, percent, whole } from '../format';
import { centre, context, counted } from '../wording';

export const corpus: typeof english = {
  title: 'Seu corpus',
  lead: 'Edite uma frase, e todas as contas são refeitas.',
  example: 'Corpus de exemplo',
  examples: {
    lesson: 'As onze frases',
    english: 'As mesmas em inglês',
    ambiguous: 'manga: fruta ou roupa',
    own: 'Seu próprio texto',
  },
  textLabel: 'O corpus, uma frase por linha',
  summary: ({ sentences, words, pairs }) =>
    `${counted(sentences.length, 'frase')}, ${counted(words.length, 'palavra distinta', 'palavras distintas')}, ${counted(pairs, 'par', 'pares')}`,
  window: 'Janela',
  k: 'Direções k',
  takeTo: 'Abrir em',
  empty: 'Não há palavras para contar. Escreva uma ou duas frases, ou escolha um exemplo.',
  tooManyWords: (limit) =>
    `Este texto tem mais de ${whole(limit)} palavras distintas, demais para mostrar célula por célula. O laboratório pode treinar com ele.`,
  tooLong: (limit) =>
    `Este texto tem mais de ${whole(limit)} caracteres, demais para um link. O laboratório pode treinar com ele.`,
  useDefault: 'Usar as onze frases',
  toLab: 'Levar ao laboratório',
  stage: 'Etapa',
  stages: {
    bag: 'Bag-of-words',
    counts: 'Contagens',
    bridge: 'Coluna ou linha',
    pmi: 'PMI',
    ppmi: 'PPMI',
    spectrum: 'SVD',
    rebuilt: 'Refeita com k direções',
    maps: 'Mapas',
    cosines: 'Cossenos',
  },
  matrices: {
    bag: 'Frases × palavras',
    counts: 'Palavras × contextos',
    pmi: 'PMI de cada par',
    ppmi: 'PMI positiva',
    rebuilt: 'A PPMI reconstruída',
  },
  about: {
    bag: 'Uma linha para cada frase, uma coluna para cada palavra. A ordem das palavras se perde. Toque numa célula para ver de onde ela vem.',
    counts: ({ words, nonZero }, window) =>
      `Quantas vezes a palavra da coluna aparece a até ${counted(window, 'posição', 'posições')} da palavra da linha. Células com contagem: ${whole(nonZero)} de ${whole(words.length ** 2)}.`,
    pmi: () =>
      'Cada contagem comparada com o que o acaso prevê, em bits. Em branco, os pares nunca vistos, cuja PMI é −∞.',
    ppmi: ({ positive }) =>
      `Tudo o que está abaixo de zero vira 0, o que deixa ${counted(positive, 'célula positiva', 'células positivas')}.`,
    rebuilt: (kept) => `A matriz mais próxima que usa só ${counted(kept, 'número')} por palavra.`,
  },
  stack: 'Empilhar as linhas uma a uma',
  chosenCell: 'A célula escolhida',
  alone: (words) =>
    `Sem contexto, e por isso com uma linha de zeros: ${words.slice(0, 5).join(', ')}${words.length > 5 ? '…' : '.'}`,
  sentence: (number) => `frase ${whole(number)}`,
  dimension: (number) => `dim. ${whole(number)}`,
  inSentence: (word, count, sentence) => (
    <>
      {centre(word)} {count ? `ocorre ${counted(count, 'vez', 'vezes')}` : 'não ocorre'} na frase{' '}
      {whole(sentence)}:
    </>
  ),
  neverMet: (word, other) => (
    <>
      Nenhuma janela de {centre(word)} contém {context(other)}.
    </>
  ),
  operands: ({ cell }) => (
    <>
      Visto {counted(cell.count, 'vez', 'vezes')} em {whole(cell.total)} pares; a linha soma{' '}
      {centre(whole(cell.rowTotal))} e a coluna, {context(whole(cell.columnTotal))}.
    </>
  ),
  moreSentences: (count) => `e mais ${counted(count, 'frase')}`,
  expected: 'esperado',
  rebuiltCell: ({ word, context: other, cell }) => (
    <>
      As coordenadas de {centre(word)} vezes os pesos de {context(other)} aproximam {fixed(cell.ppmi)}:
    </>
  ),
  tryRank: (k, word, other) => `Separar ${word} de ${other}: k\u00a0=\u00a0${k}`,
  trioApart: (word, alike, apart) =>
    `As linhas de ${word} e ${alike} agora se parecem, e diferem da linha de ${apart}.`,
  spectrum: {
    title: 'Valores singulares da PPMI',
    direction: 'direção',
    value: 'valor singular σ',
    kept: 'mantidos',
    dropped: 'descartados',
    about: 'A SVD decompõe a matriz em direções, da mais forte à mais fraca. Ficam só as k primeiras.',
    summary: (kept, rank, share) =>
      `Manter ${whole(kept.length)} de ${whole(rank)} (σ = ${kept
        .slice(0, 3)
        .map((value) => fixed(value))
        .join(
          '; ',
        )}${kept.length > 3 ? '…' : ''}) preserva ${percent(share)} da soma dos quadrados da matriz.`,
    keptSquares: 'soma dos σ² mantidos',
    allSquares: 'soma de todos os σ²',
  },
  aboveRank: (k, rank) =>
    `k é ${whole(k)}, mas a matriz tem posto ${whole(rank)}: esse número de direções já a reconstrói exatamente.`,
  tied: (value) =>
    `Os dois primeiros valores singulares empatam em ${fixed(value)}, então a rotação do mapa é arbitrária. Distâncias e cossenos não dependem dela.`,
  tiedAtCut: (last, value) =>
    `As direções ${whole(last)} e ${whole(last + 1)} empatam em ${fixed(value)}, então é arbitrário qual delas fica.`,
  turned: 'Mapas girados para as palavras não saltarem. As setas são as direções da SVD.',
  flatMap: (rank) =>
    rank
      ? 'A matriz tem uma única direção, então as palavras ficam sobre uma reta.'
      : 'A matriz só tem zeros, então não tem direções. Escreva mais frases.',
  maps: { counts: 'SVD das contagens brutas, em duas dimensões', ppmi: 'SVD da PPMI, em duas dimensões' },
  mapRemarks: {
    counts: 'A frequência domina: “o” se isola, e os temas se misturam.',
    ppmi: 'Cada tema ganha uma direção própria.',
  },
  topics: { animals: 'animais', vehicles: 'veículos', fruit: 'frutas', clothes: 'roupas' },
  topicKey: 'O método não vê as cores.',
  betweenNumbers: ';',
  cosine: 'cosseno',
  cosineTable: 'Cossenos de pares',
  measures: { bag: 'bag-of-words', counts: 'contagens', ppmi: 'PPMI', svd: 'SVD' },
  vectors: {
    bag: 'Como colunas do bag-of-words: que frases contêm cada palavra',
    counts: 'Como linhas de contagens: que contextos cercam cada palavra',
    ppmi: 'Como linhas de PPMI: que contextos surpreendem',
    svd: 'Como vetores da SVD: poucos números densos por palavra',
  },
  dotProduct: 'produto escalar',
  lengths: 'comprimentos',
  noDirection: (words) => `Não há cosseno: um vetor de zeros (${list(words)}) não tem direção.`,
  pair: 'Par',
  pairMissing: 'fora do texto',
  noPairs: 'Ainda não há duas palavras com contextos para comparar.',
  firstWord: 'Primeira palavra',
  secondWord: 'Segunda palavra',
  addPair: 'Incluir par',
  removePair: (pair) => `Remover ${pair}`,
};
