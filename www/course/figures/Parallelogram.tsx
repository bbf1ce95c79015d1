import { useMemo } from 'preact/hooks';
import { useCourseText } from '../../i18n';
import type { Vectors } from '../../library/vectors/load';
import { Panel } from '../../ui/Panel';
import { type MapLink, type MapPoint, WordMap } from '../../widgets/map/WordMap';
import { InPython } from '../../widgets/python/InPython';
import { type Examples, firstAnalogy } from '../../widgets/vectors/examples';
import { Ranking } from '../../widgets/vectors/Ranking';
import { findAnswers } from '../../widgets/vectors/search';
import { lookUp, splitWords } from '../../widgets/vectors/words';
import { Exhibit, from, Searched, useLinkedSteps, useOnVectors } from './Exhibit';

const BYSTANDERS: Examples = { en: 'boy girl', pt: 'menino menina' };

async function load(vectors: Vectors) {
  const { space, language } = vectors;
  const [a = '', b = '', c = ''] = await firstAnalogy(vectors);
  const { excluding: answers, searched } = await findAnswers(vectors, [a, b, c]);
  const { known: words } = await lookUp(space, [
    a,
    b,
    c,
    answers[0]?.word ?? a,
    ...splitWords(BYSTANDERS[language]),
  ]);
  const { points } = await space.map(words, { method: 'pca' });
  const [x = 0, y = 0] = await space.handle.analogyPoint(a, b, c, words);
  return { inputs: [a, b, c], words, points, target: [x, y] as [number, number], answers, searched };
}

export function Parallelogram() {
  const t = useCourseText().parallelogram;
  const steps = useLinkedSteps(t.steps);
  const { work, status } = useOnVectors(load);
  const { vectors, inputs = [], words = [], searched, points, target, answers = [] } = work.value ?? {};
  const [a = '', b = '', c = ''] = inputs;
  const winner = steps.current === 3 ? answers[0]?.word : undefined;
  const drawing = useMemo(() => {
    if (!points || !target) return undefined;
    const place = (word: string, at: number): MapPoint => {
      const [x = 0, y = 0] = points[at] ?? [];
      const tone = word === winner ? 'centre' : inputs.includes(word) ? 'context' : 'muted';
      return { word, x, y, tone, marked: word === winner };
    };
    const links: MapLink[] = [
      { from: b, to: a, arrow: true, tone: 'context' },
      { from: c, to: target, arrow: true, dashed: true, tone: 'centre' },
    ];
    return { points: words.map(place), links: links.slice(0, steps.current), include: [target] };
  }, [points, target, winner, steps.current]);
  return (
    <Exhibit
      class="beside-map"
      steps={steps}
      work={work}
      status={status}
      caption={t.captions[steps.current - 1]}
    >
      <div class="stack">
        <p class="parallelogram-sum">
          {a} − {b} <span class={from(2, steps)}>+ {c} ≈</span>
        </p>
        <div class={from(3, steps)}>
          <Ranking
            label={t.steps[2] ?? ''}
            items={answers.map((answer, rank) => ({ ...answer, tone: rank ? 'edge' : 'centre' }))}
          />
          {vectors && <Searched {...{ vectors, searched }} />}
        </div>
      </div>

      {vectors && (
        <InPython of="show_sum" vectors={vectors} searched={searched} with={{ plus: [a, c], minus: [b] }} />
      )}
      <Panel>{drawing && <WordMap label={t.map} {...drawing} />}</Panel>
    </Exhibit>
  );
}
