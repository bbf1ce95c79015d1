import { fixed } from '../../i18n/format';
import { useAsync } from '../../ui/useAsync';
import { sketches } from '../../widgets/sketches';
import { toyFacts, vectorFacts } from '../facts';
import { Marked } from '../Prose';
import { useWording, wording } from '../wording';
import { Exhibit, from, useLinkedSteps } from './Exhibit';

const load = async () => ({ toy: await toyFacts(), vectors: await vectorFacts() });
type Facts = Awaited<ReturnType<typeof load>>;

const SKETCHES = ['context', 'gato', 'corpus', 'word2vec', 'explorer'] as const;

const text = wording({
  en: {
    ideas: ['Context', 'Count', 'Weigh and compress', 'Or predict', 'Read with care'],
    claims: [
      'Similar company, similar meaning',
      'A row of neighbours is already a vector',
      'Keep the surprises, merge what is alike',
      'True pairs attract, false pairs repel',
      'Close means related, not the same',
    ],
    evidence: ({ toy, vectors }: Facts) => [
      '{context:glass} of {centre:tiquira}',
      `*carro* / *automóvel*: ${toy.vehicles.bag} → ${toy.vehicles.counts}`,
      `*gato* / *carro*: ${toy.unrelated.counts} → ${toy.unrelated.svd}`,
      '{centre:bebe}: {context:leite} yes, {negative:diesel} no',
      `*hot* / *cold*: ${fixed(vectors.cosines.hotCold)}`,
    ],
  },
  pt: {
    ideas: ['Contexto', 'Contar', 'Pesar e comprimir', 'Ou prever', 'Ler com cuidado'],
    claims: [
      'Diga-me com quem andas…',
      'A linha de vizinhas já é um vetor',
      'Ficar com a surpresa, fundir o parecido',
      'Par verdadeiro se atrai, par falso se repele',
      'Perto quer dizer relacionado, não igual',
    ],
    evidence: ({ toy, vectors }) => [
      '{context:copo} de {centre:tiquira}',
      `*carro* / *automóvel*: ${toy.vehicles.bag} → ${toy.vehicles.counts}`,
      `*gato* / *carro*: ${toy.unrelated.counts} → ${toy.unrelated.svd}`,
      '{centre:bebe}: {context:leite} sim, {negative:diesel} não',
      `*hot* / *cold*: ${fixed(vectors.cosines.hotCold)}`,
    ],
  },
});

/** Each idea of the lesson, with the picture and the number that made the case for it. */
export function Summary() {
  const t = useWording(text);
  const steps = useLinkedSteps(t.ideas);
  const work = useAsync(load, []);
  const evidence = work.value ? t.evidence(work.value) : [];
  return (
    <Exhibit class="summary" steps={steps} work={work}>
      <ol>
        {SKETCHES.map((sketch, index) => (
          <li key={sketch}>
            <svg viewBox="0 0 120 56" aria-hidden="true">
              {sketches[sketch]}
            </svg>
            <p>
              <strong>{t.ideas[index]}</strong> <span class={from(index + 1, steps)}>{t.claims[index]}</span>
            </p>
            <p class={from(index + 1, steps)}>
              <Marked text={evidence[index] ?? ''} />
            </p>
          </li>
        ))}
      </ol>
    </Exhibit>
  );
}
