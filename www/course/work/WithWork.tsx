import type { ComponentChildren } from 'preact';
import { type Opened, usualCourse } from '../courses';
import { WithCourse } from '../WithCourse';

const BUILT_IN = { questions: 'basic', tasks: 'homework' };

interface WithWorkProps {
  name?: string;
  of: keyof typeof BUILT_IN;
  /** The file to hand in is that of the site's own course, even on the built-in work that stands in for its own. */
  children(opened: Opened, handedIn: Opened): ComponentChildren;
}

/** A link that names no course opens the site's own, if that has such work, and otherwise the built-in one. */
export function WithWork({ name, of, children }: WithWorkProps) {
  return (
    <WithCourse name={name ?? usualCourse(BUILT_IN[of])}>
      {(opened) =>
        name || opened.course[of].length > 0 ? (
          children(opened, opened)
        ) : (
          <WithCourse name={BUILT_IN[of]}>{(standIn) => children(standIn, opened)}</WithCourse>
        )
      }
    </WithCourse>
  );
}
