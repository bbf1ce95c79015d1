import type { offline as english } from '../en/offline';

export const offline: typeof english = {
  title: 'Dados e uso sem internet',
  lead: 'Cada conjunto de dados vem deste site, na primeira vez em que você precisa dele. Nada é enviado a lugar nenhum.',
  device: {
    title: 'Neste aparelho',
    checking: 'Conferindo o que está guardado…',
    notReady:
      'Alguns slides e os laboratórios ainda precisam de internet. Um toque guarda tudo o que os slides, os laboratórios e as tarefas usam.',
    prepare: (size) => `Preparar para a aula (${size})`,
    storing: 'Guardando…',
    ready: 'Pronto para a aula: os slides, os laboratórios, o quiz e as tarefas funcionam sem internet.',
    rest: 'Só as palavras mais raras e o resto de um corpus longo ainda precisam dela.',
    storeRest: (size) => `Guardar o restante (${size})`,
    allStored: 'Está tudo guardado. O curso inteiro funciona sem internet.',
    full: 'Não há mais espaço neste aparelho. O que já foi guardado continua lá; libere espaço ou escolha abaixo só alguns conjuntos.',
    refused:
      'Este navegador não guarda o curso. Saia da janela anônima, permita cookies para este site e recarregue.',
    insecure: 'Os navegadores só guardam sites cujo endereço começa por https://.',
    useSingleFile: 'Para trabalhar sem internet, use o arquivo único.',
    singleFile:
      'Este arquivo traz o curso e os dados abaixo e não precisa de internet. O site publicado tem os dados completos.',
  },
  stick: {
    title: 'Num pendrive',
    text: 'Um único arquivo traz o curso, o laboratório e a parte mais usada dos dados. Num computador, abre com dois cliques, sem servidor e sem internet. Não funciona em iPhone nem em iPad.',
    download: 'Baixar tiquira.html',
  },
  listTitle: 'Conjuntos de dados',
  about: {
    glove:
      'Pré-treinados em seis bilhões de palavras da Wikipédia e de notícias, em inglês. Os números da aula vêm deles.',
    portuguese:
      'Pré-treinados na web e na Wikipédia, em português. Sem eles, o curso usa palavras em inglês.',
    starter:
      'Os vetores iniciais: a tabela de entrada do BERT, em inglês, reduzida por SVD. Substituem o GloVe quando ele falta.',
    text8:
      'A Wikipédia em inglês de 2006, em minúsculas e sem pontuação. O laboratório usa o primeiro milhão de palavras.',
    machado: 'Dez romances e alguns contos, com um capítulo por documento.',
    wikipedia: 'Artigos inteiros em inglês, sem a marcação.',
    'questions-en': 'O teste padrão de analogias, em inglês: capitais, família, plurais, tempos verbais.',
    wordsim:
      'Pares de palavras em inglês, cada um com a nota média que 13 ou 16 pessoas deram à relação entre elas.',
    'questions-pt':
      'Capitais, família, gentílicos, gênero, plural e tempo verbal, em português. Rotulado por um modelo de linguagem.',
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
    remove: 'Remover',
  },
  lacking: {
    packs: { glove: 'o GloVe', portuguese: 'os vetores em português', text8: 'o text8' },
    says: (packs) =>
      `Este site foi gerado sem ${new Intl.ListFormat('pt').format(packs)}. Todas as telas funcionam com dados menores, então algumas palavras e números diferem dos da aula.`,
    how: 'Como incluir o que falta',
    below: 'A lista diz como incluir o que falta.',
  },
  missing: {
    label: 'Falta neste site',
    how: 'Quem publica o site pode incluí-lo gerando o site de novo com internet, ou a partir de uma cópia:',
    path: 'CAMINHO',
  },
};
