import { getText } from '../../i18n';
import { useSettings } from '../../state/settings';
import { offerWayBack } from '../../ui/undo';
import { type Group, joinGroups, joinWords, splitGroups, splitWords } from '../../widgets/vectors/words';
import { listSettings } from './settings';

const without = (groups: readonly Group[], unwanted: readonly string[]) => {
  const gone = new Set(unwanted);
  return groups.map(({ name, words }) => ({ name, words: words.filter((word) => !gone.has(word)) }));
};

/** Lines that share a name, or that have none, become one. */
function merged(groups: readonly Group[]): string {
  const byName = new Map<string | undefined, string[]>();
  for (const { name, words } of groups) byName.set(name, [...(byName.get(name) ?? []), ...words]);
  return joinGroups([...byName].map(([name, words]) => ({ name, words: [...new Set(words)] })));
}

/** The link holds only what was changed, so it stays short even when the list is long. Give words as the space spells them. */
export function useListEdits() {
  const [, update] = useSettings(listSettings);
  return {
    add(groups: readonly Group[]) {
      const words = groups.flatMap(({ words }) => words);
      const wanted = new Set(words.map((word) => word.toLowerCase()));
      update(({ add, drop }) => ({
        add: merged([...without(splitGroups(add), words), ...groups]),
        drop: joinWords(splitWords(drop).filter((word) => !wanted.has(word.toLowerCase()))),
      }));
    },
    keepOnly(groups: readonly Group[]) {
      offerWayBack(getText().ui.undo.replaced);
      update({ list: 'none', add: merged(groups), drop: undefined });
    },
    remove(word: string) {
      offerWayBack(getText().ui.undo.removed(word));
      update(({ add, drop }) => ({
        add: merged(without(splitGroups(add), [word])),
        drop: joinWords([...new Set([...splitWords(drop), word])]),
      }));
    },
  };
}
