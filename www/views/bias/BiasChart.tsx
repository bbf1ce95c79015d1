import type { ComponentChildren } from 'preact';
import { useLaterText, useText } from '../../i18n';
import type { Vectors } from '../../library/vectors/load';
import { useSettings } from '../../state/settings';
import { Caption } from '../../ui/Panel';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { InPython } from '../../widgets/python/InPython';
import { Source } from '../../widgets/vectors/Source';
import { MissingWords } from '../../widgets/vectors/Unknown';
import { LeanChart } from './LeanChart';
import { allWords, polesOf, readStudy, type Study, studySettings } from './study';
import { useGrammar } from './useGrammar';
import './bias.css';

/** Each word's projection on the direction, in order, with the references among them. A slide gives `source`. */
export function Leanings({ study: asked, source }: { study: Study; source?: ComponentChildren }) {
  const t = useLaterText().bias;
  const { spaces } = useText();
  const { isRemoved, apartFrom, control } = useGrammar(asked, false);
  const work = useAsync(async () => {
    const leanings = await asked.vectors.space.handle.leanings(
      asked.direction.pairs.flat(),
      allWords(asked),
      apartFrom,
    );
    return { study: asked, leanings: leanings.sort((a, b) => a.lean - b.lean) };
  }, [asked, isRemoved]);
  if (!work.value) return <Status of={work} />;
  const { study, leanings } = work.value;
  const poles = polesOf(study.direction);
  const rows = leanings.map(({ word, lean }) => ({
    word,
    value: lean,
    isReference: study.references.includes(word),
    isThing: study.things.includes(word),
  }));
  const own = rows.filter(({ isReference, isThing }) => !isReference && !isThing);
  const furthest = Math.max(...own.map(({ value }) => Math.abs(value)));
  const further = rows.flatMap(({ word, value, isThing }) =>
    isThing && Math.abs(value) > furthest ? word : [],
  );
  const [top, bottom] = poles.map((pole) => rows.find(({ word }) => word === pole)?.value ?? 0);
  const beyond = own.filter(({ value }) => value > (top ?? 0) || value < (bottom ?? 0)).length;
  const table = [[spaces.word, t.projection], ...rows.map(({ word, value }) => [word, value])];
  return (
    <>
      <InPython
        of="show_leanings"
        vectors={study.vectors}
        with={{
          pairs: study.direction.pairs,
          words: rows.map(({ word }) => word),
          objects: isRemoved ? study.objectPairs : [],
        }}
      />
      <LeanChart label={t.chart.label(...poles)} poles={poles} rows={rows} table={table} />
      {(source || control) && (
        <div class="row spread">
          {source}
          {control}
        </div>
      )}
      {!source && (
        <Caption>
          {further.length > 0 && !isRemoved
            ? t.chart.things(further)
            : t.chart.finding(beyond, own.length, ...poles)}
        </Caption>
      )}
    </>
  );
}

/** The chart alone, for a slide. It follows the settings `direction`, `pairs` and `words`. */
export function BiasChart({ vectors }: { vectors: Vectors }) {
  const [settings] = useSettings(studySettings);
  const work = useAsync(() => readStudy(vectors, settings), [vectors, settings]);
  if (!work.value) return <Status of={work} />;
  return (
    <div class="stack grow bias-figure">
      <Leanings study={work.value} source={<Source vectors={vectors} />} />
      <MissingWords vectors={vectors} words={work.value.missing} />
    </div>
  );
}
