import { useCourseText } from '../../i18n';
import { Word } from '../../i18n/Word';
import { useAsync } from '../../ui/useAsync';
import { chainOf } from '../../widgets/counting/python';
import { InPython } from '../../widgets/python/InPython';
import { TOY_PAIRS, toyChain, toyComparison, toyOutline } from '../facts/sources';
import { Exhibit, useLinkedSteps } from './Exhibit';

async function companies() {
  const { words, sentences } = await toyOutline();
  const company = async ([a, b]: readonly [string, string]) => {
    const { axes, vectors } = (await toyComparison(a, b)).counts;
    const seenBy = (first: boolean, second: boolean) =>
      axes
        .filter((_, at) => !!vectors[0][at] === first && !!vectors[1][at] === second)
        .map((axis) => words[axis]);
    return {
      pair: [a, b] as string[],
      zones: [seenBy(true, false), seenBy(true, true), seenBy(false, true)],
    };
  };
  return { sentences, pairs: await Promise.all(TOY_PAIRS.map(company)) };
}

/** Two words' neighbours, as overlapping sets beside the sentences that they come from. */
export function Company() {
  const t = useCourseText().company;
  const steps = useLinkedSteps(TOY_PAIRS.map((pair) => pair.join(' / ')));
  const work = useAsync(companies, []);
  const { pair = [], zones = [] } = work.value?.pairs[steps.current - 1] ?? {};
  const shared = zones[1] ?? [];
  const headings = [pair[0], t.shared(shared.length), pair[1]];
  return (
    <Exhibit class="company" steps={steps} work={work} caption={t.captions[steps.current - 1]}>
      <ul lang="pt-BR">
        {work.value?.sentences.map((sentence, index) => {
          const isRelevant = sentence.some((word) => pair.includes(word));
          const tone = (word: string) =>
            pair.includes(word) ? 'centre' : shared.includes(word) && 'context';
          return (
            <li key={index} class={isRelevant ? undefined : 'aside'}>
              {sentence.map((word) => {
                const own = isRelevant && tone(word);
                return <span key={word}>{own ? <Word tone={own}>{word}</Word> : word} </span>;
              })}
            </li>
          );
        })}
      </ul>

      {work.value && <InPython of="show_company" with={{ ...chainOf(toyChain()), pair }} />}
      <div class="venn">
        {zones.map((zone, index) => (
          <div key={`${steps.current} ${index}`} class="appear">
            <Word tone={index === 1 ? 'context' : 'centre'}>{headings[index]}</Word>
            <p>
              {zone.map((word) => (
                <Word key={word} tone={index === 1 ? 'context' : 'muted'} boxed>
                  {word}
                </Word>
              ))}
            </p>
          </div>
        ))}
      </div>
    </Exhibit>
  );
}
