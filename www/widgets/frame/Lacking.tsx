import { site } from '../../engine/site';
import { useLaterText } from '../../i18n';
import { linkTo } from '../../state/location';
import { Notice } from '../../ui/Notice';

/** The packs that a build has only if it could download them, or was given them. */
const OPTIONAL = { glove: 'GloVe 6B 50d', portuguese: 'fastText pt 300d', text8: 'text8' };

export const LACKING = Object.entries(OPTIONAL).filter(
  ([name]) => !site.packs.some((pack) => pack.name === name),
);

/** Tells a teacher, before the class does, that the site has less than the whole lesson's data. */
export function Lacking({ withLink = false }) {
  const t = useLaterText().offline.lacking;
  if (LACKING.length === 0) return null;
  return (
    <Notice>
      {t.says(LACKING.map(([name]) => t.packs[name as keyof typeof OPTIONAL]))}{' '}
      {withLink ? <a href={linkTo('packs')}>{t.how}</a> : t.below}
    </Notice>
  );
}
