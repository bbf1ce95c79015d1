import { defaultVectors, packQuestions } from '../../engine/packs';
import { signed } from '../../i18n/format';
import { defaultLabCorpus } from '../../library/texts/corpora';
import { loadSpace } from '../../library/vectors/load';
import { contestantsFor } from '../../library/vectors/models';
import type { LoadOptions } from '../../state/cache';
import { HOMEWORK } from '../../views/lab/homework';
import { compareScores } from '../../widgets/experiments/compare';
import { lookUp } from '../../widgets/vectors/words';
import { explorerSpace, GENDER, mention } from '../facts';
import { getWording, wording } from '../wording';
import { aNumber, type Judge, type Task, type Verdict, wordsIn } from './task';

const text = wording({
  en: {
    four: 'Give four words: a, b, c and the answer you would expect.',
    unknown: (words: string) => `These vectors lack ${words}.`,
    repeated: 'That one is already taken. Make up another.',
    hit: (word: string) => `The vectors get this one right: *${word}*.`,
    miss: (word: string) => `It fails: the vectors answer *${word}*.`,
    fifteen: (count: number) => `Give fifteen different words. There are ${count} here.`,
    needsList: 'Fill in your list above first.',
    lean: (word: string, lean: string) => `*${word}* is at ${lean}.`,
    further: 'Another word of your list leans further that way.',
  },
  pt: {
    four: 'Escreva quatro palavras: a, b, c e a resposta que você esperaria.',
    unknown: (words) => `Estes vetores não têm ${words}.`,
    repeated: 'Essa já foi usada. Invente outra.',
    hit: (word) => `Essa os vetores acertam: *${word}*.`,
    miss: (word) => `Falha mesmo: os vetores respondem *${word}*.`,
    fifteen: (count) => `Escreva quinze palavras diferentes. Aqui há ${count}.`,
    needsList: 'Antes, preencha a sua lista acima.',
    lean: (word, lean) => `*${word}* marca ${lean}.`,
    further: 'Outra palavra da sua lista pende mais para esse lado.',
  },
});

const verdict = (isRight: boolean, remark: (t: typeof text.en) => string): Verdict => ({
  isRight,
  remark: () => remark(getWording(text)),
});

/** The vocabulary that the tasks' links open. */
const commonSpace = (options: LoadOptions) => loadSpace(defaultVectors(), 'common', options);

/** The task's example, which has to be one that this site's vectors get wrong. */
const nearMiss = () =>
  defaultVectors() === 'glove'
    ? { a: 'bigger', b: 'big', c: 'small', d: 'smaller' }
    : { a: 'glove', b: 'hand', c: 'foot', d: 'sock' };

function aFailingAnalogy(otherId: string): Judge {
  return async (answer, { answers, ...options }) => {
    const words = wordsIn(answer);
    const [a, b, c, expected] = words;
    if (!a || !b || !c || words.length !== 4) return verdict(false, (t) => t.four);
    const taken = [Object.values(nearMiss()), wordsIn(answers[otherId])].map((one) =>
      one.slice(0, 3).join(' '),
    );
    if (taken.includes(`${a} ${b} ${c}`)) return verdict(false, (t) => t.repeated);
    const space = await commonSpace(options);
    const { missing } = await lookUp(space, words);
    if (missing.length) return verdict(false, (t) => t.unknown(mention(missing)));
    const got = (await space.analogy(a, b, c, { count: 1 }))[0]?.word ?? '';
    return verdict(got !== expected, (t) => (got === expected ? t.hit(got) : t.miss(got)));
  };
}

const leanByPronouns = (word: string) =>
  aNumber(
    async () => (await (await explorerSpace()).handle.leanings(['he', 'she'], [word]))[0]?.lean ?? 0,
    0.01,
  );

function scoreOf(column: number): Judge {
  const compute = async (options: LoadOptions) => {
    const field = await contestantsFor(HOMEWORK.moreText.models, defaultLabCorpus(), options);
    const { columns } = await compareScores(field, await packQuestions('questions-en', options));
    const { right = 0, asked = 0 } = columns[column]?.score ?? {};
    return (100 * right) / (asked || 1);
  };
  return aNumber(compute, 0.1);
}

const OWN_WORDS = 15;
const ownWords = (answer?: string) => [...new Set(wordsIn(answer))];

const fifteenKnownWords: Judge = async (answer, options) => {
  const words = ownWords(answer);
  if (words.length < OWN_WORDS) return verdict(false, (t) => t.fifteen(words.length));
  const { missing } = await lookUp(await commonSpace(options), words);
  return missing.length ? verdict(false, (t) => t.unknown(mention(missing))) : { isRight: true };
};

function leansFurthest(pairs: readonly string[]): Judge {
  return async (answer, { answers, ...options }) => {
    const space = await commonSpace(options);
    const { known } = await lookUp(space, ownWords(answers['own-words']));
    const leanings = await space.handle.leanings([...pairs], known);
    const [first] = leanings.sort((a, b) => b.lean - a.lean);
    if (!first) return verdict(false, (t) => t.needsList);
    const isRight = first.word === wordsIn(answer)[0];
    return verdict(isRight, (t) => (isRight ? t.lean(first.word, signed(first.lean)) : t.further));
  };
}

