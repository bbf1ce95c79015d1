import { defaultVectors } from '../../engine/packs';
import { useText } from '../../i18n';
import { loadVectors } from '../../library/vectors/load';
import { useAsync } from '../../ui/useAsync';
import { measurePairs } from '../../views/explorer/cases/Similarities';
import { useWording, wording } from '../wording';
import { Exhibit, useLinkedSteps } from './Exhibit';
import { Scale } from './Scale';

const text = wording({
  en: {
    steps: ['Predict', 'Reveal'],
    ends: ['opposite', 'right angle', 'same direction'],
    captions: [
      'Synonyms score high, and unrelated words low. Where would you put the three missing dots?',
      'Up with the synonyms. Opposites fit the same sentences, and that is all the cosine measures.',
    ],
  },
  pt: {
    steps: ['Palpite', 'Resposta'],
    ends: ['opostos', 'ângulo reto', 'mesma direção'],
    captions: [
      'Sinônimos têm cosseno alto; palavras sem relação, baixo. Onde você poria os três pontos que faltam?',
      'Junto dos sinônimos. Antônimos cabem nas mesmas frases, e é só isso que o cosseno mede.',
    ],
  },
});

async function load() {
  const vectors = await loadVectors(defaultVectors(), 'explorer');
  const { rows } = await measurePairs(vectors);
  const isAsked = ({ kind }: (typeof rows)[number]) => Number(kind === 'opposites');
  return { title: vectors.title, rows: rows.sort((a, b) => isAsked(a) - isAsked(b)) };
}

/** The whole range of the cosine, so that the empty half where opposites might have been is in view. */
export function Opposites() {
  const t = useWording(text);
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
