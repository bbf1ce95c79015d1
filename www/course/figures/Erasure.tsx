import { defaultVectors } from '../../engine/packs';
import type { Neighbour } from '../../generated/engine';
import { useCourseText } from '../../i18n';
import { fixed, signed, whole } from '../../i18n/format';
import { loadVectors } from '../../library/vectors/load';
import type { LoadOptions } from '../../state/cache';
import { useAsync } from '../../ui/useAsync';
import { GENDER, lessonJobs } from '../facts/sources';
import { Exhibit, useLinkedSteps } from './Exhibit';
import { Scale } from './Scale';

const NEIGHBOURS = 10;

/** The explorer's few words are too few to be anyone's real neighbours. */
async function load(options: LoadOptions) {
  const vectors = await loadVectors(defaultVectors(), 'common', options);
  const { words, correlation } = await vectors.space.handle.removal(
    GENDER,
    await lessonJobs(vectors),
    NEIGHBOURS,
  );
  return { vectors, correlation, words: words.sort((a, b) => a.lean - b.lean) };
}

const nearest = ([first, second]: readonly Neighbour[]) => `${first?.word}, ${second?.word}…`;

/** The jobs slide to zero, and then to where their neighbours used to be. */
export function Erasure() {
  const t = useCourseText().erasure;
  const steps = useLinkedSteps(t.steps);
  const work = useAsync((signal, onProgress) => load({ signal, onProgress }), []);
  const { vectors, words = [], correlation = 0 } = work.value ?? {};
  const at = steps.current - 1;
  return (
    <Exhibit
      class="erasure"
      steps={steps}
      work={work}
      caption={vectors ? t.captions(fixed(correlation))[at] : ''}
    >
      {vectors && (
        <>
          <Scale
            label={t.steps[at] ?? ''}
            ticks={[[-0.5, 'she'], [0], [0.5, 'he']]}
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

Erasure.prepare = load;
