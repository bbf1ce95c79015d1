import { useCourseText } from '../../i18n';
import { useHost } from '../../state/host';
import { bibliography, type Reference } from './bibliography';
import { Exhibit, useLinkedSteps } from './Exhibit';

function Timeline({ theme, papers }: { theme?: string; papers: readonly Reference[] }) {
  const gifts: Record<string, string> = useCourseText().references.gifts;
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
            <span class="references-gift">{gifts[gave] ?? gave}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** A theme at a time on a slide, and all of them on the reading page. */
export function References() {
  const names = useCourseText().references.themes;
  const { isolated } = useHost();
  const steps = useLinkedSteps(names);
  return (
    <Exhibit class="references" steps={isolated ? undefined : steps}>
      {bibliography.map(
        (papers, index) =>
          (isolated || index + 1 === steps.current) && (
            <Timeline key={index} theme={names[index]} papers={papers} />
          ),
      )}
    </Exhibit>
  );
}
