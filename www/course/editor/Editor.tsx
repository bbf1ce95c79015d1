import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useCourseText, useText } from '../../i18n';
import { errorMessage } from '../../i18n/error-message';
import { findCourse, useMyCourse } from '../../library/courses';
import { makeCurrent } from '../../library/storage/current';
import type { CourseItem } from '../../library/storage/items';
import { linkTo, replaceHash } from '../../state/location';
import { integer, useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/inputs';
import { Notice } from '../../ui/Notice';
import { useAsync } from '../../ui/useAsync';
import { usePageClass } from '../../ui/usePageClass';
import type { Opened } from '../courses';
import { type Mistake, minutesOf } from '../format/course';
import { countLines, MAX_SLIDES, readFrontMatter } from '../format/read';
import { Publish } from '../publishing/Publish';
import { WithCourse } from '../WithCourse';
import { Beginning } from './Beginning';
import { FRONT, retitle, writeOut } from './edits';
import { Additions, Inserts } from './Inserts';
import { Outline } from './Outline';
import { Preview } from './Preview';
import { Source, type SourceHandle } from './Source';
import { useEditing } from './useEditing';
import { verify } from './verify';
import './editor.css';

const FIRST_SLIDE = -1;

/** 0 is the front matter. */
const settings = { section: integer(FIRST_SLIDE, 10 * MAX_SLIDES, FIRST_SLIDE) };

const MISTAKES_LISTED = 50;

function Mistakes({ of: mistakes, onShow }: { of: readonly Mistake[]; onShow(line: number): void }) {
  const { editor: t, mistakes: wordings } = useCourseText();
  return (
    <ul class="editor-mistakes" aria-label={t.mistakes} aria-live="polite">
      {mistakes.slice(0, MISTAKES_LISTED).map(({ line, kind, about }, at) => (
        <li key={at}>
          <button type="button" onClick={() => onShow(line)}>
            {t.line(line)}: {wordings[kind](about)}
          </button>
        </li>
      ))}
    </ul>
  );
}

function Desk({ item, opened }: { item: CourseItem; opened: Opened }) {
  const { editor: t, player, mistakes: wordings } = useCourseText();
  const { ui } = useText();
  const { course, pictures } = opened;
  const [{ section: number }, update] = useSettings(settings);
  const wanted =
    number === FIRST_SLIDE
      ? Math.max(
          0,
          course.sections.findIndex(({ entry }) => entry),
        )
      : number - 1;
  const editing = useEditing(item, course, wanted, (at) => update({ section: at + 1 }));
  const { chosen, range } = editing;
  const source = useRef<SourceHandle>(null);
  const [dialog, setDialog] = useState<'publish' | 'begin'>();
  const [title, setTitle] = useState<string>();
  const [wantedLine, showLine] = useState<{ line: number }>();
  const verifying = useAsync((signal) => verify(course, pictures, signal), [course, pictures]);
  const mistakes = verifying.value ?? course.mistakes;
  usePageClass('page-fits');

  const firstLine = 1 + countLines(course.text.slice(0, range.start));
  const lastLine = firstLine + countLines(editing.source);
  const marks = mistakes
    .filter(({ line }) => line >= firstLine && line <= lastLine)
    .map(({ line, kind, about }) => ({ line, message: wordings[kind](about) }));
  const section = course.sections.findLast(({ start }) => start <= range.start);
  const slideNumber = section?.entry?.kind === 'slide' ? course.slides.indexOf(section.entry) + 1 : 0;

  useEffect(() => wantedLine && source.current?.showLine(wantedLine.line), [wantedLine]);
  const goToLine = (line: number) => {
    editing.choose(course.sections.findLastIndex((one) => one.line <= line));
    showLine({ line });
  };

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const key = (event.ctrlKey || event.metaKey) && !dialog && event.key.toLowerCase();
      if (key !== 'z' && key !== 'y') return;
      event.preventDefault();
      setTitle(undefined);
      (key === 'y' || event.shiftKey ? editing.redo : editing.undo)();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  const written = readFrontMatter(course.text).values.title ?? '';
  return (
    <div class="editor">
      <div class="row editor-bar">
        <h1 class="visually-hidden">{ui.pages.edit}</h1>
        <TextField
          hideLabel
          class="editor-title"
          label={t.name}
          placeholder={t.name}
          value={title?.trim() === written ? title : written}
          onChange={(typed) => {
            setTitle(typed);
            editing.apply({ text: retitle(course.text, typed.trim()), chosen }, true);
          }}
        />
        <span class="muted" role="status">
          {player.start.about(course.slides.length, minutesOf(course.slides))} ·{' '}
          {t.questions(course.questions.length)}
        </span>
        <div class="row">
          <Button
            kind="quiet"
            icon="undo"
            label={ui.undo.action}
            aria-disabled={!editing.canUndo}
            onClick={editing.undo}
          />
          <Button
            kind="quiet"
            icon="redo"
            label={t.redo}
            aria-disabled={!editing.canRedo}
            onClick={editing.redo}
          />
          <Button kind="quiet" onClick={() => setDialog('begin')}>
            {t.begin.another}
          </Button>
          <Button
            icon="play"
            href={linkTo(
              section?.entry?.kind === 'question' ? 'quiz/mine' : `slides/mine/${slideNumber || 1}`,
            )}
          >
            {t.play}
          </Button>
          <Button kind="primary" icon="upload" onClick={() => setDialog('publish')}>
            {t.publish.title}
          </Button>
        </div>
      </div>
      <div class="editor-side">
        <Additions opened={opened} editing={editing} />
        <Outline course={course} editing={editing} faulty={mistakes.map(({ line }) => line)} />
      </div>
      <div class="editor-writing">
        <Inserts opened={opened} editing={editing} source={source} />
        {section?.use !== undefined && section.entry && (
          <p class="row editor-borrowed">
            <span class="muted">{t.borrowed}</span>
            <Button
              icon="edit"
              onClick={() => editing.apply(writeOut(course, course.sections.indexOf(section)))}
            >
              {t.writeOut}
            </Button>
          </p>
        )}
        <Source
          label={t.source}
          text={editing.source}
          firstLine={firstLine}
          marks={marks}
          handle={source}
          onChange={editing.type}
        />
        {editing.refusal !== undefined && (
          <Notice kind="error">
            {errorMessage(editing.refusal)} {t.notKept}
          </Notice>
        )}
        <Mistakes of={mistakes} onShow={goToLine} />
      </div>
      <Preview course={course} section={chosen === FRONT ? undefined : section} />
      {dialog === 'publish' && (
        <Publish opened={opened} mistakes={mistakes.length} onClose={() => setDialog(undefined)} />
      )}
      {dialog === 'begin' && (
        <Dialog title={t.begin.another} onClose={() => setDialog(undefined)}>
          <p class="muted">{t.begin.kept}</p>
          <Beginning
            onBegun={() => {
              setDialog(undefined);
              update({ section: undefined });
            }}
          />
        </Dialog>
      )}
    </div>
  );
}

/** `#/edit`, or `#/edit/ID` to make another of the library's courses the one that is worked on. */
export function Editor({ path: [id] }: { path: readonly string[] }) {
  const t = useCourseText().editor;
  const { ui } = useText();
  const item = useMyCourse();
  useLayoutEffect(() => {
    if (id === undefined) return;
    if (findCourse(id)) makeCurrent({ course: id });
    replaceHash(linkTo('edit'));
  }, [id]);
  if (id !== undefined) return null;
  if (item)
    return (
      <WithCourse name="mine">{(opened) => <Desk key={item.id} item={item} opened={opened} />}</WithCourse>
    );
  return (
    <div class="page stack">
      <h1>{ui.pages.edit}</h1>
      <p class="large muted">{t.begin.lead}</p>
      <Beginning />
    </div>
  );
}
