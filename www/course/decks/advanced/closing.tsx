import { LabDoor } from '../../figures/LabDoor';
import { References } from '../../figures/References';
import { type Stage, slide } from '../../slide';

const BETS = {
  pt: [
    'Em milhares de analogias, quantas cada modelo acerta?',
    'Quantos acertos somem sem a regra de exclusão?',
    'O que o fastText faz com um erro de digitação?',
  ],
  en: [
    'Out of thousands of analogies, how many does each model get?',
    'How many hits vanish without the exclusion rule?',
    'What does fastText make of a typo?',
  ],
};

export const closing: Stage = {
  name: { pt: 'Prática e leituras', en: 'Practice and reading' },
  slides: [
    slide({
      minutes: 1,
      figure: () => <LabDoor lab={['lab', { step: 17 }]} bets={BETS} next={[['homework', { task: 5 }]]} />,
      pt: {
        title: 'Chega de avaliar no olho',
        line: 'No laboratório, cada impressão desta aula vira uma medida.',
        text: `Listas de vizinhos convencem fácil, porque sempre há uma boa para mostrar. Na segunda parte do laboratório, os
          modelos passam pelo mesmo teste de analogias, com os mesmos candidatos, com e sem a regra de exclusão. Em seguida
          o fastText enfrenta palavras que nunca viu, e os mapas recebem nota.

          Não se espante se a contagem vencer o word2vec num corpus pequeno. Em condições iguais, nenhuma das duas famílias
          ganha sempre (Levy, Goldberg e Dagan, 2015).`,
        notes:
          'Colha as apostas para a nota de cada modelo antes de soltar a turma. As tarefas 5 a 8 são desta trilha.',
      },
      en: {
        title: 'No more judging by eye',
        line: 'In the lab, every impression from this lesson becomes a measurement.',
        text: `Lists of neighbours persuade easily, because there is always a good one to show. In the second part of the lab
          the models sit the same analogy test, over the same candidates, with and without the exclusion rule. Then
          fastText faces words it has never seen, and the maps get marked.

          Don’t be surprised if counting beats word2vec on a small corpus. On equal terms, neither family wins every time
          (Levy, Goldberg and Dagan, 2015).`,
        notes:
          'Take bets on each model’s score before you let them loose. Homework tasks 5 to 8 belong to this track.',
      },
    }),
    slide({
      minutes: 1,
      figure: References,
      steps: [1, 4],
      pt: {
        title: 'Referências',
        line: 'Comece por Jurafsky e Martin, *Speech and Language Processing*. Depois, as fontes.',
        text: `Para rever tudo com calma, leia o capítulo sobre semântica vetorial e embeddings de Jurafsky e Martin,
          *Speech and Language Processing* (3ª edição, em rascunho aberto). A apresentação da amostragem negativa parte
          das aulas de word2vec de Marcelo Finger e Alan Barzilay. Os trabalhos originais estão abaixo, por tema.`,
        notes:
          'Se for indicar um só artigo, o de Nissim e colegas é curto e ensina a desconfiar de um resultado famoso.',
      },
      en: {
        title: 'References',
        line: 'Start with Jurafsky and Martin, *Speech and Language Processing*. Then the sources.',
        text: `To go over it all at leisure, read the chapter on vector semantics and embeddings in Jurafsky and Martin’s
          *Speech and Language Processing* (3rd edition, an open draft). Our account of negative sampling builds on the
          word2vec lectures of Marcelo Finger and Alan Barzilay. The original papers are below, by theme.`,
        notes:
          'If you assign just one paper, Nissim and colleagues’ is short and teaches how to doubt a famous result.',
      },
    }),
  ],
};
