import { useState } from 'preact/hooks';
import { detailOf } from '../../engine/errors';
import { defaultVectors } from '../../engine/packs';
import { site } from '../../engine/site';
import { getLanguage, useCourseText, useLaterText, useText } from '../../i18n';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { useAsync } from '../../ui/useAsync';
import { FileDrop } from '../../widgets/files/FileDrop';
import { ReadingStatus, WINDOWS_WESTERN } from '../../widgets/files/ReadingStatus';
import { builtIn, siteCourse } from '../courses';
import { type CourseSource, minutesOf } from '../format/course';
import { readCourseFiles } from '../format/files';
import { plain } from '../prose/plain';
import { referTo } from './edits';
import { storeCourse } from './store';

const DECKS = ['basic', 'short', 'advanced'];

/** Starts another course, from a deck, from nothing or from a file. */
export function Beginning({ onBegun }: { onBegun?(): void }) {
  const { editor: t, player } = useCourseText();
  const [{ files }, { library }] = [useLaterText(), useText().ui];
  const [request, setRequest] = useState<{
    read(encoding?: string): Promise<CourseSource | undefined>;
    encoding?: string;
  }>();
  const work = useAsync(async () => {
    const source = await request?.read(request.encoding);
    if (!source) return;
    await storeCourse(source);
    onBegun?.();
  }, [request]);

  const vectors = defaultVectors(getLanguage()) === 'portuguese' ? 'vectors: portuguese\n' : '';
  const from = (body: string) => async () => ({
    markdown: `---\ntitle: ${library.myCourse}\nlanguage: ${getLanguage()}\n${vectors}---\n\n${body}`,
    pictures: {},
  });
  const choice = (
    title: string,
    about: string,
    read: () => Promise<CourseSource | undefined>,
    stages: string[] = [],
  ) => (
    <button key={title} type="button" class="panel" onClick={() => setRequest({ read })}>
      <b>{title}</b> <span class="muted">{about}</span>
      {stages.length > 0 && <span class="editor-stages">{stages.join(' · ')}</span>}
      <Icon name="arrow" />
    </button>
  );
  const remedies = request && detailOf(work.error, 'encoding') && (
    <Button onClick={() => setRequest({ ...request, encoding: WINDOWS_WESTERN })}>
      {files.windowsWestern}
    </Button>
  );
  return (
    <>
      <div class="editor-beginnings">
        {site.course && choice(site.course.title, t.begin.site, siteCourse)}
        {DECKS.map((name) => {
          const deck = builtIn(name);
          return (
            deck &&
            choice(
              deck.title,
              player.start.about(deck.slides.length, minutesOf(deck.slides)),
              from(referTo(name, deck)),
              deck.stages.map((stage) => plain(stage.name)),
            )
          );
        })}
        {choice(t.begin.nothing, t.begin.oneSlide, from(`${t.templates.slide}\n`))}
      </div>
      <FileDrop
        hint={t.begin.file}
        onFiles={(given) => setRequest({ read: (encoding) => readCourseFiles(given, encoding) })}
      >
        <ReadingStatus of={work} remedies={remedies} onCancel={() => setRequest(undefined)} />
      </FileDrop>
    </>
  );
}
