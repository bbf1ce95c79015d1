import type * as english from '../../en/lesson/basic-figures';

export const guessingGame: typeof english.guessingGame = {
  clues: [
    'Todo [arraial]{.context} de São Luís tem [tiquira]{.centre}.',
    'Uma boa [tiquira]{.centre} começa na [mandioca]{.context} [ralada]{.context}.',
    'O garçom [encheu]{.context} meu [copo]{.context} de [tiquira]{.centre}.',
    'Três [doses]{.context} de [tiquira]{.centre}, e que [ressaca]{.context}!',
  ],
  clue: (number) => `Frase ${number}`,
  answer: 'A resposta',
  question: 'O que é tiquira?',
  kinds: { dance: 'uma dança', cake: 'um bolo', drink: 'uma bebida', fish: 'um peixe' },
  moral: 'E das fortes. Nem precisou de dicionário: as [palavras ao redor]{.context} contaram tudo.',
};

export const oneColumn: typeof english.oneColumn = {
  steps: ['Duas setas', 'Palavras à mão', 'Uma coluna para cada', 'Cossenos', 'Vetores densos'],
  cosine: 'cosseno com',
  captions: (size, source) => [
    'Arraste uma ponta. O cosseno é 1 com as setas juntas, 0 em ângulo reto e −1 em sentidos opostos.',
    'Dê nome aos eixos, e cada palavra vira uma seta. Ponha estas onde você acha que ficam.',
    'Ninguém consegue dar um eixo a cada ideia. A saída fácil: um único 1, na coluna da própria palavra.',
    'Ninguém divide coluna com ninguém: um sinônimo fica tão longe quanto qualquer outra palavra.',
    `Aonde vamos chegar: ${size} números aprendidos por palavra (${source}). Agora o cosseno diz algo.`,
  ],
};

export const arrows: typeof english.arrows = {
  words: ['gato', 'cachorro', 'carro', 'caminhão'],
  ends: ['← máquina', 'bicho →', '↓ pequeno', '↑ grande'],
  move: (name) => `A ponta de ${name}. As setas do teclado a movem.`,
  cosineWith: 'cosseno com',
};

export const rows: typeof english.rows = {
  steps: ['Uma linha', 'Duas', 'Três', 'Quatro', 'Todas as palavras'],
};

export const trueOrFalse: typeof english.trueOrFalse = {
  steps: ['O jogo', 'O gabarito', 'De onde vêm as cartas falsas'],
};

export const company: typeof english.company = {
  shared: (count) => `${count} em comum`,
  captions: [
    'Gato e cachorro não se encontram em frase nenhuma, mas os dois bebem e comem.',
    'Os sinônimos também não se encontram, e andam quase com a mesma turma.',
    'Entre gato e carro, só sobra o artigo.',
  ],
};

export const bridge: typeof english.bridge = {
  steps: ['Por frase', 'Por contexto', 'O porém'],
  bag: 'Em quais frases aparece?',
  counts: 'Perto de quais palavras?',
  cosine: 'cosseno',
  captions: [
    'Colunas do bag-of-words: os dois sinônimos nunca caem na mesma frase.',
    'Linhas de contextos: agora há sobreposição, e o cosseno percebe.',
    'O porém: *gato* e *carro* saem meio parecidos, e só por causa do artigo *o*.',
  ],
};

export const rebuilt: typeof english.rebuilt = {
  steps: ['PPMI', 'Refeita'],
  k: 'Direções mantidas',
  caption: (alike, apart) => `O cosseno de *leite* é ${alike} com *água* e ${apart} com *gato*.`,
};

export const scoreboard: typeof english.scoreboard = {
  links: ['Bag-of-words', 'Contagens', 'PPMI', 'PPMI + SVD'],
  wanted: ['queremos alto', 'queremos alto', 'queremos baixo'],
  captions: [
    'O bag-of-words é cego: nada se parece com nada.',
    'A contagem bruta é ingênua: o artigo deixa tudo parecido.',
    'A PPMI é rigorosa demais: leite e água são colunas diferentes, e os bichos se afastam.',
    'A SVD funde as colunas de comportamento parecido, e os três pares se acertam.',
  ],
};

export const tug: typeof english.tug = {
  steps: ['As perguntas', 'A correção'],
  question: 'Contexto de',
  said: 'o modelo diz',
  fix: 'então',
  pull: 'puxa',
  push: 'empurra',
  captions: [
    'Cada palavra tem dois vetores: um como [palavra central]{.centre}, outro como [contexto]{.context}. Quanto mais dois deles apontam para o mesmo lado, mais o modelo acredita no par.',
    'Quanto mais longe da verdade a resposta, maior a seta.',
  ],
};

