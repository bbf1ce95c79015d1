import { Company } from '../../figures/Company';
import { GuessingGame } from '../../figures/GuessingGame';
import { OneColumn } from '../../figures/OneColumn';
import { Roadmap, type Stop } from '../../figures/Roadmap';
import { type Stage, slide } from '../../slide';

const STOPS: Stop[] = [
  {
    sketch: 'context',
    pt: ['Contexto', 'O que as vizinhas contam sobre uma palavra?'],
    en: ['Context', 'What do its neighbours say about a word?'],
  },
  {
    sketch: 'corpus',
    pt: ['Contar', 'Como transformar vizinhas em números?'],
    en: ['Count', 'How do neighbours turn into numbers?'],
  },
  {
    sketch: 'word2vec',
    pt: ['Prever', 'E se a máquina tentasse adivinhá-las?'],
    en: ['Predict', 'What if a machine tried to guess them?'],
  },
  {
    sketch: 'explorer',
    pt: ['Explorar', 'O que sai de bilhões de palavras?'],
    en: ['Explore', 'What comes out of billions of words?'],
  },
];

export const context: Stage = {
  name: { pt: 'Contexto', en: 'Context' },
  slides: [
    slide({
      minutes: 1,
      figure: () => <Roadmap stops={STOPS} />,
      pt: {
        title: 'Word embeddings: de palavras a vetores',
        line: 'Dá para aprender o sentido de uma palavra só lendo? Avance com → ou deslizando o dedo.',
        text: `Imagine um programa que nunca viu um gato, não tem dicionário e só recebe texto. Ao fim desta aula ele
          saberá que gato tem mais a ver com cachorro do que com carro, e você terá conferido cada conta.

          O resultado se chama *word embedding*, ou vetor de palavra: algumas dezenas ou centenas de números que
          funcionam como um endereço. Vamos chegar a ele por dois caminhos, um que conta e outro que prevê, e depois
          passear por vetores de verdade. Todas as figuras são calculadas no seu aparelho: pode mexer.`,
        notes: `Aperte Q para a turma abrir os slides no celular. A tecla ? lista as outras.

          Deixe a pergunta no ar: a máquina só tem texto, sem figura nem dicionário. O que dá para aprender assim?`,
      },
      en: {
        title: 'Word embeddings: from words to vectors',
        line: 'Can you learn what a word means just by reading? Press → or swipe to go on.',
        text: `Picture a program that has never seen a cat, owns no dictionary and is fed nothing but text. By the end of
          this lesson it will know that a cat is more like a dog than like a car, and you will have checked every sum.

          What it learns is a *word embedding*, or word vector: a few dozen or a few hundred numbers that work like an
          address. We will get there twice, once by counting and once by predicting, and then take a walk among real
          vectors. Every figure is computed on your device, so go ahead and poke at it.`,
        notes: `Press Q so that the class can open the slides on their phones. The ? key lists the others.

          Leave the question hanging: the machine gets text only, no pictures and no dictionary. How far can that go?`,
      },
    }),
    slide({
      minutes: 3,
      figure: OneColumn,
      steps: [1, 3],
      pt: {
        title: 'Uma coluna por palavra não basta',
        line: 'No bag-of-words, duas palavras ou são a mesma ou não têm nada a ver.',
        text: `O jeito mais direto de numerar palavras é reservar uma posição para cada uma e marcar ali um 1. É o que
          está por baixo do bag-of-words e do TF-IDF. Para comparar dois vetores usamos o cosseno do ângulo entre eles:
          1 se apontam para o mesmo lado, 0 se são perpendiculares.

          Só que, com uma posição exclusiva para cada palavra, todo par é perpendicular. Quem pesquisa *car* não acha o
          anúncio que diz *automobile*. Queremos vetores curtos e cheios, em que as posições sejam compartilhadas e o
          ângulo diga alguma coisa.`,
        notes: `Antes do segundo passo, peça o produto escalar de *car* com *automobile*. Depois, com *banana*.

          Relembre o cosseno: 1 é mesma direção, 0 é nada em comum. As faixas do terceiro passo são vetores reais, uma cor por número.`,
      },
      en: {
        title: 'One column per word is not enough',
        line: 'To a bag of words, two words are either identical or complete strangers.',
        text: `The obvious way to turn words into numbers is to give each one a slot of its own and put a 1 there. The bag
          of words and TF-IDF both rest on this. To compare two vectors we take the cosine of the angle between them: 1
          when they point the same way, 0 when they are at right angles.

          With a private slot for every word, though, every pair is at right angles, and a search for *car* misses the
          advert that says *automobile*. We want short, dense vectors that share their slots, so that the angle has
          something to say.`,
        notes: `Before the second step, ask for the dot product of *car* and *automobile*. Then of *car* and *banana*.

          Recap the cosine: 1 is the same direction, 0 is nothing in common. The strips in the third step are real vectors, one stripe per number.`,
      },
    }),
    slide({
      minutes: 3,
      figure: GuessingGame,
      steps: [1, 5],
      pt: {
        title: 'Adivinhe a palavra',
        line: 'Uma frase de cada vez. Dê seu palpite agora, e mude de ideia quando quiser.',
        text: `Com a primeira frase, tiquira podia ser qualquer coisa de festa. A mandioca ainda deixa em dúvida: um
          bolo, talvez. O copo decide, e a ressaca informa até o teor alcoólico.

          Você acabou de aprender uma palavra por eliminação, olhando só para o que vinha antes e depois dela. É assim
          que aprendemos boa parte do nosso vocabulário, e é só disso que um computador dispõe.`,
        notes: `Quem for do Maranhão fica quieto. Faça uma votação a cada frase e veja os palpites convergirem.

          No fim, pergunte qual palavra entregou o jogo. Aponte as que ficam azuis: daqui em diante, azul é contexto e laranja é a palavra central.`,
      },
      en: {
        title: 'Guess the word',
        line: 'One sentence at a time. Make a guess now, and change your mind whenever you like.',
        text: `After the first sentence, tiquira could be anything found at a party. Cassava leaves room for doubt: a cake,
          perhaps. The glass settles it, and the hangover even tells you how strong it is.

          You have just learned a word by elimination, looking only at what came before and after it. That is how we
          pick up much of our vocabulary, and it is all that a computer has to go on.`,
        notes: `Anyone from northern Brazil keeps quiet. Take a show of hands after each sentence and watch the guesses converge.

          At the end, ask which word gave it away. Point at the blue ones: from here on, blue is context and orange is the centre word.`,
      },
    }),
    slide({
      minutes: 2,
      figure: Company,
      steps: [1, 3],
      pt: {
        title: 'Diga-me com quem andas',
        line: 'A hipótese distribucional: mesma {context:vizinhança}, sentido parecido.',
        text: `Os linguistas Zellig Harris (1954) e J. R. Firth (1957) fizeram desse jogo um princípio, a hipótese
          distribucional: se duas palavras cabem nos mesmos lugares, o sentido delas deve ser próximo. A vantagem é
          prática. Sentido ninguém sabe medir; vizinhança, qualquer um conta.

          Nosso laboratório serão as frases da figura, umas sobre bichos, outras sobre veículos. Repare que *carro* e
          *automóvel* nunca dividem uma frase. Sinônimos são assim: um ocupa o lugar do outro. O que os denuncia é a
          turma em comum.`,
        notes: `Leia duas ou três frases: este corpus vai nos acompanhar por meia aula.

          A confusão típica é achar que palavras parecidas aparecem juntas. Insista: elas aparecem com as mesmas terceiras. Guarde o artigo do último passo, que ele volta.`,
      },
      en: {
        title: 'Known by the company it keeps',
        line: 'The distributional hypothesis: same {context:neighbours}, similar meaning.',
        text: `The linguists Zellig Harris (1954) and J. R. Firth (1957) turned this game into a principle, the
          distributional hypothesis: words that fit in the same places probably mean similar things. Its appeal is
          practical. Nobody knows how to measure meaning, but anyone can count neighbours.

          Our test bed is the handful of Portuguese sentences in the figure. In some, a cat (*gato*) or a dog
          (*cachorro*) drinks (*bebe*) milk (*leite*) or water (*água*), or eats (*come*) fish (*peixe*) or meat
          (*carne*). In the others a car (*carro*, *automóvel*) or a lorry (*caminhão*) uses (*usa*) fuel or runs
          (*corre*) on the road (*na estrada*). Not knowing the language puts you in exactly the computer’s position.
          Notice that the two words for a car never share a sentence: one takes the other’s place. It is their mutual
          friends that give them away.`,
        notes: `Gloss the corpus: gato cat, cachorro dog, carro and automóvel car, caminhão lorry, bebe drinks, come eats, o the.

          Students tend to think that similar words occur together. Stress that they occur with the same third words. The article in the last step will be back.`,
      },
    }),
  ],
};
