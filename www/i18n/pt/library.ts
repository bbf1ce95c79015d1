import type { library as english } from '../en/library';
import { list, whole } from '../format';
import { counted } from '../wording';

const quoted = (names: readonly string[]) => list(names.map((name) => `“${name}”`));

export const library: typeof english = {
  lead: 'O que você digita, abre e treina fica guardado aqui, neste navegador.',
  total: (size) => `Ocupa ${size}.`,
  kept: 'O navegador se comprometeu a não apagar nada.',
  notKept: 'O navegador pode apagar tudo se faltar espaço; salve um arquivo de vez em quando.',
  save: 'Salvar tudo em um arquivo',
  fileName: 'biblioteca',
  restore: 'Restaurar de um arquivo',
  restored: ({ added, known, unreadable, answers }) =>
    [
      `${counted(added, 'item restaurado', 'itens restaurados')}.`,
      known > 0 && `Já estavam aqui: ${whole(known)}.`,
      unreadable > 0 && `Danificados no arquivo, ficaram de fora: ${whole(unreadable)}.`,
      answers && 'As respostas do arquivo preencheram as que estavam em branco.',
    ]
      .filter(Boolean)
      .join(' '),
  leftOut: (names) => `O arquivo saiu sem ${quoted(names)}, que o navegador não conseguiu ler.`,
  kinds: {
    course: { title: 'Cursos', about: '' },
    class: { title: 'Turmas corrigidas', about: '' },
    text: { title: 'Textos', about: 'Adicione um aqui ou digite em Corpus.' },
    file: { title: 'Arquivos de vetores', about: 'GloVe, word2vec, fastText e outros.' },
    trained: { title: 'Modelos treinados', about: 'Os que você treinar no laboratório.' },
    list: {
      title: 'Listas de palavras',
      about: 'As que você digitar no explorador, em Analogias, em Viés e no laboratório.',
    },
    damaged: {
      title: 'Postos de lado',
      about: 'Não foi possível ler estes por inteiro. Você pode salvá-los como texto ou removê-los.',
    },
  },
  add: { text: 'Adicionar texto', file: 'Adicionar vetores' },
  forms: {
    words: 'palavras',
    pairs: 'pares',
    analogies: 'analogias',
    scores: 'pares com nota',
    questions: 'perguntas de teste',
  },
  name: 'Nome',
  rename: (name) => `Renomear ${name}`,
  download: (name) => `Baixar ${name}`,
  remove: (name) => `Remover ${name}`,
  bin: {
    title: 'Removidos',
    about: (days) => `Cada um é apagado depois de ${whole(days)} dias.`,
    putBack: 'Recuperar',
    empty: 'Liberar o espaço',
    forGood: (count) =>
      `Isto apaga ${counted(count, 'item removido', 'itens removidos')} e não pode ser desfeito.`,
    erase: 'Apagar de vez',
  },
  onlyHere: (names) =>
    `Este link usa ${quoted(names)}, que só este navegador tem. Envie também o arquivo, para ser restaurado na Biblioteca.`,
  saveToSend: 'Salvar o arquivo para enviar',
};
