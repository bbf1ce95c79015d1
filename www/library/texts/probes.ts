// The words that the lab asks about, for a corpus in each language.

export type Pair = readonly [string, string];

export interface Examples {
  probes: readonly string[];
  /** Candidates for the commonest word. */
  frequent: readonly string[];
  /** A word, and three contexts: one related, one that goes with everything, one unrelated. */
  meeting: { word: string; related: string; common: string; unrelated: string };
  /** A misspelling, a word that rhymes with unrelated ones, and more to try on fastText. */
  spellings: { typo: string; rhyme: string; others: readonly string[] };
  /** Related pairs, then unrelated ones. */
  pairs: readonly Pair[];
  /** Words that belong to a subject. The first two are the first pair. */
  topics: readonly string[];
  groups: Readonly<Partial<Record<Group, readonly string[]>>>;
}

export type Group =
  'people' | 'places' | 'vehicles' | 'animals' | 'fruit' | 'verbs' | 'body' | 'numbers' | 'time' | 'house';

const words = (line: string) => line.split(' ');

export const EXAMPLES: Record<'en' | 'pt', Examples> = {
  en: {
    probes: words('king car france computer bank four'),
    frequent: words('king one the'),
    meeting: { word: 'king', related: 'queen', common: 'the', unrelated: 'car' },
    spellings: { typo: 'compuetr', rhyme: 'cattle', others: words('computers microcomputers unhappyness') },
    pairs: [
      ['car', 'automobile'],
      ['film', 'movie'],
      ['doctor', 'disease'],
      ['moon', 'spacecraft'],
      ['church', 'acid'],
      ['film', 'oxygen'],
    ],
    topics: words('car automobile king france'),
    groups: {
      people: words('king queen man woman prince princess'),
      places: words('paris france rome italy tokyo japan berlin germany'),
      vehicles: words('car truck bus train'),
      animals: words('dog cat horse cow'),
      fruit: words('apple banana mango orange'),
      verbs: words('walk walked swim swam run ran'),
    },
  },
  pt: {
    probes: words('pai carro paris médico banco quatro'),
    frequent: words('amor não que'),
    meeting: { word: 'pai', related: 'mãe', common: 'o', unrelated: 'navio' },
    spellings: { typo: 'casamneto', rhyme: 'gato', others: words('casamentos descasamento infelismente') },
    pairs: [
      ['carro', 'carruagem'],
      ['doença', 'moléstia'],
      ['deputado', 'ministro'],
      ['padre', 'igreja'],
      ['piano', 'câmara'],
      ['cavalo', 'jornal'],
    ],
    topics: words('carro carruagem padre piano'),
    groups: {
      people: words('pai mãe filho filha tio tia'),
      body: words('olhos boca mãos braços cabeça'),
      numbers: words('dois três quatro cinco dez'),
      time: words('dia noite manhã semana mês'),
      house: words('sala porta janela quarto jardim'),
      verbs: words('disse respondeu perguntou entrou saiu voltou'),
    },
  },
};
