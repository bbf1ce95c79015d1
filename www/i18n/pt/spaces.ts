import type { spaces as english } from '../en/spaces';
import { bytes, whole } from '../format';
import { counted } from '../wording';

const words = (count: number) => counted(count, 'palavra');

export const spaces: typeof english = {
  vectors: 'Vetores',
  language: 'Vetores em',
  languages: { en: 'inglês', pt: 'português' },
  larger:
    'Há vetores maiores no NILC, em português, e no fastText, em 157 línguas. Baixe um arquivo de texto de um deles: ele abre aqui, em “Abrir arquivo”.',
  starter: (title) => `Vetores iniciais (${title})`,
  aboutStarter:
    'Um substituto feito com a tabela de entrada do BERT. Não é o GloVe, então os números não são os da aula.',
  wordsOf: (count, total = count) => (count < total ? `${whole(count)} de ${words(total)}` : words(count)),
  searched: (count, total) =>
    count < total ? `busca em ${whole(count)} de ${words(total)}` : `busca em todas as ${words(total)}`,
  among: (count, total) => `Entre ${count < total ? '' : 'as '}${words(count)}`,
  shape: (count, dimensions) => `${words(count)} × ${whole(dimensions)} números`,
  tabs: { choose: 'Escolher', open: 'Abrir arquivo', save: 'Salvar em arquivo' },
  kinds: { trained: 'treinado no laboratório', file: 'seu arquivo' },
  subwords:
    'Estes vetores também respondem por palavras que o treino nunca viu, a partir dos n-gramas delas.',
  load: 'Carregar',
  train: 'Treine seus próprios vetores no laboratório',
  forget: (title) => `Remover ${title} deste navegador`,
  done: 'Pronto',
  removed: 'Esses vetores foram removidos.',
  showingDefault: 'No lugar, aparecem os vetores padrão.',
  aboutData: 'Como obter',
  fetching: (count, size) => `Carregando ${words(count)} (${bytes(size)})…`,
  searchMore: (count, size) => `Buscar em ${words(count)}${size ? ` (${bytes(size)})` : ''}`,
  notAmong: (word, count) => `“${word}” não está entre estas ${words(count)}.`,
  didYouMean: 'Grafias parecidas:',
  missing: (shown, more, count) =>
    `Fora destas ${words(count)}: ${shown.join(', ')}${more ? ` e mais ${whole(more)}` : ''}.`,
  notPairs: (lines) => `Escreva duas palavras diferentes por linha. Ficou de fora: ${lines.join('; ')}.`,
  tooMany: (limit, more) => `O limite é ${whole(limit)}, e o que passou dele (${whole(more)}) ficou de fora.`,
  ownPairs: 'meus pares',
  pairALine: 'Um par por linha',
  exclude: 'Excluir as entradas',
  input: 'entrada',
  hit: 'acerto',
  miss: 'erro',
  neighboursOf: (word) => `Vizinhos de ${word}`,
  word: 'Palavra',
};
