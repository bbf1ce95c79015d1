// Where each kind of item can be opened.

import type { Messages } from '../../i18n';
import type { Item, ListItem } from '../../library/storage/items';
import type { LinkValue } from '../../state/location';

type Use = readonly [
  page: keyof Messages['ui']['pages'],
  settings: Record<string, LinkValue>,
  route?: string,
];

function usesOfList({ id, form, text }: ListItem): Use[] {
  switch (form) {
    case 'words':
      return [
        ['explorer', { list: 'none', add: text }],
        ['bias', { words: text }],
      ];
    case 'pairs':
      return [
        ['explorer', { panel: 'offsets', pairs: text }],
        ['bias', { pairs: text }],
      ];
    case 'analogies':
      return [['analogies', { step: 5, analogies: text }]];
    case 'scores':
      return [['lab', { view: 'bench', tab: 'test', pairs: id }]];
    case 'questions':
      return [['lab', { view: 'bench', tab: 'test', questions: id }]];
  }
}

export function usesOf(item: Item): Use[] {
  const { id } = item;
  switch (item.kind) {
    case 'text': {
      const lab: Use = ['lab', { view: 'bench', corpus: id }];
      return item.files ? [lab] : [['corpus', { corpus: id }], lab];
    }
    case 'file':
    case 'trained':
      return [
        ['explorer', { space: id }],
        ['lab', { view: 'bench', models: id }],
      ];
    case 'list':
      return usesOfList(item);
    case 'course':
      return item.isReceived
        ? [['slides', {}, `course/${id}`]]
        : [
            ['edit', {}, `edit/${id}`],
            ['slides', {}, `course/${id}`],
          ];
    case 'class':
      return [['desk', {}, `desk/${id}`]];
    case 'damaged':
      return [];
  }
}