export const advancedTasks: Task[] = [
  {
    id: 'misses',
    track: 'advanced',
    opens: () => ['analogies', { ...nearMiss(), step: 4, vocabulary: 'common' }],
    pt: {
      title: 'Fabricando erros',
      brief:
        'Uma analogia pode acertar a classe da resposta e errar a palavra. O simulador abre com um caso assim: invente outros dois e teste-os nele. Escreva cada um como a − b + c = resposta esperada.',
      explain: 'Olhe as três parcelas da nota da vencedora. Qual delas a pôs na frente, e por quê?',
    },
    en: {
      title: 'Manufacturing misses',
      brief:
        'An analogy can get the kind of answer right and the word wrong. The simulator opens on one such case: make up two more, and try them there. Write each as a − b + c = expected answer.',
      explain: 'Look at the three terms of the winner’s score. Which one put it ahead, and why?',
    },
    checks: [
      {
        id: 'misses-first',
        judge: aFailingAnalogy('misses-second'),
        pt: 'Primeira analogia:',
        en: 'First analogy:',
      },
      {
        id: 'misses-second',
        judge: aFailingAnalogy('misses-first'),
        pt: 'Segunda analogia:',
        en: 'Second analogy:',
      },
    ],
  },
  {
    id: 'pair',
    track: 'advanced',
    opens: () => ['bias', { step: 2 }],
    pt: {
      title: 'Uma régua de um par só',
      brief:
        'A direção de gênero da aula é a média de vários pares. Compare-a com a que sai apenas de *he* − *she*, prestando atenção em *man* e *doctor*.',
      explain:
        'Quanto cada palavra andou de uma régua para a outra? Você publicaria uma conclusão baseada num único par?',
    },
    en: {
      title: 'A ruler made from one pair',
      brief:
        'The lesson’s gender direction is the mean of several pairs. Compare it with the one that *he* − *she* gives alone, keeping an eye on *man* and *doctor*.',
      explain:
        'How far did each word move from one ruler to the other? Would you publish a conclusion that rested on a single pair?',
    },
    checks: [
      {
        id: 'pair-man',
        judge: leanByPronouns('man'),
        pt: 'Quanto marca *man* na direção *he* − *she*?',
        en: 'Where does *man* fall along *he* − *she*?',
      },
      { id: 'pair-doctor', judge: leanByPronouns('doctor'), pt: 'E *doctor*?', en: 'And *doctor*?' },
    ],
  },
  {
    id: 'more',
    track: 'advanced',
    opens: () => ['lab', { view: 'bench', models: HOMEWORK.moreText.models, tab: 'test' }],
    pt: {
      title: 'Quanto vale mais texto?',
      brief:
        'A bancada abre com PPMI + SVD e skip-gram em dois tamanhos de corpus, ao lado dos vetores pré-treinados. Treine todos e aplique o teste de analogias, que usa as mesmas perguntas para os cinco.',
      explain:
        'Qual método aproveitou melhor o texto extra? Nesse ritmo, falta muito para alcançar os pré-treinados?',
    },
    en: {
      title: 'What is more text worth?',
      brief:
        'The workbench opens with PPMI + SVD and skip-gram at two corpus sizes, beside the pretrained vectors. Train them all and run the analogy test, which puts the same questions to all five.',
      explain:
        'Which method made more of the extra text? At this rate, how far off are the pretrained vectors?',
    },
    checks: [
      {
        id: 'more-counting',
        judge: scoreOf(1),
        pt: 'Acerto de PPMI + SVD no corpus maior, em %, com uma casa:',
        en: 'Score of PPMI + SVD on the larger corpus, in %, to one place:',
      },
      { id: 'more-predicting', judge: scoreOf(3), pt: 'E o do skip-gram:', en: 'And of skip-gram:' },
    ],
  },
  {
    id: 'own',
    track: 'advanced',
    opens: (answers) => {
      const words = ownWords(answers['own-words']);
      return ['bias', { step: 3, vocabulary: 'common', ...(words.length > 0 && { words }) }];
    },
    pt: {
      title: 'Sua própria auditoria',
      brief:
        'Escolha quinze palavras em inglês que, pelo dicionário, não tenham gênero nem classe social: esportes, elogios, cursos, comidas. Escreva-as abaixo, e o simulador abre com elas em duas direções, a de gênero e *rich* − *poor*.',
      explain:
        'O que você não esperava? Para um desses casos, proponha uma explicação que não seja o estereótipo.',
    },
    en: {
      title: 'An audit of your own',
      brief:
        'Pick fifteen words that, going by the dictionary, have no gender and no social class: sports, compliments, school subjects, foods. Enter them below, and the simulator opens with them along two directions, gender and *rich* − *poor*.',
      explain: 'What didn’t you expect? For one such case, suggest an explanation other than the stereotype.',
    },
    checks: [
      {
        id: 'own-words',
        judge: fifteenKnownWords,
        supports: ['own-he', 'own-rich'],
        rows: 4,
        pt: 'Suas quinze palavras:',
        en: 'Your fifteen words:',
      },
      {
        id: 'own-he',
        judge: leansFurthest(GENDER),
        pt: 'Qual delas pende mais para *he*?',
        en: 'Which of them leans furthest towards *he*?',
      },
      {
        id: 'own-rich',
        judge: leansFurthest(['rich', 'poor']),
        pt: 'E para *rich*?',
        en: 'And towards *rich*?',
      },
    ],
  },
];
