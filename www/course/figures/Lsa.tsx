import type { Neighbour } from '../../generated/engine';
import { useCourseText, useLaterText } from '../../i18n';
import { whole } from '../../i18n/format';
import { Word } from '../../i18n/Word';
import { defaultLabCorpus, examplesFor } from '../../library/texts/corpora';
import { unsavedContestant } from '../../library/vectors/unsaved';
import type { LoadOptions } from '../../state/cache';
import { useHost } from '../../state/host';
import { compareNeighbours } from '../../widgets/experiments/compare';
import { analyse } from '../../widgets/experiments/lsa';
import { LsaInPython, NeighboursInPython } from '../../widgets/experiments/python';
import { Exhibit, useLinkedSteps } from './Exhibit';
import { Scale } from './Scale';
import { experiment, useExperiment } from './useExperiment';
import { WordLists } from './WordLists';

const PROBES = ['gold', 'oxygen', 'president', 'france'];
const NEIGHBOURS = 4;

async function load(options: Required<LoadOptions>) {
  const corpus = defaultLabCorpus();
  const { compare, field, split } = await analyse(corpus, 'auto', options, unsavedContestant(options));
  const neighbours = await compareNeighbours(field, PROBES, NEIGHBOURS);
  return { corpus, split, pairs: await compare(examplesFor(corpus).pairs), neighbours };
}

export function Lsa() {
  const t = useCourseText().lsa;
  const { lab } = useLaterText();
  const { isolated } = useHost();
  const steps = useLinkedSteps(t.steps);
  const work = useExperiment(Lsa.prepare);
  const { corpus, split, pairs = [], neighbours } = work.value ?? {};
  const columns = neighbours?.columns ?? [];
  const isCompressed = steps.current > 1;
  // What both lists have stands back, so that the difference shows.
  const draw = (row: number) => (found: Neighbour) => (
    <Word
      tone={
        columns.every(({ lists }) => lists[row]?.some(({ word }) => word === found.word))
          ? 'muted'
          : 'context'
      }
      boxed
    >
      {found.word}
    </Word>
  );
  return (
    <Exhibit class="lsa" steps={steps} work={work} caption={t.captions[steps.current - 1]}>
      {corpus && split && (
        <>
          {(steps.current < 3 || isolated) && (
            <Scale
              label={t.steps[Number(isCompressed)] ?? ''}
              ticks={[[0, t.ends[0]], [0.5], [1, t.ends[1]]]}
              rows={pairs.map(({ pair, before, after }, at) => ({
                name: pair.join('–'),
                tone: at < pairs.length - 2 ? 'accent' : 'muted',
                value: isCompressed ? after : before.cosine,
                origin: isCompressed ? before.cosine : undefined,
              }))}
            />
          )}
          {steps.current === 3 && (
            <WordLists
              headings={t.contexts}
              rows={PROBES.map((word, row) => ({
                word,
                lists: columns.map(({ lists }) => lists[row]?.map(draw(row))),
              }))}
            />
          )}
          {steps.current === 3 && neighbours ? (
            <NeighboursInPython of={neighbours} count={NEIGHBOURS} />
          ) : (
            <LsaInPython corpus={corpus} documents="auto" pairs={pairs} />
          )}
          <p class="exhibit-source">
            {t.source(corpus.title, lab.words(corpus.words), whole(split.documents))}
          </p>
        </>
      )}
    </Exhibit>
  );
}

Lsa.prepare = experiment('lsa', load);
