import { useLaterText } from '../../i18n';
import { useSettings } from '../../state/settings';
import { Tucked } from '../../ui/drawer';
import { TextField } from '../../ui/inputs';
import { Caption } from '../../ui/Panel';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { type MapPoint, WordMap } from '../../widgets/map/WordMap';
import { InPython } from '../../widgets/python/InPython';
import { PairProblems } from '../../widgets/vectors/pairs';
import { editable, edited } from '../../widgets/vectors/words';
import { allWords, polesOf, readDirection, type Study } from './study';

const settings = { second: editable() };

async function measure(study: Study, typed?: string) {
  const { vectors, direction } = study;
  const wealth = await readDirection(vectors, 'wealth', typed);
  const isTaken = typed === undefined && wealth.pairs.join() === direction.pairs.join();
  const second = isTaken ? await readDirection(vectors, 'pronouns') : wealth;
  if (!second.pairs.length) return { study, second };
  const { references } = study;
  const words = allWords({ ...study, things: [] });
  const plane = await vectors.space.handle.twoDirections(direction.pairs.flat(), second.pairs.flat(), words);
  const points = plane.words.map(
    ({ word, first: x, second: y }): MapPoint => ({
      word,
      x,
      y,
      tone: references.includes(word) ? 'accent' : 'ink',
    }),
  );
  // With zero in the middle, the upright axis stands between the names of its two ends.
  const mirrored = points.map(({ x, y }) => [-x, y] as const);
  return { study, second, plane: { points, mirrored, references, cosine: plane.cosine } };
}

/** The words on two directions at once. */
export function Plane({ study: asked }: { study: Study }) {
  const t = useLaterText().bias;
  const [{ second: typed }, update] = useSettings(settings);
  const work = useAsync(() => measure(asked, edited(typed)), [asked, typed]);
  const { study = asked, second, plane } = work.value ?? {};
  const [right, left] = polesOf(study.direction);
  const [top, bottom] = second ? polesOf(second) : [];
  return (
    <>
      <Tucked>
        <TextField
          label={t.plane.second}
          stacked
          value={edited(typed) ?? second?.text.replaceAll('\n', ', ') ?? ''}
          onChange={(second) => update({ second })}
        />
      </Tucked>
      <Status of={work} />
      {second && <PairProblems vectors={study.vectors} read={second} />}
      {plane && (
        <>
          <WordMap
            label={t.steps.plane}
            points={plane.points}
            pinned={plane.references}
            include={plane.mirrored}
            ends={[left, right, bottom ?? '', top ?? '']}
            axes
          />

          <InPython
            of="show_two_directions"
            vectors={study.vectors}
            with={{
              first: study.direction.pairs,
              second: second?.pairs ?? [],
              words: plane.points.map(({ word }) => word),
            }}
          />
          <Caption>{t.plane.finding(plane.cosine)}</Caption>
        </>
      )}
    </>
  );
}
