import { whole } from '../../../i18n/format';
import type { Vectors } from '../../../library/vectors/load';
import { ExclusionRule } from '../../../views/analogies/ExclusionRule';
import { Offsets } from '../../../views/analogies/Offsets';
import { ScoreTerms } from '../../../views/analogies/ScoreTerms';
import { Explorer } from '../../../views/explorer/Explorer';
import { type VectorFacts, vectorFacts } from '../../facts';
import { borrowed, withheld } from '../../figures/Borrowed';
import { type Stage, slide } from '../../slide';

const OFFSETS = ['king', 'man', 'woman', 'queen'] as const;

/** The first of the lesson's analogies that these vectors get right only thanks to the rule. */
function savedByTheRule({ presets }: Vectors) {
  const example = presets.analogies.find(
    ({ expected, excluding, including }) =>
      excluding[0]?.word === expected && including[0]?.word !== expected,
  );
  return example ? ([example.a, example.b, example.c] as const) : (['king', 'man', 'woman'] as const);
}

const echoes = ({ analogies }: VectorFacts) =>
  whole(analogies.filter(({ a, b, c, including: [first] }) => [a, b, c].includes(first?.word ?? '')).length);

export const analogies: Stage = {
  name: { pt: 'Analogias', en: 'Analogies' },
  slides: [
    slide({
      minutes: 4,
      ...withheld((vectors) => <ExclusionRule vectors={vectors} inputs={savedByTheRule(vectors)} />),
      facts: vectorFacts,
      pt: {
        title: 'A regra das letras miúdas',
        line: 'A busca é proibida de responder com uma palavra da pergunta. E se não fosse?',
        text: (
          facts,
        ) => `Toda demonstração de analogias, inclusive o *most_similar* do gensim, risca as três palavras da pergunta
          antes de anunciar a vencedora. Parece um detalhe. Mas, sem a regra, em ${echoes(facts)} das nossas
          ${whole(facts.analogies.length)} analogias a resposta é uma das próprias entradas.
          ${facts.isGlove ? 'Até a mais famosa: *king* − *man* + *woman* dá *king*.' : ''}

          O motivo é que subtrair e somar duas palavras parecidas quase não sai do lugar. A conta dá um empurrãozinho na direção certa, e a regra faz o resto.`,
        notes:
          'Pergunte quem ganha sem a regra antes de mostrar. Algumas analogias sobrevivem. O laboratório mede o efeito em milhares de perguntas.',
      },
      en: {
        title: 'The rule in the small print',
        line: 'The search is forbidden to answer with a word from the question. What if it weren’t?',
        text: (
          facts,
        ) => `Every analogy demo, gensim’s *most_similar* included, strikes out the three words of the question
          before announcing a winner. It sounds like a detail. Yet without the rule, the answer to ${echoes(facts)} of our
          ${whole(facts.analogies.length)} analogies is one of the inputs.
          ${facts.isGlove ? 'Even the most famous one: *king* − *man* + *woman* gives *king*.' : ''}

          The reason is that subtracting one word and adding a similar one hardly moves you. The sum leans the right way,
          and the rule does the rest.`,
        notes:
          'Ask who wins without the rule before you show it. Some analogies survive. The lab measures the effect on thousands of questions.',
      },
    }),
    slide({
      minutes: 3,
      ...withheld(
        (vectors) => <ExclusionRule vectors={vectors} inputs={['doctor', 'man', 'woman']} />,
        'common',
      ),
      facts: vectorFacts,
      pt: {
        title: 'Uma manchete mal medida',
        line: '*doctor* − *man* + *woman*: a resposta “doctor” estava proibida desde o começo.',
        text: ({
          isGlove,
        }) => `Correu o mundo a notícia de que, para os embeddings, o homem está para o médico assim como a mulher
          está para a enfermeira. Nissim, van Noord e van der Goot (2020) notaram o problema: a resposta neutra, *doctor*,
          não podia sair. ${isGlove ? 'Liberada, é ela que vence, com *nurse* em segundo.' : 'Compare as duas listas.'}

          Isso não absolve os vetores. Mostra que analogia é um instrumento ruim para medir viés; daqui a pouco usaremos
          um melhor.`,
        notes:
          'Separe as duas afirmações: “o experimento é fraco” e “não há viés”. Só a primeira está demonstrada aqui.',
      },
      en: {
        title: 'A badly measured headline',
        line: '*doctor* − *man* + *woman*: the answer “doctor” was ruled out from the start.',
        text: ({
          isGlove,
        }) => `It was widely reported that, according to embeddings, man is to doctor as woman is to nurse. Nissim,
          van Noord and van der Goot (2020) spotted the snag: the neutral answer, *doctor*, was not allowed to come up.
          ${isGlove ? 'Once it is, it wins, with *nurse* second.' : 'Compare the two lists.'}

          This doesn’t acquit the vectors. It shows that analogies are a poor instrument for measuring bias, and we will
          shortly pick up a better one.`,
        notes:
          'Keep two claims apart: “the experiment is weak” and “there is no bias”. Only the first is shown here.',
      },
    }),
    slide({
      minutes: 3,
      ...borrowed(
        (vectors) => <ScoreTerms vectors={vectors} inputs={['brother', 'man', 'woman']} bare />,
        'common',
      ),
      pt: {
        title: 'Por trás da analogia, três cossenos',
        line: '*brother* − *man* + *woman*: duas semelhanças contam a favor, e uma conta contra.',
        text: `O produto escalar distribui sobre a soma. Então a nota de uma candidata em a − b + c é, a menos de um fator
          comum, seu cosseno com a, menos o cosseno com b, mais o cosseno com c.

          Vistos assim, os erros perdem o mistério: basta uma parcela muito grande para ganhar, mesmo sem respeitar a
          relação. E as entradas levam vantagem porque o cosseno de uma palavra com ela mesma é 1.`,
        notes: 'Ache a parcela que decide a disputa entre as duas primeiras. É a ferramenta para a tarefa 5.',
      },
      en: {
        title: 'An analogy is three cosines',
        line: '*brother* − *man* + *woman*: two likenesses count in a word’s favour, and one against.',
        text: `The dot product distributes over a sum. So a candidate’s score for a − b + c is, up to a common factor, its
          cosine with a, minus its cosine with b, plus its cosine with c.

          Seen this way the misses lose their mystery: one very large term is enough to win, whether or not the relation
          holds. And the inputs have a head start, because a word’s cosine with itself is 1.`,
        notes: 'Find the term that decides between the top two. This is the tool for homework task 5.',
      },
    }),
    slide({
      minutes: 3,
      ...borrowed((vectors) => <Offsets vectors={vectors} analogy={OFFSETS} bare />),
      pt: {
        title: 'As setas são mesmo paralelas?',
        line: 'Dá para medir sem busca e sem regra: basta o cosseno entre as duas diferenças.',
        text: `Os livros desenham um paralelogramo perfeito. Se fosse verdade, *king* − *queen* e *man* − *woman* teriam
          cosseno 1. Se fosse ilusão, teriam perto de 0, como acontece com uma diferença qualquer, *car* − *banana*.

          A medida fica no meio. Em muitas dimensões, onde quase tudo é perpendicular, isso está longe de ser acaso. A
          regularidade existe, só que é uma tendência, e não uma lei.`,
        notes:
          'Peça um palpite para o ângulo. Compare com o par de controle antes de decidir se o valor é alto ou baixo.',
      },
      en: {
        title: 'Are the arrows really parallel?',
        line: 'No search and no rule needed: just take the cosine between the two differences.',
        text: `Textbooks draw a perfect parallelogram. If that were so, *king* − *queen* and *man* − *woman* would have a
          cosine of 1. If it were an illusion they would have about 0, as with an arbitrary difference like
          *car* − *banana*.

          The measurement falls in between. In many dimensions, where almost everything is at right angles, that is far
          from chance. The regularity is there, but as a tendency rather than a law.`,
        notes:
          'Take guesses at the angle. Look at the control pair before deciding whether the value is high or low.',
      },
    }),
    slide({
      minutes: 2,
      figure: Explorer,
      presets: { panel: 'offsets', relation: 'capitals' },
      pt: {
        title: 'Uma relação, muitas setas',
        line: 'De cada país à sua capital: quanto mais as setas concordam, melhor a analogia funciona.',
        text: `Um par de setas pode enganar. Desenhando todas as de uma relação, vemos se existe mesmo uma direção comum e
          quais pares fogem dela.

          Só lembre que a projeção descarta justamente parte da discordância, e as setas podem parecer mais paralelas no
          papel do que são. Os números ao lado do mapa são medidos no espaço completo.`,
        notes: 'Passe pelas outras relações e peça que apontem a mais regular e a seta mais rebelde.',
      },
      en: {
        title: 'One relation, many arrows',
        line: 'From each country to its capital: the more the arrows agree, the better the analogy works.',
        text: `One pair of arrows can mislead. Drawing all those of a relation shows whether they really share a direction,
          and which pairs stray from it.

          Just remember that projecting throws away some of the disagreement, so arrows can look more parallel on paper
          than they are. The numbers beside the map are measured in the full space.`,
        notes:
          'Go through the other relations, and have the class pick the most regular one and the most wayward arrow.',
      },
    }),
  ],
};
