import { useLayoutEffect, useRef } from 'preact/hooks';
import { Dialog } from '../../ui/Dialog';
import type { Course } from '../format/course';
import { Prose } from '../prose/Prose';
import { plain } from '../prose/plain';

const MOVES: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
};

interface OverviewProps {
  course: Course;
  number: number;
  onGo(number: number): void;
  onClose(): void;
}

export function Overview({ course, number, onGo, onClose }: OverviewProps) {
  const all = course.slides;
  const list = useRef<HTMLDivElement>(null);
  const focus = (index: number) => list.current?.querySelectorAll('button')[index]?.focus();
  useLayoutEffect(() => focus(number - 1), []);
  const move = (event: KeyboardEvent, from: number) => {
    const by = MOVES[event.key];
    if (!by) return;
    event.preventDefault();
    focus(from + by);
  };
  return (
    <Dialog class="overview keeps-keys" title={course.title} onClose={onClose}>
      <div ref={list} class="overview-stages">
        {course.stages.map(({ name, slides }, at) => (
          <section key={at}>
            {name.length > 0 && <h3>{plain(name)}</h3>}
            {slides.map((slide) => {
              const index = all.indexOf(slide);
              return (
                <button
                  key={index}
                  type="button"
                  aria-current={index + 1 === number}
                  onKeyDown={(event) => move(event, index)}
                  onClick={() => {
                    onClose();
                    onGo(index + 1);
                  }}
                >
                  <span class="muted">{index + 1}</span> <Prose of={slide.title} />
                </button>
              );
            })}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
