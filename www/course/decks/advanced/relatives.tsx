import { GloveLoss } from '../../figures/GloveLoss';
import { Lsa } from '../../figures/Lsa';
import { Pieces } from '../../figures/Pieces';
import { Unseen } from '../../figures/Unseen';
import { type Stage, slide } from '../../slide';

export const relatives: Stage = {
  name: { pt: 'LSA, GloVe, fastText', en: 'LSA, GloVe, fastText' },
  slides: [
    slide({
      minutes: 4,
      figure: Lsa,
      steps: [1, 3],
      pt: {
        title: 'LSA: o contexto é o documento todo',
        line: 'TF-IDF seguido de SVD. Os vizinhos passam a ser palavras do mesmo assunto.',
        text: `Bem antes do word2vec, a análise semântica latente (Deerwester e colegas, 1990) já fazia vetores densos. Ela
          parte da tabela de documentos por palavras, pesada por TF-IDF, e aplica a SVD truncada. Duas palavras que
          raramente dividem um documento se aproximam se frequentam documentos parecidos; as que não têm relação
          continuam longe.

          O tamanho do contexto decide o tipo de semelhança. Um artigo inteiro junta o que pertence ao mesmo tema, como
          carro, pedágio e oficina. Uma janela curta junta o que ocupa a mesma vaga na frase, como carro, ônibus e moto.`,
        notes:
          'Compare o cosseno antes e depois da SVD, e confira que o par de controle não sobe. Depois peça que descrevam a diferença entre as duas listas de vizinhos.',
      },
      en: {
        title: 'LSA: the whole document is the context',
        line: 'TF-IDF, then the SVD. Neighbours become words about the same subject.',
        text: `Long before word2vec, latent semantic analysis (Deerwester and colleagues, 1990) was making dense vectors. It
          starts from the table of documents by words, weighted by TF-IDF, and applies the truncated SVD. Two words that
          seldom share a document draw together if they frequent similar documents, while unrelated ones stay apart.

          The size of the context decides the kind of similarity. A whole article groups what belongs to one topic, like
          car, toll and garage. A short window groups what fills the same slot in a sentence, like car, bus and van.`,
        notes:
          'Compare the cosine before and after the SVD, and check that the control pair doesn’t rise. Then have them describe how the two lists of neighbours differ.',
      },
    }),
    slide({
      minutes: 4,
      figure: GloveLoss,
      steps: [1, 3],
      pt: {
        title: 'GloVe: conta primeiro, ajusta depois',
        line: 'O produto escalar deve dar o log da contagem. Um peso diz quanto cada par importa.',
        text: `O GloVe (Pennington, Socher e Manning, 2014) fica no meio do caminho. Como na PPMI, percorre o corpus uma vez e
          guarda as coocorrências. Como no word2vec, ajusta os vetores por gradiente, agora numa regressão: o produto
          escalar, mais um termo para cada palavra, deve se aproximar do logaritmo da contagem.

          Cada erro é multiplicado por um peso. Par nunca visto pesa zero; par raro, cuja contagem é quase ruído, pesa
          pouco; e a partir de um teto o peso para de crescer, para que os artigos e as preposições não mandem no ajuste.`,
        notes:
          'Pergunte o que aconteceria com peso constante (log de zero) e com peso sem teto. Os termos por palavra absorvem a frequência, como o denominador da PMI.',
      },
      en: {
        title: 'GloVe: count first, then fit',
        line: 'The dot product should match the log of the count. A weight says how much each pair matters.',
        text: `GloVe (Pennington, Socher and Manning, 2014) sits halfway. Like PPMI, it goes through the corpus once and keeps
          the co-occurrences. Like word2vec, it fits vectors by gradient descent, this time as a regression: the dot
          product, plus a term for each word, should come close to the logarithm of the count.

          Each error is multiplied by a weight. A pair never seen weighs nothing; a rare pair, whose count is mostly
          noise, weighs little; and past a ceiling the weight stops growing, so that articles and prepositions don’t run
          the show.`,
        notes:
          'Ask what would happen with a constant weight (the log of zero) and with no ceiling. The per-word terms soak up frequency, like the denominator of PMI.',
      },
    }),
    slide({
      minutes: 2,
      figure: Pieces,
      steps: [1, 3],
      pt: {
        title: 'fastText: a palavra em pedaços',
        line: 'Cada sequência de letras tem seu vetor, e palavras aparentadas dividem vários.',
        text: `Para os métodos anteriores, *latiu* e *latido* são tão estranhas entre si quanto duas palavras quaisquer. O
          fastText (Bojanowski e colegas, 2017) marca o começo e o fim da palavra, corta-a em n-gramas de caracteres e
          monta o vetor a partir dos vetores dos pedaços. O treino é o do skip-gram.

          Assim, o que se aprende sobre uma forma do verbo vale para as outras, uma bênção para o português, e até um erro
          de digitação ganha vetor. Há vetores prontos para 157 línguas (Grave e colegas, 2018). O preço é confundir rima
          com parentesco: *gato* e *pato* também dividem pedaços.`,
        notes:
          'Troque as palavras: duas conjugações, um erro de digitação e, por fim, um falso parente, como *gato* e *pato*.',
      },
      en: {
        title: 'fastText: a word in pieces',
        line: 'Every run of letters has a vector, and related words share several of them.',
        text: `To the methods so far, *latiu* (barked) and *latido* (a bark) are as foreign to each other as any two words.
          fastText (Bojanowski and colleagues, 2017) marks the start and end of a word, chops it into character n-grams,
          and builds its vector from the vectors of the pieces. Training is as in skip-gram.

          What is learned about one form of a verb now carries over to the rest, a blessing in a heavily inflected
          language, and even a typo gets a vector. Ready-made vectors exist for 157 languages (Grave and colleagues,
          2018). The price is mistaking rhyme for kinship: *cattle* and *battle* share pieces too.`,
        notes:
          'Change the words: two forms of a verb, then a typo, and last a false friend such as *cattle* and *battle*.',
      },
    }),
    slide({
      minutes: 2,
      figure: Unseen,
      steps: [1, 2],
      pt: {
        title: 'Um vetor para uma palavra inédita',
        line: 'Dois modelos leem o mesmo texto. Depois, recebem erros de digitação e palavras raras.',
        text: `O word2vec é uma tabela: a palavra que não entrou no vocabulário não tem linha, e a consulta falha. O fastText
          reúne os pedaços que conhece e entrega um vetor assim mesmo. *compuetr* nunca foi escrita no texto, mas começa
          igual a uma família inteira de palavras.

          A última linha mostra o outro lado. *cattle* (gado) está no texto, e ainda assim seus vizinhos podem ser
          escolhidos pela grafia. Com um corpus pequeno, cada palavra tem poucos contextos, e as letras pesam mais que eles.`,
        notes:
          'Os dois modelos treinam quando o slide abre: aproveite para colher palpites. Em *cattle*, compare as duas listas. Para testar outras palavras, use a bancada do laboratório, em Métodos.',
      },
      en: {
        title: 'A vector for a word never seen',
        line: 'Two models read the same text, and are then handed typos and rare words.',
        text: `word2vec is a table: a word that missed the vocabulary has no row, and the look-up fails. fastText gathers
          whichever pieces it knows and returns a vector anyway. Nobody wrote *compuetr* in the text, but it starts like a
          whole family of words.

          The last row shows the other side. *cattle* is in the text, and even so its neighbours may be picked for their
          spelling. In a small corpus each word has few contexts, and its letters outweigh them.`,
        notes:
          'Both models train when the slide opens, so use the wait to take guesses. At *cattle*, compare the two lists. To try other words, use the lab’s workbench, under Methods.',
      },
    }),
  ],
};
