import { useCourseText } from '../../i18n';
import { linkTo } from '../../state/location';
import { Button } from '../../ui/Button';
import { Lacking } from '../../widgets/frame/Lacking';
import { builtIn } from '../courses';
import { minutesOf } from '../format/course';
import { Prose } from '../prose/Prose';
import { plain } from '../prose/plain';
import './guide.css';

const LAB_MINUTES = 30;

/** The timings come from the slides, so they follow any edit to the deck. */
function Timing({ name }: { name: string }) {
  const t = useCourseText().guide;
  const { title, stages = [], slides: all = [] } = builtIn(name) ?? {};
  return (
    <div>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">
              <a href={linkTo(`slides/${name}/1`)}>{title}</a>
            </th>
            <th scope="col">{t.slides}</th>
            <th scope="col">min</th>
          </tr>
        </thead>
        <tbody>
          {stages.map(({ name, slides }) => {
            const numbers = slides.map((slide) => all.indexOf(slide) + 1);
            return (
              <tr key={numbers[0]}>
                <th scope="row">{plain(name)}</th>
                <td>
                  {numbers[0]}–{numbers.at(-1)}
                </td>
                <td>{minutesOf(slides)}</td>
              </tr>
            );
          })}
          <tr>
            <th scope="row">{t.lab}</th>
            <td />
            <td>{LAB_MINUTES}</td>
          </tr>
          <tr class="highlight">
            <th scope="row">{t.total}</th>
            <td>{all.length}</td>
            <td>{minutesOf(all) + LAB_MINUTES}</td>
          </tr>
        </tbody>
      </table>
      <a class="no-print" href={linkTo(`slides/${name}/read`)}>
        {t.handout}
      </a>
    </div>
  );
}

export function Guide() {
  const t = useCourseText().guide;
  const { title, opening = [], slides: sections = [] } = builtIn('guide') ?? {};
  return (
    <div class="page guide stack">
      <div class="row spread">
        <h1>{title}</h1>
        <Button class="no-print" icon="print" onClick={() => print()}>
          {t.print}
        </Button>
      </div>
      <div class="no-print guide-lacking">
        <Lacking withLink />
      </div>
      <Prose of={opening} />
      <div class="guide-columns">
        <Timing name="basic" />
        <Timing name="advanced" />
        {sections.map(({ id, title, body }) => (
          <section key={id}>
            <h2>{plain(title)}</h2>
            <Prose of={body} />
          </section>
        ))}
      </div>
    </div>
  );
}
