import { useCourseText, useText } from '../../i18n';
import type { Vectors } from '../../library/vectors/load';
import { measurePairs } from '../../views/explorer/cases/Similarities';
import { InPython } from '../../widgets/python/InPython';
import { Exhibit, Searched, useLinkedSteps, useOnVectors } from './Exhibit';
import { Scale } from './Scale';

async function load(vectors: Vectors) {
  const { rows } = await measurePairs(vectors);
  const isAsked = ({ kind }: (typeof rows)[number]) => Number(kind === 'opposites');
  return { rows: rows.sort((a, b) => isAsked(a) - isAsked(b)) };
}

/** The whole range of the cosine, so that the empty half where opposites might have been is in view. */
export function Opposites() {
  const t = useCourseText().opposites;
  const { similar, cases } = useText().explorer;
  const steps = useLinkedSteps(t.steps);
  const { work, status } = useOnVectors(load);
  const { vectors, rows = [] } = work.value ?? {};
  const cosines = (wanted: string) => rows.flatMap(({ kind, cosine }) => (kind === wanted ? cosine : []));
  const [opposed, unrelated] = [cosines('opposites'), cosines('unrelated')];
  const areHigh = Math.min(...opposed) > Math.max(0, ...unrelated);
  const revealed = areHigh ? t.high : t.mixed;
  const caption = opposed.length === 0 ? (vectors ? t.none : '') : steps.current === 1 ? t.ask : revealed;
  return (
    <Exhibit class="opposites" {...{ steps, work, status, caption }}>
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

      {vectors && (
        <InPython of="show_similarities" vectors={vectors} with={{ pairs: rows.map(({ pair }) => pair) }} />
      )}
      {vectors && <Searched vectors={vectors} />}
    </Exhibit>
  );
}
