import { useCourseText } from '../../i18n';
import { percent } from '../../i18n/format';
import { Word } from '../../i18n/Word';
import { UpdateInPython } from '../../views/word2vec/python';
import { cast } from '../../views/word2vec/slow/cast';
import { UpdateMap } from '../../views/word2vec/slow/UpdateMap';
import { useTrace } from '../../views/word2vec/useTrace';
import { Exhibit, from, useLinkedSteps } from './Exhibit';

/** One real update, without its formulas. */
export function Tug() {
  const t = useCourseText().tug;
  const steps = useLinkedSteps(t.steps);
  const work = useTrace({ cbow: false }, (run) => run.slowUpdate(undefined), []);
  const update = work.value && cast(work.value);
  return (
    <Exhibit class="beside-map" steps={steps} work={work} caption={t.captions[steps.current - 1]}>
      {update && (
        <>
          <UpdateInPython of={update} />
          <table class="table">
            <thead>
              <tr>
                <th scope="col">
                  {t.question} <Word tone="centre">{update.inputs[0]?.name}</Word>?
                </th>
                <th scope="col">{t.said}</th>
                <th scope="col">{t.fix}</th>
              </tr>
            </thead>
            <tbody>
              {update.outputs.map(({ name, label, tone, before, isTrue }) => (
                <tr key={name}>
                  <th scope="row">
                    <Word tone={tone} boxed>
                      {label}
                    </Word>
                  </th>
                  <td>{percent(before.yes)}</td>
                  <td class={from(2, steps)}>
                    <Word tone={tone}>{isTrue ? t.pull : t.push}</Word>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          <UpdateMap isPlain update={update} phase={steps.current === 1 ? 'pairs' : 'outputs'} />
        </>
      )}
    </Exhibit>
  );
}
