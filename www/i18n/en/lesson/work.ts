export const quiz = {
  title: (course: string) => `Quiz · ${course}`,
  none: 'This course has no questions.',
  questions: 'Questions',
  question: (number: number) => `Question ${number}`,
  progress: (answered: number, count: number) => `${answered} of ${count} answered`,
  right: 'Right.',
  wrong: 'Not quite.',
  back: 'Previous',
  next: 'Next question',
  result: 'Your result',
  firstTime: 'right at the first attempt',
  solved: (count: number) => `Counting later attempts, you have solved ${count}.`,
  homework: 'On to the homework',
  restart: 'Start the quiz again',
  confirm: 'Erase your quiz answers? Your homework is kept.',
};

export const homework = {
  title: 'Homework',
  none: 'This course has no homework.',
  task: (number: number) => `Task ${number}`,
  states: { right: 'done', begun: 'started' },
  open: 'Open the simulator',
  comeBack: 'The browser’s Back button brings you here again.',
  next: 'Next task',
};

export const check = {
  check: 'Check',
  checking: 'Working out the answer…',
  right: 'That checks out.',
  wrong: 'Not yet.',
};

export const handIn = {
  name: 'Your name',
  save: 'Save the file to hand in',
  about: 'Your answers stay in this browser. The file holds both the quiz and the homework.',
};

export const remarks = {
  notNumber: 'Enter just a number.',
  high: 'Too high.',
  low: 'Too low.',
  missing: 'Some word is missing.',
  extra: 'Some word doesn’t belong.',
  inBoth: 'That one is on the narrow window’s list too.',
  absent: 'That word is not on the wide window’s list.',
  three: 'Give three different words.',
  rare: (words: string) => `Too rare in the corpus to have a vector: ${words}.`,
  counts: (counts: string) => `Occurrences in the corpus: ${counts}.`,
  four: 'Give four words: a, b, c and the answer you would expect.',
  unknown: (words: string) => `These vectors lack ${words}.`,
  repeated: 'That one is already taken. Make up another.',
  hit: (word: string) => `The vectors get this one right: *${word}*.`,
  miss: (word: string) => `It fails: the vectors answer *${word}*.`,
  fifteen: (count: number) => `Give fifteen different words. There are ${count} here.`,
  needsList: 'Fill in your list above first.',
  lean: (word: string, lean: string) => `*${word}* is at ${lean}.`,
  further: 'Another word of your list leans further that way.',
};
