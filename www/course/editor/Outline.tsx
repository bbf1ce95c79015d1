import { useEffect, useRef, useState } from 'preact/hooks';
import { useCourseText } from '../../i18n';
import { significant } from '../../i18n/format';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Icon } from '../../ui/Icon';
import { Sketch } from '../../widgets/sketches';
import { FIGURES } from '../figures/registry';
import type { Course, Entry } from '../format/course';
import { partsOf } from '../navigator/SlideView';
import { Prose } from '../prose/Prose';
import { plain } from '../prose/plain';
import { duplicate, FRONT, move, remove, toggleHidden } from './edits';
import type { Editing } from './useEditing';

/** A slide in small: its figure's drawing, its picture, or else lines for its words. */
function Thumbnail({ entry }: { entry: Entry }) {
  const centre = entry.kind === 'slide' ? partsOf(entry)[1] : undefined;
  return (
    <span class="outline-thumbnail" aria-hidden="true">
      {centre?.type === 'image' ? (
        <Prose of={[centre]} />
      ) : centre?.type === 'figure' ? (
        <Sketch of={FIGURES[centre.name].sketch} />
      ) : (
        <Icon name={({ slide: 'menu', question: 'help', task: 'edit' } as const)[entry.kind]} />
      )}
    </span>
  );
}

const KEY_STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

interface OutlineProps {
  course: Course;
  editing: Editing;
  /** The lines that have a mistake. */
  faulty: readonly number[];
}

export function Outline({ course, editing: { chosen, choose, apply }, faulty }: OutlineProps) {
  const t = useCourseText().editor;
  const { sections, slides } = course;
  const list = useRef<HTMLOListElement>(null);
  const [drag, setDrag] = useState<{ from: number; to: number }>();
  const numbers = new Map<Entry | undefined, number>(slides.map((slide, at) => [slide, at + 1]));
  const wantsFocus = useRef(false);

  useEffect(() => {
    const button = list.current?.querySelector<HTMLElement>('[aria-current=true]');
    if (wantsFocus.current) button?.focus({ preventScroll: true });
    wantsFocus.current = false;
    const [row, box] = [button?.parentElement, list.current];
    if (row && box)
      box.scrollTop = Math.min(
        row.offsetTop,
        Math.max(box.scrollTop, row.offsetTop + row.offsetHeight - box.clientHeight),
      );
  }, [chosen]);

  const moveTo = (from: number, to: number) => from !== to && sections[to] && apply(move(course, from, to));
  const nudge = (from: number, to: number) => {
    wantsFocus.current = true;
    moveTo(from, to);
  };
  const onKeyDown = (event: KeyboardEvent, at: number) => {
    if (['Enter', ' '].includes(event.key)) {
      event.preventDefault();
      return choose(at);
    }
    const to = at + (KEY_STEPS[event.key] ?? 0);
    if (to === at || !sections[to]) return;
    event.preventDefault();
    wantsFocus.current = true;
    if (event.altKey || event.ctrlKey || event.shiftKey) moveTo(at, to);
    else choose(to);
  };

  let elapsed = 0;
  return (
    <ol ref={list} class="outline scroll" aria-label={t.outline}>
      <li>
        <button
          type="button"
          class="outline-choice muted"
          aria-current={chosen === FRONT}
          onClick={() => choose(FRONT)}
        >
          {t.front}
        </button>
      </li>
      {sections.map(({ entry, title, isStage, isHidden, line, use }, at) => {
        const number = numbers.get(entry);
        const name = plain(entry?.title ?? title) || use || t.untitled;
        const next = sections[at + 1]?.line ?? Number.POSITIVE_INFINITY;
        if (number && entry?.kind === 'slide') elapsed += entry.minutes;
        const about = isHidden
          ? t.hidden
          : entry?.kind === 'slide'
            ? t.until(significant(entry.minutes), significant(elapsed))
            : entry && t.kinds[entry.kind];
        const act = (icon: 'up' | 'down' | 'copy' | 'trash', label: string, onClick: () => void) => (
          <Button kind="quiet" icon={icon} label={label} onClick={onClick} />
        );
        return (
          <li
            key={at}
            class={classes(
              isStage && !entry && 'outline-stage',
              isHidden && 'outline-hidden',
              drag?.to === at && drag.from !== at && (drag.from < at ? 'drop-after' : 'drop-before'),
            )}
            draggable
            onDragStart={(event) => {
              event.dataTransfer?.setData('application/x-tiquira-slide', name);
              setDrag({ from: at, to: at });
            }}
            onDragOver={(event) => {
              if (!drag) return;
              event.preventDefault();
              if (drag.to !== at) setDrag({ ...drag, to: at });
            }}
            onDrop={(event) => {
              event.preventDefault();
              if (drag) moveTo(drag.from, at);
            }}
            onDragEnd={() => setDrag(undefined)}
          >
            {/* biome-ignore lint/a11y/useSemanticElements: Firefox starts no drag from a button */}
            <div
              role="button"
              tabIndex={0}
              class="outline-choice"
              aria-current={at === chosen}
              onClick={() => choose(at)}
              onKeyDown={(event) => onKeyDown(event, at)}
            >
              {entry && <Thumbnail entry={entry} />}
              <span>
                <span class="outline-name">
                  {faulty.some((one) => one >= line && one < next) && <Icon name="warning" />}{' '}
                  {number && `${number}. `}
                  {name}
                </span>
                {about && <small class="muted">{about}</small>}
              </span>
            </div>
            {entry && (
              <Button
                kind="quiet"
                icon={isHidden ? 'hidden' : 'shown'}
                label={(isHidden ? t.show : t.hide)(name)}
                onClick={() => apply(toggleHidden(course, at))}
              />
            )}
            {at === chosen && (
              <div class="outline-actions">
                {act('up', t.up, () => nudge(at, at - 1))}
                {act('down', t.down, () => nudge(at, at + 1))}
                {act('copy', t.duplicate, () => apply(duplicate(course, at)))}
                {act('trash', t.remove, () => apply(remove(course, at)))}
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
