import { fixed, whole } from '../../../i18n/format';

import { Explorer } from '../../../views/explorer/Explorer';
import { mention, vectorFacts } from '../../facts';
import { AnalogyBoard } from '../../figures/AnalogyBoard';
import { Neighbours } from '../../figures/Neighbours';
import { Opposites } from '../../figures/Opposites';
import { Parallelogram } from '../../figures/Parallelogram';
import { Reseeded } from '../../figures/Reseeded';
import { type Stage, slide } from '../../slide';

export const exploring: Stage = {
  name: { pt: 'Explorar', en: 'Explore' },
  slides: [
    slide({
      minutes: 3,
      figure: Neighbours,
      steps: [1, 5],
      facts: vectorFacts,
      pt: {
        title: 'Vetores prontos, de bilhões de palavras',
        line: ({ pack, dimensions }) =>
          `${pack.title}: ${whole(pack.words)} palavras do inglês, com ${whole(dimensions)} números cada.`,
        text: ({
          isGlove,
          neighbours,
        }) => `Quase ninguém treina os próprios vetores: é mais comum usar os de quem teve texto e máquina de
          sobra. ${isGlove ? 'Estes são os do GloVe, de Stanford, tirados da Wikipédia e de notícias em inglês.' : 'Estes são a tabela de entrada do BERT, um modelo de linguagem do inglês, reduzida pela nossa SVD.'}
          Não adianta interpretar uma faixa colorida sozinha: a informação está nos ângulos.

          Ordenando o vocabulário pelo cosseno com *car*, vêm ${mention(neighbours('car', 3))}. As listas também revelam
          o texto de origem. Ao lado de *python* estão ${mention(neighbours('python', 3))}.
          ${isGlove ? 'E *costa* e *rica* aparecem separadas perto de *brazil* porque o texto foi cortado nos espaços.' : ''}`,
        notes: ({ isGlove }) => `Peça palpites antes de cada lista.

          ${isGlove ? 'Em *brazil*, pergunte que país é *rica*. Em *python*, *reticulated* é a píton-reticulada e *spamalot* é o musical do Monty Python.' : 'A lista de *mango* é fraca: palavra rara, vetor pior. Vale comentar.'}`,
      },
      en: {
        title: 'Ready-made vectors, from billions of words',
        line: ({ pack, dimensions }) =>
          `${pack.title}: ${whole(pack.words)} English words, with ${whole(dimensions)} numbers each.`,
        text: ({
          isGlove,
          neighbours,
        }) => `Few people train their own vectors; most borrow them from someone with text and machines to
          spare. ${isGlove ? 'These are Stanford’s GloVe vectors, learned from Wikipedia and news.' : 'These are the input table of the language model BERT, reduced by our own SVD.'}
          There is no point in reading a single coloured stripe: the information is all in the angles.

          Sort the vocabulary by its cosine with *car* and up come ${mention(neighbours('car', 3))}. The lists also betray
          the text behind them. Next to *python* sit ${mention(neighbours('python', 3))}.
          ${isGlove ? 'And *costa* and *rica* turn up separately near *brazil* because the text was split at its spaces.' : ''}`,
        notes: ({ isGlove }) => `Take guesses before each list.

          ${isGlove ? 'At *brazil*, ask which country *rica* is. At *python*, *reticulated* is a kind of snake and *spamalot* is the Monty Python musical.' : 'The list for *mango* is poor: the rarer the word, the worse its vector. Worth a remark.'}`,
      },
    }),
    slide({
      minutes: 3,
      figure: Opposites,
      steps: [1, 2],
      facts: vectorFacts,
      pt: {
        title: 'Onde ficam os antônimos?',
        line: 'Quente e frio têm sentidos opostos. Será que os vetores também são opostos?',
        text: ({
          cosines,
        }) => `*hot* e *cold* têm cosseno ${fixed(cosines.hotCold)}; *good* e *bad*, ${fixed(cosines.goodBad)}. Para
          comparar, os sinônimos *car* e *automobile* têm ${fixed(cosines.carAutomobile)}, e *car* e *banana*,
          ${fixed(cosines.carBanana)}.

          O método está fazendo o que pedimos. Café, dia e chuveiro podem ser quentes ou frios, de modo que as duas
          palavras têm a mesma vizinhança. Cosseno alto significa que uma pode entrar no lugar da outra, mesmo que a frase
          passe a dizer o contrário. Numa busca isso raramente atrapalha; para separar elogio de reclamação, atrapalha muito.`,
        notes:
          'Muita gente aposta em cosseno negativo para antônimos. Peça uma frase em que caiba “quente” e não caiba “frio”: é difícil achar.',
      },
      en: {
        title: 'Where do opposites end up?',
        line: 'Hot and cold have opposite meanings. Do they get opposite vectors?',
        text: ({
          cosines,
        }) => `*hot* and *cold* have a cosine of ${fixed(cosines.hotCold)}, and *good* and *bad* of
          ${fixed(cosines.goodBad)}. For comparison, the synonyms *car* and *automobile* get
          ${fixed(cosines.carAutomobile)}, and *car* and *banana* ${fixed(cosines.carBanana)}.

          The method is doing just what we asked. Coffee, days and showers can all be hot or cold, so the two words keep
          the same company. A high cosine means that one word can stand in for the other, even if the sentence then says
          the opposite. That seldom hurts a search engine, but it hurts a lot when you are sorting praise from complaints.`,
        notes:
          'Many will bet on a negative cosine for opposites. Ask for a sentence that takes “hot” but not “cold”: they are hard to find.',
      },
    }),
    slide({
      minutes: 2,
      figure: Parallelogram,
      steps: [1, 3],
      pt: {
        title: 'Fazendo contas com palavras',
        line: 'Pegue a seta que vai de *man* a *king* e aplique a partir de *woman*.',
        text: `Se a diferença entre *king* e *man* for algo como “ter coroa”, somá-la a *woman* deveria dar uma rainha. A
          conta é feita com vetores de comprimento 1 e cai num ponto vazio do espaço; a resposta é a palavra mais próxima
          dele, sem contar as três da pergunta.

          O espantoso é que ninguém treinou para isso. Algumas relações se repetem tanto no texto que viram uma direção.`,
        notes:
          'Pare no segundo passo e peça a resposta. Se perguntarem por que *king* não está na lista, ótima pergunta: é assunto da trilha avançada.',
      },
      en: {
        title: 'Doing sums with words',
        line: 'Take the arrow from *man* to *king*, and start it from *woman* instead.',
        text: `If the difference between *king* and *man* is something like “wears a crown”, adding it to *woman* ought to
          give a queen. The sum is done on vectors of length 1 and lands on an empty spot; the answer is the nearest word
          to that spot, not counting the three in the question.

          The striking part is that nobody trained for this. Some relations recur so often in text that they become a
          direction.`,
        notes:
          'Stop at the second step and ask for the answer. If someone asks why *king* is not on the list, well spotted: the advanced track takes that up.',
      },
    }),
    slide({
      minutes: 3,
      figure: AnalogyBoard,
      steps: [1, 3],
      facts: vectorFacts,
      pt: {
        title: 'As analogias que ninguém mostra',
        line: 'Um exemplo escolhido a dedo não é medida. Vamos ver a lista toda.',
        text: ({
          hits,
          analogies,
          isGlove,
        }) => `São ${whole(hits)} acertos em ${whole(analogies.length)}. Relações frequentes e regulares,
          como a de país e capital, costumam dar certo. O erro mais comum é chegar ao bairro certo e bater na porta ao lado.
          ${isGlove ? 'É o caso de *larger* no lugar de *smaller*, e de *daughter* no lugar de *sister*. Já *50,000-square* e *amorim* são puro ruído: o texto fala pouco de meias e de Brasília, e a seta aponta para uma região onde só há palavras raras.' : ''}`,
        notes:
          'Colha as apostas no primeiro passo. No último, peça que classifiquem cada erro: bateu na trave ou foi para fora?',
      },
      en: {
        title: 'The analogies nobody shows you',
        line: 'One cherry-picked example is not a measurement. Here is the whole list.',
        text: ({
          hits,
          analogies,
          isGlove,
        }) => `That is ${whole(hits)} right out of ${whole(analogies.length)}. Frequent, regular relations
          such as country and capital tend to work. The usual mistake is to find the right street and knock next door.
          ${isGlove ? 'Hence *larger* for *smaller*, and *daughter* for *sister*. But *50,000-square* and *amorim* are pure noise: the text has little to say about socks or Brasília, and the arrow points into a region where only rare words live.' : ''}`,
        notes:
          'Take bets at the first step. At the last, have them sort the misses: a near miss, or nowhere near?',
      },
    }),
    slide({
      minutes: 2,
      figure: Explorer,
      presets: { word: 'software' },
      facts: vectorFacts,
      pt: {
        title: 'Todo mapa é uma sombra',
        line: 'O PCA achata o espaço. As linhas levam aos {context:vizinhos de verdade} da palavra escolhida.',
        text: ({
          dimensions,
        }) => `Para caber na tela, ${whole(dimensions)} dimensões precisam virar duas. O PCA escolhe o ângulo em que
          a nuvem de pontos faz a maior sombra, e mesmo assim perde a maior parte da variação. Duas palavras podem se
          sobrepor no desenho estando longe uma da outra.

          Toque numa palavra: os vizinhos são calculados no espaço completo. Uma linha comprida é um lugar onde o mapa
          está mentindo.`,
        notes:
          'Faça a sombra da mão no projetor: dedos afastados podem se sobrepor. Leia quanta variância o mapa guarda e procure uma linha comprida.',
      },
      en: {
        title: 'Every map is a shadow',
        line: 'PCA flattens the space. The lines lead to the chosen word’s {context:true neighbours}.',
        text: ({
          dimensions,
        }) => `To fit on a screen, ${whole(dimensions)} dimensions have to become two. PCA picks the angle from which
          the cloud of points casts its widest shadow, and still loses most of the variation. Two words can overlap in
          the picture while being far apart.

          Tap a word: its neighbours are computed in the full space. A long line marks a place where the map is lying.`,
        notes:
          'Cast your hand’s shadow on the screen: fingers that are apart can overlap. Read out how much variance the map keeps, and hunt for a long line.',
      },
    }),
    slide({
      minutes: 2,
      figure: Reseeded,
      steps: [1, 3],
      pt: {
        title: 'O t-SNE mente de outro jeito',
        line: 'Ele preserva os vizinhos, mas inventa as distâncias entre grupos. Avance para trocar a semente.',
        text: `O t-SNE arruma os pontos com uma única preocupação: manter cada palavra junto dos seus vizinhos. Bem mais
          palavras conservam o vizinho mais próximo, e os grupos saltam aos olhos.

          Em troca, o espaço entre as ilhas é arbitrário: mude a semente e elas trocam de lugar. Use o mapa para ter
          ideias, e o cosseno para conferi-las.`,
        notes:
          'Os anéis marcam as palavras que perderam o vizinho mais próximo: compare os dois mapas. Cada passo troca a semente: o PCA fica parado, e as ilhas do t-SNE mudam de lugar.',
      },
      en: {
        title: 't-SNE tells a different lie',
        line: 'It keeps neighbours together, but makes up the gaps between groups. Step on to change the seed.',
        text: `t-SNE arranges the points with one concern only: keeping each word beside its neighbours. Far more words keep
          their nearest one, and the groups leap out.

          The price is that the water between the islands is arbitrary: change the seed and they swap places. Use a map
          to get ideas, and the cosine to check them.`,
        notes:
          'Rings mark the words that lost their nearest neighbour: compare the two maps. Each step changes the seed: PCA stays put, while t-SNE’s islands move.',
      },
    }),
  ],
};
