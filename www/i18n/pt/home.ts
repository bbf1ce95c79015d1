import type { home as english } from '../en/home';

export const home: typeof english = {
  title: 'Como uma palavra vira uma lista de números?',
  lead: 'Cada ponto é uma palavra, posta no lugar pelas companhias que tem. Toque em uma.',
  start: 'Sou estudante: começar a aula',
  teach: 'Dou aula: preparar a minha',
  nearest: (word, nearest, source) => `Mais perto de ${word}, aqui: ${nearest.join(' · ')}. ${source}`,
  riddle: {
    question: 'O que é tiquira?',
    clues: [
      'Em [festa] maranhense não falta tiquira.',
      'Minha tia [faz] a tiquira dela com [mandioca].',
      'Ele [despejou] a tiquira num [copinho].',
      'Dois [goles] de tiquira e a [garganta] pega fogo.',
    ],
    more: 'Mais uma pista',
    options: { dance: 'uma dança', cake: 'um bolo', drink: 'uma bebida', drum: 'um tambor' },
    moral:
      'Ninguém definiu a palavra: foi o contexto que a entregou. Um computador pode aprender do mesmo jeito.',
  },
  sections: {
    riddle: 'A ideia toda, numa charada',
    lesson: 'Acompanhe a aula',
    simulators: 'Abra a caixa-preta',
    practice: 'Agora é com você',
    teaching: 'Para quem ensina',
  },
  analogy: ['King − man + woman (rei − homem + mulher)', 'Rei − homem + mulher'],
  cards: {
    basic: {
      title: 'Trilha básica',
      text: 'Da contagem de palavras à PPMI, à SVD, ao word2vec e às analogias.',
    },
    advanced: {
      title: 'Trilha avançada',
      text: 'A dedução da amostragem negativa, LSA, GloVe, fastText e viés.',
    },
    gato: { title: 'A linha de “gato”', text: 'Monte o vetor de uma palavra, célula por célula.' },
    corpus: { title: 'Seu próprio corpus', text: 'Edite uma frase e veja todas as matrizes mudarem.' },
    word2vec: { title: 'word2vec em câmera lenta', text: 'Da frase ao gradiente, uma atualização por vez.' },
    explorer: {
      title: 'O mapa das palavras',
      text: 'Ache os vizinhos de verdade e veja o que o mapa esconde.',
    },
    analogies: { title: 'Analogias', text: 'quando dá certo e por que falha.' },
    bias: { title: 'Viés', text: 'Meça os estereótipos que os vetores herdam dos textos.' },
    lab: { title: 'Laboratório', text: 'Treine vários modelos em textos reais e compare-os.' },
    quiz: { title: 'Quiz', text: 'Confira o que aprendeu. Cada erro vem com explicação.' },
    homework: { title: 'Tarefas', text: 'Cada tarefa abre o simulador certo, pronto para usar.' },
    edit: { title: 'Monte o seu curso', text: 'Tire, reordene e escreva slides, e depois publique.' },
    guide: { title: 'Guia do professor', text: 'Tempos, o que preparar e como hospedar o site.' },
    packs: { title: 'Dados e uso sem internet', text: 'De onde vêm os dados e como dar a aula sem rede.' },
  },
  footer: 'Gratuito e de código aberto. Sem cadastro nem rastreamento: seu texto nunca sai deste aparelho.',
};
