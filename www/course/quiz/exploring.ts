import { fixed, whole } from '../../i18n/format';
import { mention } from '../facts';
import type { QuestionWriter } from './question';

export const exploring: QuestionWriter[] = [
  ({ vectors: { cosines } }) => {
    const refutedBy = ['explorer', { word: 'hot', other: 'cold' }] as const;
    const [opposites, unrelated] = [fixed(cosines.hotCold), fixed(cosines.carBanana)];
    return {
      id: 'opposites',
      ask: {
        pt: 'Em vetores pré-treinados, como é o cosseno entre *hot* (quente) e *cold* (frio)?',
        en: 'In pretrained vectors, what is the cosine of *hot* and *cold* like?',
      },
      options: {
        negative: {
          refutedBy,
          pt: ['Negativo, porque são opostos', `É ${opposites}. Sentidos opostos não dão vetores opostos.`],
          en: [
            'Negative, since they are opposites',
            `It is ${opposites}. Opposite meanings don’t make opposite vectors.`,
          ],
        },
        zero: {
          refutedBy: ['explorer', { case: 'similar' }],
          pt: [
            'Baixo, como o de duas palavras sem relação',
            `*car* e *banana* têm ${unrelated}; *hot* e *cold*, ${opposites}.`,
          ],
          en: [
            'Low, like that of two unrelated words',
            `*car* and *banana* get ${unrelated}; *hot* and *cold* get ${opposites}.`,
          ],
        },
        high: {
          pt: [
            'Alto, porque cabem nas mesmas frases',
            `É ${opposites}: o cosseno mede vizinhança, e a dos antônimos é a mesma.`,
          ],
          en: [
            'High, since they fit the same sentences',
            `It is ${opposites}: the cosine measures company, and opposites keep the same.`,
          ],
        },
      },
    };
  },
  ({ vectors: { analogies, hits } }) => {
    const miss = analogies.find(({ isHit }) => !isHit);
    const { a = '', b = '', c = '', expected, excluding = [] } = miss ?? {};
    const [sum, got] = [`*${a}* − *${b}* + *${c}*`, mention(excluding.slice(0, 1))];
    return {
      id: 'analogies',
      ask: {
        pt: '*king* − *man* + *woman* dá *queen*. O que se pode concluir?',
        en: '*king* − *man* + *woman* gives *queen*. What may we conclude?',
      },
      options: {
        always: {
          refutedBy: ['explorer', { panel: 'analogy', a, b, c }],
          pt: ['Que os vetores resolvem qualquer analogia', `${sum} deveria dar *${expected}*, e dá ${got}.`],
          en: ['The vectors can solve any analogy', `${sum} should give *${expected}*, but gives ${got}.`],
        },
        roughly: {
          pt: [
            'Que algumas relações são, mais ou menos, direções',
            `Mais ou menos: na lista da aula, são ${whole(hits)} acertos em ${whole(analogies.length)}.`,
          ],
          en: [
            'Some relations are, roughly, directions',
            `Roughly: on the lesson’s list, that is ${whole(hits)} right out of ${whole(analogies.length)}.`,
          ],
        },
        exactly: {
          refutedBy: ['explorer', { panel: 'analogy' }],
          pt: [
            'Que a conta dá exatamente o vetor de *queen*',
            'Aí o cosseno seria 1. *queen* é só a candidata mais próxima do resultado.',
          ],
          en: [
            'The sum is exactly the vector of *queen*',
            'Then the cosine would be 1. *queen* is merely the candidate nearest to the result.',
          ],
        },
      },
    };
  },
  () => ({
    id: 'maps',
    ask: {
      pt: 'Em qual destas leituras de um mapa de palavras dá para confiar mais?',
      en: 'Which of these readings of a word map is the most trustworthy?',
    },
    options: {
      pca: {
        refutedBy: ['explorer', { panel: 'lost', method: 'pca' }],
        pt: [
          'No PCA, o ponto mais próximo é o vizinho mais próximo',
          'A maioria das palavras perde o vizinho mais próximo ao ser achatada.',
        ],
        en: [
          'On PCA, the nearest point is the nearest neighbour',
          'Most words lose their nearest neighbour when they are flattened.',
        ],
      },
      islands: {
        refutedBy: ['explorer', { method: 'tsne', seed: 7 }],
        pt: [
          'No t-SNE, a distância entre grupos mede a diferença entre eles',
          'Troque a semente: os vetores são os mesmos, e os grupos mudam de lugar.',
        ],
        en: [
          'On t-SNE, the gap between groups measures how much they differ',
          'Change the seed: the vectors stay the same, and the groups move about.',
        ],
      },
      local: {
        pt: [
          'No t-SNE, pontos colados costumam ser vizinhos de verdade',
          'É só isso que o t-SNE tenta preservar. Na dúvida, confira o cosseno.',
        ],
        en: [
          'On t-SNE, points that touch are usually true neighbours',
          'That is all t-SNE tries to preserve. When in doubt, check the cosine.',
        ],
      },
    },
  }),
  ({ vectors: { cosines } }) => {
    const [money, river] = [fixed(cosines.bankMoney), fixed(cosines.bankRiver)];
    return {
      id: 'senses',
      ask: {
        pt: '*bank* pode ser um banco ou a margem de um rio. Como os vetores desta aula lidam com isso?',
        en: 'A *bank* can hold money or line a river. How do this lesson’s vectors cope?',
      },
      options: {
        blend: {
          pt: [
            'Um vetor só mistura os sentidos, e o mais comum pesa mais',
            `O cosseno é ${money} com *money* e ${river} com *river*.`,
          ],
          en: [
            'One vector blends the senses, and the commoner weighs more',
            `Its cosine is ${money} with *money* and ${river} with *river*.`,
          ],
        },
        two: {
          refutedBy: ['explorer', { case: 'senses', sense: 'bank' }],
          pt: [
            'Guardam um vetor para cada sentido',
            'Há uma linha por grafia: um único *bank*, com uma única lista de vizinhos.',
          ],
          en: [
            'They keep a vector for each sense',
            'There is one row per spelling: a single *bank*, with a single list of neighbours.',
          ],
        },
        sentence: {
          refutedBy: ['explorer', { case: 'order', first: 'money bank', second: 'river bank' }],
          pt: [
            'Ajustam o vetor conforme a frase',
            'A faixa de *bank* é idêntica ao lado de *money* e de *river*. Ajustar é o que fazem os embeddings contextuais.',
          ],
          en: [
            'They adjust the vector to the sentence',
            'The strip for *bank* is identical beside *money* and beside *river*. Adjusting it is what contextual embeddings do.',
          ],
        },
      },
    };
  },
];
