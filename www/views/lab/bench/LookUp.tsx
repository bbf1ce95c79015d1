import { useLaterText } from '../../../i18n';
import { examplesFor, isOwn, type LabCorpus } from '../../../library/texts/corpora';
import { useSettings, wordList } from '../../../state/settings';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import type { Matrix } from '../../../widgets/experiments/counting';
import type { Frequencies } from '../../../widgets/experiments/frequencies';
import { CellsInPython } from '../../../widgets/experiments/python';
import { CellTable, meetingsOf } from '../figures/CellTable';
import { MAX_WORDS_TYPED, WordsField } from '../figures/WordsField';

/** A word, then its contexts. */
const settings = { cells: wordList([], MAX_WORDS_TYPED) };

export function LookUp({
  corpus,
  matrix,
  frequencies,
}: {
  corpus: LabCorpus;
  matrix: Matrix;
  frequencies: Frequencies;
}) {
  const t = useLaterText().lab.matrix;
  const [{ cells }, update] = useSettings(settings);
  const { meeting, probes } = examplesFor(corpus);
  const words = cells.length > 0 ? cells : isOwn(corpus) ? probes : Object.values(meeting);
  const [word = '', ...contexts] = words;
  const work = useAsync(() => meetingsOf(matrix.counts, word, contexts), [matrix, cells]);
  return (
    <>
      <WordsField label={t.lookUp} value={words} onChange={(cells) => update({ cells })} />
      {work.value && (
        <CellsInPython
          corpus={corpus}
          minCount={matrix.minCount}
          window={matrix.window}
          meetings={work.value}
        />
      )}
      <Status of={work} />
      {work.value && contexts.length > 0 && <CellTable of={work.value} />}
      <p class="muted">{t.occurrences(words.map((word) => [word, frequencies.of(word)]))}</p>
    </>
  );
}
