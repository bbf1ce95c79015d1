// Which words are on the map.

import explorerWords from '../../../assets/explorer-words.txt';
import type { Vectors } from '../../library/vectors/load';
import { commonest, type Examples } from '../../widgets/vectors/examples';
import { lookUp, splitWords } from '../../widgets/vectors/words';
import { type ListSettings, MAX_WORDS } from './settings';

const THEMES: Examples = {
  en: explorerWords,
  pt: `family: homem mulher menino menina pai mãe irmão irmã filho filha tio tia marido esposa ele ela
    royalty: rei rainha príncipe princesa imperador barão baronesa
    countries: brasil portugal frança inglaterra itália
    capitals: lisboa paris londres roma
    animals: gato cão cavalo peixe pássaro borboleta
    food: café chá leite água vinho pão almoço jantar
    vehicles: carro bonde trem navio cocheiro
    jobs: médico advogado padre professor juiz deputado ministro poeta capitão costureira
    verbs: falar falou olhar olhou ver viu fazer fez ouvir ouviu
    adjectives: grande maior pequeno menor bom melhor mau pior quente frio rico pobre
    feelings: amor ódio alegria tristeza medo saudade
    money: banco dinheiro contos réis
    nature: sol lua céu mar dia dias noite noites
    things: mão mãos pé pés livro livros carta cartas piano`,
};

const LAB_WORDS = `king queen man woman prince princess paris france rome italy tokyo japan berlin germany car
  truck bus train dog cat horse cow apple banana mango orange walk walked swim swam run ran`;
const LAB_PERPLEXITY = 8;

/** A ready-made list with fewer known words than this share says little about a space. */
const ENOUGH = 0.25;

/** The name of each themed word's group. */
export function themesOf({ language }: Vectors): Map<string, string> {
  const lines = THEMES[language].trim().split('\n');
  return new Map(
    lines.flatMap((line) => {
      const [theme = '', words = ''] = line.trim().split(':');
      return splitWords(words).map((word) => [word, theme] as const);
    }),
  );
}

export interface Listed {
  /** What it came to be: a list that does not suit the space gives way to the commonest words. */
  list: ListSettings['list'];
  words: string[];
  missing: string[];
  /** How many words were past the limit. */
  cut: number;
  perplexity?: number;
}

export async function baseList(
  vectors: Vectors,
  { list, size, around }: Pick<ListSettings, 'list' | 'size' | 'around'>,
): Promise<Omit<Listed, 'cut'>> {
  const { space } = vectors;
  if (list === 'none') return { list, words: [], missing: [] };
  if (list === 'themes' || list === 'lab') {
    const wanted = list === 'lab' ? splitWords(LAB_WORDS) : [...themesOf(vectors).keys()];
    // fastText would make up a vector for every one of them.
    const seen = await space.find(wanted);
    const { known: words } = await lookUp(
      space,
      wanted.filter((_, at) => seen[at]),
    );
    const missing = wanted.filter((word) => !words.includes(word));
    const perplexity = list === 'lab' ? LAB_PERPLEXITY : undefined;
    if (words.length >= ENOUGH * wanted.length) return { list, words, missing, perplexity };
  }
  const { known, missing } = await lookUp(space, list === 'around' && around ? [around] : []);
  const [centre] = known;
  if (centre === undefined) return { list: 'commonest', words: await commonest(vectors, size), missing };
  const neighbours = await space.neighbours(centre, size - 1);
  return { list, words: [centre, ...neighbours.map(({ word }) => word)], missing };
}

export async function listWords(vectors: Vectors, settings: ListSettings): Promise<Listed> {
  const base = await baseList(vectors, settings);
  const added = await lookUp(vectors.space, splitWords(settings.add));
  const dropped = new Set(splitWords(settings.drop));
  const kept = (words: string[]) => [...new Set(words)].filter((word) => !dropped.has(word));
  // The reader's own words come first, so they are labelled first and never cut.
  const words = kept([...added.known, ...base.words]);
  return {
    ...base,
    words: words.slice(0, MAX_WORDS),
    missing: kept([...added.missing, ...base.missing]),
    cut: Math.max(0, words.length - MAX_WORDS),
  };
}
