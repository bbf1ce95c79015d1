import { exactLink } from '../../library/following';
import { corpusText, textSettings } from '../../library/texts/setting';
import { useSettings } from '../../state/settings';

/** Makes links to the other small simulators that keep the text on screen. */
export function useTextLink() {
  const [{ text, corpus }] = useSettings(textSettings);
  const named = text === corpusText.fallback ? { corpus: corpus || undefined } : { text };
  return (route: 'gato' | 'corpus' | 'word2vec', window: number) => exactLink(route, { ...named, window });
}
