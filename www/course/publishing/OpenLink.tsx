import { errorMessage } from '../../i18n/error-message';
import { addCourse } from '../../library/courses';
import { opened } from '../../library/storage/catalog';
import { linkTo, place, replaceHash } from '../../state/location';
import { useStore } from '../../state/store';
import { Notice } from '../../ui/Notice';
import { useAsync } from '../../ui/useAsync';
import { readFrontMatter } from '../format/read';
import { markdownInLink } from './link';

/** `#/open?v1=…`: keeps the link's course beside the reader's own, and goes to its front page. */
export function OpenLink() {
  const { v1 } = useStore(place).query;
  const { error } = useAsync(
    async (signal) => {
      const [text] = await Promise.all([markdownInLink(v1), opened]);
      const id = await addCourse({ text, title: readFrontMatter(text).values.title }, true);
      if (!signal.aborted) replaceHash(linkTo(`course/${id}`));
    },
    [v1],
  );
  return <div class="page">{error !== undefined && <Notice kind="error">{errorMessage(error)}</Notice>}</div>;
}
