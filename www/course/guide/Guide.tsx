import { useLanguage } from '../../i18n';
import { linkTo } from '../../state/location';
import { Button } from '../../ui/Button';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { type DeckName, decks } from '../decks';
import { Marked } from '../Prose';
import { type Deck, minutesOf, slidesOf } from '../slide';
import { useWording } from '../wording';
import { guideText } from './text';
import './guide.css';

const LAB_MINUTES = 30;

/** The timings come from the slides, so they follow any edit to the deck. */
function Timing({ name, deck }: { name: DeckName; deck: Deck }) {
  const t = useWording(guideText);
  const language = useLanguage();
  const all = slidesOf(deck);
  return (
    <div>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">
              <a href={linkTo(`slides/${name}/1`)}>{deck.title[language]}</a>
            </th>
            <th scope="col">{t.slides}</th>
            <th scope="col">min</th>
          </tr>
        </thead>
        <tbody>
          {deck.stages.map(({ name, slides }) => {
            const numbers = slides.map((slide) => all.indexOf(slide) + 1);
            return (
              <tr key={name.en}>
                <th scope="row">{name[language]}</th>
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
  const t = useWording(guideText);
  const work = useAsync(() => Promise.all([decks.basic(), decks.advanced()]), []);
  return (
    <div class="page guide stack">
      <div class="row spread">
        <h1>{t.title}</h1>
        <Button class="no-print" icon="print" onClick={() => print()}>
          {t.print}
        </Button>
      </div>
      <p>{t.lead}</p>
      <Status of={work} />
      <div class="guide-columns">
        {work.value?.map((deck, index) => (
          <Timing key={index} name={index ? 'advanced' : 'basic'} deck={deck} />
        ))}
        {t.sections.map(({ title, points }) => (
          <section key={title}>
            <h2>{title}</h2>
            <ul>
              {points.map((point) => (
                <li key={point}>
                  <Marked text={point} />
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </div>
  );
}
