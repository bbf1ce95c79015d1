import type { ComponentChildren } from 'preact';
import { languageFailed, useText } from '../i18n';
import { list } from '../i18n/format';
import { isLanguage } from '../i18n/languages';
import { storageProblem } from '../library/storage/browser';
import { flag } from '../state/fields';
import { currentHash, linkTo, place, replaceHash, urlQuery } from '../state/location';
import { refusedSettings } from '../state/settings';
import { useStore } from '../state/store';
import { Notice } from '../ui/Notice';

/** What is wrong with the link or the browser. Closing a message about the link also mends the link. */
export function Problems({ unknownPage }: { unknownPage?: string }) {
  const { problems, pages } = useText().ui;
  const { query, damaged } = useStore(place);
  const storage = useStore(storageProblem);
  const noLanguage = useStore(languageFailed);
  const refused = new Set(useStore(refusedSettings));
  if (query.lang !== undefined && !isLanguage(query.lang)) refused.add('lang');
  if (query.embed !== undefined && flag(false).parse(query.embed) === undefined) refused.add('embed');
  const dropRefused = () =>
    urlQuery.set(Object.fromEntries(Object.entries(query).filter(([name]) => !refused.has(name))));

  const show = (message: ComponentChildren, onClose: () => void) => (
    <Notice kind="warning" onClose={onClose}>
      {message}
    </Notice>
  );
  return (
    <div class="problems">
      {unknownPage && show(problems.unknownPage(unknownPage), () => replaceHash(linkTo('')))}
      {damaged && show(problems.damaged, () => replaceHash(currentHash()))}
      {refused.size > 0 && show(problems.refused(list([...refused].map((name) => `“${name}”`))), dropRefused)}
      {storage &&
        show(
          <>
            {problems[storage]} <a href={linkTo('library')}>{pages.library}</a>
          </>,
          () => storageProblem.set(undefined),
        )}
      {noLanguage && show(problems.language, () => languageFailed.set(false))}
    </div>
  );
}
