import type { models as english } from '../en/models';
import { compact, whole } from '../format';
import { counted } from '../wording';

const words = (count: number) =>
  count < 100_000 ? counted(count, 'palavra') : `${compact(count)} ${count < 1e6 ? '' : 'de '}palavras`;

export const models: typeof english = {
  bench: 'Bancada',
  words,
  on: 'sim',
  off: 'não',
  pretrainedName: (title) => `${title} (pré-treinado)`,
  blocksOf: (size) => `blocos de ${whole(size)} palavras`,
  units: {
    auto: 'automático',
    files: 'artigos, capítulos ou arquivos',
    paragraphs: 'parágrafos',
    sentences: 'frases',
    blocks: 'blocos de palavras',
  },
  methods: {
    'ppmi-svd': {
      name: 'PPMI + SVD',
      about:
        'Conta as palavras numa janela, guarda o que supera o acaso e comprime cada linha num vetor curto.',
    },
    tuned: {
      name: 'PPMI + SVD, ajustado',
      about:
        'O mesmo método, com refinamentos emprestados do word2vec. Abra os outros ajustes, abaixo, para vê-los.',
    },
    'count-svd': { name: 'Contagens brutas + SVD', about: 'Comprime as contagens como estão, sem PPMI.' },
    skipgram: {
      name: 'word2vec skip-gram',
      about:
        'Aprende distinguindo as palavras de contexto de cada palavra de outras, sorteadas. A perda mede seus erros.',
    },
    cbow: {
      name: 'word2vec CBOW',
      about: 'Aprende adivinhando cada palavra a partir da média das que a cercam.',
    },
    fasttext: {
      name: 'fastText',
      about:
        'Um skip-gram em que a palavra é feita de seus n-gramas de caracteres: grafias parecidas dividem o que aprendem.',
    },
    glove: {
      name: 'GloVe',
      about:
        'Procura vetores cujos produtos escalares reproduzam o logaritmo das contagens. Foi feito para bilhões de palavras e fica para trás em texto pequeno: ali quase toda contagem é 1 ou 2, e ele não aprende com os zeros.',
    },
    lsa: {
      name: 'LSA',
      about: 'Descreve a palavra pelos documentos em que ela ocorre (TF-IDF) e comprime com a SVD.',
    },
  },
  settings: {
    dimensions: 'dimensões',
    window: 'janela',
    minCount: 'contagem mínima',
    seed: 'semente',
    sample: 'subamostragem',
    epochs: 'épocas',
    learningRate: 'taxa de aprendizado',
    negative: 'negativos',
    noiseExponent: 'expoente do ruído',
    shrinkWindow: 'janela variável',
    shortestNgram: 'menor n-grama',
    longestNgram: 'maior n-grama',
    buckets: 'tabela de n-gramas',
    smoothing: 'suavização do contexto',
    distanceWeighting: 'peso por distância',
    singularExponent: 'expoente dos valores singulares',
    saturation: 'peso máximo a partir de',
    documents: 'documentos',
  },
  elsewhere: 'Um modelo de outro navegador',
  ownText: 'Seu próprio texto',
};
