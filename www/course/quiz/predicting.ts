import { whole } from '../../i18n/format';
import { stepNumber } from '../../views/word2vec/steps';
import type { Destination } from '../links';
import type { QuestionWriter } from './question';

export const SENTENCE = 'o cachorro corre na rua';

const at = (name: Parameters<typeof stepNumber>[0], values = {}): Destination => [
  'word2vec',
  { step: stepNumber(name), ...values },
];

export const predicting: QuestionWriter[] = [
  ({ examples: { skipgram, cbow } }) => {
    const fullWindow = Math.max(...cbow.map(({ contexts }) => contexts.length));
    const [pairs, positions, ifNoEnds] = [
      whole(skipgram.length),
      whole(cbow.length),
      whole(cbow.length * fullWindow),
    ];
    return {
      id: 'examples',
      ask: {
        pt: `Com janela 2, quantos exemplos de skip-gram saem de “${SENTENCE}”?`,
        en: `With a window of 2, how many skip-gram examples does “${SENTENCE}” yield?`,
      },
      options: {
        cbow: {
          refutedBy: at('cbow', { sentence: SENTENCE }),
          pt: [positions, 'Um por posição é a conta do CBOW. O skip-gram faz um para cada vizinha.'],
          en: [positions, 'One per position is how CBOW counts. Skip-gram makes one for each neighbour.'],
        },
        pairs: {
          pt: [pairs, 'Um para cada par de palavra central e vizinha.'],
          en: [pairs, 'One for each pairing of a centre word with a neighbour.'],
        },
        ends: {
          refutedBy: at('skipgram', { sentence: SENTENCE, centre: 1 }),
          pt: [
            ifNoEnds,
            `Nem toda palavra tem ${whole(fullWindow)} vizinhas: nas pontas da frase, a janela fica incompleta.`,
          ],
          en: [
            ifNoEnds,
            `Not every word has ${whole(fullWindow)} neighbours: at the ends of the sentence the window is cut short.`,
          ],
        },
      },
    };
  },
  () => ({
    id: 'negatives',
    ask: {
      pt: 'Na amostragem negativa, o que é um “negativo”?',
      en: 'In negative sampling, what is a “negative”?',
    },
    options: {
      opposite: {
        refutedBy: at('draw'),
        pt: [
          'Uma palavra de sentido oposto',
          'O modelo não conhece sentidos, muito menos opostos. Veja quem sai no sorteio.',
        ],
        en: [
          'A word with the opposite meaning',
          'The model knows no meanings, let alone opposites. See who comes up in a draw.',
        ],
      },
      rare: {
        refutedBy: at('noise'),
        pt: [
          'Uma das palavras mais raras do corpus',
          'As frequentes são as que mais saem. O expoente ¾ só diminui a vantagem delas.',
        ],
        en: [
          'One of the rarest words in the corpus',
          'Frequent words come up most. The ¾ exponent only narrows their lead.',
        ],
      },
      drawn: {
        pt: [
          'Uma palavra sorteada para formar um par falso',
          'Distinguir o par verdadeiro de uns poucos falsos é bem mais barato que dar nota ao vocabulário todo.',
        ],
        en: [
          'A word drawn at random to make a false pair',
          'Telling the true pair from a few false ones is far cheaper than scoring the whole vocabulary.',
        ],
      },
    },
  }),
  () => ({
    id: 'converge',
    ask: {
      pt: 'Por que o word2vec aproxima *gato* de *cachorro*?',
      en: 'Why does word2vec bring *gato* (cat) close to *cachorro* (dog)?',
    },
    options: {
      pair: {
        refutedBy: ['corpus', { stage: 'counts', word: 'gato', context: 'cachorro' }],
        pt: [
          'Porque os dois formam um par verdadeiro no treino',
          'Nunca formam: eles não caem na mesma janela nenhuma vez.',
        ],
        en: ['The two form a true pair in training', 'They never do: not once are they in the same window.'],
      },
      contexts: {
        pt: [
          'Porque são puxados pelos mesmos contextos',
          'Os dois precisam dar nota alta com *bebe* e com *come*, e acabam apontando para o mesmo lado.',
        ],
        en: [
          'They are pulled by the same contexts',
          'Both have to score well with *bebe* and *come*, so they end up pointing the same way.',
        ],
      },
      start: {
        refutedBy: at('train'),
        pt: [
          'Porque os vetores iniciais já trazem os grupos',
          'O ponto de partida é sorteado, sem grupo nenhum. Eles aparecem durante o treino.',
        ],
        en: [
          'The starting vectors already hold the groups',
          'The start is random, with no groups at all. They emerge during training.',
        ],
      },
    },
  }),
  () => ({
    id: 'roads',
    ask: {
      pt: 'Depois do treino, o produto escalar entre uma palavra e um contexto se aproxima de quê?',
      en: 'After training, what does the dot product of a word and a context come close to?',
    },
    options: {
      pmi: {
        pt: ['Da PMI do par, menos uma constante', 'Prever e contar miram quase a mesma matriz.'],
        en: ['The pair’s PMI, less a constant', 'Predicting and counting aim at almost the same matrix.'],
      },
      count: {
        refutedBy: at('meet', { point: ['gato', 'o'] }),
        pt: [
          'Do número de vezes que o par ocorre',
          '*gato* ocorre mais com *o* do que com *leite*, e o produto escalar com *o* é menor. Compare os dois.',
        ],
        en: [
          'The number of times the pair occurs',
          '*gato* occurs more with *o* than with *leite*, yet its dot product with *o* is lower. Compare the two.',
        ],
      },
      probability: {
        refutedBy: at('meet'),
        pt: [
          'De uma probabilidade, entre 0 e 1',
          'O produto escalar pode ser negativo ou passar de 1. Quem o leva para entre 0 e 1 é a sigmoide.',
        ],
        en: [
          'A probability, between 0 and 1',
          'A dot product can be negative, or above 1. It is the sigmoid that brings it between 0 and 1.',
        ],
      },
    },
  }),
];
