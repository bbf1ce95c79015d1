import { useEffect, useState } from 'preact/hooks';
import { useCourseText } from '../../i18n';
import { lastVisit, rememberVisit } from '../../library/visits';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { minutesOf, type Slide } from '../format/course';
import { Prose } from '../prose/Prose';
import { SlideView } from './SlideView';

const TICK_MS = 250;
const TIMER = 'presenter-timer';

function Timer() {
  const t = useCourseText().player.presenter;
  const [, setNow] = useState(0);
  // The tab remembers it, so that a reload doesn't restart the class.
  const { since, paused } = lastVisit(TIMER);
  const isRunning = paused === undefined;
  const elapsed = isRunning ? Date.now() - Number(since ?? Date.now()) : Number(paused);
  const set = (time: number, runs: boolean) => {
    rememberVisit(TIMER, runs ? { since: String(Date.now() - time) } : { paused: String(time) });
    setNow(performance.now());
  };
  useEffect(() => {
    set(elapsed, isRunning);
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.floor(elapsed / 1000);
  return (
    <div class="row">
      <span class="presenter-timer" role="timer" aria-label={t.timer}>
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
      </span>
      <Button
        icon={isRunning ? 'pause' : 'play'}
        label={isRunning ? t.pause : t.resume}
        onClick={() => set(elapsed, !isRunning)}
      />
      <Button icon="reset" label={t.restart} onClick={() => set(0, isRunning)} />
    </div>
  );
}

interface DeskProps {
  slides: readonly Slide[];
  number: number;
  isFollowed: boolean;
}

/** What only the presenter sees, around the live slide. */
export function PresenterDesk({ slides, number, isFollowed }: DeskProps) {
  const t = useCourseText().player.presenter;
  const [slide, next] = slides.slice(number - 1);
  return (
    <>
      <section class="presenter-notes written" aria-label={t.notes}>
        {slide && <Prose key={number} of={slide.notes} />}
      </section>
      <aside class="presenter-side stack">
        <Timer />
        <p class="muted">
          {t.plan(minutesOf(slides.slice(0, number - 1)), minutesOf(slides.slice(0, number)))}
        </p>
        <h2 class="panel-title">{next ? t.next : t.end}</h2>
        {next && (
          <div class="presenter-next" inert>
            <div class="show">
              <SlideView key={number} slide={next} isolated atEnd />
            </div>
          </div>
        )}
        {!isFollowed && <Notice kind="warning">{t.alone}</Notice>}
      </aside>
    </>
  );
}
