import ambiguous from '../../../assets/ambiguous-corpus.txt';
import english from '../../../assets/toy-corpus-en.txt';
import { corpusText } from './setting';

export type Pair = readonly [string, string];

/** A small corpus, and what is worth looking at in it. */
export interface Example {
  name: 'lesson' | 'english' | 'ambiguous';
  text: string;
  cell: Pair;
  pairs: readonly Pair[];
  /** The SVD should bring the first word close to the second, and keep it apart from the third. */
  trio: readonly [string, string, string];
  /** They only colour the maps: no computation sees them. */
  topics: readonly (readonly [name: 'animals' | 'vehicles' | 'fruit' | 'clothes', words: string])[];
}

export const examples: readonly Example[] = [
  {
    name: 'lesson',
    text: corpusText.fallback,
    cell: ['gato', 'bebe'],
    pairs: [
      ['gato', 'cachorro'],
      ['carro', 'automóvel'],
      ['gato', 'carro'],
    ],
    trio: ['leite', 'água', 'gato'],
    topics: [
      ['animals', 'gato cachorro bebe come leite água peixe carne'],
      ['vehicles', 'carro automóvel caminhão usa anda gasolina diesel estrada'],
    ],
  },
  {
    name: 'english',
    text: english.trim(),
    cell: ['cat', 'drinks'],
    pairs: [
      ['cat', 'dog'],
      ['car', 'automobile'],
      ['cat', 'car'],
    ],
    trio: ['milk', 'water', 'cat'],
    topics: [
      ['animals', 'cat dog drinks eats milk water fish meat'],
      ['vehicles', 'car automobile truck uses travels gasoline diesel roads'],
    ],
  },
  {
    name: 'ambiguous',
    text: ambiguous.trim(),
    cell: ['manga', 'madura'],
    pairs: [
      ['manga', 'goiaba'],
      ['manga', 'gola'],
      ['goiaba', 'gola'],
    ],
    trio: ['doce', 'madura', 'rasgada'],
    topics: [
      ['fruit', 'goiaba banana madura doce comi caiu'],
      ['clothes', 'gola barra rasgada comprida costurei encolheu'],
    ],
  },
];

/** The example that a corpus with these words was edited from, if any: each has more than half of the other's words. */
export function exampleOf(words: readonly string[]): Example | undefined {
  return examples.find(({ text }) => {
    const own = new Set(text.split(/\s+/));
    return 2 * words.filter((word) => own.has(word)).length > Math.max(own.size, words.length);
  });
}
