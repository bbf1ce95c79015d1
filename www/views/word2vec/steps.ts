/** The six parts, each with its steps. */
const OUTLINE = {
  window: ['skipgram', 'cbow'],
  softmax: ['mean', 'softmax', 'cost'],
  noise: ['noise', 'draw'],
  update: ['pairs', 'scores', 'sigmoid', 'loss', 'gradient', 'outputs', 'inputs', 'result'],
  training: ['train', 'trained'],
  meeting: ['meet', 'counted', 'predicted'],
} as const;

export type Part = keyof typeof OUTLINE;
export type StepOf<P extends Part> = (typeof OUTLINE)[P][number];
export type Step = { [P in Part]: { part: P; name: StepOf<P> } }[Part];

export const PARTS = Object.keys(OUTLINE) as Part[];
export const STEPS = PARTS.flatMap((part) => OUTLINE[part].map((name) => ({ part, name }) as Step));

/** A step's number in the link. */
export const stepNumber = (name: Step['name']) => STEPS.findIndex((step) => step.name === name) + 1;

export const firstStepOf = (part: Part) => stepNumber(OUTLINE[part][0]);
