import type { Documents } from '../../../generated/engine';
import { useLaterText } from '../../../i18n';
import { fixed } from '../../../i18n/format';
import { examplesFor, type LabCorpus } from '../../../library/texts/corpora';
import type { Pair } from '../../../library/texts/probes';
import { corpusName } from '../../../library/vectors/names';
import { parseDocuments } from '../../../library/vectors/recipes';
import { type Field, useSettings, wordList } from '../../../state/settings';
import { Explain } from '../../../ui/Explain';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { compareNeighbours } from '../../../widgets/experiments/compare';
import { type Analysis, analyse, type PairCosines } from '../../../widgets/experiments/lsa';
import { LsaInPython } from '../../../widgets/experiments/python';
import { DocumentsField } from './DocumentsField';
import { Footnote } from './Footnote';
import { NeighbourTable } from './NeighbourTable';
import { Pending } from './RunProgress';
import { TableHead } from './TableHead';
import { MAX_WORDS_TYPED, WordsField } from './WordsField';

const documentsField: Field<Documents> = { fallback: 'auto', parse: parseDocuments };

const settings = {
  documents: documentsField,
  /** Words whose neighbours are listed. The first two are also a pair. */
  topics: wordList([], MAX_WORDS_TYPED),
};

/** Pairs' cosines before and after LSA's SVD, and its neighbours beside a window's. It trains both. */
export function Lsa({ corpus }: { corpus: LabCorpus }) {
  const t = useLaterText().lab;
  const [{ documents, topics }, update] = useSettings(settings);
  const work = useAsync(
    (signal, onProgress) => analyse(corpus, documents, { signal, onProgress }),
    [documents],
  );
  const examples = examplesFor(corpus);
  const words = topics.length > 0 ? topics : examples.topics;
  return (
    <div class="stack grow">
      <div class="row">
        <DocumentsField value={documents} onChange={(documents) => update({ documents })} />
        <WordsField label={t.lsa.topics} value={words} onChange={(topics) => update({ topics })} />
      </div>
      <Pending of={work} />
      {work.value && !work.loading && <Findings of={work.value} corpus={corpus} words={words} />}
    </div>
  );
}

function Findings({ of, corpus, words }: { of: Analysis; corpus: LabCorpus; words: readonly string[] }) {
  const t = useLaterText().lab;
  const work = useAsync(async () => {
    const [first, second] = words;
    const usual = examplesFor(corpus).pairs;
    const isNew = first && second && !usual.some((pair) => pair.includes(first) && pair.includes(second));
    const pairs: readonly Pair[] = isNew ? [[first, second], ...usual] : usual;
    return { pairs: await of.compare(pairs), neighbours: await compareNeighbours(of.field, words) };
  }, [of, words.join()]);
  if (!work.value) return <Status of={work} />;
  const { pairs, neighbours } = work.value;
  const { unit, documents } = of.split;
  const head = [t.lsa.pair, t.lsa.before, t.lsa.after(of.dimensions)];
  const cells = () => [
    head,
    ...pairs.map(({ pair, before, after }) => [pair.join(' '), before.cosine, after]),
  ];
  return (
    <div class="columns grow lab-lsa" style={{ '--columns': '1fr 1.15fr' }}>
      <div class="stack">
        <table class="table lab-scores" aria-label={t.lsa.cosines}>
          <TableHead titles={head} />
          <tbody>
            {pairs.map((row) => (
              <PairRow key={row.pair.join()} of={row} documents={documents} />
            ))}
          </tbody>
        </table>
        <LsaInPython corpus={corpus} documents={unit} pairs={pairs} />
        <Footnote file="lsa" cells={cells}>
          {t.lsa.split(
            corpusName(corpus),
            documents,
            typeof unit === 'number' ? t.blocksOf(unit) : t.units[unit],
          )}
        </Footnote>
      </div>
      <div class="stack">
        <h3 class="panel-title">{t.lsa.neighbours}</h3>
        <NeighbourTable of={neighbours} corpus={corpus} />
      </div>
    </div>
  );
}

function PairRow({ of: { pair, before, after }, documents }: { of: PairCosines; documents: number }) {
  const t = useLaterText().lab;
  return (
    <tr>
      <th scope="row">{pair.join(' – ')}</th>
      <td>
        <div class="lab-meter" style={{ '--share': String(before.cosine), '--tone': 'var(--edge)' }}>
          <Explain value={fixed(before.cosine)}>{t.lsa.together(pair, before.documents, documents)}</Explain>
        </div>
      </td>
      <td>
        <div class="lab-meter" style={{ '--share': String(Math.max(0, after)) }}>
          {fixed(after)}
        </div>
      </td>
    </tr>
  );
}
