import { resolveSettings } from '../../../engine/corpus';
import { engine } from '../../../engine/pool';
import { useLaterText } from '../../../i18n';
import { Word } from '../../../i18n/Word';
import { integer, text, useSettings } from '../../../state/settings';
import { Slider, TextField } from '../../../ui/inputs';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { NgramsInPython } from '../../../widgets/experiments/python';

const LONGEST_WORD = 30;
const MAX_N = 8;

const settings = {
  first: text('latiu', LONGEST_WORD),
  /** Empty, to show one word alone. */
  second: text('latido', LONGEST_WORD),
  shortest: integer(1, MAX_N, 3),
  longest: integer(1, MAX_N, 5),
};

/** A word's character n-grams, and those that two words share. */
export function Ngrams() {
  const t = useLaterText().lab.ngrams;
  const [values, update] = useSettings(settings);
  const { first, second, shortest } = values;
  const longest = Math.max(values.longest, shortest);
  const work = useAsync(async () => {
    const scheme = await resolveSettings({ shortestNgram: shortest, longestNgram: longest });
    return { words: { first, second }, ...(await engine().sharedNgrams(first, second, scheme)) };
  }, [first, second, shortest, longest]);
  const pieces = work.value;
  const sides = (['first', 'second'] as const).filter((side) => pieces?.words[side].trim());
  return (
    <div class="stack">
      <div class="row">
        {(['first', 'second'] as const).map((side) => (
          <TextField
            key={side}
            label={t[side]}
            size={8}
            maxLength={LONGEST_WORD}
            value={values[side]}
            onChange={(word) => update({ [side]: word })}
          />
        ))}
        <Slider
          label={t.shortest}
          min={1}
          max={MAX_N}
          value={shortest}
          onChange={(n) => update({ shortest: n })}
        />
        <Slider
          label={t.longest}
          min={1}
          max={MAX_N}
          value={longest}
          onChange={(n) => update({ longest: n, shortest: Math.min(shortest, n) })}
        />
      </div>
      <NgramsInPython words={[first, second]} {...{ shortest, longest }} />
      <Status of={work} />
      {pieces && (
        <>
          <div class="columns">
            {sides.map((side) => (
              <Pieces key={side} word={pieces.words[side]} ngrams={pieces[side]} shared={pieces.shared} />
            ))}
          </div>
          <p role="status">{sides.length === 2 ? t.shared(pieces.shared.length) : t.alone}</p>
        </>
      )}
    </div>
  );
}

function Pieces({ word, ngrams, shared }: { word: string; ngrams: string[]; shared: string[] }) {
  const t = useLaterText().lab.ngrams;
  const sizeOf = (ngram: string) => [...ngram].length;
  const sizes = [...new Set(ngrams.map(sizeOf))];
  return (
    <div class="lab-pieces">
      <h3>
        {`<${word.trim()}>`} <span class="lab-note">{t.pieces(ngrams.length)}</span>
      </h3>
      {sizes.map((size) => (
        <div key={size} class="lab-piece-row">
          <span class="muted nowrap">n = {size}</span>
          <div>
            {ngrams
              .filter((ngram) => sizeOf(ngram) === size)
              .map((ngram, at) => (
                <Word key={at} boxed tone={shared.includes(ngram) ? 'centre' : 'muted'}>
                  {ngram}
                </Word>
              ))}
          </div>
        </div>
      ))}
    </div>
  );
}
