import { useCourseText } from '../../i18n';
import { useSize } from '../../ui/useSize';
import type { Course, Section } from '../format/course';
import { Doing } from '../homework/Doing';
import { SlideView } from '../navigator/SlideView';
import { Prose } from '../prose/Prose';
import { Asking } from '../quiz/Asking';
import '../navigator/navigator.css';

/** A projector's screen, in rem. */
const SLIDE_WIDTH = 80;

/** A section as the class will see it. */
export function Preview({ course, section }: { course: Course; section?: Section }) {
  const { editor: t, player } = useCourseText();
  const [frame, { width, em }] = useSize();
  const entry = section?.entry;
  return (
    <section class="editor-preview" aria-label={t.preview}>
      <div
        ref={frame}
        class={entry?.kind === 'slide' ? 'editor-screen' : 'work stack'}
        style={{ '--scale': String(width / (SLIDE_WIDTH * em)) }}
      >
        {entry?.kind === 'slide' ? (
          <div class="show">
            <SlideView
              key={JSON.stringify(entry.figure)}
              slide={entry}
              isCover={course.slides[0] === entry}
              isolated
            />
          </div>
        ) : (
          <h2>{section ? <Prose of={entry?.title ?? section.title} /> : course.title}</h2>
        )}
        {!section && <Prose of={course.opening} />}
        {entry?.kind === 'question' && (
          <Asking question={entry} tried={entry.options.map(({ id }) => id)} onTry={() => undefined} />
        )}
        {entry?.kind === 'task' && <Doing task={entry} />}
      </div>
      {entry?.kind === 'slide' &&
        (
          [
            [player.presenter.notes, entry.notes],
            [t.reading, entry.reading],
          ] as const
        ).map(
          ([name, nodes]) =>
            nodes.length > 0 && (
              <div key={name} class="written">
                <h2 class="panel-title">{name}</h2>
                <Prose of={nodes} />
              </div>
            ),
        )}
    </section>
  );
}
