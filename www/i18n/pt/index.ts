export { errors } from './errors';
export { home } from './home';
export { offline } from './offline';
export { ui } from './ui';
