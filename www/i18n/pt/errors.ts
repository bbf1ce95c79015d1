import type { ErrorMessages } from '../error-message';
import { bytes, plain, whole } from '../format';

const quantities = {
  tokens: 'palavras no texto',
  cells: 'células não nulas na matriz',
  numbers: 'números nos vetores (palavras × dimensões)',
  mapWords: 'palavras no mapa',
  tracedWords: 'palavras diferentes para mostrar todas as células',
};

const foreignFiles = {
  webPage: 'uma página da web, e não os dados. O download deve ter falhado: baixe o próprio arquivo de novo',
  lfsPointer: 'um ponteiro do Git LFS, e não os dados. Baixe o arquivo pelo botão de download da página dele',
  pdf: 'um PDF. Copie o texto dele e cole aqui',
  document: 'um documento de editor de texto. Cole o texto ou salve-o como texto simples (.txt)',
  workbook: 'uma planilha do Excel ou do Numbers. Salve-a como CSV ou cole as células',
  openDocument: 'um arquivo do LibreOffice. Salve-o como texto simples (.txt) ou CSV',
  oldOffice: 'um arquivo antigo do Word ou do Excel. Salve-o como texto simples (.txt) ou CSV',
  ebook: 'um livro em EPUB. Use a edição em texto simples (.txt)',
  fastTextModel: 'um modelo inteiro do fastText. Abra o arquivo .vec publicado junto com ele',
  pythonObject: 'um objeto do Python (gensim ou PyTorch). Exporte-o com save_word2vec_format',
  archive: 'um arquivo compactado que a página não abre. Descompacte-o antes',
  binary: 'um arquivo binário, e não texto',
};

