import type { ErrorMessages } from '../error-message';
import { bytes, plain, whole } from '../format';

const quantities = {
  tokens: 'palavras no texto',
  cells: 'células não nulas na matriz',
  numbers: 'números nos vetores (palavras × dimensões)',
  mapWords: 'palavras no mapa',
};

export const errors: ErrorMessages = {
  emptyCorpus: () => 'Este texto não tem palavras.',
  tooFewFrequentWords: ({ found, needed, minCount }) =>
    minCount > 1
      ? `Poucas palavras aparecem pelo menos ${whole(minCount)} vezes (${whole(found)}; o mínimo é ${whole(needed)}). Diminua a contagem mínima ou use mais texto.`
      : `O texto precisa de pelo menos ${whole(needed)} palavras diferentes.`,
  noPairs: () => 'Nenhuma palavra divide uma janela com outra, então não há o que aprender.',
  tooFewDocuments: () =>
    'O texto forma um único documento, e a LSA precisa de vários. Escolha documentos menores.',
  diverged: ({ learningRate }) =>
    `O treino divergiu: com taxa de aprendizado ${plain(learningRate)}, cada passo vai longe demais. Diminua a taxa.`,
  unknownWord: ({ word }) => `“${word}” não está neste vocabulário.`,
  repeatedWord: ({ word }) => `“${word}” aparece duas vezes.`,
  zeroVector: ({ word }) => `O vetor de “${word}” só tem zeros, então não há direção para comparar.`,
  notFinite: ({ word }) => `O vetor de “${word}” tem um valor que não é um número finito.`,
  countMismatch: ({ words, vectors }) => `São ${whole(words)} palavras para ${whole(vectors)} vetores.`,
  tooFewWords: ({ needed }) => `São necessárias pelo menos ${whole(needed)} palavras.`,
  outOfRange: ({ name, value, min, max }) =>
    `O ajuste “${name}” deve ficar entre ${plain(min)} e ${plain(max)}, mas vale ${plain(value)}.`,
  tooLarge: ({ what, limit }) => `Há ${quantities[what]} demais: o limite é ${whole(limit)}.`,
  outOfMemory: () => 'Este aparelho não tem memória para essa tarefa. Tente com menos palavras ou dimensões.',
  badQuestion: ({ line, found }) =>
    `A linha ${whole(line)} deveria ter quatro palavras, mas tem ${whole(found)}.`,
  damagedStore: () => 'Estes vetores guardados estão corrompidos.',
  newerStore: () =>
    'Estes vetores foram salvos por um Tiquira mais novo. Recarregue a página para atualizá-la.',
  badOption: ({ name }) => `O ajuste “${name}” tem um valor que não pode ser usado.`,
  encoding: ({ file, line }) =>
    `${file ? `“${file}”` : 'Este arquivo'} não foi salvo na codificação UTF-8: a linha ${whole(line)} sairia com caracteres trocados.`,
  textTooLarge: ({ limit }) => `Este texto é grande demais: o limite é ${bytes(limit)}.`,
  damagedArchive: ({ file }) => `O arquivo compactado${file && ` “${file}”`} está corrompido ou incompleto.`,
  missingPack: ({ name }) => `Esta cópia do Tiquira foi gerada sem os dados “${name}”.`,
  missingModel: () =>
    'Esses vetores não estão neste navegador. Modelos e arquivos ficam no aparelho em que foram criados.',
  network: () => 'Não foi possível carregar uma parte do site. Verifique a conexão e tente de novo.',
  storeFull: () =>
    'O armazenamento do navegador está cheio, então isto só vai durar até você fechar a página. O que já estava salvo continua intacto.',
  storeBlocked: () =>
    'O navegador não permite salvar aqui, então isto só vai durar até você fechar a página.',
  crashed: () => 'A tarefa parou, provavelmente por falta de memória. Tente com menos palavras ou dimensões.',
  freed: () => 'Esses vetores foram removidos.',
};
