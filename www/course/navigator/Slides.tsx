import { useCourseText } from '../../i18n';
import { COURSE_FILES } from '../../i18n/markdown';
import { isItemId } from '../../library/storage/items';
import { linkTo, replaceHash } from '../../state/location';
import { Notice } from '../../ui/Notice';
import { type Opened, usualCourse } from '../courses';
import { findSlide } from '../format/address';
import { Lacking, WithCourse } from '../WithCourse';
import { Reading } from './Reading';
import { Show } from './Show';
import './reading.css';
import './presenter.css';
import './navigator.css';

function Deck({ opened: { name, course }, path }: { opened: Opened; path: readonly string[] }) {
  const t = useCourseText().player;
  const [asked = name, page = '1', mode] = path;
  if (course.slides.length === 0) return <Lacking>{t.empty}</Lacking>;
  if (asked === name && page === 'read') return <Reading name={name} course={course} />;
  const slide = asked === name ? findSlide(course, page) : undefined;
  return (
    <>
      {!slide && (
        <div class="problems">
          <Notice kind="warning" onClose={() => replaceHash(linkTo(`slides/${name}/1`))}>
            {t.noSlide(path.join('/'))}
          </Notice>
        </div>
      )}
      <Show
        key={name}
        name={name}
        course={course}
        number={slide ? course.slides.indexOf(slide) + 1 : 1}
        isPresenter={mode === 'presenter'}
      />
    </>
  );
}

/** `#/slides/COURSE/SLIDE`, `#/slides/COURSE/SLIDE/presenter` and `#/slides/COURSE/read`. */
export function Slides({ path }: { path: readonly string[] }) {
  const [asked = ''] = path;
  const isName = isItemId(asked) || ['mine', 'course', ...COURSE_FILES].includes(asked);
  return (
    <WithCourse name={isName ? asked : usualCourse('basic')}>
      {(opened) => <Deck opened={opened} path={path} />}
    </WithCourse>
  );
}
