import { useLanguage } from '../../i18n';
import { useHost } from '../../state/host';
import { useWording, wording } from '../wording';
import { bibliography, type Reference } from './bibliography';
import { Exhibit, useLinkedSteps } from './Exhibit';

const themes = wording({
  en: ['The roots', 'The models', 'A closer look', 'Data and bias'],
  pt: ['As raízes', 'Os modelos', 'Olhando de perto', 'Dados e viés'],
});

function Timeline({ theme, papers }: { theme?: string; papers: readonly Reference[] }) {
  const language = useLanguage();
  return (
    <section class="appear">
      <strong>{theme}</strong>
      <ol>
        {papers.map(({ year, authors, title, venue, gave }) => (
          <li key={title}>
            <span class="references-year">{year}</span>
            <p>
              <strong>{authors}</strong> <span class="muted">· {venue}</span> <cite lang="en">{title}</cite>
            </p>
            <span class="references-gift">{gave[language]}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** A theme at a time on a slide, and all of them on the reading page. */
export function References() {
  const names = useWording(themes);
  const { isolated } = useHost();
  const { current } = useLinkedSteps(names);
  return (
    <Exhibit class="references">
      {bibliography.map(
        (papers, index) =>
          (isolated || index + 1 === current) && (
            <Timeline key={index} theme={names[index]} papers={papers} />
          ),
      )}
    </Exhibit>
  );
}
