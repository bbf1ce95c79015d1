import { defaultVectors, findPack } from '../../engine/packs';
import { engine } from '../../engine/pool';
import { useCourseText } from '../../i18n';
import { fixed, whole } from '../../i18n/format';
import { useAsync } from '../../ui/useAsync';
import { colourLimit, VectorStrip } from '../../widgets/vectors/VectorStrip';
import { explorerSpace } from '../facts/sources';
import { Arrows } from './Arrows';
import { Exhibit, from, useLinkedSteps } from './Exhibit';

const WORDS = ['car', 'automobile', 'banana'];
const VOCABULARY = 'apple automobile banana bus car cat coffee dog milk river tea train'.split(' ');

async function measure() {
  const space = await explorerSpace();
  // With one word to a document, a word's column of the bag of words is its one-hot vector.
  const alone = { text: VOCABULARY.join('\n'), window: 1, k: 1 };
  const row = async (word: string) => ({
    word,
    vector: await space.vector(word),
    dense: await space.cosine('car', word),
    oneHot: (await engine().chainCompare(alone, 'car', word)).bag.cosine ?? 0,
  });
  return Promise.all(WORDS.map(row));
}

export function OneColumn() {
  const t = useCourseText().oneColumn;
  const steps = useLinkedSteps(t.steps);
  const work = useAsync(measure, []);
  const rows = work.value ?? [];
  const isDense = steps.current === 5;
  const { title, dimensions = 0 } = findPack('vectors', defaultVectors());
  const caption = t.captions(whole(dimensions), title)[steps.current - 1];
  if (steps.current < 3) {
    return (
      <Exhibit class="by-hand" steps={steps} caption={caption}>
        <Arrows key={steps.current} named={steps.current === 2} />
      </Exhibit>
    );
  }
  return (
    <Exhibit class="one-column" steps={steps} work={work} caption={caption}>
      <div class="one-column-row" aria-hidden="true">
        <span />
        <div class={isDense ? 'one-column-names unrevealed' : 'one-column-names'}>
          {[...VOCABULARY, '…'].map((word) => (
            <span key={word}>{word}</span>
          ))}
        </div>
        <span class={`muted ${from(4, steps)}`}>
          {t.cosine} <i>car</i>
        </span>
      </div>
      {rows.map(({ word, vector, dense, oneHot }) => (
        <div key={word} class="one-column-row">
          <strong>{word}</strong>
          {isDense ? (
            <VectorStrip label={word} values={vector} limit={colourLimit(...rows.map((row) => row.vector))} />
          ) : (
            <div class="one-column-cells">
              {VOCABULARY.map((column) => (
                <span key={column} class={column === word ? 'filled' : undefined}>
                  {column === word ? 1 : '\u00a0'}
                </span>
              ))}
              <span>…</span>
            </div>
          )}
          <span class={`big-number ${from(4, steps)}`}>{fixed(isDense ? dense : oneHot)}</span>
        </div>
      ))}
    </Exhibit>
  );
}
