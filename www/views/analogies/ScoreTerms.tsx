import type { AnalogyCandidate } from '../../generated/engine';
import { useLaterText, useText } from '../../i18n';
import { fixed, signed } from '../../i18n/format';
import { Word } from '../../i18n/Word';
import type { FigureOfSpace } from '../../library/vectors/load';
import { Explain } from '../../ui/Explain';
import { Status } from '../../ui/Progress';
import { InPython } from '../../widgets/python/InPython';
import { Source } from '../../widgets/vectors/Source';
import { analogyText } from '../../widgets/vectors/search';
import { MissingWords } from '../../widgets/vectors/Unknown';
import { type AnalogyProps, useTrace } from './useTrace';
import './analogies.css';

const SIGNS = ['+', '−', '+'];

/** Each answer's cosine as the sum of what it owes to a, b and c. */
export function ScoreTerms(props: AnalogyProps & FigureOfSpace) {
  const t = useLaterText().analogies;
  const { spaces } = useText();
  const work = useTrace(props);
  if (!work.value) return <Status of={work} />;
  const { inputs, answers, trace, missing } = work.value;
  const largest = Math.max(...trace.candidates.flatMap(({ terms }) => terms.map(Math.abs)));
  const length = fixed(trace.length, 3);

  const operand = (value: number) => (value < 0 ? `(${fixed(value, 3)})` : fixed(value, 3));
  const row = ({ word, cosines, terms, score }: AnalogyCandidate) => (
    <tr key={word}>
      <th scope="row">
        <Word tone={inputs.includes(word) ? 'below' : word === answers.excluding[0]?.word ? 'accent' : 'ink'}>
          {word}
        </Word>{' '}
        {inputs.includes(word) && <span class="muted">{spaces.input}</span>}
      </th>
      {terms.map((term, at) => (
        <td key={at}>
          <div class="term">
            <Explain value={signed(term)}>
              {SIGNS[at]} cos({word}, {inputs[at]}) / {length} = {SIGNS[at]} {operand(cosines[at] ?? 0)} /{' '}
              {length} = {signed(term, 3)}
            </Explain>
            <span
              class={term < 0 ? 'term-bar below' : 'term-bar'}
              style={{ '--share': Math.abs(term) / largest }}
            />
          </div>
        </td>
      ))}
      <td>
        <Explain value={<b>{fixed(score)}</b>}>
          ({operand(cosines[0])} − {operand(cosines[1])} + {operand(cosines[2])}) / {length} ={' '}
          {fixed(score, 3)}
        </Explain>
      </td>
    </tr>
  );
  return (
    <div class="stack">
      <table class="table terms">
        <thead>
          <tr>
            <th scope="col">{spaces.word}</th>
            {inputs.map((input, at) => (
              <th key={at} scope="col" class="text">
                <span class="terms-sign">{SIGNS[at]}</span> <span class="terms-wide">{t.terms.like} </span>
                {input}
              </th>
            ))}
            <th scope="col">
              <span class="terms-sign">=</span> cos
            </th>
          </tr>
        </thead>
        <tbody>{trace.candidates.map(row)}</tbody>
      </table>
      {!props.bare && <p class="takeaway">{t.terms.finding(inputs, analogyText(inputs), trace.length)}</p>}

      <InPython
        of="show_terms"
        vectors={props.vectors}
        with={{ a: inputs[0], b: inputs[1], c: inputs[2], words: trace.candidates.map(({ word }) => word) }}
      />
      <MissingWords vectors={props.vectors} words={missing} />
      <Source vectors={props.vectors} searched={answers.searched} />
    </div>
  );
}
