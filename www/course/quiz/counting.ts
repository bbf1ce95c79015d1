import { fixed, whole } from '../../i18n/format';
import type { QuestionWriter } from './question';

export const counting: QuestionWriter[] = [
  ({ toy: { vehicles } }) => ({
    id: 'bag',
    ask: {
      pt: `No bag-of-words das onze frases, as colunas de *carro* e *automóvel* têm cosseno ${vehicles.bag}. Por quê?`,
      en: `In the bag of words of the eleven sentences, *carro* and *automóvel* (both “car”) have a cosine of ${vehicles.bag}. Why?`,
    },
    options: {
      neighbours: {
        refutedBy: ['corpus', { stage: 'cosines', pair: 2, measure: 'counts' }],
        pt: [
          'Porque não têm vizinhas em comum',
          `Têm várias: pelas vizinhas, o cosseno é ${vehicles.counts}.`,
        ],
        en: [
          'They have no neighbours in common',
          `They have several: by neighbours, their cosine is ${vehicles.counts}.`,
        ],
      },
      apart: {
        pt: ['Porque nunca estão na mesma frase', 'A coluna só registra em que frases a palavra aparece.'],
        en: ['They are never in the same sentence', 'A column records only which sentences its word is in.'],
      },
      frequency: {
        refutedBy: ['corpus', { stage: 'bag', word: 'automóvel', sentence: 8 }],
        pt: [
          'Porque uma é bem mais frequente que a outra',
          'As duas aparecem o mesmo número de vezes, e o cosseno não depende do comprimento do vetor.',
        ],
        en: [
          'One is far more frequent than the other',
          'They occur equally often, and the cosine ignores a vector’s length anyway.',
        ],
      },
    },
  }),
  ({ toy: { article, leite } }) => ({
    id: 'window',
    ask: {
      pt: 'Com janela 2, quem ganha um ponto na linha de *gato* por causa da frase “o gato bebe leite”?',
      en: 'With a window of 2, which words score a point in the row of *gato* from the sentence “o gato bebe leite”?',
    },
    options: {
      adjacent: {
        refutedBy: ['gato', { step: 'windows' }],
        pt: [
          '*o* e *bebe*',
          `Isso seria janela 1. Com 2 para cada lado, *leite* também entra, e sua contagem é ${whole(leite.count)}.`,
        ],
        en: [
          '*o* and *bebe*',
          `That would be a window of 1. With 2 on each side *leite* is in too, and its count is ${whole(leite.count)}.`,
        ],
      },
      right: {
        refutedBy: ['corpus', { stage: 'counts', word: 'gato', context: 'o' }],
        pt: [
          '*bebe* e *leite*',
          `A janela olha para os dois lados: *o* termina com ${whole(article.count)} pontos, um de cada frase.`,
        ],
        en: [
          '*bebe* and *leite*',
          `The window looks both ways: *o* ends up with ${whole(article.count)} points, one from each sentence.`,
        ],
      },
      both: {
        pt: ['*o*, *bebe* e *leite*', 'Duas posições para cada lado, até onde a frase for.'],
        en: ['*o*, *bebe* and *leite*', 'Two places on each side, as far as the sentence goes.'],
      },
      itself: {
        refutedBy: ['corpus', { stage: 'counts', word: 'gato', context: 'gato' }],
        pt: ['As quatro palavras da frase', 'A palavra central não conta como vizinha de si mesma.'],
        en: ['All four words of the sentence', 'The centre word doesn’t count as its own neighbour.'],
      },
    },
  }),
  ({ toy: { unrelated } }) => ({
    id: 'article',
    ask: {
      pt: `Pelas contagens brutas, *gato* e *carro* têm cosseno ${unrelated.counts}. De onde vem essa semelhança?`,
      en: `By raw counts, *gato* (cat) and *carro* (car) have a cosine of ${unrelated.counts}. Where does that likeness come from?`,
    },
    options: {
      article: {
        pt: [
          'Do artigo *o*, vizinho de todos',
          `É a única coluna em comum. Com a PPMI, o cosseno cai para ${unrelated.ppmi}.`,
        ],
        en: [
          'The article *o*, which is everyone’s neighbour',
          `It is the only column they share. With PPMI the cosine drops to ${unrelated.ppmi}.`,
        ],
      },
      together: {
        refutedBy: ['corpus', { stage: 'cosines', pair: 3, measure: 'bag' }],
        pt: ['De aparecerem juntos numa frase', `Nunca aparecem: no bag-of-words o par dá ${unrelated.bag}.`],
        en: [
          'A sentence that has them both',
          `There is none: in the bag of words the pair scores ${unrelated.bag}.`,
        ],
      },
      verb: {
        refutedBy: ['corpus', { stage: 'counts', word: 'gato', context: 'corre' }],
        pt: [
          'Do verbo *corre*, que serve para os dois',
          'Serviria, mas neste corpus o gato não corre. O método só sabe o que está no texto.',
        ],
        en: [
          'The verb *corre* (runs), which suits both',
          'It would, but in this corpus the cat never runs. The method knows only what is in the text.',
        ],
      },
    },
  }),
  ({ toy: { bebe } }) => {
    const [count, row, column, total] = [bebe.count, bebe.rowTotal, bebe.columnTotal, bebe.total].map(whole);
    const refutedBy = ['corpus', { stage: 'pmi', word: 'gato', context: 'bebe' }] as const;
    return {
      id: 'pmi',
      ask: {
        pt: `A célula (*gato*, *bebe*) vale ${count}. A linha soma ${row}, a coluna soma ${column} e a matriz, ${total}. Qual é a PMI?`,
        en: `The cell (*gato*, *bebe*) holds ${count}. Its row adds up to ${row}, its column to ${column} and the matrix to ${total}. What is its PMI?`,
      },
      options: {
        expected: {
          refutedBy,
          pt: [
            fixed(bebe.expected),
            'Essa é a contagem esperada ao acaso. Falta compará-la com a observada.',
          ],
          en: [
            fixed(bebe.expected),
            'That is the count expected by chance. You still have to compare the observed one with it.',
          ],
        },
        pmi: {
          pt: [fixed(bebe.pmi), `log₂(${count} × ${total} / (${row} × ${column})).`],
          en: [fixed(bebe.pmi), `log₂(${count} × ${total} / (${row} × ${column})).`],
        },
        ratio: {
          refutedBy,
          pt: [fixed(bebe.ratio), 'Essa é a razão entre observado e esperado. Faltou tirar o log₂.'],
          en: [fixed(bebe.ratio), 'That is observed over expected. You still have to take the log₂.'],
        },
      },
    };
  },
  ({ toy: { article, bebe, leite } }) => ({
    id: 'order',
    ask: {
      pt: 'Na linha de *gato*, qual destes contextos tem a menor PMI?',
      en: 'In the row of *gato*, which of these contexts has the lowest PMI?',
    },
    options: {
      leite: {
        refutedBy: ['corpus', { stage: 'pmi', word: 'gato', context: 'leite' }],
        pt: [
          '*leite*, o mais raro no corpus',
          `É o contrário: ser raro torna o encontro surpreendente, e a PMI é ${fixed(leite.pmi)}.`,
        ],
        en: [
          '*leite*, the rarest in the corpus',
          `Just the opposite: being rare makes the meeting a surprise, with a PMI of ${fixed(leite.pmi)}.`,
        ],
      },
      bebe: {
        refutedBy: ['gato', { step: 'sort' }],
        pt: [
          '*bebe*, que o gato divide com o cachorro',
          `Fica no meio, com ${fixed(bebe.pmi)}. Há um contexto bem mais disputado.`,
        ],
        en: [
          '*bebe*, which the cat shares with the dog',
          `It comes in the middle, at ${fixed(bebe.pmi)}. Another context is shared far more widely.`,
        ],
      },
      article: {
        pt: [
          '*o*, o de maior contagem',
          `O acaso já previa ${fixed(article.expected)} dos ${whole(article.count)} encontros, e a PMI fica em ${fixed(article.pmi)}.`,
        ],
        en: [
          '*o*, the one with the highest count',
          `Chance alone predicts ${fixed(article.expected)} of the ${whole(article.count)} meetings, which leaves a PMI of ${fixed(article.pmi)}.`,
        ],
      },
    },
  }),
  ({ toy: { article } }) => ({
    id: 'cut',
    ask: { pt: 'O que a PPMI faz de diferente da PMI?', en: 'How does PPMI differ from PMI?' },
    options: {
      absolute: {
        refutedBy: ['gato', { word: 'cachorro', window: 3, step: 'cut' }],
        pt: [
          'Troca o sinal dos valores negativos',
          'Aí duas palavras que se evitam pareceriam amigas. Veja o que acontece com *cachorro* e *na*.',
        ],
        en: [
          'It flips the sign of negative values',
          'Then words that avoid each other would look like friends. See what happens to *cachorro* and *na*.',
        ],
      },
      zero: {
        pt: [
          'Põe zero onde o par ocorre menos que o acaso',
          'Isso inclui os pares nunca vistos, cuja PMI seria menos infinito.',
        ],
        en: [
          'It puts zero where a pair is rarer than chance',
          'That includes pairs never seen, whose PMI would be minus infinity.',
        ],
      },
      stopwords: {
        refutedBy: ['corpus', { stage: 'ppmi', word: 'gato', context: 'o' }],
        pt: [
          'Apaga as colunas de artigos e preposições',
          `Nenhuma coluna é apagada: (*gato*, *o*) continua lá, com ${fixed(article.ppmi)}.`,
        ],
        en: [
          'It deletes the columns of articles and prepositions',
          `No column is deleted: (*gato*, *o*) is still there, at ${fixed(article.ppmi)}.`,
        ],
      },
    },
  }),
  ({ toy: { animals, unrelated } }) => ({
    id: 'svd',
    ask: {
      pt: `A SVD leva o cosseno de *gato* e *cachorro* de ${animals.ppmi} para ${animals.svd}. Como?`,
      en: `The SVD takes the cosine of *gato* (cat) and *cachorro* (dog) from ${animals.ppmi} to ${animals.svd}. How?`,
    },
    options: {
      merges: {
        pt: [
          'Fundindo contextos usados do mesmo jeito',
          '*leite* e *água* deixam de ser colunas independentes e passam a pesar na mesma direção.',
        ],
        en: [
          'By merging contexts that are used alike',
          'Milk and water stop being independent columns and start to count along the same direction.',
        ],
      },
      everything: {
        refutedBy: ['corpus', { stage: 'cosines', pair: 3, measure: 'svd' }],
        pt: [
          'Em duas dimensões, tudo fica parecido',
          `Nem tudo: *gato* e *carro* ficam com ${unrelated.svd}.`,
        ],
        en: [
          'In two dimensions, everything looks alike',
          `Not everything: *gato* and *carro* end up at ${unrelated.svd}.`,
        ],
      },
      selects: {
        refutedBy: ['corpus', { stage: 'rebuilt', k: 2 }],
        pt: [
          'Ficando com as duas maiores colunas',
          'Cada direção mistura todas as colunas, tanto que a matriz inteira pode ser refeita, aproximadamente, a partir delas.',
        ],
        en: [
          'By keeping the two biggest columns',
          'Each direction mixes all the columns, which is why the whole matrix can be roughly rebuilt from them.',
        ],
      },
    },
  }),
];
