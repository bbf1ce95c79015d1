import { Tug } from '../../figures/Tug';
import { type Stage, slide } from '../../slide';
import { word2vec } from '../hosting';

export const predicting: Stage = {
  name: { pt: 'Prever', en: 'Predict' },
  slides: [
    slide({
      minutes: 3,
      ...word2vec('skipgram', 'cbow'),
      pt: {
        title: 'word2vec: o texto vira exercício',
        line: 'O skip-gram vai da {centre:palavra central} às {context:vizinhas}. O CBOW faz o caminho inverso.',
        text: `O word2vec (Mikolov e colegas, 2013) não monta matriz nenhuma. Ele sorteia um vetor para cada palavra e
          passa a resolver exercícios de lacuna, ajustando os vetores a cada erro. O gabarito é o próprio texto, então
          ninguém precisa anotar nada.

          A janela é a mesma de antes. No skip-gram, cada par formado pela palavra central e uma vizinha é um exercício.
          No CBOW, as vizinhas se juntam numa média para adivinhar a do meio: um exercício por posição. Por isso o CBOW
          é mais rápido, enquanto o skip-gram treina mais as palavras raras.`,
        notes: `Peça que contem os exemplos da frase antes de ver o total. As pontas rendem menos.

          Acertar a lacuna não nos interessa. O que queremos são os vetores que sobram do treino.`,
      },
      en: {
        title: 'word2vec turns text into exercises',
        line: 'Skip-gram goes from the {centre:centre word} to its {context:neighbours}. CBOW goes the other way.',
        text: `word2vec (Mikolov and colleagues, 2013) never builds a matrix. It deals every word a random vector and starts
          doing fill-in-the-blank exercises, adjusting the vectors after each mistake. The text is its own answer key, so
          nobody has to label anything.

          The window is the one we already know. In skip-gram, each pairing of the centre word with one neighbour is an
          exercise. In CBOW the neighbours are averaged to guess the word in the middle, one exercise per position. That
          makes CBOW the faster of the two, while skip-gram gives rare words more practice.`,
        notes: `Have them count the sentence’s examples before they see the total. The ends yield fewer.

          We don’t care about filling the blank. What we want is the vectors that training leaves behind.`,
      },
    }),
    slide({
      minutes: 2,
      ...word2vec('noise', 'draw'),
      pt: {
        title: 'Amostragem negativa: verdadeiro ou falso?',
        line: 'Para cada par do texto, sorteamos alguns {negative:negativos}. O modelo só precisa achar os impostores.',
        text: `Uma questão de múltipla escolha com o vocabulário inteiro como alternativas sai cara demais. A amostragem
          negativa a transforma em meia dúzia de questões de verdadeiro ou falso: um par tirado do texto, que deve
          receber 1, e alguns inventados, em geral de 5 a 20, que devem receber 0.

          Esses impostores, os negativos, vêm de um sorteio viciado: a chance de cada palavra é sua contagem elevada a ¾. Com expoente 1, o
          artigo sairia toda hora; com 0, uma palavra raríssima sairia tanto quanto ele.`,
        notes: `Pergunte o que aconteceria só com pares verdadeiros: o modelo diria sim a tudo, e os vetores iriam todos para o mesmo lugar.

          Leve o expoente a 0 e a 1, e sorteie de novo algumas vezes.`,
      },
      en: {
        title: 'Negative sampling: true or false?',
        line: 'For each pair in the text we draw a few {negative:negatives}. The model just has to spot the impostors.',
        text: `A multiple-choice question with the whole vocabulary as its options costs too much. Negative sampling turns
          it into a handful of true-or-false questions: one pair from the text, which should score 1, and some made-up
          ones, usually 5 to 20, which should score 0.

          These impostors, the negatives, come from a loaded lottery, where a word’s chance is its count raised to the power ¾. With an
          exponent of 1 the article would come up all the time; with 0, the rarest word would come up just as often.`,
        notes: `Ask what would happen with true pairs alone: the model would say yes to everything, and all the vectors would pile up in one place.

          Take the exponent to 0 and to 1, and draw again a few times.`,
      },
    }),
    slide({
      minutes: 2,
      figure: Tug,
      presets: { negative: 3 },
      steps: [1, 2],
      pt: {
        title: 'Um puxão e alguns empurrões',
        line: 'O {context:par verdadeiro} se aproxima, os {negative:falsos} se afastam, e ninguém mais se mexe.',
        text: `A resposta do modelo para um par é o produto escalar dos dois vetores, espremido entre 0 e 1. Se o par era
          verdadeiro, os vetores andam um pouco na direção um do outro; se era falso, na direção contrária. Quanto maior
          o erro, maior o passo.

          Nada aqui compara *gato* com *cachorro*. Acontece que os dois são puxados por *bebe* e por *come*, e quem é
          puxado pelas mesmas cordas acaba no mesmo lugar.`,
        notes:
          'Fique nas setas (no mapa, h é o vetor da palavra central): a dedução está na trilha avançada. Pergunte por que gato e cachorro vão se aproximar, se nunca formam um par.',
      },
      en: {
        title: 'One pull and a few pushes',
        line: 'The {context:true pair} moves closer, the {negative:false ones} move apart, and nothing else stirs.',
        text: `The model’s answer for a pair is the dot product of its two vectors, squashed to between 0 and 1. If the pair
          was true, the vectors take a small step towards each other; if it was false, a step away. The bigger the
          mistake, the bigger the step.

          Nothing here compares *gato* with *cachorro*. But both get pulled by *bebe* and by *come*, and things tugged by
          the same ropes end up in the same place.`,
        notes:
          'Stay with the arrows (on the map, h is the centre word’s vector): the derivation is in the advanced track. Ask why cat and dog will converge when they never form a pair.',
      },
    }),
    slide({
      minutes: 3,
      ...word2vec('train', 'trained'),
      pt: {
        title: 'Repita milhares de vezes',
        line: 'Do sorteio inicial aos dois grupos, só com puxões e empurrões.',
        text: `Cada passada pelo texto é uma época. A perda cai, e os bichos e os veículos vão se separando. Outra semente
          dá outro mapa, mas os cossenos contam a mesma história.

          Numa biblioteca como o gensim, os botões são estes mesmos: *vector_size* (dimensões), *window*, *sg* (skip-gram
          ou CBOW), *negative*, *epochs*, *seed* e *min_count*, que descarta as palavras raras demais para aprender. A
          janela merece atenção: estreita, aproxima palavras que fazem o mesmo papel na frase; larga, palavras que tratam
          do mesmo tema.`,
        notes:
          'Deixe rodar e acompanhe os três cossenos. Troque a semente: o desenho muda, a conclusão não. Uma taxa de aprendizado enorme mostra o treino divergindo.',
      },
      en: {
        title: 'Now do it thousands of times',
        line: 'From a random start to two groups, by nothing but pulls and pushes.',
        text: `Each pass through the text is an epoch. The loss falls, and the animals drift away from the vehicles. Another
          seed draws another map, but the cosines tell the same story.

          A library such as gensim has these same knobs: *vector_size* (dimensions), *window*, *sg* (skip-gram or CBOW),
          *negative*, *epochs*, *seed*, and *min_count*, which drops words too rare to learn. Mind the window: a narrow one
          brings together words that play the same part in a sentence, a wide one words about the same subject.`,
        notes:
          'Let it run and follow the three cosines. Change the seed: the picture changes, the conclusion doesn’t. A huge learning rate makes training diverge.',
      },
    }),
    slide({
      minutes: 2,
      ...word2vec('meet'),
      pt: {
        title: 'Os dois caminhos se encontram',
        line: 'O produto escalar que o word2vec aprende se aproxima da PMI, a menos de uma constante.',
        text: `Cada ponto é um par de palavras. Num eixo está a PMI, que sai da contagem, descontada de uma constante; no
          outro, o produto escalar que o treino produziu. Eles se alinham.

          Levy e Goldberg (2014) provaram que não é coincidência: sem nunca escrever a matriz de PMI, o skip-gram com
          amostragem negativa a comprime. Contar e prever são dois algoritmos para quase o mesmo alvo.`,
        notes:
          'É o clímax da aula: o word2vec nunca contou nada e redescobriu a PMI. Dê um tempo para a ficha cair.',
      },
      en: {
        title: 'The two roads meet',
        line: 'The dot product that word2vec learns comes close to the PMI, less a constant.',
        text: `Each point is a pair of words. One axis has its PMI, which comes from counting, less a constant; the other has
          the dot product that training produced. They line up.

          Levy and Goldberg (2014) proved that this is no accident: without ever writing the PMI matrix down, skip-gram
          with negative sampling compresses it. Counting and predicting are two algorithms aimed at almost the same
          target.`,
        notes:
          'This is the high point of the lesson: word2vec never counted anything, yet it rediscovered PMI. Give it a moment to sink in.',
      },
    }),
  ],
};
