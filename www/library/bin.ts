import { getText } from '../i18n';
import { offerUndo } from '../ui/undo';
import { changeItem } from './storage/catalog';
import type { Item } from './storage/items';
import { itemName } from './vectors/names';

export const takeFromBin = ({ id }: Item) => changeItem(id, { removed: undefined });

export function moveToBin(item: Item): void {
  changeItem(item.id, { removed: Date.now() });
  offerUndo(getText().ui.undo.removed(itemName(item)), () => takeFromBin(item));
}
