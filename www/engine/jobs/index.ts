// Work that runs in a worker and takes more than one call to the engine.

export { type CorpusSource, countCorpus, type ReadOptions, readText } from './corpus';
export { helpTrain, type Ports } from './crew';
export * from './packs';
export * from './preview';
export * from './survey';
export * from './training';
