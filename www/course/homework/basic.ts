import { engine } from '../../engine/pool';
import { whole } from '../../i18n/format';
import { defaultLabCorpus } from '../../library/texts/corpora';
import { contestantsFor } from '../../library/vectors/models';
import { HOMEWORK } from '../../views/lab/homework';
import { compareNeighbours } from '../../widgets/experiments/compare';
import { usualFrequencies } from '../../widgets/experiments/frequencies';
import { mention, toyChain } from '../facts';
import { getWording, wording } from '../wording';
import { aNumber, type Judge, type Task, theWords, wordsIn } from './task';

const text = wording({
  en: {
    inBoth: 'That one is on the narrow window’s list too.',
    absent: 'That word is not on the wide window’s list.',
    three: 'Give three different words.',
    rare: (words: string) => `Too rare in the corpus to have a vector: ${words}.`,
    counts: (counts: string) => `Occurrences in the corpus: ${counts}.`,
  },
  pt: {
    inBoth: 'Essa também está na lista da janela estreita.',
    absent: 'Essa palavra não está na lista da janela larga.',
    three: 'Escreva três palavras diferentes.',
    rare: (words) => `Sem vetor, por ocorrer pouco no corpus: ${words}.`,
    counts: (counts) => `Ocorrências no corpus: ${counts}.`,
  },
});

const dieselCell = async () => (await engine().chainCell(toyChain(), 'caminhão', 'diesel')).cell;

async function contextsOf(word: string, window: number): Promise<string[]> {
  return (await engine().chainRow(toyChain(window), word)).cells.map(({ trace }) => trace.context);
}

async function lostContexts() {
  const kept = await contextsOf('gato', 1);
  return (await contextsOf('gato', 2)).filter((word) => !kept.includes(word));
}

async function sharedContexts() {
  const dog = await contextsOf('cachorro', 1);
  return (await contextsOf('gato', 1)).filter((word) => dog.includes(word));
}

const onlyInWideWindow: Judge = async (answer, options) => {
  const field = await contestantsFor(HOMEWORK.windows.models, defaultLabCorpus(), options);
  const { columns } = await compareNeighbours(field, ['france']);
  const [inNarrow, inWide] = columns.map(({ lists }) =>
    lists[0]?.some(({ word }) => word === wordsIn(answer)[0]),
  );
  if (inWide && !inNarrow) return { isRight: true };
  return { isRight: false, remark: () => getWording(text)[inWide ? 'inBoth' : 'absent'] };
};

/** Whose neighbours are better is the student's call. What can be computed is how common the words are. */
const threeLabWords: Judge = async (answer, options) => {
  const words = [...new Set(wordsIn(answer))];
  if (words.length !== 3) return { isRight: false, remark: () => getWording(text).three };
  const { of, minCount } = await usualFrequencies(defaultLabCorpus(), options);
  const rare = words.filter((word) => of(word) < minCount);
  if (rare.length) return { isRight: false, remark: () => getWording(text).rare(mention(rare)) };
  const counts = () => words.map((word) => `*${word}* ${whole(of(word))}`).join('; ');
  return { isRight: true, remark: () => getWording(text).counts(counts()) };
};

