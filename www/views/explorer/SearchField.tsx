import { useText } from '../../i18n';
import type { Vectors } from '../../library/vectors/load';
import { useSettings } from '../../state/settings';
import { useAsync } from '../../ui/useAsync';
import { asAnalogy, readSum, sumText } from '../../widgets/vectors/expression';
import { analogySettings, askQuestion, suggestedSums } from '../../widgets/vectors/question';
import { analogyText } from '../../widgets/vectors/search';
import { WordField } from '../../widgets/vectors/WordField';
import { panelSettings } from './settings';

const UNASKED = { a: undefined, b: undefined, c: undefined, d: undefined, sum: undefined };

/** The explorer's one field, for a word or for a sum of words. */
export function SearchField({ vectors }: { vectors: Vectors }) {
  const { explorer: t } = useText();
  const [{ panel, word, sum }, update] = useSettings(panelSettings);
  const [asked] = useSettings(analogySettings);
  const question = useAsync(() => askQuestion(vectors, asked), [vectors, asked]).value;
  const example = question ? analogyText(question.inputs) : '';
  const ask = async (text: string) => {
    const read = await readSum(vectors.space, text);
    if (!read) return update({ word: text, panel: panel === 'lost' ? panel : 'neighbours' });
    const [a, b, c] = asAnalogy(read) ?? [];
    update({ panel: 'analogy', ...UNASKED, ...(a ? { a, b, c, d: read.expected } : { sum: sumText(read) }) });
  };
  return (
    <WordField
      class="explorer-search"
      label={t.find}
      hideLabel
      placeholder={t.findOr(example)}
      space={vectors.space}
      suggestions={question && suggestedSums(question)}
      value={panel === 'analogy' ? sum || example : panel === 'offsets' ? '' : word}
      onChange={ask}
    />
  );
}
