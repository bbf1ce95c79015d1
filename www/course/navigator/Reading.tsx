import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useCourseText } from '../../i18n';
import { linkTo } from '../../state/location';
import { flag, useSettings } from '../../state/settings';
import { createStore, type Store } from '../../state/store';
import { Button } from '../../ui/Button';
import { Switch } from '../../ui/choices';
import { LanguageSwitch } from '../../ui/LanguageSwitch';
import { later } from '../../ui/later';
import { usePageClass } from '../../ui/usePageClass';
import { loadScripts } from '../../widgets/python/InPython';
import { CourseVectors } from '../CourseVectors';
import { builtIn } from '../courses';
import { SlideFigure } from '../figures/SlideFigure';
import type { Course, Slide } from '../format/course';
import { Prose } from '../prose/Prose';
import { plain } from '../prose/plain';
import { partsOf } from './SlideView';

const settings = { code: flag(false) };

const HandoutCalls = later(async () => (await loadScripts()).HandoutCalls);
const HandoutFunctions = later(async () => (await loadScripts()).HandoutFunctions);

interface SectionProps {
  slide: Slide;
  name: string;
  number: number;
  /** With the code shown: the Python functions that the figures call. */
  used?: Store<readonly string[]>;
}

/** A slide's own words lead the section. They are about its first step, so they can't caption its last. */
function Section({ slide, name, number, used }: SectionProps) {
  const t = useCourseText().player.reading;
  const { figure, title, reading, language } = slide;
  const [before, centre, after] = partsOf(slide);
  const words = [...before, ...(centre && !figure ? [centre] : []), ...after, ...reading];
  return (
    <section class="reading-section" lang={language}>
      <div class="prose written">
        <h3>
          <Prose of={title} />
        </h3>
        <Prose of={words} />
      </div>
      <div class="reading-figure">
        {figure && (
          <SlideFigure
            figure={figure}
            isolated
            atEnd
            below={used && ((calls) => <HandoutCalls {...{ calls, used }} />)}
          />
        )}
        <p class="reading-caption">
          <a href={linkTo(`slides/${name}/${number}`)}>{t.openSlide(number)}</a>
          {figure && figure.steps[0] < figure.steps[1] && t.lastStep}. {figure?.caption}
        </p>
      </div>
    </section>
  );
}

/** Waits for the figures, some of which train a model, so that no handout goes out with a gap in it. */
function PrintButton({ onRetry }: { onRetry(): void }) {
  const t = useCourseText().player.reading;
  const [isBusy, setBusy] = useState(true);
  const [gaps, setGaps] = useState(0);
  useLayoutEffect(() => {
    const page = document.documentElement;
    const read = () => {
      setBusy(page.hasAttribute('data-busy'));
      const sections = [...page.querySelectorAll('.reading-section')];
      setGaps(
        sections.filter((section) => section.querySelector('.notice.error, .cancelled, .unfetched')).length,
      );
    };
    const observer = new MutationObserver(read);
    read();
    observer.observe(page, { attributeFilter: ['data-busy'], childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
  if (!isBusy && gaps > 0) {
    return (
      <Button icon="warning" onClick={onRetry}>
        {t.retry(gaps)}
      </Button>
    );
  }
  return (
    <Button icon="print" disabled={isBusy} onClick={() => print()}>
      {isBusy ? t.preparing : t.print}
    </Button>
  );
}

/** The whole deck as an article, which is also the handout. */
export function Reading({ name, course }: { name: string; course: Course }) {
  const t = useCourseText().player;
  const all = course.slides;
  const [attempt, setAttempt] = useState(0);
  const [{ code }, update] = useSettings(settings);
  const used = useMemo(() => (code ? createStore<readonly string[]>([]) : undefined), [code, course]);
  usePageClass('page-reading');
  useLayoutEffect(() => scrollTo(0, 0), [name]);
  return (
    <article class="reading">
      <header class="prose">
        <div class="row no-print">
          <Button kind="quiet" icon="home" label={t.home} href={linkTo('')} />
          <Button icon="screen" href={linkTo(`slides/${name}/1`)}>
            {t.reading.slides}
          </Button>
          <PrintButton onRetry={() => setAttempt(attempt + 1)} />
          <Switch label={t.reading.withCode} value={code} onChange={(code) => update({ code })} />
          <CourseVectors of={course} />
          <LanguageSwitch />
        </div>
        <h1>
          {builtIn(name) && 'Tiquira · '}
          {course.title}
        </h1>
        <Prose of={course.opening} />
      </header>
      {course.stages.map((stage, at) => (
        <section key={`${at} ${attempt}`}>
          <h2 class="prose reading-stage">{plain(stage.name) || course.title}</h2>
          {stage.slides.map((slide) => {
            const number = all.indexOf(slide) + 1;
            return <Section key={number} slide={slide} name={name} number={number} used={used} />;
          })}
        </section>
      ))}
      {used && <HandoutFunctions used={used} />}
    </article>
  );
}
