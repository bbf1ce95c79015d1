import type * as english from '../../en/lesson/advanced-figures';
import { whole } from '../../format';

export const derivation: typeof english.derivation = {
  loss: [
    'A chance de o par ser verdadeiro',
    'A chance de ser falso',
    'A chance de acertar todos',
    'Aplique −ln e minimize',
  ],
  gradients: [
    'O par verdadeiro deveria dar 1',
    'Um par falso deveria dar 0',
    'Cuidado com o sinal',
    'Um passo morro abaixo',
    'Onde tudo se equilibra',
  ],
  with: 'com',
  chance: 'chance',
  measured: 'medido',
  total: 'total',
  source: (update, seed) => `Atualização ${update} do skip-gram nas onze frases, semente ${seed}`,
};

export const lsa: typeof english.lsa = {
  steps: ['TF-IDF', 'Depois da SVD', 'Vizinhos'],
  ends: ['sem relação', 'mesma direção'],
  contexts: ['Contexto: o documento (LSA)', 'Contexto: a janela (PPMI + SVD)'],
  captions: [
    'Cossenos entre colunas de TF-IDF: até palavras afins têm poucos documentos em comum.',
    'Depois da SVD, os pares afins se aproximam. Os dois últimos, sem relação, ficam onde estavam.',
    'Em azul, as diferenças: o documento puxa para o assunto; a janela, para o mesmo tipo de palavra.',
  ],
  source: (corpus, words, documents) => `${corpus} · ${words} em ${documents} documentos`,
};

export const gloveLoss: typeof english.gloveLoss = {
  steps: ['O alvo', 'O palpite', 'O peso'],
  parts: { weight: 'quanto importa', guess: 'o palpite dos vetores', target: 'o alvo' },
  count: 'contagem n',
  weight: 'peso f(n)',
  captions: (saturation) => [
    'Contamos uma vez só. O logaritmo de cada contagem vira um alvo.',
    'Depois, ajustamos os vetores até o produto escalar, mais um termo por palavra, chegar perto dele.',
    `Par nunca visto não pesa nada, e par raro pesa pouco. De ${saturation} em diante, todos pesam o mesmo.`,
  ],
};

export const pieces: typeof english.pieces = {
  steps: ['Uma palavra', 'Outra', 'Em comum'],
  captions: (first, second, shared) => [
    `Marcamos as duas pontas e recortamos todo trecho de 3 a 5 caracteres: ${first} ao todo.`,
    `A segunda palavra rende ${second}. Quantos ela tem em comum com a primeira?`,
    `Em comum: ${shared}. O que o treino ensina a esses pedaços vale para as duas palavras.`,
  ],
};

export const unseen: typeof english.unseen = {
  steps: ['word2vec', 'fastText'],
  times: (count) => (count ? `${whole(count)}× no texto` : 'não está no texto'),
  captions: [
    'O word2vec não tem vetor para uma palavra que mal viu. E o fastText, o que vai fazer?',
    'Monta um vetor com os pedaços. Nos vizinhos, estão sublinhados os pedaços em comum.',
  ],
  source: (corpus, words) => `${corpus} · ${words} · os dois treinados neste aparelho`,
};

export const borrowed: typeof english.borrowed = {
  steps: ['Palpite', 'Resposta'],
  ask: 'O que vai nos espaços vazios? Arrisque um palpite antes de avançar.',
};

export const erasure: typeof english.erasure = {
  steps: ['Antes', 'Apagada', 'Os vizinhos'],
  captions: (correlation, isBack) => [
    'Cada profissão, com seus vizinhos em cinza. Agora vamos tirar essa direção de todos os vetores.',
    'Tudo marca zero. Mas para que lado pendiam os vizinhos que cada profissão tem agora?',
    `Cada ponto agora é a média dos vizinhos. ${isBack ? 'O padrão volta' : 'Pouco sobra do padrão'}: correlação de ${correlation}.`,
  ],
  source: (count, words) => `os ${count} mais próximos entre ${words} palavras`,
};

export const references: typeof english.references = {
  themes: ['As raízes', 'Os modelos', 'Olhando de perto', 'Dados e viés'],
  gifts: {
    hypothesis: 'a hipótese',
    motto: 'o lema',
    negatives: 'negativos',
    languages: 'português',
    shiftedPMI: 'PMI deslocada',
    fairContest: 'duelo justo',
    senses: 'sentidos',
    exclusion: 'exclusão',
    direction: 'a direção',
    bias: 'viés',
    whatRemains: 'o que sobra',
  },
};
