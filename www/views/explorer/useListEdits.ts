import { getText } from '../../i18n';
import { useSettings } from '../../state/settings';
import { offerWayBack } from '../../ui/undo';
import { joinWords, splitWords } from '../../widgets/vectors/words';
import { listSettings } from './settings';

const without = (text: string, words: readonly string[]) =>
  splitWords(text).filter((word) => !words.includes(word));

/** The link holds only what was changed, so it stays short even when the list is long. */
export function useListEdits() {
  const [, update] = useSettings(listSettings);
  return {
    add: (words: readonly string[]) =>
      update(({ add, drop }) => ({
        add: joinWords([...without(add, words), ...words]),
        drop: joinWords(without(drop, words)),
      })),
    keepOnly(words: readonly string[]) {
      offerWayBack(getText().ui.undo.replaced);
      update({ list: 'none', add: joinWords([...new Set(words)]), drop: undefined });
    },
    remove(word: string) {
      offerWayBack(getText().ui.undo.removed(word));
      update(({ add, drop }) => ({
        add: joinWords(without(add, [word])),
        drop: joinWords([...without(drop, [word]), word]),
      }));
    },
  };
}
