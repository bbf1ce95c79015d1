import type { files as english } from '../en/files';
import { bytes, whole } from '../format';
import { counted } from '../wording';

export const files: typeof english = {
  choose: 'Escolher arquivos',
  pasted: 'Texto colado',
  reading: 'Lendo…',
  staysHere: 'Nada sai deste aparelho.',
  readItAs: 'Ler como',
  windowsWestern: 'Windows (Ocidental)',

  drop: 'ou solte-os aqui',
  vectorFormats:
    'GloVe, word2vec, .vec do fastText, CSV, JSON, os dois TSV do Projector, ou .npy ou safetensors com suas palavras. Também em zip ou gzip.',
  vectorLimit: (words, dimensions) =>
    `Cabem até ${whole(words)} palavras de ${dimensions} dimensões; um arquivo maior abre em parte.`,
  pasteVectors: 'Ou cole uma palavra e seus números em cada linha',
  vectorExample: 'gato 0,9 0,1 0,3\ncão 0,8 0,2 0,4',
  openTyped: 'Abrir estes vetores',
  openFirst: (words) => `Abrir as primeiras ${whole(words)} palavras`,
  opened: (title, words, dimensions) =>
    `“${title}” aberto: ${counted(words, 'palavra')} × ${counted(dimensions, 'dimensão', 'dimensões')}.`,
  notices: {
    wrongCount: (promised, found) =>
      `O cabeçalho prometia ${counted(promised, 'linha')}, mas o arquivo tem ${whole(found)}.`,
    firstWords: (count) => `O arquivo continua: a leitura parou depois de ${counted(count, 'palavra')}.`,
    ignoredColumns: (count) => `De fora: ${counted(count, 'coluna')} além das palavras e dos seus vetores.`,
    passedOver: 'De fora, por não ser texto',
    repeated: 'Palavras repetidas ficam com o primeiro vetor. De fora',
    notFinite: 'De fora, por um valor que não é um número finito',
    badWord: 'De fora, porque a palavra falta ou está corrompida',
    zero: 'Só zeros, logo não tem vizinhos',
    numberInWord: 'Mais números que as outras linhas, então o primeiro entrou na palavra',
    line: (line, word) => `linha ${whole(line)}${word && ` (“${word}”)`}`,
    more: (count) => `e mais ${whole(count)}`,
  },

  table: {
    title: 'As primeiras linhas da tabela',
    roles: { word: 'Palavras', text: 'Texto', number: 'Números', none: 'Ignorar' },
    column: (place) => `Coluna ${whole(place)}`,
    moreColumns: (count) => `Mais ${whole(count)} colunas`,
    separator: 'Separador',
    separators: { '\t': 'Tabulação', ';': 'Ponto e vírgula', ',': 'Vírgula', '|': 'Barra', ' ': 'Espaços' },
    header: 'Tem cabeçalho',
    skip: 'Pular',
    skipLine: (line) => `Pular a linha ${whole(line)}`,
    skipRows: 'Pular linhas',
    skipExample: '12, Total',
    skipTotal: 'Pular',
    keepTotal: 'É uma palavra',
    skipHeader: 'Pular essa linha',
    take: 'Ler assim',
  },
  leaveOut: {
    commonest: 'As palavras mais comuns. Toque em uma para deixá-la de fora.',
    numbers: 'Deixar de fora os números',
    stopWords: {
      en: 'Deixar de fora as stopwords do inglês',
      pt: 'Deixar de fora as stopwords do português',
    },
  },

  textFormats: (limit) =>
    `Texto simples, Word, HTML, XML, Markdown, legendas, CSV ou JSON. Também em zip ou gzip: até ${bytes(limit)} depois de descompactar.`,
  pasteText: 'Ou digite ou cole um texto',
  andOthers: (title, others) => (others ? `${title} e mais ${whole(others)}` : title),
  removeFiles: 'Remover os arquivos',
  readAs: 'Onde as frases terminam',
  sentences: { lines: 'Uma frase por linha', prose: 'Texto corrido' },
  looksLikeProse: 'Isto parece texto corrido, em que as frases terminam no ponto, e não no fim da linha.',
  firstSentences: 'As primeiras frases, como foram lidas',
  size: (words, sentences) => `${counted(words, 'palavra')} em ${counted(sentences, 'frase')}`,
  moreWords: (count) => `… e mais ${whole(count)}`,
  noWords: 'Este texto não tem palavras.',
  useText: 'Usar este texto',

  format: 'Formato',
  saveVectors: 'Exportar vetores',
  writing: 'Gravando o arquivo…',
  formats: {
    word2vec: {
      name: 'word2vec, texto',
      use: 'Para o gensim e a maioria dos programas. Um espaço dentro de uma palavra vira ␣.',
    },
    'word2vec-binary': {
      name: 'word2vec, binário',
      use: 'Menor; o gensim lê com binary=True. Um espaço dentro de uma palavra vira ␣.',
    },
    projector: { name: 'Projector, os dois (zip)', use: 'Os dois arquivos que o Embedding Projector pede.' },
    'projector-tensors': {
      name: 'Projector, só vetores',
      use: 'O primeiro arquivo do Projector: os números.',
    },
    'projector-metadata': {
      name: 'Projector, só palavras',
      use: 'O segundo arquivo do Projector: as palavras.',
    },
    csv: {
      name: 'Planilha (CSV)',
      use: 'Uma palavra por linha. A que parece fórmula ganha um apóstrofo antes.',
    },
  },
};
