// What to say about words that the vectors lack, so that none is a dead end.

import { detailOf } from '../../engine/errors';
import { isLoaded } from '../../engine/packs';
import { useText } from '../../i18n';
import { errorMessage } from '../../i18n/error-message';
import { largerVocabulary, mayBeInLarger, spaceSettings, type Vectors } from '../../library/vectors/load';
import { useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { useAsync } from '../../ui/useAsync';

/** Offers the next larger part of a pack, with its size, where there is one. */
export function SearchMore({ vectors }: { vectors: Vectors }) {
  const { spaces: t } = useText();
  const [, update] = useSettings(spaceSettings);
  const larger = largerVocabulary(vectors);
  if (!larger) return null;
  return (
    <Button icon="search" class="no-print" onClick={() => update({ vocabulary: larger.extent })}>
      {t.searchMore(larger.words, isLoaded(vectors.id, larger.extent) ? undefined : larger.bytes)}
    </Button>
  );
}

interface UnknownWordProps {
  vectors: Vectors;
  word: string;
  /** Called with the close spelling that was chosen. */
  onChoose(word: string): void;
}

export function UnknownWord({ vectors, word, onChoose }: UnknownWordProps) {
  const { spaces: t } = useText();
  const { space } = vectors;
  const hasHope = mayBeInLarger(vectors, word);
  const { value } = useAsync(
    async () => ({
      close: (await space.closeSpellings(word, 4)).filter((other) => other !== word),
      error: await space.cosine(word, word).catch((error: unknown) => error),
    }),
    [space, word],
  );
  return (
    <Notice>
      <div class="row unknown-word">
        {detailOf(value?.error, 'zeroVector')
          ? errorMessage(value?.error)
          : t.notAmong(word, hasHope ? space.shape.words : vectors.total)}
        {!!value?.close.length && (
          <span class="row">
            {t.didYouMean}
            {value.close.map((other) => (
              <Button key={other} onClick={() => onChoose(other)}>
                {other}
              </Button>
            ))}
          </span>
        )}
        {hasHope && <SearchMore vectors={vectors} />}
      </div>
    </Notice>
  );
}

const MISSING_SHOWN = 8;

/** Names the words of a list that were left out. */
export function MissingWords({ vectors, words }: { vectors: Vectors; words: readonly string[] }) {
  const { spaces: t } = useText();
  if (!words.length) return null;
  const hasHope = words.some((word) => mayBeInLarger(vectors, word));
  const shown = words.slice(0, MISSING_SHOWN);
  return (
    <div class="row missing-words" role="status">
      <span class="muted">
        {t.missing(shown, words.length - shown.length, hasHope ? vectors.space.shape.words : vectors.total)}
      </span>
      {hasHope && <SearchMore vectors={vectors} />}
    </div>
  );
}
