export { analogies } from './analogies';
export { bias } from './bias';
export { lab } from './lab';
export { labGuide } from './lab-guide';
export { offline } from './offline';
export { word2vec } from './word2vec';
