import { useLaterText } from '../../../i18n';
import { corpusKey, type LabCorpus } from '../../../library/texts/corpora';
import { choice, useSettings } from '../../../state/settings';
import { Segmented } from '../../../ui/choices';
import { GloveWeighting } from '../figures/GloveWeighting';
import { Lsa } from '../figures/Lsa';
import { Ngrams } from '../figures/Ngrams';
import { OnRequest } from '../figures/OnRequest';
import { UnseenWords } from '../figures/UnseenWords';

const NAMES = ['ngrams', 'unseen', 'weighting', 'lsa'] as const;

const settings = { method: choice(NAMES, 'ngrams') };

/** What sets fastText, GloVe and LSA apart. */
export function MethodsTab({ corpus }: { corpus: LabCorpus }) {
  const t = useLaterText().lab;
  const [{ method }, update] = useSettings(settings);
  return (
    <>
      <Segmented
        label={t.bench.method}
        hideLabel
        options={NAMES.map((value) => ({ value, label: t[value].title }))}
        value={method}
        onChange={(method) => update({ method })}
      />
      <p>{t[method].lead}</p>
      {method === 'ngrams' && <Ngrams />}
      {method === 'weighting' && <GloveWeighting />}
      {(method === 'unseen' || method === 'lsa') && (
        <OnRequest key={`${method} ${corpusKey(corpus)}`} corpus={corpus}>
          {method === 'lsa' ? <Lsa corpus={corpus} /> : <UnseenWords corpus={corpus} />}
        </OnRequest>
      )}
    </>
  );
}
