import type { offline as english } from '../en/offline';

export const offline: typeof english = {
  title: 'Dados e uso sem internet',
  lead: 'Cada conjunto de dados vem deste site, na primeira vez em que você precisa dele. Nada é enviado a lugar nenhum.',
  device: {
    title: 'Neste aparelho',
    storing: 'Guardando o curso…',
    appStored:
      'O curso já abre sem internet. Para que o laboratório e o vocabulário completo também abram, guarde os dados.',
    fetchRest: (size) => `Guardar o restante (${size})`,
    fetching: 'Guardando os dados…',
    allStored: 'Está tudo guardado. O curso inteiro funciona sem internet.',
    full: 'Não há mais espaço neste aparelho. O que já foi guardado continua lá; libere espaço ou escolha abaixo só alguns conjuntos.',
    refused:
      'Não foi possível guardar o curso neste navegador. Verifique a conexão, saia da janela anônima e recarregue, ou use o arquivo único.',
    insecure:
      'Os navegadores só guardam sites cujo endereço começa por https://. Para trabalhar sem internet, use o arquivo único.',
    singleFile:
      'Este arquivo traz o curso e os dados abaixo e não precisa de internet. O site publicado tem os dados completos.',
  },
  stick: {
    title: 'Num pendrive',
    text: 'Um único arquivo traz o curso, o laboratório e a parte mais usada dos dados. Abre com dois cliques, sem servidor e sem internet.',
    download: 'Baixar tiquira.html',
  },
  listTitle: 'Conjuntos de dados',
  about: {
    glove:
      'Pré-treinados em seis bilhões de palavras da Wikipédia e de notícias, em inglês. Os números da aula vêm deles.',
    starter:
      'Os vetores iniciais: a tabela de entrada do BERT, em inglês, reduzida por SVD. Substituem o GloVe quando ele falta.',
    text8:
      'A Wikipédia em inglês de 2006, em minúsculas e sem pontuação. O laboratório usa o primeiro milhão de palavras.',
    machado: 'Dez romances e alguns contos, com um capítulo por documento.',
    wikipedia: 'Artigos inteiros em inglês, sem a marcação.',
    'questions-en': 'O teste padrão de analogias, em inglês: capitais, família, plurais, tempos verbais.',
    'questions-pt':
      'Gênero, plural e tempo verbal, com palavras de Machado de Assis. Rotulado por um modelo de linguagem.',
  },
  translations: {
    'Public domain': 'Domínio público',
    'Matt Mahoney; Wikipedia contributors (2006)': 'Matt Mahoney; colaboradores da Wikipédia (2006)',
    'Wikipedia contributors (en.wikipedia.org); gensim':
      'Colaboradores da Wikipédia (en.wikipedia.org); gensim',
    'The Tiquira authors (model-labelled)': 'Autores do Tiquira (rotulado por modelo)',
  },
  contents: {
    vectors: (words, dimensions) => `${words} palavras × ${dimensions} números`,
    corpus: (words) => `${words} palavras`,
    questions: (count) => `${count} perguntas`,
    someOf: (some, all) => `${some} de ${all}`,
  },
  facts: { credit: 'Crédito', licence: 'Licença', origin: 'Origem' },
  storage: {
    stored: 'Guardado',
    inFile: 'Neste arquivo',
    notStored: 'Não guardado',
    partly: (size) => `${size} guardados`,
    storing: (share) => `Guardando: ${share}`,
    failed: 'Falha ao guardar',
    fetch: 'Guardar',
  },
  missing: {
    label: 'Falta neste site',
    how: 'Quem publica o site pode incluí-lo gerando o site de novo com internet, ou a partir de uma cópia:',
    path: 'CAMINHO',
  },
};
