import { useCourseText } from '../../i18n';
import { useAsync } from '../../ui/useAsync';
import { InPython } from '../../widgets/python/InPython';
import { compareToyPair, TOY_PAIRS, toyChain } from '../facts/sources';
import { Cosine } from './Cosine';
import { Exhibit, from, useLinkedSteps } from './Exhibit';

const LINKS = ['bag', 'counts', 'ppmi', 'svd'] as const;

/** The three pairs' cosines, one link of the chain at a time. */
export function Scoreboard() {
  const t = useCourseText().scoreboard;
  const steps = useLinkedSteps(t.links);
  const work = useAsync(() => Promise.all(TOY_PAIRS.map(compareToyPair)), []);
  return (
    <Exhibit class="scoreboard" steps={steps} work={work} caption={t.captions[steps.current - 1]}>
      <InPython of="show_cosines" with={{ ...toyChain(), pairs: TOY_PAIRS }} />
      <table>
        <tbody>
          <tr>
            <td />
            {t.links.map((name, index) => (
              <th key={name} scope="col" aria-current={index + 1 === steps.current}>
                {name}
              </th>
            ))}
          </tr>
          {work.value?.map((comparison, row) => (
            <tr key={row}>
              <th scope="row">
                {comparison.pair.join(' / ')} <span class="muted">{t.wanted[row]}</span>
              </th>
              {LINKS.map((link, index) => (
                <td key={link} aria-current={index + 1 === steps.current}>
                  <div class={from(index + 1, steps)}>
                    <Cosine pair={comparison.pair} measure={comparison[link]} />
                    <span class="meter" style={{ '--share': comparison[link].cosine ?? 0 }} />
                  </div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Exhibit>
  );
}
