import { list, whole } from '../format';
import { counted } from '../wording';

const quoted = (names: readonly string[]) => list(names.map((name) => `“${name}”`));

export const library = {
  lead: 'What you type, open and train is kept here, in this browser.',
  total: (size: string) => `It takes ${size}.`,
  kept: 'The browser has promised not to clear it.',
  notKept: 'The browser may clear it when it needs room, so save a file now and then.',
  save: 'Save everything as a file',
  fileName: 'library',
  restore: 'Restore from a file',
  restored: ({
    added,
    known,
    unreadable,
    answers,
  }: Record<'added' | 'known' | 'unreadable', number> & { answers: unknown }) =>
    [
      `Restored ${counted(added, 'item')}.`,
      known > 0 && `Already here: ${whole(known)}.`,
      unreadable > 0 && `Damaged in the file, and left out: ${whole(unreadable)}.`,
      answers && 'Its answers have filled in those that were blank.',
    ]
      .filter(Boolean)
      .join(' '),
  leftOut: (names: readonly string[]) => `The file lacks ${quoted(names)}, which the browser could not read.`,
  kinds: {
    course: { title: 'Courses', about: '' },
    class: { title: 'Marked classes', about: '' },
    text: { title: 'Texts', about: 'Add one here, or type one under Corpus.' },
    file: { title: 'Vector files', about: 'GloVe, word2vec, fastText and others.' },
    trained: { title: 'Trained models', about: 'Those that you train in the lab.' },
    list: { title: 'Word lists', about: 'Those that you type in the explorer, Analogies, Bias and the lab.' },
    damaged: {
      title: 'Set aside',
      about: 'These could not be read in full. You can save them as text, or remove them.',
    },
  },
  add: { text: 'Add a text', file: 'Add vectors' },
  forms: {
    words: 'words',
    pairs: 'pairs',
    analogies: 'analogies',
    scores: 'scored pairs',
    questions: 'test questions',
  },
  name: 'Name',
  rename: (name: string) => `Rename ${name}`,
  download: (name: string) => `Download ${name}`,
  remove: (name: string) => `Remove ${name}`,
  bin: {
    title: 'Removed',
    about: (days: number) => `Each is deleted after ${whole(days)} days.`,
    putBack: 'Put back',
    empty: 'Free the space',
    forGood: (count: number) => `This deletes ${counted(count, 'removed item')}, and can’t be undone.`,
    erase: 'Delete for good',
  },
  onlyHere: (names: readonly string[]) =>
    `This link uses ${quoted(names)}, which only this browser has. Send the file with it, to be restored in the Library.`,
  saveToSend: 'Save the file to send',
};
