import type * as english from '../../en/lesson/work';

export const quiz: typeof english.quiz = {
  title: (course) => `Quiz · ${course}`,
  none: 'Este curso não tem questões.',
  questions: 'Questões',
  question: (number) => `Questão ${number}`,
  progress: (answered, count) => `${answered} de ${count} respondidas`,
  right: 'Isso mesmo.',
  wrong: 'Não é essa.',
  back: 'Anterior',
  next: 'Próxima questão',
  result: 'Seu resultado',
  firstTime: 'certas de primeira',
  solved: (count) => `Contando as outras tentativas, você resolveu ${count}.`,
  homework: 'Ir para as tarefas',
  restart: 'Refazer o quiz',
  confirm: 'Apagar suas respostas do quiz? As tarefas continuam guardadas.',
};

export const homework: typeof english.homework = {
  title: 'Tarefas',
  none: 'Este curso não tem tarefas.',
  task: (number) => `Tarefa ${number}`,
  states: { right: 'feita', begun: 'começada' },
  open: 'Abrir o simulador',
  number: 'Comece pela matrícula',
  versions: {
    common: 'Se você tem uma, ela escolhe a sua versão desta tarefa.',
    own: 'Esta é a sua versão da tarefa.',
    begun: 'Você começou antes de informá-la, então esta tarefa fica como estava.',
  },
  comeBack: 'O botão Voltar do navegador traz você para cá.',
  next: 'Próxima tarefa',
};

export const check: typeof english.check = {
  check: 'Conferir',
  checking: 'Calculando a resposta…',
  right: 'Confere.',
  wrong: 'Ainda não.',
};

export const handIn: typeof english.handIn = {
  name: 'Seu nome',
  number: 'Matrícula (opcional)',
  needsName: 'Antes, escreva seu nome.',
  save: 'Baixar o arquivo para entregar',
  open: 'Abrir um arquivo salvo',
  restored: (name) => `O trabalho de ${name} foi somado ao que estava aqui.`,
  unsaved: 'Algumas respostas ainda não estão em um arquivo salvo.',
  goSave: 'Ir salvar',
  about:
    'O arquivo leva o quiz, as tarefas e os laboratórios, e abre de novo em qualquer aparelho. O navegador pode apagar suas respostas depois de uma semana sem visita.',
};

export const remarks: typeof english.remarks = {
  notNumber: 'Digite só o número.',
  high: 'É menos que isso.',
  low: 'É mais que isso.',
  missing: 'Falta alguma palavra.',
  extra: 'Tem palavra sobrando.',
  inBoth: (words) => `Também na lista da janela estreita: ${words}.`,
  absent: (words) => `Fora da lista da janela larga: ${words}.`,
  bothWin: (words) => `Os dois métodos não podem vencer na mesma palavra: ${words}.`,
  one: 'Escreva uma palavra só.',
  farFetched: (word) => `*${word}* não é uma resposta que se possa esperar dessa soma.`,
  three: 'Escreva três palavras diferentes.',
  rare: (words) => `Sem vetor, por ocorrer pouco no corpus: ${words}.`,
  counts: (counts) => `Ocorrências no corpus: ${counts}.`,
  four: 'Escreva como a − b + c = a resposta que você esperaria, com quatro palavras diferentes.',
  unknown: (words) => `Estes vetores não têm ${words}.`,
  repeated: 'Essa já foi usada. Invente outra.',
  hit: (word) => `Essa os vetores acertam: *${word}*.`,
  miss: (word) => `Falha mesmo: os vetores respondem *${word}*.`,
  fifteen: (count) => `Escreva quinze palavras diferentes. Aqui há ${count}.`,
  needsList: 'Antes, preencha a sua lista acima.',
  lean: (word, lean) => `*${word}* marca ${lean}.`,
  further: 'Outra palavra da sua lista pende mais para esse lado.',
};
