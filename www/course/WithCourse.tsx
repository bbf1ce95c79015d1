import type { ComponentChildren } from 'preact';
import { useCourseText } from '../i18n';
import { linkTo } from '../state/location';
import { Notice } from '../ui/Notice';
import { Status } from '../ui/Progress';
import { LibraryLink } from '../widgets/files/LibraryLink';
import { type Opened, useCourse } from './courses';
import { UnfetchedFacts } from './prose/computed';
import { SettingContext } from './prose/Prose';

/** A course that has nothing to show on this screen, and the way out. */
export function Lacking({ children }: { children: ComponentChildren }) {
  const { player } = useCourseText();
  return (
    <div class="page">
      <Notice kind="warning">
        {children} <a href={linkTo('edit')}>{player.edit}</a> · <a href={linkTo('')}>{player.home}</a>
      </Notice>
    </div>
  );
}

export function WithCourse({
  name,
  children,
}: {
  name: string;
  children(opened: Opened): ComponentChildren;
}) {
  const { player } = useCourseText();
  const { opened, work } = useCourse(name);
  if (opened) {
    return (
      <SettingContext.Provider value={opened}>
        <UnfetchedFacts />
        {children(opened)}
      </SettingContext.Provider>
    );
  }
  if (!work.loading && !work.error && !work.cancelled)
    return (
      <Lacking>
        {player.noCourse} <LibraryLink /> ·
      </Lacking>
    );
  return (
    <div class="page">
      <Status of={work} />
    </div>
  );
}