export const basicTasks: Task[] = [
  {
    id: 'pmi',
    track: 'basic',
    opens: () => ['gato', { word: 'caminhão' }],
    pt: {
      title: 'Uma PMI no papel',
      brief:
        'Faça para *caminhão* o que fizemos para *gato*, com janela 2. O primeiro passo do simulador mostra as frases: pare nele, faça as contas no papel e só então avance para comparar.',
      explain:
        'O resultado fica acima ou abaixo da PMI de (*gato*, *bebe*)? Qual dos quatro números da fórmula explica a diferença?',
    },
    en: {
      title: 'One PMI on paper',
      brief:
        'Do for *caminhão* (lorry) what we did for *gato*, with a window of 2. The simulator’s first step shows the sentences: stop there, do the sums on paper, and only then step on to compare.',
      explain:
        'Is the result above or below the PMI of (*gato*, *bebe*)? Which of the formula’s four numbers accounts for the difference?',
    },
    checks: [
      {
        id: 'pmi-row',
        judge: aNumber(async () => (await dieselCell()).rowTotal, 0),
        pt: 'Quanto soma a linha de *caminhão*?',
        en: 'What does the row of *caminhão* add up to?',
      },
      {
        id: 'pmi-column',
        judge: aNumber(async () => (await dieselCell()).columnTotal, 0),
        pt: 'E a coluna de *diesel*?',
        en: 'And the column of *diesel*?',
      },
      {
        id: 'pmi-value',
        judge: aNumber(async () => (await dieselCell()).pmi, 0.01),
        pt: 'Qual é a PMI de (*caminhão*, *diesel*), com duas casas?',
        en: 'What is the PMI of (*caminhão*, *diesel*), to two places?',
      },
    ],
  },
  {
    id: 'window',
    track: 'basic',
    opens: () => ['gato', { window: 1 }],
    pt: {
      title: 'Apertando a janela',
      brief:
        'Agora só contam as palavras coladas em *gato*: janela 1. Responda de cabeça, depois percorra o simulador até os cossenos.',
      explain: 'O que aconteceu com o cosseno de *gato* e *cachorro* pela PPMI? Explique.',
    },
    en: {
      title: 'Narrowing the window',
      brief:
        'Now only the words touching *gato* count: a window of 1. Answer without looking, then step through the simulator as far as the cosines.',
      explain: 'What happened to the PPMI cosine of *gato* and *cachorro*? Explain.',
    },
    checks: [
      {
        id: 'window-lost',
        judge: theWords(lostContexts),
        pt: 'Quais palavras saem da linha de *gato*?',
        en: 'Which words drop out of the row of *gato*?',
      },
      {
        id: 'window-shared',
        judge: theWords(sharedContexts),
        pt: 'Quais continuam tanto na linha de *gato* quanto na de *cachorro*?',
        en: 'Which are still in the rows of both *gato* and *cachorro*?',
      },
    ],
  },
  {
    id: 'topic',
    track: 'basic',
    opens: () => ['lab', HOMEWORK.windows],
    pt: {
      title: 'Janela estreita, janela larga',
      brief:
        'A bancada abre com dois skip-grams que só diferem na janela: 2 e 10. Treine os dois e ponha lado a lado os vizinhos de *aristotle*, *film*, *lincoln* e *france*. Nem toda palavra mostra a diferença.',
      explain:
        'Uma janela tende a trazer substitutas da palavra; a outra, companheiras de assunto. Qual é qual? Cite exemplos das suas listas.',
    },
    en: {
      title: 'Narrow window, wide window',
      brief:
        'The workbench opens with two skip-grams that differ only in their window, 2 against 10. Train both, and compare the neighbours of *aristotle*, *film*, *lincoln* and *france*. Not every word shows the difference.',
      explain:
        'One window tends to bring up substitutes for the word, the other its companions in a topic. Which is which? Quote from your lists.',
    },
    checks: [
      {
        id: 'topic-word',
        judge: onlyInWideWindow,
        pt: 'Cite um vizinho de *france* que só aparece com janela 10.',
        en: 'Name a neighbour of *france* that appears only with window 10.',
      },
    ],
  },
  {
    id: 'duel',
    track: 'basic',
    opens: (answers) => {
      const words = wordsIn(`${answers['duel-counting'] ?? ''} ${answers['duel-predicting'] ?? ''}`);
      return [
        'lab',
        {
          ...HOMEWORK.thesaurus,
          ...(words.length > 0 && { probes: words.slice(0, 6) }),
        },
      ];
    },
    pt: {
      title: 'Contar contra prever',
      brief:
        'Treine PPMI + SVD e skip-gram no mesmo texto e teste palavras à vontade, comuns e raras. Você decide quem deu os melhores vizinhos; a conferência informa quantas vezes cada palavra ocorre.',
      explain: 'A frequência da palavra ajuda a adivinhar quem vence? O que as suas seis palavras sugerem?',
    },
    en: {
      title: 'Counting against predicting',
      brief:
        'Train PPMI + SVD and skip-gram on the same text and try any words you like, common and rare. You judge which gave the better neighbours; the check tells you how often each word occurs.',
      explain: 'Does a word’s frequency help you guess the winner? What do your six words suggest?',
    },
    checks: [
      {
        id: 'duel-counting',
        judge: threeLabWords,
        pt: 'Três palavras em que PPMI + SVD vence:',
        en: 'Three words on which PPMI + SVD wins:',
      },
      {
        id: 'duel-predicting',
        judge: threeLabWords,
        pt: 'Três em que o skip-gram vence:',
        en: 'Three on which skip-gram wins:',
      },
    ],
  },
];
