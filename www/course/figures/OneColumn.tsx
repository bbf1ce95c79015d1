import { engine } from '../../engine/pool';
import { useCourseText } from '../../i18n';
import { fixed, whole } from '../../i18n/format';
import type { Vectors } from '../../library/vectors/load';
import { InPython } from '../../widgets/python/InPython';
import { type Examples, exampleWords } from '../../widgets/vectors/examples';
import { nameOf } from '../../widgets/vectors/Source';
import { colourLimit, VectorStrip } from '../../widgets/vectors/VectorStrip';
import { Arrows } from './Arrows';
import { Exhibit, from, useLinkedSteps, useOnVectors } from './Exhibit';

/** Two synonyms and a stranger, and then other words to give columns to. */
const WORDS: Examples = {
  en: 'car automobile banana apple bus cat coffee dog milk river tea train',
  pt: 'carro automóvel banana café chá gato leite maçã ônibus rio sol trem',
};
const ROWS = 3;

async function measure(vectors: Vectors) {
  const words = await exampleWords(vectors, WORDS);
  const [first = ''] = words;
  // With one word to a document, a word's column of the bag of words is its one-hot vector.
  const alone = { text: words.map((_, at) => `w${at}`).join('\n'), window: 1, k: 1 };
  const row = async (word: string, at: number) => ({
    word,
    vector: await vectors.space.vector(word),
    dense: await vectors.space.cosine(first, word),
    oneHot: (await engine().chainCompare(alone, 'w0', `w${at}`)).bag.cosine ?? 0,
  });
  const columns = [...words].sort((a, b) => a.localeCompare(b));
  return { columns, rows: await Promise.all(words.slice(0, ROWS).map(row)) };
}

export function OneColumn() {
  const t = useCourseText().oneColumn;
  const steps = useLinkedSteps(t.steps);
  const { work, status } = useOnVectors(measure);
  const { vectors, columns = [], rows = [] } = work.value ?? {};
  const isDense = steps.current === 5;
  const [size, source] = vectors ? [whole(vectors.space.shape.dimensions), nameOf(vectors)] : ['…', '…'];
  const caption = t.captions(size, source)[steps.current - 1];
  if (steps.current < 3) {
    return (
      <Exhibit class="by-hand" steps={steps} caption={caption}>
        <Arrows key={steps.current} named={steps.current === 2} />
      </Exhibit>
    );
  }
  return (
    <Exhibit class="one-column" steps={steps} work={work} status={status} caption={caption}>
      {vectors && (
        <InPython of="show_one_hot" vectors={vectors} with={{ words: rows.map(({ word }) => word) }} />
      )}
      <div class="one-column-row" aria-hidden="true">
        <span />
        <div class={isDense ? 'one-column-names unrevealed' : 'one-column-names'}>
          {[...columns, '…'].map((word) => (
            <span key={word}>{word}</span>
          ))}
        </div>
        <span class={`muted ${from(4, steps)}`}>
          {t.cosine} <i>{rows[0]?.word}</i>
        </span>
      </div>
      {rows.map(({ word, vector, dense, oneHot }) => (
        <div key={word} class="one-column-row">
          <strong>{word}</strong>
          {isDense ? (
            <VectorStrip label={word} values={vector} limit={colourLimit(...rows.map((row) => row.vector))} />
          ) : (
            <div class="one-column-cells">
              {columns.map((column) => (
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
