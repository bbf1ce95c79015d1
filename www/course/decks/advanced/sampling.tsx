import { Gradients, Loss } from '../../figures/Derivation';
import { Roadmap, type Stop } from '../../figures/Roadmap';
import { type Stage, slide } from '../../slide';
import { word2vec } from '../hosting';

const STOPS: Stop[] = [
  {
    sketch: 'word2vec',
    pt: ['Por dentro', 'De onde vêm os puxões e os empurrões?'],
    en: ['Inside', 'Where do the pulls and pushes come from?'],
  },
  {
    sketch: 'corpus',
    pt: ['Os parentes', 'O que muda na LSA, no GloVe e no fastText?'],
    en: ['The relatives', 'What do LSA, GloVe and fastText change?'],
  },
  {
    sketch: 'analogies',
    pt: ['Analogias', 'Quanto é geometria e quanto é regra do jogo?'],
    en: ['Analogies', 'How much is geometry, and how much house rules?'],
  },
  {
    sketch: 'bias',
    pt: ['Viés', 'O que os vetores aprenderam sobre nós?'],
    en: ['Bias', 'What have the vectors learned about us?'],
  },
];

export const sampling: Stage = {
  name: { pt: 'Amostragem negativa', en: 'Negative sampling' },
  slides: [
    slide({
      minutes: 1,
      figure: () => <Roadmap stops={STOPS} />,
      pt: {
        title: 'Word embeddings: abrindo o capô',
        line: 'Quatro perguntas que a trilha básica deixou em aberto.',
        text: `Já sabemos construir vetores de palavras contando e prevendo. Agora vamos deduzir a regra que treina o
          word2vec, conhecer três métodos da mesma família e submeter os resultados mais famosos a um exame mais severo.
          Da matemática, bastam o produto escalar, o logaritmo e a regra da cadeia.`,
        notes:
          'Retome em um minuto: janela, PPMI, SVD, par verdadeiro e pares falsos. A tecla Q mostra o QR code.',
      },
      en: {
        title: 'Word embeddings: under the bonnet',
        line: 'Four questions that the basic track left open.',
        text: `We can already build word vectors by counting and by predicting. Now we will derive the rule that trains
          word2vec, meet three methods from the same family, and cross-examine the field’s best-known results. All the
          mathematics you need is the dot product, the logarithm and the chain rule.`,
        notes: 'Recap in one minute: window, PPMI, SVD, true pair and false pairs. Q shows the QR code.',
      },
    }),
    slide({
      minutes: 5,
      ...word2vec('mean', 'softmax'),
      pt: {
        title: 'O CBOW completo',
        line: 'Das {context:vizinhas} a uma probabilidade para cada palavra do vocabulário.',
        text: `A rede tem duas matrizes e nada de não linear entre elas. Cada uma das C palavras do contexto entra como
          vetor one-hot, que só faz selecionar uma linha de W. A média dessas linhas é h. Multiplicando por W′, obtemos
          u, uma nota para cada palavra do vocabulário, e o softmax converte as notas em probabilidades: exponencia cada
          uma e divide pela soma de todas.

          É uma rede rasa e larguíssima. Terminado o treino, W′ é descartada, e as linhas de W são os embeddings.`,
        notes:
          'Siga os números da esquerda para a direita. Multiplicar por one-hot é só consultar uma tabela. Pergunte qual etapa precisa olhar o vocabulário inteiro.',
      },
      en: {
        title: 'CBOW in full',
        line: 'From the {context:neighbours} to a probability for every word in the vocabulary.',
        text: `The network is two matrices with nothing non-linear between them. Each of the C context words comes in as a
          one-hot vector, which merely picks out a row of W. The mean of those rows is h. Multiplying by W′ gives u, a
          score for every word in the vocabulary, and the softmax turns scores into probabilities by exponentiating each
          and dividing by the sum of them all.

          It is a shallow and enormously wide network. When training ends W′ is thrown away, and the rows of W are the
          embeddings.`,
        notes:
          'Follow the numbers from left to right. Multiplying by a one-hot vector is just a table look-up. Ask which stage has to visit the whole vocabulary.',
      },
    }),
    slide({
      minutes: 2,
      ...word2vec('cost'),
      pt: {
        title: 'O softmax custa o vocabulário inteiro',
        line: 'Para uma única probabilidade, o denominador pede a nota de todas as palavras.',
        text: `O denominador do softmax soma sobre todo o vocabulário, e por isso cada exemplo lê e altera todas as linhas
          de W′. Com cem mil palavras e bilhões de exemplos, a conta não fecha.

          E quase todo esse esforço serve para baixar mais um pouco a nota de palavras que já eram improváveis. Uma
          amostra delas faz o mesmo serviço: com K negativos são K + 1 produtos escalares, seja qual for o vocabulário.`,
        notes:
          'Aumente o vocabulário aos poucos e leia a razão entre os custos. A imagem que ajuda: pesquisa de opinião em vez de censo.',
      },
      en: {
        title: 'The softmax costs the whole vocabulary',
        line: 'To get a single probability, the denominator needs a score for every word.',
        text: `The softmax’s denominator sums over the entire vocabulary, so every example reads and rewrites every row of
          W′. With a hundred thousand words and billions of examples, that is hopeless.

          Nearly all of that effort goes into marking down words that were unlikely already. A sample of them does the
          same job: K negatives take K + 1 dot products, however large the vocabulary.`,
        notes:
          'Grow the vocabulary bit by bit and read out the ratio of the costs. A helpful image: an opinion poll instead of a census.',
      },
    }),
    slide({
      minutes: 3,
      ...word2vec('noise', 'draw'),
      pt: {
        title: 'De onde vêm os negativos',
        line: 'Sorteamos K {negative:palavras} com chance proporcional à contagem elevada a ¾.',
        text: `Em vez de tratar todo o resto do vocabulário como resposta errada, sorteamos K representantes, de 5 a 20 na
          prática, tomando o cuidado de não sortear a palavra certa. Elevamos cada contagem a ¾ e dividimos pela soma,
          para que vire uma distribuição.

          O expoente não sai de teorema: foi o que funcionou melhor nos experimentos. Ele tira um pouco das palavras
          muito comuns e dá às raras. A mesma palavra pode sair duas vezes, e nesse caso conta em dobro.`,
        notes:
          'Mostre os extremos: expoente 0 é uniforme, 1 é a frequência. Sorteie até sair uma palavra repetida.',
      },
      en: {
        title: 'Where the negatives come from',
        line: 'Draw K {negative:words}, each with a chance proportional to its count to the power ¾.',
        text: `Rather than treat all the rest of the vocabulary as wrong answers, we draw K stand-ins, 5 to 20 in practice,
          taking care never to draw the right word. Each count is raised to the power ¾ and divided by the total, to make
          a distribution.

          No theorem gives that exponent; it simply worked best in experiments. It takes a little from the very common
          words and gives it to the rare ones. The same word may come up twice, and then it counts double.`,
        notes:
          'Show the extremes: an exponent of 0 is uniform, 1 is plain frequency. Keep drawing until a word repeats.',
      },
    }),
    slide({
      minutes: 6,
      figure: Loss,
      steps: [1, 4],
      pt: {
        title: 'Uma nova função de perda',
        line: 'Em vez de “qual palavra?”, perguntamos K + 1 vezes: “este par veio do texto?”',
        text: `W, W′ e h continuam os mesmos; só a saída muda. A sigmoide σ transforma o produto escalar w′ · h na
          probabilidade de o par ter vindo do texto, D = 1. A de ele ser falso é o que falta para 1, e uma simetria da
          sigmoide permite escrevê-la como σ(−w′ · h).

          Queremos acertar as K + 1 respostas. Supondo-as independentes, a chance disso é um produto. O logaritmo o
          transforma em soma, e o sinal de menos transforma maximizar em minimizar. Sobra uma parcela por par, e nenhuma
          soma sobre o vocabulário.`,
        notes:
          'Mostre no quadro que 1 − σ(x) = σ(−x). Os números ao lado são de uma atualização real nas onze frases: peça que apontem o par em que o modelo mais errou.',
      },
      en: {
        title: 'A new loss function',
        line: 'Instead of “which word?”, ask K + 1 times: “did this pair come from the text?”',
        text: `W, W′ and h stay as they were; only the output changes. The sigmoid σ turns the dot product w′ · h into the
          probability that the pair came from the text, D = 1. The probability that it is false is whatever is left, and
          a symmetry of the sigmoid lets us write that as σ(−w′ · h).

          We want all K + 1 answers right. Treating them as independent, the chance of that is a product. A logarithm
          turns it into a sum, and a minus sign turns maximising into minimising. We are left with one term per pair, and
          no sum over the vocabulary.`,
        notes:
          'Show on the board that 1 − σ(x) = σ(−x). The numbers alongside come from a real update on the toy sentences: ask which pair the model got most wrong.',
      },
    }),
    slide({
      minutes: 6,
      figure: Gradients,
      steps: [1, 4],
      pt: {
        title: 'O gradiente é o erro',
        line: 'Derivando cada parcela, sobra o que o modelo disse menos o que deveria ter dito.',
        text: `Chame de δ a derivada da perda em relação à nota de um par. Para o par verdadeiro, δ = σ(w′ · h) − 1; para um
          falso, δ = σ(w′ · h). Pela regra da cadeia, cada vetor de saída anda −α δ h, e h deve andar −α vezes a soma dos
          δ w′. Mudam no máximo K + 1 vetores de W′ e, em W, só as linhas que formaram h: uma no skip-gram, C no CBOW.

          Cuidado com o sinal. Há materiais que atualizam os negativos com σ(−w′ · h), copiando o argumento da perda.
          Isso empurraria com mais força justamente o par que o modelo já rejeita. A figura tira a dúvida medindo a
          inclinação da perda numericamente.`,
        notes: `Use (log σ)′ = 1 − σ. No negativo, o sinal de dentro e o de fora se cancelam.

          No CBOW, o gradiente exato de cada linha leva 1/C; o word2vec omite o fator, o que equivale a usar taxa α·C nessas linhas.`,
      },
      en: {
        title: 'The gradient is the error',
        line: 'Differentiate each term, and you get what the model said minus what it should have said.',
        text: `Write δ for the derivative of the loss with respect to a pair’s score. For the true pair δ = σ(w′ · h) − 1,
          and for a false one δ = σ(w′ · h). By the chain rule each output vector moves by −α δ h, and h should move by −α
          times the sum of the δ w′. At most K + 1 vectors of W′ change, and in W only the rows that made h: one in
          skip-gram, C in CBOW.

          Watch the sign. Some accounts update the negatives with σ(−w′ · h), copying the argument from the loss. That
          would push hardest on the very pair that the model already rejects. The figure settles the matter by measuring
          the slope of the loss numerically.`,
        notes: `Use (log σ)′ = 1 − σ. For a negative, the inner and outer minus signs cancel.

          In CBOW the exact gradient of each row carries a 1/C; word2vec drops it, which amounts to a rate of α·C for those rows.`,
      },
    }),
    slide({
      minutes: 5,
      ...word2vec('pairs', 'result'),
      pt: {
        title: 'Uma atualização em câmera lenta',
        line: 'As mesmas fórmulas, número por número. Repare em quantas linhas ficam paradas.',
        text: `Acompanhe um exemplo do começo ao fim: os produtos escalares, as sigmoides, as parcelas da perda, os erros e,
          por último, os vetores que se movem. Depois do passo, os mesmos pares dão uma perda menor.

          Todas as outras linhas das duas matrizes ficam como estavam. É essa economia que permite treinar com bilhões de
          palavras num computador comum.`,
        notes: 'Antes de cada passo, peça o sinal do próximo número. PageUp desfaz a atualização exatamente.',
      },
      en: {
        title: 'One update in slow motion',
        line: 'The same formulas, number by number. Notice how many rows stay put.',
        text: `Follow one example from start to finish: the dot products, the sigmoids, the terms of the loss, the errors, and
          at last the vectors that move. After the step, the same pairs give a smaller loss.

          Every other row of both matrices is left as it was. That thrift is what lets an ordinary computer train on
          billions of words.`,
        notes: 'Before each step, ask for the sign of the next number. PageUp undoes the update exactly.',
      },
    }),
  ],
};
