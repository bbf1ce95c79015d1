import { useCourseText } from '../../i18n';
import { Word } from '../../i18n/Word';
import { useAsync } from '../../ui/useAsync';
import { Ranking } from '../../widgets/vectors/Ranking';
import { VectorStrip } from '../../widgets/vectors/VectorStrip';
import { explorerSpace, vectorFacts } from '../facts/sources';
import { Exhibit, from, Searched, useLinkedSteps } from './Exhibit';

const WORDS = ['car', 'mango', 'doctor', 'brazil', 'python'];

async function load() {
  const space = await explorerSpace();
  return { ...(await vectorFacts()), vectors: await Promise.all(WORDS.map((word) => space.vector(word))) };
}

export function Neighbours() {
  const t = useCourseText().neighbours;
  const steps = useLinkedSteps(WORDS);
  const work = useAsync(load, []);
  const facts = work.value;
  const next = WORDS[steps.current];
  return (
    <Exhibit
      class="neighbours"
      steps={steps}
      work={work}
      caption={next ? t.ask(next) : facts?.isGlove ? t.glove : t.any}
    >
      {facts && (
        <>
          <div class="neighbours-lists">
            {WORDS.map((word, index) => (
              <section key={word}>
                <Word tone="centre">{word}</Word>
                <VectorStrip label={word} values={facts.vectors[index] ?? []} />
                <div class={from(index + 1, steps)}>
                  <Ranking label={word} items={facts.neighbours(word)} />
                </div>
              </section>
            ))}
          </div>
          <Searched pack={facts.pack} />
        </>
      )}
    </Exhibit>
  );
}
