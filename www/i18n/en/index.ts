export { errors } from './errors';
export { files } from './files';
export { home } from './home';
export { offline } from './offline';
export { ui } from './ui';
