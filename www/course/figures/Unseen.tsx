import { useCourseText, useLaterText } from '../../i18n';
import { Word } from '../../i18n/Word';
import { defaultLabCorpus } from '../../library/texts/corpora';
import { unsavedContestant } from '../../library/vectors/unsaved';
import type { LoadOptions } from '../../state/cache';
import { SpellingsInPython } from '../../widgets/experiments/python';
import { compareSpellings, spellingExamples } from '../../widgets/experiments/spellings';
import { Exhibit, useLinkedSteps } from './Exhibit';
import { experiment, useExperiment } from './useExperiment';
import { WordLists } from './WordLists';

const SHOWN = 3;

async function load(options: Required<LoadOptions>) {
  const corpus = defaultLabCorpus();
  const { rows } = await compareSpellings(corpus, spellingExamples(corpus), unsavedContestant(options));
  return { corpus, rows };
}

/** The word, with the letters marked that belong to one of these n-grams. */
function Spelt({ word, shared }: { word: string; shared: readonly string[] }) {
  const marked = `<${word}>`;
  const isShared = (at: number) =>
    shared.some((ngram) => [...ngram].some((_, back) => back <= at && marked.startsWith(ngram, at - back)));
  return (
    <Word boxed tone="context">
      {word.split('').map((letter, at) => (isShared(at + 1) ? <b key={at}>{letter}</b> : letter))}
    </Word>
  );
}

/** word2vec and fastText on typos, rare words and a rhyme. */
export function Unseen() {
  const t = useCourseText().unseen;
  const { lab } = useLaterText();
  const steps = useLinkedSteps(t.steps);
  const work = useExperiment(Unseen.prepare);
  const { corpus, rows = [] } = work.value ?? {};
  const draw = (list?: readonly { word: string; shared?: string[] }[]) =>
    list?.slice(0, SHOWN).map(({ word, shared = [] }) => <Spelt key={word} word={word} shared={shared} />);
  return (
    <Exhibit class="unseen" steps={steps} work={work} caption={t.captions[steps.current - 1]}>
      {corpus && (
        <>
          <SpellingsInPython corpus={corpus} words={rows.map(({ word }) => word)} />
          <WordLists
            headings={t.steps}
            rows={rows.map(({ word, count, word2vec, fasttext }) => ({
              word,
              note: t.times(count),
              lists: [draw(word2vec), steps.current === 1 ? '?' : draw(fasttext)],
            }))}
          />
          <p class="exhibit-source">{t.source(corpus.title, lab.words(corpus.words))}</p>
        </>
      )}
    </Exhibit>
  );
}

Unseen.prepare = experiment('unseen', load);
