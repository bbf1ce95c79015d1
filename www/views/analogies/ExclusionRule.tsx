import type { Neighbour } from '../../generated/engine';
import { useLaterText, useText } from '../../i18n';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { InPython } from '../../widgets/python/InPython';
import { type Ranked, Ranking } from '../../widgets/vectors/Ranking';
import { Source } from '../../widgets/vectors/Source';
import { analogyText, findAnswers } from '../../widgets/vectors/search';
import type { AnalogyProps } from './useTrace';
import './analogies.css';

/** The ranking as tools report it, beside the ranking with nothing left out. */
export function ExclusionRule({ vectors, inputs: asked }: AnalogyProps) {
  const t = useLaterText().analogies;
  const { spaces } = useText();
  const work = useAsync(
    async () => ({ inputs: asked, ...(await findAnswers(vectors, asked)) }),
    [vectors, ...asked],
  );
  if (!work.value) return <Status of={work} />;
  const { inputs, excluding, including, searched } = work.value;
  const [[answer], [nearest]] = [excluding, including];
  const mark = (found: Neighbour): Ranked =>
    inputs.includes(found.word)
      ? { ...found, tone: 'below', note: spaces.input }
      : { ...found, tone: found.word === answer?.word ? 'accent' : 'edge' };
  const column = (title: string, words: Neighbour[]) => (
    <div class="analogy-ranking">
      <h3>{title}</h3>
      <Ranking label={title} items={words.map(mark)} />
    </div>
  );
  const finding = () => {
    if (!nearest || !answer) return t.exclusion.noAnswer;
    return nearest.word === answer.word ? t.exclusion.same(answer) : t.exclusion.hidden(nearest, answer);
  };
  return (
    <div class="stack">
      <p class="analogy-question">{analogyText(inputs)}</p>
      <div class="columns figure-columns even">
        {column(t.exclusion.excluded, excluding)}
        {column(t.exclusion.included, including)}
      </div>
      <p class="takeaway" aria-live="polite">
        {finding()}
      </p>
      <InPython
        of="show_sum"
        vectors={vectors}
        searched={searched}
        with={{ plus: [inputs[0], inputs[2]], minus: [inputs[1]] }}
      />
      <Source vectors={vectors} searched={searched} />
    </div>
  );
}
