import { Word } from '../../i18n/Word';
import { useAsync } from '../../ui/useAsync';
import { Ranking } from '../../widgets/vectors/Ranking';
import { VectorStrip } from '../../widgets/vectors/VectorStrip';
import { explorerSpace, vectorFacts } from '../facts';
import { useWording, wording } from '../wording';
import { Exhibit, from, Searched, useLinkedSteps } from './Exhibit';

const WORDS = ['car', 'mango', 'doctor', 'brazil', 'python'];

const text = wording({
  en: {
    ask: (word: string) => `Which words do you expect next to *${word}*?`,
    glove: 'A snake, a comedy troupe and a programming language, all in one list.',
    any: 'No one wrote these lists. They fall out of the angles between vectors.',
  },
  pt: {
    ask: (word) => `Quem você espera encontrar ao lado de *${word}*?`,
    glove: 'Uma cobra, um grupo de comédia e uma linguagem de programação, tudo na mesma lista.',
    any: 'Ninguém escreveu essas listas. Elas saem dos ângulos entre os vetores.',
  },
});

async function load() {
  const space = await explorerSpace();
  return { ...(await vectorFacts()), vectors: await Promise.all(WORDS.map((word) => space.vector(word))) };
}

export function Neighbours() {
  const t = useWording(text);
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