const theFile = (file?: string) => (file ? `“${file}”` : 'Este arquivo');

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
  noDirection: () => 'Estas palavras se anulam, e não sobra direção nenhuma. Troque uma delas.',
  notFinite: ({ word }) => `O vetor de “${word}” tem um valor que não é um número finito.`,
  countMismatch: ({ words, vectors }) =>
    `São ${whole(words)} palavras para ${whole(vectors)} vetores.${words === vectors + 1 ? ' A primeira linha pode ser um cabeçalho.' : ''}`,
  tooFewWords: ({ needed }) => `São necessárias pelo menos ${whole(needed)} palavras.`,
  outOfRange: ({ name, value, min, max }) =>
    `O ajuste “${name}” deve ficar entre ${plain(min)} e ${plain(max)}, mas vale ${plain(value)}.`,
  tooLarge: ({ what, limit }) => `Há ${quantities[what]} demais: o limite é ${whole(limit)}.`,
  outOfMemory: () => 'Este aparelho não tem memória para essa tarefa. Tente com menos palavras ou dimensões.',
  badQuestion: ({ line, found }) =>
    `A linha ${whole(line)} deveria ter quatro palavras, mas tem ${whole(found)}.`,
  badPair: ({ line }) => `A linha ${whole(line)} deveria ter duas palavras e depois um número.`,
  damagedStore: () => 'Estes vetores guardados estão corrompidos.',
  newerStore: () =>
    'Estes vetores foram salvos por um Tiquira mais novo. Recarregue a página para atualizá-la.',
  badOption: ({ name }) => `O ajuste “${name}” tem um valor que não pode ser usado.`,
  encoding: ({ file, line }) =>
    `${theFile(file)} não foi salvo na codificação UTF-8: a linha ${whole(line)} sairia com caracteres trocados.`,
  textTooLarge: ({ limit }) => `Este texto é grande demais: o limite é ${bytes(limit)}.`,
  damagedArchive: ({ file }) => `O arquivo compactado${file && ` “${file}”`} está corrompido ou incompleto.`,
  lockedArchive: ({ file }) =>
    `${theFile(file)} foi compactado com senha ou de modo incomum. Descompacte-o antes.`,
  tooManyFiles: ({ limit }) => `Este zip tem arquivos demais: o limite é ${whole(limit)}.`,
  severalFiles: () => 'Há vários conjuntos de vetores aqui. Escolha um.',
  foreignFile: ({ file, found }) => `${theFile(file)} é ${foreignFiles[found]}.`,
  emptyFile: ({ file }) => `${theFile(file)} está vazio.`,
  notVectors: ({ file }) =>
    `${theFile(file)} não contém vetores: cada linha deveria ter uma palavra e seus números. Para criar vetores a partir de um texto, use o laboratório.`,
  noMatrix: ({ file }) => `${theFile(file)} não contém uma tabela de números de ponto flutuante.`,
  missingWords: ({ file }) =>
    `${theFile(file)} tem os vetores, mas não as palavras. Acrescente o metadata.tsv ou o vocab.txt.`,
  missingVectors: ({ file }) =>
    `${theFile(file)} tem as palavras, mas não os vetores. Acrescente o tensors.tsv, o .npy ou o .safetensors.`,
  wordsInColumns: ({ file }) =>
    `${theFile(file)} não tem uma coluna de palavras. Se elas são os títulos, transponha a tabela para que cada uma tenha sua linha.`,
  unclearTable: () => 'Esta tabela pode ser lida de mais de um jeito. Confira o que há em cada coluna.',
  maybeTotal: ({ word }) => `A última linha, “${word}”, pode ser um total.`,
  badJson: ({ file }) => `${theFile(file)} não é JSON nem JSON Lines válido.`,
  noSegmenter: () => 'Este navegador é antigo demais para separar as palavras desta escrita. Atualize-o.',
  noFiniteRow: () => 'Todos os vetores têm NaN ou infinito: o treino que os gerou deve ter divergido.',
  longLine: ({ line, limit }) => `A linha ${whole(line)} é longa demais: o limite é ${bytes(limit)}.`,
  longWord: ({ line, limit }) =>
    `Uma palavra da linha ${whole(line)} é longa demais: o limite é ${whole(limit)} bytes.`,
  wideRow: ({ line, width }) =>
    `A linha ${whole(line)} tem mais células que as ${whole(width)} colunas da tabela.`,
  cutOff: ({ file, line }) =>
    `${theFile(file)} parece cortado: termina no meio da linha ${whole(line)}. Baixe-o ou salve-o de novo.`,
  brokenRow: ({ file, row }) =>
    `${theFile(file)} parece cortado ou corrompido no vetor ${whole(row)}. Baixe-o ou salve-o de novo.`,
  rowLength: ({ line, expected, found }) =>
    `A linha ${whole(line)} deveria ter ${whole(expected)} números, mas tem ${whole(found)}.`,
  notANumber: ({ line, value }) =>
    `A linha ${whole(line)} tem ${value ? `“${value}”` : 'uma célula vazia'} onde deveria haver um número, escrito como os outros.`,
  tooManyWords: ({ file, dimensions, fits }) =>
    `${theFile(file)} é grande demais para a memória: cabem cerca de ${whole(fits)} palavras de ${whole(dimensions)} dimensões. As mais comuns costumam vir primeiro.`,
  missingPack: ({ name }) => `Esta cópia do Tiquira foi gerada sem os dados “${name}”.`,
  missingItem: ({ what }) =>
    `${{ vectors: 'Esses vetores não estão', text: 'Esse texto não está', list: 'Essa lista não está' }[what]} neste navegador. Peça o arquivo a quem enviou o link.`,
  network: () => 'Não foi possível carregar uma parte do site. Verifique a conexão e tente de novo.',
  wrongFile: () =>
    'Chegou outra coisa no lugar do arquivo do site: talvez uma página de login, ou só parte dele. Entre na rede Wi-Fi, se ela pedir, e tente de novo.',
  stalled: () => 'O download parou: não está chegando nada. Confira a conexão e tente de novo.',
  engineBlocked: () =>
    'O navegador não deixou iniciar os cálculos. A Content-Security-Policy do site precisa permitir WebAssembly e workers blob:.',
  courseTooLarge: ({ what, limit }) =>
    `Um curso pode ter até ${what === 'slides' ? `${whole(limit)} slides` : `${bytes(limit)} de ${what === 'text' ? 'texto' : 'imagens'}`}.`,
  notCourse: ({ names }) =>
    names.length
      ? `Qual é o curso: ${names.join(', ')}? Dê a ele o nome course.md.`
      : 'Um curso é um arquivo Markdown, ou um zip com ele e as imagens.',
  notPicture: ({ file }) => `${theFile(file)} não é uma imagem PNG, JPEG, GIF, WebP ou SVG.`,
  damagedLink: () => 'Este link foi cortado ou alterado. Peça-o de novo.',
  notLibrary: ({ file }) =>
    `${theFile(file)} não é uma biblioteca do Tiquira. O nome de uma biblioteca termina em .tiquira.`,
  newerLibrary: ({ file }) =>
    `${theFile(file)} foi salvo por um Tiquira mais novo. Recarregue a página para atualizá-lo.`,
  changedFile: ({ file }) =>
    `${theFile(file)} foi alterado ou movido depois de escolhido. Escolha-o de novo.`,
  crashed: () => 'A tarefa parou, provavelmente por falta de memória. Tente com menos palavras ou dimensões.',
  freed: () => 'Esses vetores foram removidos.',
};
