import { useAsync } from '../../ui/useAsync';
import { compareToyPair, TOY_PAIRS } from '../facts';
import { useWording, wording } from '../wording';
import { Cosine } from './Cosine';
import { Exhibit, from, useLinkedSteps } from './Exhibit';

const LINKS = ['bag', 'counts', 'ppmi', 'svd'] as const;

const text = wording({
  en: {
    links: ['Bag of words', 'Counts', 'PPMI', 'PPMI + SVD'],
    wanted: ['should be high', 'should be high', 'should be low'],
    captions: [
      'The bag of words is blind: nothing resembles anything.',
      'Raw counts are gullible: the article makes everything look alike.',
      'PPMI is too strict: milk and water are different columns, so the animals drift apart.',
      'The SVD merges columns that behave alike, and all three pairs come out right.',
    ],
  },
  pt: {
    links: ['Bag-of-words', 'Contagens', 'PPMI', 'PPMI + SVD'],
    wanted: ['queremos alto', 'queremos alto', 'queremos baixo'],
    captions: [
      'O bag-of-words é cego: nada se parece com nada.',
      'A contagem bruta é ingênua: o artigo deixa tudo parecido.',
      'A PPMI é rigorosa demais: leite e água são colunas diferentes, e os bichos se afastam.',
      'A SVD funde as colunas de comportamento parecido, e os três pares se acertam.',
    ],
  },
});

/** The three pairs' cosines, one link of the chain at a time. */
export function Scoreboard() {
  const t = useWording(text);
  const steps = useLinkedSteps(t.links);
  const work = useAsync(() => Promise.all(TOY_PAIRS.map(compareToyPair)), []);
  return (
    <Exhibit class="scoreboard" steps={steps} work={work} caption={t.captions[steps.current - 1]}>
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
