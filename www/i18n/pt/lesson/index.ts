import { markdownIn } from '../../markdown';

export * from './advanced-figures';
export * from './basic-figures';
export * from './desk';
export * from './editor';
export * from './mistakes';
export * from './player';
export * from './work';

export const files = markdownIn(
  import.meta.webpackContext('../../../../assets/course/pt', { regExp: /\.md$/ }),
);
