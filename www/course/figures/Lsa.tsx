import type { LoadOptions } from '../../engine/packs';
import { fixed, whole } from '../../i18n/format';
import { Ranking } from '../../ui/Ranking';
import { useAsync } from '../../ui/useAsync';
import { Word } from '../../ui/Word';
import { compareNeighbours } from '../../views/lab/data/compare';
import { defaultLabCorpus, examplesFor } from '../../views/lab/data/corpora';
import { analyse } from '../../views/lab/data/lsa';
import { useWording, wording } from '../wording';
import { Exhibit, from, useLinkedSteps } from './Exhibit';

const PROBE = 'france';

const text = wording({
  en: {
    steps: ['TF-IDF', 'After the SVD', 'Neighbours'],
    contexts: ['Document', 'Window'],
    captions: [
      'Going by the documents they are in, even related words overlap only a little.',
      'Related pairs draw together. The unrelated ones stay where they were.',
      'Documents lean towards the same topic, windows towards the same kind of word.',
    ],
    source: (corpus: string, words: string, documents: string) =>
      `${corpus} · ${words} words in ${documents} documents`,
  },
  pt: {
    steps: ['TF-IDF', 'Depois da SVD', 'Vizinhos'],
    contexts: ['Documento', 'Janela'],
    captions: [
      'Pelos documentos em que aparecem, até palavras afins coincidem pouco.',
      'Os pares relacionados se aproximam. Os sem relação ficam onde estavam.',
      'O documento puxa para o mesmo assunto; a janela, para o mesmo tipo de palavra.',
    ],
    source: (corpus, words, documents) => `${corpus} · ${words} palavras em ${documents} documentos`,
  },
});

async function load(options: LoadOptions & { signal: AbortSignal }) {
  const corpus = defaultLabCorpus();
  const { pairs } = examplesFor(corpus);
  const { compare, field, split } = await analyse(corpus, 'auto', options);
  const { columns } = await compareNeighbours(field, [PROBE]);
  return { corpus, split, pairs: await compare(pairs), columns };
}

export function Lsa() {
  const t = useWording(text);
  const steps = useLinkedSteps(t.steps);
  const work = useAsync((signal, onProgress) => load({ signal, onProgress }), []);
  const { corpus, split, pairs = [], columns = [] } = work.value ?? {};
  const meter = (cosine: number) => (
    <>
      {fixed(cosine)} <span class="meter" style={{ '--share': cosine }} />
    </>
  );
  return (
    <Exhibit class="lsa" steps={steps} work={work} caption={t.captions[steps.current - 1]}>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">cos</th>
            <th scope="col">{t.steps[0]}</th>
            <th scope="col">+ SVD</th>
          </tr>
        </thead>
        <tbody>
          {pairs.map(({ pair, before, after }) => (
            <tr key={pair.join()}>
              <th scope="row">{pair.join(' / ')}</th>
              <td>{meter(before.cosine)}</td>
              <td class={from(2, steps)}>{meter(after)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class={`neighbours neighbours-lists ${from(3, steps)}`}>
        {columns.map(({ lists: [list = []] }, index) => (
          <section key={index} class="stack">
            <p>
              {t.contexts[index]}: <Word tone="centre">{PROBE}</Word>
            </p>
            <Ranking label={t.contexts[index] ?? ''} items={list} />
          </section>
        ))}
      </div>
      {corpus && split && (
        <p class="exhibit-source">{t.source(corpus.title, whole(corpus.words), whole(split.documents))}</p>
      )}
    </Exhibit>
  );
}
