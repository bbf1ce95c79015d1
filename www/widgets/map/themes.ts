// The everyday words that a map opens on, by theme.

import explorerWords from '../../../assets/explorer-words.txt';
import type { Vectors } from '../../library/vectors/load';
import type { Examples } from '../vectors/examples';
import { groupsByWord, splitGroups } from '../vectors/words';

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

/** The name of each themed word's group. */
export const themesOf = ({ language }: Vectors) => groupsByWord(splitGroups(THEMES[language]));
