import { useLaterText } from '../../../i18n';
import { Word } from '../../../i18n/Word';
import { bytesToFetch, examplesFor, type LabCorpus } from '../../../library/texts/corpora';
import { corpusName } from '../../../library/vectors/names';
import { usualSettings } from '../../../library/vectors/recipes';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { countMatrix } from '../../../widgets/experiments/counting';
import { type Frequencies, usualFrequencies } from '../../../widgets/experiments/frequencies';
import { CellsInPython, FrequenciesInPython } from '../../../widgets/experiments/python';
import { CellTable, meetingsOf } from '../figures/CellTable';
import { Sparsity } from '../figures/Sparsity';
import { WordFrequencies } from '../figures/WordFrequencies';
import { highest, shareQuestion, wordOptions } from './questions';
import { Stage, type StageProps } from './Stage';

const OPENING_WORDS = 14;

export function TextStage(props: StageProps) {
  const { corpus } = props;
  const [t, lab] = [useLaterText().labGuide.text, useLaterText().lab];
  const { frequent } = examplesFor(corpus);
  const work = useAsync((signal, onProgress) => usualFrequencies(corpus, { signal, onProgress }), []);
  const usual = useAsync(() => usualSettings('ppmi-svd', corpus), []);
  const settings = usual.value;
  if (!settings) return <Status of={usual} />;
  return (
    <Stage<Frequencies>
      {...props}
      isOpening
      work={work}
      waitingFor={lab.fetching(corpus.title, bytesToFetch(corpus))}
      intro={t.intro(corpus.words, corpus.id)}
      questions={[
        {
          id: 'top',
          question: t.top,
          options: wordOptions(frequent),
          verdict: (census) => {
            const answer = highest(frequent, census.of);
            const [word = ''] = answer;
            return {
              answer,
              because: t.topBecause(word, census.of(word), census.tokens, corpus.id === 'text8'),
            };
          },
        },
        shareQuestion('kept', t.kept(settings.minCount), [0.25, 0.5], (census) => ({
          share: census.kept / census.words.length,
          because: t.keptBecause(census.kept, census.words.length, census.keptTokens / census.tokens),
        })),
      ]}
      setup={
        <>
          <h3 class="panel-title">{t.opening(corpusName(corpus))}</h3>
          {work.value && (
            <p class="lab-opening" lang={corpus.language}>
              {work.value.opening.slice(0, OPENING_WORDS).join(' ')} …
            </p>
          )}
        </>
      }
    >
      {(census) => (
        <>
          <WordFrequencies of={census} />
          <FrequenciesInPython corpus={corpus} minCount={census.minCount} />
        </>
      )}
    </Stage>
  );
}

async function countMeetings(corpus: LabCorpus, signal: AbortSignal) {
  const { word, related, common, unrelated } = examplesFor(corpus).meeting;
  const matrix = await countMatrix(corpus, await usualSettings('ppmi-svd', corpus), { signal });
  const meetings = await meetingsOf(matrix.counts, word, [related, common, unrelated]);
  matrix.counts.free();
  return { ...matrix, meetings };
}

export function CountStage(props: StageProps) {
  const { corpus } = props;
  const [t, lab] = [useLaterText().labGuide.counts, useLaterText().lab];
  const { word, related, common } = examplesFor(corpus).meeting;
  const work = useAsync((signal) => countMeetings(corpus, signal), []);
  const known = useAsync(
    async (signal) => ({
      ...(await usualSettings('ppmi-svd', corpus)),
      ...(await usualFrequencies(corpus, { signal })),
    }),
    [],
  ).value;
  return (
    <Stage<Awaited<ReturnType<typeof countMeetings>>>
      {...props}
      work={work}
      intro={known && t.intro(known.window, known.kept)}
      questions={[
        {
          id: 'meets',
          question: t.meets(word),
          options: wordOptions([related, common]),
          verdict: ({ meetings: { rows } }) => {
            const leader = (measure: 'count' | 'ppmi') =>
              highest(rows.slice(0, 2), ({ cell }) => cell?.[measure] ?? 0).map(({ context }) => context);
            const counts = rows.map(({ cell }) => cell?.count ?? 0);
            const isCorrected = leader('count')[0] === common && leader('ppmi').join() === related;
            return {
              answer: leader('count'),
              because: t.meetsBecause([related, common], counts, isCorrected),
            };
          },
        },
        shareQuestion('cells', t.cells, [0.1, 0.5], ({ summary, cells }) => ({
          share: summary.nonZero / cells,
          because: lab.matrix.filled(summary.nonZero, cells),
        })),
      ]}
      setup={known && <Windows words={known.opening} window={known.window} />}
    >
      {({ meetings, sample, summary, window, minCount }) => (
        <div class="columns grow" style={{ '--columns': '1.25fr 1fr' }}>
          <Sparsity of={sample} />
          <div class="stack">
            <CellsInPython {...{ corpus, minCount, window, meetings }} />
            <CellTable of={meetings} />
            <p class="muted">{lab.matrix.sampled(sample.words.length, summary.words)}</p>
          </div>
        </div>
      )}
    </Stage>
  );
}

const POSITIONS = 5;

/** The window at its first few full positions. */
function Windows({ words, window }: { words: readonly string[]; window: number }) {
  const t = useLaterText().labGuide.counts;
  const line = words.slice(0, 2 * window + POSITIONS);
  return (
    <>
      <h3 class="panel-title">{t.sliding}</h3>
      <div class="lab-windows">
        {line.slice(window, -window).map((_, first) => (
          <p key={first}>
            {line.map((word, at) => {
              const distance = Math.abs(at - first - window);
              return (
                <span key={at} class={distance > window ? 'lab-outside' : undefined}>
                  <Word boxed tone={distance === 0 ? 'centre' : distance > window ? 'muted' : 'context'}>
                    {word}
                  </Word>
                </span>
              );
            })}
          </p>
        ))}
      </div>
      <p class="muted">{t.eachPair}</p>
    </>
  );
}
