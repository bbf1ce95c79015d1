import type { LaterText } from '../languages';

export const python: LaterText['python'] = {
  same: 'Este script imprime os números que estão na tela.',
  caveats: {
    trained:
      'O gensim sorteia outros números que esta página, então os dígitos vão diferir como entre duas sementes.',
    compressed:
      'A SVD do scikit-learn é uma aproximação com sorteio, como a desta página, então os últimos dígitos vão diferir.',
    drawn: 'O NumPy sorteia outros números que esta página, então as cartas falsas serão outras.',
    tsne: 'O t-SNE do scikit-learn parte de outro ponto, então o mapa vai diferir como entre duas sementes.',
    rounded: 'Esta página guarda o GloVe em 16 bits, então o último dígito pode diferir em uma unidade.',
    documents: 'O script corta o texto em tantos documentos quanto esta página, mas todos do mesmo tamanho.',
  },
  copy: 'Copiar',
  download: 'Baixar',
  reads: (files) => (files > 1 ? 'Salve estes ao lado do script:' : 'Salve este ao lado do script:'),
  toRun: 'Roda no Colab, ou no Python 3.10 ou mais novo, depois de',
  unknown: (name) => `Não há função em Python chamada “${name}”.`,
  functions: 'As funções em Python',
  notebooks: {
    lead: 'Os laboratórios em Python, para Colab e Jupyter. Cada exercício tem uma lacuna e uma verificação que diz o que está errado.',
    tracks: {
      basic: [
        'Básico',
        'As onze frases à mão, PPMI e SVD. Depois, um milhão de palavras, word2vec e vetores pré-treinados.',
      ],
      advanced: [
        'Avançado',
        'Amostragem negativa com teste do gradiente, o teste de analogias e sua regra, fastText, mapas e viés.',
      ],
    },
    exercises: 'Baixar o notebook',
    solutions: 'Com as soluções',
    colab:
      'No Colab, escolha Arquivo → Fazer upload de notebook. No Jupyter, abra o arquivo. A primeira célula instala o necessário, e o gensim baixa cerca de 100 MB de dados.',
    panels: 'Cada simulador também tem seu script: toque em Mais e depois em Em Python.',
  },
};
