export { corpus } from './corpus';
export { errors } from './errors';
export { explorer } from './explorer';
export { files } from './files';
export { gato } from './gato';
export { home } from './home';
export { spaces } from './spaces';
export { ui } from './ui';
