export { analogies } from './analogies';
export { bias } from './bias';
export { lab } from './lab';
export { labGuide } from './lab-guide';
export { offline } from './offline';
export { python } from './python';
export { word2vec } from './word2vec';
