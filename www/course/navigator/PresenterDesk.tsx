import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { Prose } from '../Prose';
import { minutesOf, type Slide } from '../slide';
import { useWording } from '../wording';
import { SlideView, useScript } from './SlideView';
import { navigatorText } from './text';

const TICK_MS = 250;

function Timer() {
  const t = useWording(navigatorText).presenter;
  const [elapsed, setElapsed] = useState(0);
  const [isRunning, setRunning] = useState(true);
  useEffect(() => {
    if (!isRunning) return;
    let last = Date.now();
    const timer = setInterval(() => {
      const passed = Date.now() - last;
      last += passed;
      setElapsed((total) => total + passed);
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [isRunning]);
  const seconds = Math.floor(elapsed / 1000);
  return (
    <div class="row">
      <span class="presenter-timer" role="timer" aria-label={t.timer}>
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
      </span>
      <Button
        icon={isRunning ? 'pause' : 'play'}
        label={isRunning ? t.pause : t.resume}
        onClick={() => setRunning(!isRunning)}
      />
      <Button icon="reset" label={t.restart} onClick={() => setElapsed(0)} />
    </div>
  );
}

const Notes = ({ slide }: { slide: Slide }) => <Prose text={useScript(slide).notes} />;

interface DeskProps {
  slides: readonly Slide[];
  number: number;
  isFollowed: boolean;
}

/** What only the presenter sees, around the live slide. */
export function PresenterDesk({ slides, number, isFollowed }: DeskProps) {
  const t = useWording(navigatorText).presenter;
  const [slide, next] = slides.slice(number - 1);
  return (
    <>
      <section class="presenter-notes stack" aria-label={t.notes}>
        {slide && <Notes key={number} slide={slide} />}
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
              <SlideView key={number} slide={next} isolated />
            </div>
          </div>
        )}
        {!isFollowed && <Notice kind="warning">{t.alone}</Notice>}
      </aside>
    </>
  );
}
