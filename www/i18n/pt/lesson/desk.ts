import type * as english from '../../en/lesson/desk';

export const unreadable: typeof english.unreadable = {
  empty: 'Está vazio.',
  tooLarge: 'Tem mais de 5 MB, muito mais que qualquer arquivo de respostas.',
  cutOff: 'É um arquivo de respostas, mas está cortado ou danificado. É preciso baixá-lo de novo.',
  foreign: 'Não é um arquivo de respostas do Tiquira.',
  newer: 'Foi salvo por um Tiquira mais novo que este.',
  damagedArchive: 'Está danificado ou cortado, e não dá para descompactar.',
};

export const desk: typeof english.desk = {
  lead: 'Solte aqui os arquivos da turma para ter as notas e ver o que ensinar de novo. Nada sai deste navegador.',
  steps: [
    [
      'Passe o trabalho',
      'A turma responde ao quiz e às tarefas, e cada estudante salva um arquivo para entregar.',
    ],
    [
      'Solte os arquivos',
      'O quiz é corrigido e cada conferência é refeita. Você só lê as respostas escritas.',
    ],
    ['Leve as notas', 'Salve um CSV para o diário e abra os slides das questões com mais erros.'],
  ],
  hint: 'Arquivos, uma pasta ou o zip que o Moodle, o Canvas ou o Classroom fornecem.',
  addMore: 'Junte entregas atrasadas, ou os mesmos arquivos de novo: sua correção fica.',
  folder: 'Escolher uma pasta',
  classOn: (date) => `Turma de ${date}`,
  newClass: 'Começar outra turma',
  students: (count) => (count === 1 ? '1 estudante' : `${count} estudantes`),
  student: (number) => `Estudante ${number}`,
  show: 'Mostrar',
  tabs: { grid: 'Notas', hardest: 'O que rever', written: 'Discursivas', files: 'Arquivos' },
  hideNames: 'Ocultar nomes',
  csv: ['CSV para o Moodle ou o Excel em inglês', 'CSV para o Excel brasileiro'],
  checking: 'Refazendo as conferências…',
  training: 'Treinando os modelos das tarefas, uma vez para a turma toda…',
  columns: {
    name: 'Nome',
    number: 'Matrícula',
    total: 'Total',
    quiz: 'Quiz',
    checks: 'Conferências',
    notRedone: 'Conferências não refeitas',
    written: 'Discursivas',
    comments: 'Comentários',
    outOf: (name, count) => `${name} (${count})`,
  },
  concepts: {
    counting: 'Contagem',
    pmi: 'PMI',
    svd: 'SVD',
    word2vec: 'word2vec',
    similarity: 'Semelhança',
    analogies: 'Analogias',
    maps: 'Mapas',
    'negative-sampling': 'Amostragem negativa',
    'other-methods': 'Outros métodos',
    bias: 'Viés',
  },
  noConcept: 'Outras',
  everyone: 'A turma',
  gridKey:
    'Cada conceito mostra os acertos na primeira tentativa, entre as respostas dadas. O total tem um ponto para cada um deles e para cada conferência certa, mais as suas notas. “+2?” quer dizer que duas ainda estão sem nota.',
  remarks: (count) => (count === 1 ? '1 aviso' : `${count} avisos`),
  unmatched: (count) => `${count} das respostas são de perguntas ou opções que o curso não tem mais.`,
  commonVersion: 'Fez uma tarefa numérica antes de dar a matrícula, logo na versão que é igual para todos.',
  someNotRedone: (count) =>
    count === 1
      ? 'Uma conferência não pôde ser refeita aqui e ficou sem ponto.'
      : `${count} conferências não puderam ser refeitas aqui e ficaram sem ponto.`,
  notRedone: {
    vectors: 'Este site não tem os vetores usados na tarefa.',
    text: 'O laboratório deste site tem outro texto que o usado na tarefa.',
    release: 'Os modelos da tarefa foram treinados por uma versão anterior, que dava outros números.',
    failed: 'Não foi possível carregar os dados. Confira a conexão e recarregue.',
  },
  rightOf: (right, answered) => `${right} de ${answered}`,
  chose: (count) => (count === 1 ? '1 marcou:' : `${count} marcaram:`),
  teachAgain: 'Rever:',
  nothingMissed: 'Ninguém errou nenhuma pergunta.',
  question: 'Pergunta',
  labQuestion: (number) => `Pergunta ${number} do laboratório`,
  nothingWritten: 'Ninguém escreveu uma resposta.',
  keys: 'Digite a nota e tecle Enter para ir à próxima resposta. Tab leva ao comentário, e Shift+Enter volta.',
  score: 'Nota',
  comment: 'Comentário',
  notAScore: 'Isto não é um número, então não conta.',
  changedSince: 'A resposta mudou depois da sua correção.',
  unread: (count) =>
    count === 1 ? 'Um arquivo não pôde ser corrigido.' : `${count} arquivos não puderam ser corrigidos.`,
  seeWhy: 'Veja por quê',
  allRead: 'Todos os arquivos foram lidos.',
  filesHidden: 'Os nomes dos arquivos trazem os dos estudantes, então também ficam ocultos.',
  causes: {
    lockedArchive: 'Tem senha ou uma compressão incomum. Descompacte e solte a pasta.',
    tooManyFiles: 'Tem mais de 20.000 arquivos.',
    otherCourse: (title) => `É de outro curso, “${title}”. Comece outra turma para corrigi-lo.`,
    unknownCourse: (title) =>
      `É do curso “${title}”, que não está aqui. Abra o arquivo desse curso no editor.`,
    stray: 'Ignorado: veio junto com as respostas.',
    replaced: (file) => `Ignorado: a mesma pessoa entregou ${file} depois.`,
  },
};
