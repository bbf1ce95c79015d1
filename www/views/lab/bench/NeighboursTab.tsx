import { useLaterText } from '../../../i18n';
import {
  bytesToFetch,
  corpusKey,
  isAtHand,
  isLargeDownload,
  type LabCorpus,
} from '../../../library/texts/corpora';
import { type Contestant, corpusOf } from '../../../library/vectors/models';
import { corpusName } from '../../../library/vectors/names';
import { choice, useSettings } from '../../../state/settings';
import { Button } from '../../../ui/Button';
import { Segmented } from '../../../ui/choices';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { compareNeighbours, sharesEnough } from '../../../widgets/experiments/compare';
import { frequenciesByModel } from '../../../widgets/experiments/frequencies';
import { WordField } from '../../../widgets/vectors/WordField';
import { Coverage } from '../figures/Coverage';
import { ANNOTATIONS, NeighbourTable } from '../figures/NeighbourTable';
import { MAX_WORDS_TYPED, WordsField, wordsIn } from '../figures/WordsField';

const settings = { show: choice(ANNOTATIONS, 'words') };
const SUGGESTIONS = 3;

interface NeighboursTabProps {
  field: readonly Contestant[];
  corpus: LabCorpus;
  probes: readonly string[];
  onProbes(probes: string[]): void;
}

async function lookUp(field: readonly Contestant[], probes: readonly string[]) {
  const neighbours = await compareNeighbours(field, probes);
  const lacking = (row: number) => field.find((_, column) => !neighbours.columns[column]?.lists[row]);
  const spellings = await Promise.all(
    probes.map((word, row) => lacking(row)?.space.closeSpellings(word, SUGGESTIONS) ?? []),
  );
  return {
    neighbours,
    suggestions: probes
      .map((probe, row) => ({ probe, words: spellings[row] ?? [] }))
      .filter(({ words }) => words.length > 0),
  };
}

export function NeighboursTab({ field, corpus, probes, onProbes }: NeighboursTabProps) {
  const t = useLaterText().lab;
  const [{ show }, update] = useSettings(settings);
  const work = useAsync(() => lookUp(field, probes), [field, probes.join(' ')]);
  const models = field.map(({ model }) => model);
  const corpora = models.map((model) => corpusOf(model) ?? corpus);
  const needsCounts = show === 'frequency' || !corpora.some(isLargeDownload);
  const counting = useAsync(
    (signal, onProgress) =>
      needsCounts ? frequenciesByModel(models, corpus, { signal, onProgress }) : undefined,
    [corpora.map(corpusKey).join(), needsCounts],
  );
  const add = (word: string) =>
    onProbes([...new Set([...wordsIn(word), ...probes])].slice(0, MAX_WORDS_TYPED));
  const addAtRandom = async () => {
    const words = (await field[0]?.space.words()) ?? [];
    // Even on a scale of powers, since most words are rare: common ones then get their turn.
    const word = words[Math.floor(words.length ** (0.5 + Math.random() / 2))];
    if (word) add(word);
  };
  const replace = (probe: string, word: string) =>
    onProbes([...new Set(probes.map((other) => (other === probe ? word : other)))]);
  return (
    <>
      <WordsField label={t.bench.probes} value={probes} onChange={onProbes} />
      <div class="row">
        <Segmented
          label={t.bench.annotate}
          hideLabel
          options={ANNOTATIONS.map((value) => ({ value, label: t.bench.annotations[value] }))}
          value={show}
          onChange={(show) => update({ show })}
        />
        {field[0] && (
          <WordField
            space={field[0].space}
            label={t.bench.addProbe}
            hideLabel
            placeholder={t.bench.addProbe}
            value=""
            onChange={add}
            class="lab-add-probe"
          />
        )}
        <Button icon="shuffle" onClick={addAtRandom}>
          {t.bench.randomWord}
        </Button>
      </div>
      <Status of={work} />
      {show === 'frequency' && (
        <Status of={counting} label={t.fetching(corpus.title, bytesToFetch(corpus))} />
      )}
      {work.value && (
        <>
          <NeighbourTable
            of={work.value.neighbours}
            show={show}
            corpus={corpus}
            frequencies={counting.loading || work.loading ? undefined : counting.value}
          />
          {work.value.suggestions.map(({ probe, words }) => (
            <div key={probe} class="row">
              {t.bench.didYouMean(probe)}
              {words.map((word) => (
                <Button key={word} onClick={() => replace(probe, word)}>
                  {word}
                </Button>
              ))}
            </div>
          ))}
          {counting.value && (
            <p class="muted">{t.bench.times([...new Set(corpora.filter(isAtHand).map(corpusName))])}</p>
          )}
          {sharesEnough(work.value.neighbours) && <Coverage of={work.value.neighbours} />}
        </>
      )}
    </>
  );
}
