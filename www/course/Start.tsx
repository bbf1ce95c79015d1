import { useCourseText, useText } from '../i18n';
import { linkTo } from '../state/location';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { type Opened, usualCourse } from './courses';
import { minutesOf, type Slide } from './format/course';
import { Prose } from './prose/Prose';
import { WithCourse } from './WithCourse';
import './start.css';

function Contents({ name, course }: Opened) {
  const t = useCourseText().player;
  const { pages } = useText().ui;
  const { slides, stages, questions, tasks } = course;
  const numberOf = (slide: Slide) => slides.indexOf(slide) + 1;
  return (
    <div class="page stack course-start">
      <h1>{course.title}</h1>
      <div class="prose written" lang={course.language}>
        <Prose of={course.opening} />
      </div>
      <p class="muted">{t.start.about(slides.length, minutesOf(slides))}</p>
      <div class="row">
        {slides.length > 0 && (
          <Button kind="primary" href={linkTo(`slides/${name}/1`)}>
            {t.start.play} <Icon name="arrow" />
          </Button>
        )}
        {slides.length > 0 && (
          <Button icon="book" href={linkTo(`slides/${name}/read`)}>
            {t.read}
          </Button>
        )}
        {questions.length > 0 && <Button href={linkTo(`quiz/${name}`)}>{pages.quiz}</Button>}
        {tasks.length > 0 && <Button href={linkTo(`homework/${name}`)}>{pages.homework}</Button>}
      </div>
      <div class="course-stages">
        {stages.map((stage, at) => (
          <section key={at}>
            {stage.name.length > 0 && (
              <h2>
                <Prose of={stage.name} />
              </h2>
            )}
            <ol start={stage.slides[0] && numberOf(stage.slides[0])}>
              {stage.slides.map((slide) => (
                <li key={slide.id}>
                  <a href={linkTo(`slides/${name}/${numberOf(slide)}`)}>
                    {slide.title.length > 0 ? (
                      <Prose of={slide.title} />
                    ) : (
                      t.reading.openSlide(numberOf(slide))
                    )}
                  </a>
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
      <a href={linkTo('home')}>{t.start.simulators}</a>
    </div>
  );
}

/** `#/course/NAME`: a course's front page, which a published site opens on. */
export function Start({ path: [name = usualCourse('mine')] }: { path: readonly string[] }) {
  return <WithCourse name={name}>{(opened) => <Contents {...opened} />}</WithCourse>;
}
