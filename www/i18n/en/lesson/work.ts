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
  number: 'Start with your number',
  versions: {
    common: 'If you have a student number, it chooses your own version of this task.',
    own: 'This is your own version of the task.',
    begun: 'You began before giving it, so this task stays as it was.',
  },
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
  number: 'Student number (optional)',
  needsName: 'Enter your name first.',
  save: 'Save the file to hand in',
  open: 'Open a saved file',
  restored: (name: string) => `The work of ${name} was added to what is here.`,
  unsaved: 'Some of your answers are not in a saved file yet.',
  goSave: 'Go and save',
  about:
    'The file holds the quiz, the homework and the labs, and opens again on any device. A browser may erase your answers after a week away.',
};

export const remarks = {
  notNumber: 'Enter just a number.',
  high: 'Too high.',
  low: 'Too low.',
  missing: 'Some word is missing.',
  extra: 'Some word doesn’t belong.',
  inBoth: (words: string) => `On the narrow window’s list too: ${words}.`,
  absent: (words: string) => `Not on the wide window’s list: ${words}.`,
  bothWin: (words: string) => `Both methods can’t win on the same word: ${words}.`,
  one: 'Give just one word.',
  farFetched: (word: string) => `*${word}* is not an answer that this sum could be expected to give.`,
  three: 'Give three different words.',
  rare: (words: string) => `Too rare in the corpus to have a vector: ${words}.`,
  counts: (counts: string) => `Occurrences in the corpus: ${counts}.`,
  four: 'Write it as a − b + c = the answer you would expect, with four different words.',
  unknown: (words: string) => `These vectors lack ${words}.`,
  repeated: 'That one is already taken. Make up another.',
  hit: (word: string) => `The vectors get this one right: *${word}*.`,
  miss: (word: string) => `It fails: the vectors answer *${word}*.`,
  fifteen: (count: number) => `Give fifteen different words. There are ${count} here.`,
  needsList: 'Fill in your list above first.',
  lean: (word: string, lean: string) => `*${word}* is at ${lean}.`,
  further: 'Another word of your list leans further that way.',
};
