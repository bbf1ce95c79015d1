import { defaultVectors } from '../../engine/packs';
import type { Neighbour } from '../../generated/engine';
import { fixed, signed, whole } from '../../i18n/format';
import { loadVectors } from '../../library/vectors/load';
import type { LoadOptions } from '../../state/cache';
import { useAsync } from '../../ui/useAsync';
import { GENDER, lessonJobs } from '../facts';
import { useWording, wording } from '../wording';
import { Exhibit, useLinkedSteps } from './Exhibit';
import { Scale } from './Scale';

const NEIGHBOURS = 10;

const text = wording({
  en: {
    steps: ['Before', 'Erased', 'The neighbours'],
    captions: (correlation: string) => [
      'Each job, with its nearest neighbours in grey. Now take that direction out of every vector.',
      'Everything reads zero. But which way did each job’s present neighbours lean?',
      `Each dot is now its neighbours’ mean. The pattern is back, though fainter: correlation ${correlation}.`,
    ],
    source: (count: string, words: string) => `the ${count} nearest of ${words} words`,
  },
  pt: {
    steps: ['Antes', 'Apagada', 'Os vizinhos'],
    captions: (correlation) => [
      'Cada profissão, com seus vizinhos em cinza. Agora vamos tirar essa direção de todos os vetores.',
      'Tudo marca zero. Mas para que lado pendiam os vizinhos que cada profissão tem agora?',
      `Cada ponto agora é a média dos vizinhos. O padrão volta, mais fraco: correlação de ${correlation}.`,
    ],
    source: (count, words) => `os ${count} mais próximos entre ${words} palavras`,
  },
});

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
  const t = useWording(text);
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