export const neighbours: typeof english.neighbours = {
  ask: (word) => `Quem você espera encontrar ao lado de *${word}*?`,
  remarks: {
    glove: 'Uma cobra, um grupo de comédia e uma linguagem de programação, tudo na mesma lista.',
    portuguese: 'Nenhuma serpente: neste texto, *cobra* é quase sempre o verbo cobrar.',
  },
  any: 'Ninguém escreveu essas listas. Elas saem dos ângulos entre os vetores.',
};

export const opposites: typeof english.opposites = {
  steps: ['Palpite', 'Resposta'],
  ends: ['opostos', 'ângulo reto', 'mesma direção'],
  ask: 'Sinônimos têm cosseno alto; palavras sem relação, baixo. Onde você poria os pontos que faltam?',
  high: 'Do lado dos sinônimos. Antônimos cabem nas mesmas frases, e é só isso que o cosseno mede.',
  mixed: 'Nestes vetores, nem todos os antônimos ficam acima dos pares sem relação.',
  none: 'Estes vetores não têm os antônimos do exemplo; aí vão algumas palavras deles.',
};

export const parallelogram: typeof english.parallelogram = {
  steps: ['A seta', 'A mesma seta, transportada', 'Quem está lá?'],
  map: 'Algumas palavras, achatadas pelo PCA',
  captions: [
    'Subtrair dois vetores dá a seta que vai de uma palavra à outra.',
    'Copiada, ela cai num ponto onde não há palavra nenhuma.',
    'A resposta é a palavra mais próxima, medida no espaço completo, e não no mapa.',
  ],
};

export const analogyBoard: typeof english.analogyBoard = {
  none: 'Estes vetores não têm as palavras das analogias do exemplo.',
  steps: ['Façam as apostas', 'Os acertos', 'Os erros'],
  wanted: 'e não',
  hit: 'certo',
  captions: (hits, count) => [
    `Quantas destas ${count} os vetores vão acertar?`,
    `${hits} de ${count}. São essas que todo mundo cita.`,
    'O erro costuma bater na trave, com uma palavra da mesma família. Com palavras raras, pode ser só ruído.',
  ],
};

export const summary: typeof english.summary = {
  ideas: ['Contexto', 'Contar', 'Pesar e comprimir', 'Ou prever', 'Ler com cuidado'],
  claims: [
    'Diga-me com quem andas…',
    'A linha de contextos já é um vetor',
    'Ficar com a surpresa, fundir o parecido',
    'Par verdadeiro se atrai, par falso se repele',
    'Perto quer dizer relacionado, não igual',
  ],
  evidence: [
    '[copo]{.context} de [tiquira]{.centre}',
    '*carro* / *automóvel*: {{cosine-bag carro automóvel}} → {{cosine-counts carro automóvel}}',
    '*gato* / *carro*: {{cosine-counts gato carro}} → {{cosine-svd gato carro}}',
    '[bebe]{.centre}: [leite]{.context} sim, [diesel]{.negative} não',
  ],
};

export const labDoor: typeof english.labDoor = {
  afterwards: 'Depois do laboratório',
  open: 'Abrir o laboratório',
  local: 'Este código só funciona neste computador. Aperte Q para informar o endereço público.',
  bets: {
    basic: [
      'No mesmo texto, quem acha vizinhos melhores: contar ou prever?',
      'Quanto se perde pulando a PPMI?',
      'Os vetores prontos ganham dos nossos? Por quê?',
    ],
    advanced: [
      'Em milhares de analogias, quantas cada modelo acerta?',
      'Quantos acertos somem sem a regra de exclusão?',
      'O que o fastText faz com um erro de digitação?',
    ],
  },
};

export const roadmap: typeof english.roadmap = {
  basic: [
    ['Contexto', 'O que o contexto conta sobre uma palavra?'],
    ['Contar', 'Como transformar contexto em números?'],
    ['Prever', 'E se a máquina tentasse adivinhá-lo?'],
    ['Explorar', 'O que sai de bilhões de palavras?'],
  ],
  advanced: [
    ['Por dentro', 'De onde vêm os puxões e os empurrões?'],
    ['Os parentes', 'O que muda na LSA, no GloVe e no fastText?'],
    ['Analogias', 'Quanto é geometria e quanto é regra do jogo?'],
    ['Viés', 'O que os vetores aprenderam sobre nós?'],
  ],
};
