import { useLaterText } from '../../../i18n';
import { choice, useSettings } from '../../../state/settings';
import { Segmented } from '../../../ui/choices';
import { GloveWeighting } from '../figures/GloveWeighting';
import { Lsa } from '../figures/Lsa';
import { Ngrams } from '../figures/Ngrams';
import { UnseenWords } from '../figures/UnseenWords';

const FIGURES = { ngrams: Ngrams, unseen: UnseenWords, weighting: GloveWeighting, lsa: Lsa };
const NAMES = Object.keys(FIGURES) as (keyof typeof FIGURES)[];

const settings = { method: choice(NAMES, 'ngrams') };

/** What sets fastText, GloVe and LSA apart. */
export function MethodsTab() {
  const t = useLaterText().lab;
  const [{ method }, update] = useSettings(settings);
  const Figure = FIGURES[method];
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
      <Figure />
    </>
  );
}
