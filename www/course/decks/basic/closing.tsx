import { fixed } from '../../../i18n/format';
import { Senses } from '../../../views/explorer/cases/Senses';
import { WordOrder } from '../../../views/explorer/cases/WordOrder';
import { mention, vectorFacts } from '../../facts';
import { borrowed } from '../../figures/Borrowed';
import { LabDoor } from '../../figures/LabDoor';
import { Summary } from '../../figures/Summary';
import { type Stage, slide } from '../../slide';

const BETS = {
  pt: [
    'No mesmo texto, quem acha vizinhos melhores: contar ou prever?',
    'Quanto se perde pulando a PPMI?',
    'Os vetores prontos ganham dos nossos? Por quê?',
  ],
  en: [
    'On the same text, which finds better neighbours: counting or predicting?',
    'How much is lost by skipping PPMI?',
    'Will the ready-made vectors beat ours? Why?',
  ],
};

export const closing: Stage = {
  name: { pt: 'Limites e prática', en: 'Limits and practice' },
  slides: [
    slide({
      minutes: 3,
      ...borrowed((vectors) => <Senses vectors={vectors} />),
      facts: vectorFacts,
      pt: {
        title: 'Vários sentidos, um vetor só',
        line: '*bank* é banco e também margem de rio, e os dois sentidos têm de caber no mesmo ponto.',
        text: ({
          neighbours,
          cosines,
          isGlove,
        }) => `Nossa tabela tem uma linha por grafia, e todos os usos da palavra são somados nela. O
          vetor sai uma mistura em que cada sentido entra na proporção em que aparece (Arora e colegas, 2018). Os vizinhos
          de *bank* são ${mention(neighbours('bank', 4))}; o cosseno é ${fixed(cosines.bankMoney)} com *money* e
          ${fixed(cosines.bankRiver)} com *river*.
          ${isGlove ? `Com *apple* é pior: ${mention(neighbours('apple', 4))}, e nada de pomar.` : ''}

          Pense em *manga*: um único ponto teria de ficar, ao mesmo tempo, perto de *abacaxi* e de *colarinho*.`,
        notes:
          'Peça exemplos em português: manga, banco, vela, pena. Onde ficaria o vetor de cada uma? Depende do corpus.',
      },
      en: {
        title: 'Many senses, one vector',
        line: 'A *bank* holds money or holds back a river, and both have to fit on the same point.',
        text: ({
          neighbours,
          cosines,
          isGlove,
        }) => `Our table has one row per spelling, and every use of the word is added into it. The
          vector comes out as a blend in which each sense counts as often as it occurs (Arora and colleagues, 2018). The
          neighbours of *bank* are ${mention(neighbours('bank', 4))}; its cosine is ${fixed(cosines.bankMoney)} with
          *money* and ${fixed(cosines.bankRiver)} with *river*.
          ${isGlove ? `*apple* fares worse: ${mention(neighbours('apple', 4))}, and not an orchard in sight.` : ''}

          Think of *bat*: a single point would have to be close to *owl* and to *racket* at once.`,
        notes:
          'Ask for more examples: bat, spring, match, crane. Where would each vector sit? It depends on the corpus.',
      },
    }),
    slide({
      minutes: 2,
      ...borrowed((vectors) => <WordOrder vectors={vectors} />),
      pt: {
        title: 'Quem comeu quem?',
        line: 'A média dos vetores de uma frase não sabe em que ordem as palavras vieram.',
        text: `Para representar uma frase, o primeiro impulso é tirar a média dos vetores das palavras. Mas a ordem das
          parcelas não altera a soma: a notícia banal e a manchete do ano recebem o mesmo vetor.

          Os dois limites pedem a mesma solução: calcular o vetor na hora, olhando a frase em que a palavra está. É o que
          fazem os embeddings contextuais e de sentença, que começam onde esta aula termina.`,
        notes:
          'Deixe a turma tentar mudar o vetor só reordenando as palavras. É o gancho para a aula de transformers.',
      },
      en: {
        title: 'Who ate whom?',
        line: 'The mean of a sentence’s vectors has no idea what order the words came in.',
        text: `To represent a sentence, the first thing anyone tries is to average its word vectors. But addition doesn’t
          care about order, so the non-event and the front-page story get the very same vector.

          Both limits call for the same remedy: work out the vector on the spot, looking at the sentence the word is in.
          That is what contextual and sentence embeddings do, and they begin where this lesson ends.`,
        notes:
          'Let the class try to change the vector by reordering alone. This is your hook for a lesson on transformers.',
      },
    }),
    slide({
      minutes: 2,
      figure: Summary,
      steps: [1, 5],
      pt: {
        title: 'Em resumo',
        line: 'Cinco ideias, cada uma com a evidência que vimos.',
        text: `Trocamos uma pergunta impossível, o que a palavra significa, por uma fácil, com quem ela anda. A resposta
          pode ser contada, pesada pela PPMI e resumida pela SVD, ou pode ser aprendida aos empurrões pelo word2vec, e dá
          quase no mesmo. O espaço que resulta é útil e tem vícios conhecidos: junta opostos, acerta só parte das
          analogias e mistura os sentidos de cada palavra.`,
        notes: 'Antes de cada passo, peça a alguém que explique a ideia só pelo título e pelo desenho.',
      },
      en: {
        title: 'What to take home',
        line: 'Five ideas, each with the evidence we saw for it.',
        text: `We traded an impossible question, what a word means, for an easy one, what company it keeps. The answer can be
          counted, weighed by PPMI and summarised by the SVD, or it can be learned nudge by nudge with word2vec, and it
          comes to much the same. The resulting space is useful and has known bad habits: it puts opposites together,
          gets only some analogies right, and blends each word’s senses.`,
        notes: 'Before each step, ask someone to explain the idea from its heading and picture alone.',
      },
    }),
    slide({
      minutes: 1,
      figure: () => <LabDoor lab={['lab']} bets={BETS} next={[['quiz'], ['homework']]} />,
      pt: {
        title: 'Agora com texto de verdade',
        line: 'No laboratório, os três tipos de vetor disputam as mesmas palavras.',
        text: `Você vai carregar um corpus, contar, aplicar PPMI e SVD, treinar o word2vec com a mesma janela e pôr os dois
          ao lado dos vetores pré-treinados. Em cada passo, registre seu palpite antes de rodar.

          Fique de olho numa questão: o que faz mais diferença, o algoritmo ou a quantidade de texto? Depois vêm o quiz e
          as quatro primeiras tarefas.`,
        notes:
          'Deixe o QR code na tela e ponha a turma em duplas. Guarde cinco minutos para as perguntas finais do laboratório.',
      },
      en: {
        title: 'Now with real text',
        line: 'In the lab, three kinds of vector compete on the same words.',
        text: `You will load a corpus, count it, apply PPMI and the SVD, train word2vec with the same window, and set both
          beside the pretrained vectors. At each step, commit to a prediction before you run it.

          Keep one question in mind: which makes more difference, the algorithm or the amount of text? After that come the
          quiz and the first four homework tasks.`,
        notes:
          'Leave the QR code up and put the class in pairs. Keep five minutes for the lab’s closing questions.',
      },
    }),
  ],
};
