import { useLaterText } from '../../../i18n';
import { whole } from '../../../i18n/format';
import { Word } from '../../../i18n/Word';
import type { LabCorpus } from '../../../library/texts/corpora';
import { corpusName } from '../../../library/vectors/names';
import { useSettings, wordList } from '../../../state/settings';
import { Explain } from '../../../ui/Explain';
import { Scroll } from '../../../ui/Panel';
import { useAsync } from '../../../ui/useAsync';
import { SpellingsInPython } from '../../../widgets/experiments/python';
import { compareSpellings, type Spellings, spellingExamples } from '../../../widgets/experiments/spellings';
import { Footnote } from './Footnote';
import { NeighbourList } from './NeighbourTable';
import { Pending } from './RunProgress';
import { TableHead } from './TableHead';
import { MAX_WORDS_TYPED, WordsField } from './WordsField';

const settings = { unseen: wordList([], MAX_WORDS_TYPED) };

/** fastText beside word2vec, on any words at all. It trains both. */
export function UnseenWords({ corpus }: { corpus: LabCorpus }) {
  const t = useLaterText().lab;
  const [{ unseen }, update] = useSettings(settings);
  const words = unseen.length > 0 ? unseen : spellingExamples(corpus);
  const work = useAsync(() => compareSpellings(corpus, words), [unseen]);
  return (
    <div class="stack grow">
      <WordsField label={t.unseen.tryWords} value={words} onChange={(unseen) => update({ unseen })} />
      <Pending of={work} />
      {work.value && <SpellingTable of={work.value} corpus={corpus} />}
    </div>
  );
}

export function SpellingTable({ of: { rows, seed }, corpus }: { of: Spellings; corpus: LabCorpus }) {
  const t = useLaterText().lab;
  const names = [t.methods.skipgram.name, t.methods.fasttext.name];
  const spelt = (list: { word: string }[] = []) => list.map(({ word }) => word).join(' ');
  const cells = () => [
    [t.word, t.census.occurrences, ...names],
    ...rows.map(({ word, count, word2vec, fasttext }) => [word, count, spelt(word2vec), spelt(fasttext)]),
  ];
  return (
    <>
      <Scroll label={t.unseen.title} class="grow">
        <table class="table lab-lists" aria-label={t.unseen.title}>
          <TableHead titles={[t.word, ...names]} />
          <tbody>
            {rows.map(({ word, count, word2vec, fasttext }) => (
              <tr key={word}>
                <th scope="row">
                  <Word tone="centre">{word}</Word>{' '}
                  <span class="lab-note">{count ? `${whole(count)}×` : t.unseen.never}</span>
                </th>
                <td data-heading={names[0]}>
                  <NeighbourList of={word2vec} source={{ probe: word, corpus }} />
                </td>
                <td data-heading={names[1]}>
                  <NeighbourList
                    source={{ probe: word, corpus }}
                    of={fasttext}
                    note={({ shared }) =>
                      shared.length > 0 && (
                        <Explain value={whole(shared.length)}>{shared.join(' · ')}</Explain>
                      )
                    }
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
      <SpellingsInPython corpus={corpus} words={rows.map(({ word }) => word)} />
      <Footnote file="unseen-words" cells={cells}>
        {t.unseen.footnote} {corpusName(corpus)}. {t.seeded([seed])}
      </Footnote>
    </>
  );
}
