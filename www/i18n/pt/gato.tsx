import type { gato as english } from '../en/gato';
import { fixed, list, significant, whole } from '../format';
import { Word } from '../Word';
import { centre, context, contexts, counted } from '../wording';

const times = (count: number) => ['nenhuma vez', 'uma vez', 'duas vezes'][count] ?? `${whole(count)} vezes`;

export const gato: typeof english = {
  title: 'Um vetor, passo a passo',
  word: 'Palavra',
  edit: 'Editar as frases',
  inEnglish: 'Usar as mesmas frases em inglês',
  sentences: 'As frases',
  explanation: 'Explicação',
  unknown: (wanted, shown) =>
    `“${wanted}” não está nestas frases, então esta é a linha de “${shown}”. Escolha outra na lista.`,
  rowLabel: (word) => `A linha de ${word}`,
  rowTitle: (word) => <>linha de {centre(word)}</>,
  otherColumns: 'outras colunas',
  total: 'total',
  lines: { count: 'observado', column: 'total da coluna', expected: 'esperado', pmi: 'PMI', ppmi: 'PPMI' },
  steps: {
    intro: 'a linha vazia',
    window: (number) => `${whole(number)}ª janela`,
    rest: 'todas as outras',
    totals: ['total da linha', 'as colunas', 'total geral'],
    predict: 'seu palpite',
    pmi: (word) => `PMI de “${word}”`,
    cut: 'corte em zero',
    sort: 'nova ordem',
    cosines: ['cossenos', 'agora com PPMI'],
    svd: 'SVD',
  },
  intro: (word, occurrences) => (
    <>
      <p>
        O que quer dizer a palavra {centre(word)}? Só sabemos <Word tone="context">com quem</Word> ela anda.
      </p>
      <p>Ela ocorre {times(occurrences)}. Avance para preencher sua linha, ou toque em outra palavra.</p>
    </>
  ),
  window: (word, reach, found) => (
    <>
      A janela alcança {counted(reach, 'palavra')} de cada lado de {centre(word)}, sem sair da frase.{' '}
      {found.length ? <>Ela soma 1 para {contexts(found)}.</> : 'Aqui ela está vazia.'}
    </>
  ),
  otherWindows: (count) =>
    `Este passo contou também ${counted(count, 'janela anterior', 'janelas anteriores')}.`,
  rowDone: (filled, all) =>
    `Essa foi a última janela. A linha tem contagens em ${whole(filled)} das suas ${whole(all)} colunas.`,
  alone: 'Sem contexto, a linha fica em zero e não diz nada. Escolha outra palavra, ou dê companhia a esta.',
  count: ({ word, context: other, cell }) => (
    <>
      {context(other)} caiu {times(cell.count)} numa janela de {centre(word)}.
    </>
  ),
  rowTotal: (word, total) => (
    <>
      Some a linha: {centre(word)} é o centro de {centre(counted(total, 'par', 'pares'))}. Daqui em diante,
      toque em qualquer número para ver de onde ele vem.
    </>
  ),
  columnTotal: ({ context: word, cell }) => (
    <>
      Uma coluna conta a palavra como contexto de qualquer centro. No conjunto das frases, {context(word)} é o
      contexto de {context(counted(cell.columnTotal, 'par', 'pares'))}. Quanto maior esse total, menor a
      surpresa de um encontro.
    </>
  ),
  grandTotal: (total) => (
    <>
      A matriz inteira soma <b>N = {whole(total)}</b> pares. Os três totais bastam para dizer quanto haveria
      em cada célula se as palavras se encontrassem ao acaso.
    </>
  ),
  beforePrediction: 'A seguir, cada contagem será comparada com o que o acaso daria.',
  firstToLast: 'que contexto vai cair do primeiro lugar para o último?',
  whichFalls: 'que contexto vai perder mais posições?',
  none: 'nenhum',
  expected: ({ word, context: other, cell }) => (
    <>
      {centre(word)} tem {centre(counted(cell.rowTotal, 'par', 'pares'))}, e {context(other)} é o contexto de{' '}
      {context(whole(cell.columnTotal))} em cada {whole(cell.total)}. Então o acaso prevê:
    </>
  ),
  pmi: ({ word, context: other, cell, ratio }) => (
    <>
      {centre(word)} encontra {context(other)} {times(cell.count)}:{' '}
      {cell.pmi === 0 ? (
        'exatamente o que o acaso prevê.'
      ) : (
        <>
          <b>
            {significant(ratio, 3)} {ratio < 2 ? 'vez' : 'vezes'}
          </b>{' '}
          o que o acaso prevê{cell.pmi < 0 && ', por isso a PMI é negativa'}.
        </>
      )}
    </>
  ),
  cut: (negative, unseen) => (
    <>
      Uma PMI abaixo de zero se apoia em pouca evidência, por isso vira 0.{' '}
      {negative.length ? (
        <>Aqui isso corta {contexts(negative)}.</>
      ) : (
        'Nenhuma célula contada desta linha é negativa.'
      )}{' '}
      {unseen > 0 &&
        `O corte também troca por 0 o −∞ de ${counted(unseen, 'célula vazia', 'células vazias')}.`}
    </>
  ),
  seeNegative: (word, window) => `Ver uma PMI negativa: ${word}, janela ${window}`,
  fell: ({ context: word, cell }, overtakers, tied) => (
    <>
      {context(word)} fica atrás de {counted(overtakers, 'contexto')} de contagem menor. É o contexto de{' '}
      {whole(cell.columnTotal)} dos {whole(cell.total)} pares, então aparecer aqui surpreende menos.{' '}
      {tied.length > 0 && `Empata com ${list(tied)}.`}
    </>
  ),
  noneFell: 'Nenhum contexto fica atrás de outro de contagem menor: nesta linha, a PPMI no máximo desempata.',
  cosines: {
    counts: 'Só as colunas que as duas palavras preenchem somam no cosseno.',
    ppmi: 'A mesma comparação, com a PPMI no lugar de cada contagem.',
  },
  morals: {
    counts: (alike, unlike) => (
      <>
        gato dá {fixed(alike)} com cachorro, mas também {fixed(unlike)} com carro, só porque os dois vêm
        depois de {context('o')}.
      </>
    ),
    ppmi: (alike, unlike) =>
      `O artigo perde peso, e gato–carro cai para ${fixed(unlike)}. Mas gato–cachorro cai para ${fixed(alike)}: nada diz ainda que leite se parece com água.`,
    svd: (alike, unlike) =>
      `Contextos que se comportam do mesmo jeito agora dividem uma direção. gato e cachorro se reaproximam (${fixed(alike)}), e carro continua longe (${fixed(unlike)}).`,
  },
  narrowWindow: (cosine) =>
    `Com janela 1, as palavras formam duas famílias que se alternam na frase. As duas direções são gastas para separá-las, e estes substantivos apontam todos para o mesmo lado: ${fixed(cosine)}, até para gato e carro.`,
  svd: (columns) => `A SVD resume ${whole(columns)} colunas de PPMI em dois números:`,
  coordinate: (word, direction) => (
    <>
      Cada PPMI de {centre(word)} vezes o peso do seu <Word tone="context">contexto</Word> na direção&nbsp;
      {direction}:
    </>
  ),
};
