import { fixed, whole } from '../../../i18n/format';
import { CorpusFigure } from '../../../views/corpus/Corpus';
import { toyFacts } from '../../facts';
import { Bridge } from '../../figures/Bridge';
import { Rebuilt } from '../../figures/Rebuilt';
import { Scoreboard } from '../../figures/Scoreboard';
import { type Stage, slide } from '../../slide';
import { corpus, gato } from '../hosting';

export const counting: Stage = {
  name: { pt: 'Contar e comprimir', en: 'Count and compress' },
  slides: [
    slide({
      minutes: 3,
      ...gato('intro', 'windows'),
      facts: toyFacts,
      pt: {
        title: 'Contando as vizinhas',
        line: 'A janela para em cada {centre:gato}, e toda {context:palavra} que cabe nela ganha um ponto.',
        text: ({
          article,
        }) => `Primeiro, combinamos o que é “perto”: até duas posições para cada lado, sem atravessar o fim da
          frase. Essa é a janela. Depois, paramos em cada ocorrência de *gato* e damos um ponto a quem estiver nela.

          O placar final, com ${whole(article.rowTotal)} pontos distribuídos, é a linha de *gato*. Já é um vetor, e a
          posição mais votada é a do artigo *o*, com ${whole(article.count)}.`,
        notes: `Conte a primeira frase em voz alta e deixe a segunda para a turma.

          Pergunte por que só há uma palavra à esquerda: a janela não pula para a frase anterior.`,
      },
      en: {
        title: 'Counting the neighbours',
        line: 'The window stops at each {centre:gato}, and every {context:word} inside it scores a point.',
        text: ({
          article,
        }) => `First we agree on what “near” means: up to two places either side, stopping at the end of the
          sentence. That is the window. Then we visit each occurrence of *gato* and award a point to every word in it.

          The final tally, ${whole(article.rowTotal)} points in all, is the row of *gato*. It is already a vector, and
          its top scorer is the article *o*, with ${whole(article.count)}.`,
        notes: `Count the first sentence aloud and leave the second to the class.

          Ask why there is only one word on the left: the window doesn’t reach into the previous sentence.`,
      },
    }),
    slide({
      minutes: 2,
      ...corpus('counts'),
      facts: toyFacts,
      pt: {
        title: 'A matriz de coocorrência',
        line: 'Uma linha para cada palavra. Toque numa célula para ver de onde veio a contagem.',
        text: ({
          words,
          pairs,
          nonZero,
        }) => `Repetindo a conta para as ${whole(words.length)} palavras e empilhando as linhas, temos a
          matriz de coocorrência. Ela registra ${whole(pairs)} encontros, concentrados em ${whole(nonZero)} células; o
          resto é zero. É simétrica, porque ser vizinho é recíproco.

          Num texto de verdade são milhares de linhas, e a proporção de zeros fica muito maior. Por isso só se guardam
          as células ocupadas: a matriz é esparsa.`,
        notes: `Peça que achem duas linhas parecidas, e depois a coluna mais cheia.

          Se der tempo, acrescente uma frase sugerida pela turma e veja quais células mudam.`,
      },
      en: {
        title: 'The co-occurrence matrix',
        line: 'One row for every word. Tap a cell to see where its count came from.',
        text: ({
          words,
          pairs,
          nonZero,
        }) => `Do the same for all ${whole(words.length)} words, stack the rows, and you have the
          co-occurrence matrix. It records ${whole(pairs)} encounters in just ${whole(nonZero)} cells; the rest are
          zero. It is symmetric, because being neighbours goes both ways.

          Real text gives thousands of rows and a far larger share of zeros, so only the occupied cells are stored: the
          matrix is sparse.`,
        notes: `Have them find two rows that look alike, and then the fullest column.

          If there is time, add a sentence from the class and see which cells change.`,
      },
    }),
    slide({
      minutes: 3,
      figure: Bridge,
      steps: [1, 3],
      facts: toyFacts,
      pt: {
        title: 'Do bag-of-words ao contexto',
        line: 'As mesmas frases, duas maneiras de descrever uma palavra.',
        text: ({
          vehicles,
          unrelated,
        }) => `O bag-of-words já dava um retrato de cada palavra: a lista dos documentos em que ela
          aparece. Por esse retrato, o cosseno de *carro* com *automóvel* é ${vehicles.bag}. Basta trocar “em que
          documento” por “perto de quem” e ele sobe para ${vehicles.counts}. O texto é o mesmo; mudou a pergunta.

          Mas o novo retrato tem um defeito: *gato* e *carro* chegam a ${unrelated.counts}, e a única coisa que os une é
          o artigo. Palavras como *o*, *de* e *que* são vizinhas de todo mundo. Têm as maiores contagens e são as que
          menos informam.`,
        notes: `Azul cheio marca as colunas em que as duas palavras pontuam: só essas entram no produto escalar. Toque no cosseno para ver a conta.

          No terceiro passo, pergunte como consertar. Alguém vai sugerir apagar o artigo; responda que queremos um critério, não uma lista.`,
      },
      en: {
        title: 'From bag of words to context',
        line: 'The same sentences, and two ways to describe a word.',
        text: ({
          vehicles,
          unrelated,
        }) => `The bag of words already held a portrait of each word: the list of documents that it turns up
          in. By that portrait, the cosine of *carro* and *automóvel* is ${vehicles.bag}. Swap “in which document?” for
          “next to whom?” and it jumps to ${vehicles.counts}. The text is the same; only the question has changed.

          The new portrait has a flaw, though. *gato* and *carro* reach ${unrelated.counts} with nothing in common but
          the article. Words like *the* and *of* are everybody’s neighbour: they have the biggest counts and the least
          to tell.`,
        notes: `Solid blue marks the columns where both words score, the only ones that add to the dot product. Tap a cosine to see the sum.

          At the third step, ask for a fix. Someone will say “delete the article”; answer that we want a principle, not a list.`,
      },
    }),
    slide({
      minutes: 5,
      ...gato('totals', 'pmi'),
      thread: 'surprise',
      facts: toyFacts,
      pt: {
        title: 'PMI: o tamanho da surpresa',
        line: 'Divida o que aconteceu pelo que aconteceria com as palavras embaralhadas.',
        text: ({
          article,
          bebe,
        }) => `Se sorteássemos os pares, uma palavra comum cairia muitas vezes ao lado de *gato* por pura
          sorte. A contagem esperada é o total da linha vezes o total da coluna, dividido pelo total geral. A informação
          mútua pontual, ou PMI (Church e Hanks, 1990), é o log₂ de observado sobre esperado: zero é coincidência, e cada
          unidade a mais é o dobro do acaso.

          Para *o*, esperávamos ${fixed(article.expected, 3)} e vimos ${whole(article.count)}: PMI de
          ${fixed(article.pmi)}. Para *bebe*, esperávamos ${fixed(bebe.expected, 3)} e vimos ${whole(bebe.count)}: PMI de
          ${fixed(bebe.pmi)}. O campeão da contagem vira lanterna.`,
        notes: ({ article, bebe, leite }) => `Pare no palpite e colha os votos antes de seguir.

          Faça uma célula no quadro. Gabarito: *o* ${fixed(article.pmi)}; *bebe* ${fixed(bebe.pmi)}; *leite* ${fixed(leite.pmi)}. Note que palavra rara infla a PMI.`,
      },
      en: {
        title: 'PMI: how big is the surprise?',
        line: 'Divide what happened by what would happen if the words were shuffled.',
        text: ({
          article,
          bebe,
        }) => `If pairs were drawn from a hat, a common word would often land beside *gato* by sheer luck. The
          count to expect is the row total times the column total, over the grand total. Pointwise mutual information,
          or PMI (Church and Hanks, 1990), is the log₂ of observed over expected: zero is coincidence, and each extra
          unit is twice as often again.

          For *o* we expected ${fixed(article.expected, 3)} and saw ${whole(article.count)}, a PMI of
          ${fixed(article.pmi)}. For *bebe* we expected ${fixed(bebe.expected, 3)} and saw ${whole(bebe.count)}, a PMI of
          ${fixed(bebe.pmi)}. The top scorer drops to the bottom of the table.`,
        notes: ({ article, bebe, leite }) => `Stop at the prediction and take a vote before going on.

          Work one cell on the board. Answers: *o* ${fixed(article.pmi)}, *bebe* ${fixed(bebe.pmi)}, *leite* ${fixed(leite.pmi)}. Point out that rare words inflate PMI.`,
      },
    }),
    slide({
      minutes: 3,
      ...gato('cut', 'cosines'),
      thread: 'surprise',
      facts: toyFacts,
      pt: {
        title: 'PPMI: só a surpresa positiva',
        line: 'O que fica abaixo do acaso vira zero, e a linha muda de ordem.',
        text: ({
          unrelated,
          animals,
        }) => `Um par que nunca ocorreu teria PMI de menos infinito, e afirmar que duas palavras se evitam
          exige muito mais texto do que temos. Então zeramos tudo o que é negativo. O que sobra é a PMI positiva, a PPMI.

          O remédio funciona: *gato* e *carro* passam de ${unrelated.counts} para ${unrelated.ppmi}. E tem efeito
          colateral: *gato* e *cachorro* passam de ${animals.counts} para ${animals.ppmi}. O peso foi todo para o cardápio
          de cada um, e para a matriz a coluna *leite* não tem nada a ver com a coluna *água*. É o problema do começo da
          aula, agora nas colunas.`,
        notes: `Na linha de *gato* nenhum par visto é negativo. Para ver um corte de verdade, escolha *cachorro* com janela 3 e olhe *na*.

          Nos cossenos, comemore a queda de gato e carro e deixe a turma achar o estrago em gato e cachorro.`,
      },
      en: {
        title: 'PPMI: keep only the positive surprises',
        line: 'Anything below chance becomes zero, and the row changes order.',
        text: ({
          unrelated,
          animals,
        }) => `A pair that never occurred would have a PMI of minus infinity, and it takes far more text than
          ours to show that two words avoid each other. So we set everything negative to zero. What remains is positive
          PMI, or PPMI.

          The cure works: *gato* and *carro* go from ${unrelated.counts} to ${unrelated.ppmi}. It also has a side effect:
          *gato* and *cachorro* go from ${animals.counts} to ${animals.ppmi}. The weight has all moved to what each animal
          has for dinner, and to the matrix the milk column has nothing to do with the water column. It is the problem we
          started with, now among the columns.`,
        notes: `No pair seen with *gato* is negative. For a real cut, choose *cachorro* with window 3 and look at *na*.

          At the cosines, celebrate the drop for cat and car, then let the class spot the damage to cat and dog.`,
      },
    }),
    slide({
      minutes: 3,
      ...gato('svd', 'svd'),
      facts: toyFacts,
      pt: {
        title: 'SVD: a linha inteira em dois números',
        line: 'Guardamos só as direções que mais pesam na matriz. Cada palavra vira um ponto.',
        text: ({
          words,
        }) => `A decomposição em valores singulares, a SVD, reescreve uma matriz como soma de padrões, do mais
          forte ao mais fraco. Truncar é ficar com os *k* primeiros e descrever cada palavra pela dose que ela tem de
          cada um. É parente do PCA, sem a etapa de subtrair a média.

          Com *k* = 2, as ${whole(words.length)} colunas viram duas coordenadas, e dá para desenhar. Os bichos e suas
          comidas apontam para um lado; os veículos e seus combustíveis, para outro. Não demos rótulo nenhum. Esse par de
          números é o nosso primeiro embedding.`,
        notes: `Não deduza a SVD. Basta a imagem: o melhor resumo possível da matriz com k padrões.

          Peça nomes para os dois eixos. Avise que o cosseno olha o ângulo a partir da origem, e não a distância.`,
      },
      en: {
        title: 'SVD: a whole row in two numbers',
        line: 'Keep only the directions that matter most to the matrix, and each word becomes a point.',
        text: ({
          words,
        }) => `The singular value decomposition, or SVD, rewrites a matrix as a sum of patterns, strongest first.
          Truncating it means keeping the first *k* and describing each word by how much of each it contains. It is a
          close relative of PCA that skips subtracting the mean.

          With *k* = 2 the ${whole(words.length)} columns shrink to two coordinates, which we can draw. Animals and their
          food point one way, vehicles and their fuel another, though we never supplied a label. That pair of numbers is
          our first embedding.`,
        notes: `Don’t derive the SVD. The picture is enough: the best possible summary of the matrix in k patterns.

          Ask for names for the two axes. Warn that the cosine looks at the angle from the origin, not at distance.`,
      },
    }),
    slide({
      minutes: 2,
      figure: Rebuilt,
      steps: [1, 2],
      pt: {
        title: 'Comprimir obriga a generalizar',
        line: 'Refeita com poucas direções, a matriz dá linhas parecidas a *leite* e *água*.',
        text: `Por que jogar informação fora melhoraria alguma coisa? Refaça a matriz usando só as primeiras direções. Não
          há espaço para lembrar que o leite era do gato e a água, do cachorro; fica apenas “coisa que bicho consome”.
          Células que eram zero ganham valor, como se a SVD completasse frases que faltaram no corpus.

          Aumente *k* e os detalhes voltam, até reaparecer a matriz original, com os defeitos de antes. Em corpora de
          verdade, *k* costuma ficar entre 100 e 300.`,
        notes: `Compare as linhas de *leite* e *água*, e depois a de *gato*.

          Leve k até o máximo e volte: com k grande o modelo decora; com k pequeno, generaliza.`,
      },
      en: {
        title: 'Compression forces generalisation',
        line: 'Rebuilt from a few directions, the matrix gives *leite* and *água* similar rows.',
        text: `Why should throwing information away improve anything? Rebuild the matrix from its first few directions
          alone. There is no room to remember that the milk was the cat’s and the water the dog’s; all that survives is
          “something animals consume”. Cells that were zero fill in, as if the SVD were supplying sentences that the
          corpus left out.

          Raise *k* and the details return, until the original matrix is back with all its faults. On real corpora, *k*
          is usually between 100 and 300.`,
        notes: `Compare the rows of *leite* (milk) and *água* (water), and then the row of *gato*.

          Take k all the way up and back: a large k memorises, a small one generalises.`,
      },
    }),
    slide({
      minutes: 1,
      figure: () => <CorpusFigure stage="maps" />,
      pt: {
        title: 'E se pulássemos a PPMI?',
        line: 'A mesma SVD, sobre as contagens brutas e sobre a PPMI.',
        text: `A SVD resume o que for maior na matriz. Nas contagens brutas, o maior é a frequência: o primeiro eixo é
          gasto para dizer que o artigo aparece muito, e os dois assuntos ficam embolados. Depois da PPMI, o maior é a
          associação entre palavras, e os dois eixos ficam livres para separar os assuntos.`,
        notes:
          'Peça que achem o artigo nos dois mapas. Quem escolhe o que importa é a PPMI; a SVD só resume.',
      },
      en: {
        title: 'What if we skipped PPMI?',
        line: 'The same SVD, applied to the raw counts and to PPMI.',
        text: `The SVD summarises whatever is biggest in the matrix. In raw counts that is frequency, so the first axis is
          spent on saying that the article is common, and the two topics end up in a tangle. After PPMI the biggest
          thing is association, and both axes are free to pull the topics apart.`,
        notes:
          'Have them find the article *o* on both maps. PPMI decides what matters; the SVD only summarises.',
      },
    }),
    slide({
      minutes: 2,
      figure: Scoreboard,
      steps: [1, 4],
      facts: toyFacts,
      pt: {
        title: 'O placar da contagem',
        line: 'Três pares, quatro tentativas. Cada passo conserta o defeito do anterior.',
        text: ({
          animals,
          vehicles,
          unrelated,
        }) => `Só a cadeia completa passa nos três testes: ${animals.svd} para os bichos,
          ${vehicles.svd} para os sinônimos e ${unrelated.svd} para o par sem relação. Tire qualquer elo e um deles falha.

          E não é método de brinquedo. Com matriz esparsa, exatamente esses passos dão conta de milhões de palavras em
          segundos e encaram o word2vec de igual para igual, como você vai ver no laboratório.`,
        notes:
          'Use como revisão: antes de cada coluna, a turma diz qual par vai dar errado e por quê. Bom momento para um intervalo.',
      },
      en: {
        title: 'The counting scoreboard',
        line: 'Three pairs, four attempts. Each step mends what the last one got wrong.',
        text: ({
          animals,
          vehicles,
          unrelated,
        }) => `Only the full chain passes all three tests: ${animals.svd} for the animals,
          ${vehicles.svd} for the synonyms and ${unrelated.svd} for the unrelated pair. Take out any link and one of them
          fails.

          Nor is this a toy method. With a sparse matrix, these very steps get through millions of words in seconds and
          hold their own against word2vec, as you will see in the lab.`,
        notes:
          'Use it as a recap: before each column, the class says which pair will go wrong and why. A good moment for a break.',
      },
    }),
  ],
};
