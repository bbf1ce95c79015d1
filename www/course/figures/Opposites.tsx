import { defaultVectors } from '../../engine/packs';
import { useCourseText, useText } from '../../i18n';
import { loadVectors } from '../../library/vectors/load';
import { useAsync } from '../../ui/useAsync';
import { measurePairs } from '../../views/explorer/cases/Similarities';
import { Exhibit, useLinkedSteps } from './Exhibit';
import { Scale } from './Scale';

async function load() {
  const vectors = await loadVectors(defaultVectors(), 'explorer');
  const { rows } = await measurePairs(vectors);
  const isAsked = ({ kind }: (typeof rows)[number]) => Number(kind === 'opposites');
  return { title: vectors.title, rows: rows.sort((a, b) => isAsked(a) - isAsked(b)) };
}

/** The whole range of the cosine, so that the empty half where opposites might have been is in view. */
export function Opposites() {
  const t = useCourseText().opposites;
  const { similar, cases } = useText().explorer;
  const steps = useLinkedSteps(t.steps);
  const work = useAsync(load, []);
  const { title, rows = [] } = work.value ?? {};
  return (
    <Exhibit class="opposites" steps={steps} work={work} caption={t.captions[steps.current - 1]}>
      <Scale
        label={cases.similar}
        ticks={[-1, 0, 1].map((value, at) => [value, t.ends[at]])}
        rows={rows.map(({ word, kind, tone = 'edge', cosine }) => ({
          name: word,
          note: kind && similar.kinds[kind],
          tone,
          value: kind === 'opposites' && steps.current === 1 ? undefined : cosine,
        }))}
      />
      <p class="exhibit-source">{title}</p>
    </Exhibit>
  );
}
