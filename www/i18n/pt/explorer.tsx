import type { explorer as english } from '../en/explorer';
import { fixed, percent, significant, whole } from '../format';

export const explorer: typeof english = {
  title: 'Explorador',
  leads: {
    neighbours: 'As linhas levam aos vizinhos de verdade. Toque numa palavra.',
    sum: 'Setas: as palavras somadas. Tracejado: as subtraídas.',
    lost: 'Linha cheia: o vizinho de verdade. Tracejada: o do mapa.',
    similar: 'Cosseno alto indica uso parecido, e não o mesmo significado.',
    senses: 'Uma palavra tem vários sentidos, mas um vetor só.',
    order: 'Uma média de vetores não sabe quem fez o quê com quem.',
    maps: 'Até onde dá para confiar num mapa plano?',
  },
  guided: 'Casos guiados',
  cases: {
    map: 'Explorar à vontade',
    similar: 'Parecido não é sinônimo',
    senses: 'Um vetor para todos os sentidos',
    order: 'Mesmas palavras, outra ordem',
    maps: 'Dois mapas das mesmas palavras',
  },
  map: 'Mapa das palavras',
  method: 'Tipo de mapa',
  keeps: (kept, variance) => (
    <>
      guarda {variance && <>{variance} da variância e </>}
      {kept} vizinhos mais próximos
    </>
  ),
  kept: (kept, all) => `${whole(kept)} de ${whole(all)}`,
  andShadow: (solid, variance, kept) => (
    <>
      {solid}; a sombra, {variance} e {whole(kept)}
    </>
  ),
  aboutKept: (dimensions) =>
    `Uma palavra conta quando o ponto mais perto dela é também a palavra mais próxima nas ${whole(dimensions)} dimensões. A medida é feita antes de o mapa ser alargado para encher a tela. No t-SNE a contagem depende da semente, e as distâncias entre grupos não querem dizer nada.`,
  aboutVariance: (dimensions, axes) =>
    `Os vetores unitários se espalham por ${whole(dimensions)} dimensões. O PCA desenha as ${axes} em que eles mais se espalham, e esta é a fração da variância total que elas guardam.`,
  turnIt: 'Arraste para girar. A sombra no chão é o mapa plano do PCA.',
  turn: 'Giro',
  tilt: 'Inclinação',
  stoppedAt: (share) => `Interrompido em ${percent(share)} do caminho.`,
  repeatArrow: (a, b, c) => `A seta de ${b} a ${a}, repetida a partir de ${c}.`,
  details: 'Detalhes',
  next: (count) => `Os ${whole(count)} seguintes`,
  agreement: 'Cosseno com as outras',
  watch: 'Ver convergir',
  converging: 'Convergindo',
  tsneSettings: (perplexity, seed) => `perplexidade ${significant(perplexity, 3)}, semente ${seed}`,
  perplexity: 'Perplexidade',
  seed: 'Semente',
  needsWords: 'Um mapa precisa de pelo menos duas palavras.',
  show: 'O que mostrar',
  panels: {
    neighbours: 'Os vizinhos de uma palavra',
    analogy: 'Uma conta com palavras',
    offsets: 'As setas de uma relação',
    lost: 'O que o mapa erra',
  },
  find: 'Uma palavra, ou uma conta com palavras',
  findOr: (example) => `buscar, ou ${example}`,
  onMap: (count) => `Entre as ${whole(count)} do mapa`,
  compareWith: 'Palavra para comparar',
  aboutCosine: (dimensions, cosine) =>
    `Multiplique as duas faixas número a número, some os ${whole(dimensions)} produtos e divida pelos dois comprimentos: ${fixed(cosine, 4)}. A mesma direção dá 1; um ângulo reto, 0. Sozinho, nenhum número da faixa tem significado.`,
  remove: (word) => `Tirar ${word} do mapa`,
  keep: 'Manter no mapa',
  expected: (word) => `esperado: ${word}`,
  examples: (hits, all, searched) =>
    `Exemplos: ${whole(hits)} de ${whole(all)} certos entre ${whole(searched)} palavras`,
  alone: 'Mapear só estas palavras',
  relation: 'Relação',
  relations: {
    capitals: 'país → capital',
    gender: 'masculino → feminino',
    past: 'verbo → passado',
    comparatives: 'adjetivo → comparativo',
    languages: 'país → língua',
  },
  aboutOffsets: (dimensions) =>
    `O cosseno de cada seta com a média das outras, nas ${whole(dimensions)} dimensões. Setas paralelas dariam 1.`,
  needsPairs: 'São necessários dois pares para comparar as setas.',
  aboutLost: (lost, all) =>
    lost
      ? `Neste mapa, ${whole(lost)} das ${whole(all)} palavras, circuladas, têm ao lado a palavra errada.`
      : 'Neste mapa, toda palavra mantém o vizinho mais próximo.',
  trueNearest: 'Vizinho real',
  mapNearest: 'No mapa',
  mapped: (count) => `Palavras e grupos: ${whole(count)} no mapa`,
  startFrom: 'Partir de',
  lists: {
    themes: 'Palavras do dia a dia, por tema',
    lab: 'As 32 palavras do laboratório',
    commonest: 'As palavras mais frequentes',
    around: 'A vizinhança de uma palavra',
    none: 'Só as minhas palavras',
  },
  around: 'Em torno de',
  howMany: 'Quantas',
  paste: 'Digite ou cole palavras. Para formar um grupo, comece a linha com um nome e dois-pontos',
  pasteExample: 'frutas: apple banana mango\nbichos: cat dog horse',
  addPasted: 'Acrescentar',
  onlyPasted: 'Mapear só estas',
  tapToRemove: 'Palavras no mapa',
  andMore: (count) => `e mais ${whole(count)}`,
  themes: {
    family: 'família',
    royalty: 'realeza',
    countries: 'países',
    capitals: 'capitais',
    languages: 'línguas',
    animals: 'animais',
    food: 'comida',
    vehicles: 'veículos',
    jobs: 'profissões',
    verbs: 'verbos',
    adjectives: 'adjetivos',
    feelings: 'sentimentos',
    technology: 'tecnologia',
    money: 'dinheiro',
    nature: 'natureza',
    things: 'coisas',
  },
  similar: {
    kinds: { synonyms: 'sinônimos', related: 'afins', opposites: 'antônimos', unrelated: 'sem relação' },
    finding: (opposites, synonyms) =>
      `Os antônimos ${opposites.word} dão ${fixed(opposites.cosine)}, ${opposites.cosine > synonyms.cosine ? 'mais que os' : 'contra'} ${fixed(synonyms.cosine)} dos sinônimos ${synonyms.word}. Antônimos cabem nas mesmas frases, e é só isso que o cosseno mede.`,
    noExamples:
      'Estes vetores não têm os sinônimos ou os antônimos do exemplo. Compare duas palavras quaisquer ao lado do mapa.',
  },
  senses: {
    other: 'ou qualquer palavra',
    two: 'Cosseno com uma palavra de cada sentido',
    finding: (word) =>
      `Todos os usos de “${word}” foram parar no mesmo vetor. Quanto mais frequente um sentido no texto, mais ele decide os vizinhos.`,
    remarks: {
      glove: {
        bank: 'O GloVe leu sobretudo notícias: as finanças tomam a lista inteira, e a margem do rio some.',
        apple: 'Nas notícias que o GloVe leu, a empresa não deixa lugar para a fruta.',
        python: 'Aqui uma cobra, um grupo de comédia e uma linguagem de programação dividem a mesma lista.',
      },
      portuguese: {
        manga: 'Roupa e fruta dividem a lista: primeiro vem a manga da camisa, depois a do pomar.',
        banco: 'As finanças tomam a lista inteira, e o banco da praça some.',
      },
    },
  },
  order: {
    first: 'Primeira frase',
    second: 'Segunda frase',
    mean: 'média',
    same: (cosine) =>
      `As duas médias são iguais em todos os números: cosseno ${fixed(cosine)}. A ordem das parcelas não altera a soma, então tudo o que a ordem dizia se perde.`,
    different: (cosine) =>
      `As duas médias têm cosseno ${fixed(cosine, 3)}. Agora tente as mesmas palavras em outra ordem.`,
    empty: 'Cada frase precisa de uma palavra que estes vetores conheçam.',
  },
  maps: {
    question: (words, dimensions) =>
      `${whole(words)} vetores de ${whole(dimensions)} números vão para dois eixos. Quanto da variância o PCA guarda?`,
    most: 'Mais da metade',
    little: 'Menos da metade',
    skip: 'Só mostrar os mapas',
    rings: 'Circulada: perde o vizinho mais próximo.',
  },
};
