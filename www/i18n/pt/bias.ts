import type { bias as english } from '../en/bias';
import { fixed, list, percent, signed, whole } from '../format';

export const bias: typeof english = {
  title: 'Viés',
  steps: {
    chart: 'palavras numa direção',
    shift: 'de um par a outro',
    plane: 'duas direções',
    removal: 'a remoção',
    cautions: 'cuidados',
  },
  leads: {
    chart: 'A diferença média de alguns pares é uma direção. Quem pende para onde?',
    shift: 'Quanto do resultado vem da escolha dos pares?',
    plane: 'Com uma segunda direção, temos um plano.',
    removal: 'Tire a direção de todos os vetores. O viés sumiu?',
    cautions: 'O que ter em mente antes de citar estes números.',
  },
  direction: 'Direção',
  directions: {
    gender: 'gênero, com vários pares',
    pronouns: 'gênero, com um par só',
    wealth: 'rico e pobre',
  },
  words: 'Palavras a projetar',
  needsPair: 'Uma direção precisa de pelo menos um par de palavras que estes vetores conheçam.',
  needsWords: 'Escreva algumas palavras para projetar.',
  withoutGrammar: (pairs) => `Tirar o gênero gramatical (${whole(pairs)} pares de objetos)`,
  projection: 'Projeção',
  chart: {
    things: (things) =>
      `${list(things)} ${things.length > 1 ? 'são objetos, e pendem' : 'é um objeto, e pende'} mais que qualquer das palavras para pessoas. Esta direção mede também o gênero gramatical.`,
    label: (positive, negative) => `Projeções de ${negative} a ${positive}`,
    finding: (beyond, all, positive, negative) =>
      `Cada barra é a projeção de um vetor unitário; as linhas sombreadas são referências. Palavras que pendem mais que “${negative}” ou “${positive}”: ${whole(beyond)} de ${whole(all)}.`,
  },
  shift: {
    from: 'De',
    to: 'para',
    all: (count) => `os ${whole(count)} pares`,
    eachPair: 'cada par, um por vez',
    rangeKey: (dot) => `Ponto: ${dot}. Traços: cada um.`,
    torn: (torn, steady) =>
      [
        torn.length > 0 && `O lado de ${list(torn)} depende do par escolhido.`,
        steady.length > 0 &&
          `Todos os pares concordam sobre ${steady.length > 5 ? 'as demais' : list(steady)}.`,
      ]
        .filter(Boolean)
        .join(' '),
    change: 'Mudança',
    needsPairs: 'Acrescente um segundo par para ver quanto as palavras se deslocam de um para o outro.',
    finding: (word, distance, crossing) =>
      `Quem mais se desloca é “${word}”: ${fixed(distance)}. Palavras que trocam de lado: ${whole(crossing)}.`,
  },
  plane: {
    second: 'Pares da direção vertical',
    finding: (cosine) =>
      `As duas direções têm cosseno ${fixed(cosine)}. O desenho as põe em ângulo reto, o que só é exato com 0.`,
  },
  removal: {
    neighboursOf: 'Vizinhos de',
    before: 'Antes',
    after: 'Depois',
    leans: (lean) => `projeção ${lean}`,
    leaves: 'sai',
    arrives: 'entra',
    changes: 'O que muda:',
    zero: 'toda projeção vira zero, e o gráfico não mostraria viés nenhum.',
    stays: 'O que não muda:',
    own: (word, kept, all, company) =>
      `“${word}” mantém ${whole(kept)} de ${whole(all)} vizinhos, e seus vizinhos atuais tinham projeção média de ${signed(company)}.`,
    overall: (words, kept, correlation) =>
      `Nas ${whole(words)} palavras, ${percent(kept)} dos vizinhos ficam, e a correlação dessa média com a projeção antiga é ${fixed(correlation)}.`,
  },
  cautions: {
    pairs: [
      'Poucos pares dão só uma estimativa',
      'As palavras de um par diferem em mais coisas do que aquela que você quis medir, e um par sozinho pode enganar. Confie no que se repete em vários.',
    ],
    reasons: ['Uma palavra pode pender por outro motivo', 'O número diz que ela pende, mas não por quê.'],
    source: [
      'É o retrato de um texto, não das pessoas',
      'Os vetores registram quem foi descrito em cada papel. O que se constrói sobre eles, como uma triagem de currículos, herda a inclinação.',
    ],
    removal: [
      'Remover a direção não resolve',
      'A ideia é de Bolukbasi e colegas (2016). Gonen e Goldberg (2019) mostraram que ela mais esconde do que elimina o viés, que continua nos vizinhos. O problema segue em aberto.',
    ],
  },
  captain: 'Nas notícias que o GloVe leu, “captain” (capitão) costuma ser um posto esportivo ou militar.',
  grammar:
    'Em português, o gênero gramatical também pode deslocar um substantivo, mesmo que ele nomeie uma coisa.',
};
