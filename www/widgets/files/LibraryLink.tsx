import { detailOf } from '../../engine/errors';
import { useText } from '../../i18n';
import { linkTo } from '../../state/location';

/** The way out when a link names something of another browser's. With `for`, only if that is the error. */
export function LibraryLink(props: { for?: unknown }) {
  const t = useText().ui.library;
  if ('for' in props && !detailOf(props.for, 'missingItem')) return null;
  return <a href={linkTo('library')}>{t.restoreHint}</a>;
}
