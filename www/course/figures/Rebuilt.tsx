import { engine } from '../../engine/pool';
import { useCourseText } from '../../i18n';
import { fixed } from '../../i18n/format';
import { integer, useSettings } from '../../state/settings';
import { classes } from '../../ui/classes';
import { Slider } from '../../ui/inputs';
import { useAsync } from '../../ui/useAsync';
import { InPython } from '../../widgets/python/InPython';
import { colourLimit } from '../../widgets/vectors/VectorStrip';
import { toyChain } from '../facts/sources';
import { Exhibit, from, useLinkedSteps } from './Exhibit';

const WORDS = ['leite', 'água', 'gato'];
const MAX_K = 20;
const settings = { k: integer(1, MAX_K, 3) };

async function rebuild(k: number) {
  const chain = toyChain(undefined, k);
  const [{ words }, ppmi, rebuilt, alike, apart] = await Promise.all([
    engine().chainOutline(chain),
    engine().chainMatrix(chain, 'ppmi'),
    engine().chainMatrix(chain, 'rebuilt'),
    engine().chainCompare(chain, 'leite', 'água'),
    engine().chainCompare(chain, 'leite', 'gato'),
  ]);
  const rowsOf = (matrix: Float32Array) =>
    WORDS.map((word) => [...matrix.subarray(words.indexOf(word) * words.length).subarray(0, words.length)]);
  return { words, matrices: [rowsOf(ppmi), rowsOf(rebuilt)], alike, apart };
}

/** Three rows of the PPMI matrix, and the same rows from its first k directions. */
export function Rebuilt() {
  const t = useCourseText().rebuilt;
  const steps = useLinkedSteps(t.steps);
  const [{ k }, update] = useSettings(settings);
  const work = useAsync(() => rebuild(k), [k]);
  const { words = [], matrices = [], alike, apart } = work.value ?? {};
  const limit = colourLimit(...matrices.flat());
  const link = steps.current === 1 ? 'ppmi' : 'svd';
  const caption = alike && apart && t.caption(fixed(alike[link].cosine ?? 0), fixed(apart[link].cosine ?? 0));
  return (
    <Exhibit class="rebuilt" steps={steps} work={work} caption={caption ?? ''}>
      <InPython
        of="show_rebuilt"
        with={{
          ...toyChain(undefined, k),
          pairs: [
            ['leite', 'água'],
            ['leite', 'gato'],
          ],
        }}
      />
      <table>
        <thead>
          <tr>
            <th scope="col">PPMI</th>
            {words.map((word) => (
              <th key={word} scope="col">
                <span>{word}</span>
              </th>
            ))}
          </tr>
        </thead>
        {matrices.map((rows, index) => (
          <tbody key={index} class={from(index + 1, steps)}>
            {index > 0 && (
              <tr>
                <td colSpan={words.length + 1}>
                  <Slider label={t.k} min={1} max={MAX_K} value={k} onChange={(k) => update({ k })} />
                </td>
              </tr>
            )}
            {rows.map((row, at) => (
              <tr key={at}>
                <th scope="row">{WORDS[at]}</th>
                {row.map((value, column) => (
                  <td
                    key={column}
                    class={classes('rebuilt-cell', value < limit / 10 && 'muted')}
                    style={{ '--share': Math.max(0, value / limit) }}
                  >
                    <span>{fixed(value, 1).replace(/^0\D0$/, '')}</span>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </Exhibit>
  );
}
