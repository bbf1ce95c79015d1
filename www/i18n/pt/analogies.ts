import type { Neighbour } from '../../generated/engine';
import type { analogies as english } from '../en/analogies';
import { fixed, whole } from '../format';

const scored = ({ word, cosine }: Neighbour) => `“${word}” (${fixed(cosine)})`;

export const analogies: typeof english = {
  title: 'Analogias',
  steps: {
    exclusion: 'a regra de exclusão',
    arithmetic: 'a conta',
    offsets: 'as duas setas',
    terms: 'as três parcelas',
    list: 'a sua lista',
  },
  leads: {
    exclusion: 'A busca habitual deixa de fora as três palavras da pergunta.',
    arithmetic: 'Subtrair e somar, um número de cada vez.',
    offsets: 'As duas setas são mesmo paralelas?',
    terms: 'Por que uma palavra vence: toque em qualquer número.',
    list: 'Escreva analogias, aposte em quais vão falhar e confira.',
  },
  sum: 'A analogia, na forma a − b + c',
  notASum: (example) => `Escreva três palavras, como em ${example}.`,
  exclusion: {
    excluded: 'Entradas excluídas',
    included: 'Nada excluído',
    hidden: (nearest, answer) =>
      `A palavra mais próxima é a entrada ${scored(nearest)}. Sem a regra, ${scored(answer)} não venceria.`,
    same: (answer) => `Aqui a regra não muda nada: ${scored(answer)} é a mais próxima dos dois jeitos.`,
    noAnswer: 'Excluídas as entradas, não sobra palavra para responder.',
  },
  arithmetic: {
    column: 'Ler o número',
    finding: (size, word, cosine) =>
      `Cada faixa mostra os ${whole(size)} números de uma palavra, normalizados para comprimento 1. A soma é um vetor novo; excluídas as entradas, quem mais aponta para o mesmo lado é “${word}”, com cosseno ${fixed(cosine)}.`,
  },
  offsets: {
    d: 'Quarta palavra',
    e: 'Par sem relação',
    f: 'Segunda palavra do par sem relação',
    figure: (first, second) => `O ângulo entre ${first} e ${second}`,
    finding:
      'Os ângulos são os verdadeiros, medidos no espaço completo. Numa analogia perfeita as duas setas coincidiriam, com cosseno 1; setas sem relação dão perto de 0.',
  },
  terms: {
    like: 'lembra',
    finding: ([a, b, c], sum, length) =>
      `Uma palavra ganha pontos por se parecer com “${a}” e com “${c}”, e perde por se parecer com “${b}”. Cada parcela é um cosseno dividido por ${fixed(length)}, o comprimento de ${sum}.`,
  },
  list: {
    field: 'Uma por linha: a − b + c = palavra esperada',
    faults: {
      notAnalogy: () => 'Não tem a forma a − b + c = d.',
      noExpected: () => 'Faltam o “=” e a palavra que você espera.',
      unknown: (words) => `Fora destes vetores: ${words.join(', ')}.`,
      tooMany: () => 'Além do limite.',
    },
    line: 'Linha',
    verdict: 'Veredito',
    verdicts: ['errada', 'certa'],
    score: (hits, all) => `${whole(hits)} de ${whole(all)} certas`,
    otherwise: (hits, excluding) => `(${whole(hits)} ${excluding ? 'com' : 'sem'} exclusão)`,
    analogy: 'Analogia',
    answer: 'Resposta',
    expected: 'Esperada',
    searched: 'Palavras na busca',
    not: (expected) => `e não ${expected}`,
  },
};
