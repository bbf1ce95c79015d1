import type { Score } from '../../../generated/engine';
import { useLaterText } from '../../../i18n';
import { whole } from '../../../i18n/format';
import { toneColour } from '../../../i18n/tone';
import { Footnote } from './Footnote';
import { TableHead } from './TableHead';

export const OUTCOMES = ['right', 'c', 'b', 'a', 'other'] as const;
type Outcome = (typeof OUTCOMES)[number];

const TONES = { right: 'good', c: 'centre', b: 'centre', a: 'centre', other: 'edge' } as const;

export function outcomesOf({ asked, right, inputs: [a, b, c] }: Score): Record<Outcome, number> {
  return { right, a, b, c, other: asked - right - a - b - c };
}

interface OutcomesProps {
  name: string;
  excluding: Score;
  including: Score;
}

/** What one model answers, with the exclusion rule and without it. */
export function Outcomes({ name, excluding, including }: OutcomesProps) {
  const { test } = useLaterText().lab;
  const head = [test.answer, test.excluding, test.including];
  const counts = (outcome: Outcome) => [excluding, including].map((score) => outcomesOf(score)[outcome]);
  const cells = () => [head, ...OUTCOMES.map((outcome) => [test.outcomes[outcome], ...counts(outcome)])];
  return (
    <>
      <table class="table lab-scores" aria-label={test.ruleTitle}>
        <TableHead titles={head} />
        <tbody>
          {OUTCOMES.map((outcome) => (
            <tr key={outcome} style={{ '--tone': toneColour(TONES[outcome]) }}>
              <th scope="row">{test.outcomes[outcome]}</th>
              {counts(outcome).map((count, column) => (
                <td key={column}>
                  <div class="lab-meter" style={{ '--share': String(count / excluding.asked) }}>
                    {whole(count)}
                  </div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Footnote file="exclusion-rule" cells={cells}>
        {test.outcomesOf(name, excluding.asked)}
      </Footnote>
    </>
  );
}
