export { corpus } from './corpus';
export { errors } from './errors';
export { explorer } from './explorer';
export { gato } from './gato';
export { home } from './home';
export { models } from './models';
export { spaces } from './spaces';
export { ui } from './ui';
