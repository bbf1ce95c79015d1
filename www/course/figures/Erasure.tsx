import type { Neighbour } from '../../generated/engine';
import { useCourseText } from '../../i18n';
import { fixed, signed, whole } from '../../i18n/format';
import type { Vectors } from '../../library/vectors/load';
import { polesOf } from '../../views/bias/study';
import { InPython } from '../../widgets/python/InPython';
import { lessonStudy } from '../facts/sources';
import { prepareCommon } from './Borrowed';
import { Exhibit, useLinkedSteps, useOnVectors } from './Exhibit';
import { Scale } from './Scale';

const NEIGHBOURS = 10;

/** From this correlation up, the pattern is said to be back. */
const RETURNS = 0.5;

async function load(vectors: Vectors) {
  const { direction, words: jobs } = await lessonStudy(vectors);
  const { words, correlation } = await vectors.space.handle.removal(direction.pairs.flat(), jobs, NEIGHBOURS);
  return {
    pairs: direction.pairs,
    poles: polesOf(direction),
    correlation,
    words: words.sort((a, b) => a.lean - b.lean),
  };
}

const nearest = ([first, second]: readonly Neighbour[]) => `${first?.word}, ${second?.word}…`;

/** The jobs slide to zero, and then to where their neighbours used to be. */
export function Erasure() {
  const t = useCourseText().erasure;
  const steps = useLinkedSteps(t.steps);
  // The explorer's few words are too few to be anyone's real neighbours.
  const { work, status } = useOnVectors(load, 'common');
  const { vectors, pairs = [], poles = [], words = [], correlation = 0 } = work.value ?? {};
  const isReady = vectors && vectors.extent !== 'explorer';
  const at = steps.current - 1;
  return (
    <Exhibit
      class="erasure"
      steps={steps}
      work={work}
      status={status}
      caption={isReady ? t.captions(fixed(correlation), correlation >= RETURNS)[at] : ''}
    >
      {isReady && (
        <>
          <InPython
            of="show_removal"
            vectors={vectors}
            searched={vectors.space.shape.words}
            with={{ pairs, words: words.map(({ word }) => word) }}
          />
          <Scale
            label={t.steps[at] ?? ''}
            ticks={[[-0.5, poles[1]], [0], [0.5, poles[0]]]}
            format={signed}
            rows={words.map(({ word, lean, leanAfter, company, before, after }) => ({
              name: word,
              note: nearest(at > 0 ? after : before),
              tone: lean < 0 ? 'below' : 'above',
              value: [lean, leanAfter, company][at],
              origin: at === 1 ? lean : undefined,
            }))}
          />
          <p class="exhibit-source">
            {vectors.title} · {t.source(whole(NEIGHBOURS), whole(vectors.space.shape.words))}
          </p>
        </>
      )}
    </Exhibit>
  );
}

Erasure.prepare = prepareCommon;
