import { resolveSettings } from '../../engine/corpus';
import { engine } from '../../engine/pool';
import { useCourseText, useLaterText } from '../../i18n';
import { whole } from '../../i18n/format';
import { text, useSettings } from '../../state/settings';
import { classes } from '../../ui/classes';
import { TextField } from '../../ui/inputs';
import { useAsync } from '../../ui/useAsync';
import { NgramsInPython } from '../../widgets/experiments/python';
import { Exhibit, from, useLinkedSteps } from './Exhibit';

const LONGEST_WORD = 12;
const SIZES = { shortestNgram: 3, longestNgram: 5 };
const SIDES = ['first', 'second'] as const;

const settings = { first: text('latiu', LONGEST_WORD), second: text('latido', LONGEST_WORD) };

const sizeOf = (ngram: string) => [...ngram].length;

/** Each n-gram under the letters that it was cut from. A size of n needs n lanes for none to overlap. */
function Staircase({ ngrams, shared }: { ngrams: readonly string[]; shared: readonly string[] }) {
  const sizes = [...new Set(ngrams.map(sizeOf))];
  return (
    <>
      {sizes.map((size) => (
        <div key={size} class="pieces-lanes">
          {ngrams
            .filter((ngram) => sizeOf(ngram) === size)
            .map((ngram, start) => (
              <span
                key={start}
                class={classes(shared.includes(ngram) && 'pieces-shared')}
                style={{ gridArea: `${(start % size) + 1} / ${start + 1} / auto / span ${size}` }}
              >
                {ngram}
              </span>
            ))}
        </div>
      ))}
    </>
  );
}

/** Two words cut into fastText's character n-grams. */
export function Pieces() {
  const t = useCourseText().pieces;
  const labels = useLaterText().lab.ngrams;
  const steps = useLinkedSteps(t.steps);
  const [typed, update] = useSettings(settings);
  const work = useAsync(
    async () => engine().sharedNgrams(typed.first, typed.second, await resolveSettings(SIZES)),
    [typed.first, typed.second],
  );
  const { first = [], second = [], shared = [] } = work.value ?? {};
  const captions = t.captions(whole(first.length), whole(second.length), whole(shared.length));
  return (
    <Exhibit class="pieces" steps={steps} work={work} caption={captions[steps.current - 1]}>
      <NgramsInPython
        words={[typed.first, typed.second]}
        shortest={SIZES.shortestNgram}
        longest={SIZES.longestNgram}
      />
      {SIDES.map((side, at) => (
        <section
          key={side}
          class={from(at + 1, steps)}
          style={{ '--letters': String(Math.max(...SIDES.map((one) => sizeOf(typed[one]))) + 2) }}
        >
          <TextField
            label={labels[side]}
            size={LONGEST_WORD}
            maxLength={LONGEST_WORD}
            value={typed[side]}
            onChange={(word) => update({ [side]: word })}
          />
          <p class="pieces-word">{`<${typed[side].trim()}>`}</p>
          <Staircase ngrams={at ? second : first} shared={steps.current === 3 ? shared : []} />
        </section>
      ))}
    </Exhibit>
  );
}
