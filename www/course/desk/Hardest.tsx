import { useCourseText } from '../../i18n';
import { percent } from '../../i18n/format';
import { linkTo } from '../../state/location';
import { builtIn } from '../courses';
import type { Question } from '../format/course';
import { Prose } from '../prose/Prose';
import { type Class, hardestOf } from './classOf';

const SHOWN = 5;

/** The slide that the question names, in the teacher's course if it is there. Failing that, the slide before it. */
function slideFor(question: Question, own: Class['own']) {
  const decks = [own, ...['basic', 'advanced'].map((name) => ({ name, course: builtIn(name) }))];
  const entries =
    own?.course.sections.flatMap(({ entry, isHidden }) => (entry && !isHidden ? entry : [])) ?? [];
  const id =
    question.slide ??
    entries.slice(0, Math.max(0, entries.indexOf(question))).findLast(({ kind }) => kind === 'slide')?.id;
  return decks.flatMap((deck) => {
    const slide = deck?.course?.slides.find((one) => one.id === id);
    return slide
      ? {
          slide,
          href: linkTo(
            `slides/${deck?.name}/${Number(id) ? (deck?.course?.slides.indexOf(slide) ?? 0) + 1 : id}`,
          ),
        }
      : [];
  })[0];
}

/** What to teach again. */
export function Hardest({ of: marked }: { of: Class }) {
  const t = useCourseText().desk;
  const hardest = hardestOf(marked).slice(0, SHOWN);
  if (hardest.length === 0) return <p class="muted">{t.nothingMissed}</p>;
  return (
    <ol class="desk-hardest">
      {hardest.map(({ question, right, answered, commonest }) => {
        const again = slideFor(question, marked.own);
        return (
          <li key={question.key}>
            <p class="desk-share">
              <b>{percent(right / answered)}</b> <span class="muted">{t.rightOf(right, answered)}</span>
            </p>
            <div>
              <h3 lang={question.language}>
                <Prose of={question.title} />
              </h3>
              <p>
                <span class="muted">{t.chose(commonest.count)}</span> <Prose of={commonest.option.answer} />
              </p>
              {again && (
                <a href={again.href}>
                  {t.teachAgain} <Prose of={again.slide.title} />
                </a>
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
