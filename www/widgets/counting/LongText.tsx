// A text that is too long for the small simulators.

import type { ComponentChildren } from 'preact';
import { useText } from '../../i18n';
import { errorMessage } from '../../i18n/error-message';
import { missingItem, useItems } from '../../library/storage/catalog';
import { isItemId, isText } from '../../library/storage/items';
import { keepTyped } from '../../library/storage/typed';
import { MAX_TEXT_LENGTH, textSettings } from '../../library/texts/setting';
import { linkTo, navigate } from '../../state/location';
import { useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { LibraryLink } from '../files/LibraryLink';

export const takeToLab = (text: string) =>
  navigate(linkTo('lab', { view: 'bench', corpus: keepTyped('text', undefined, text) }));

export function LabOffer({ text, children }: { text: string; children: ComponentChildren }) {
  const t = useText().corpus;
  const [, update] = useSettings(textSettings);
  return (
    <Notice>
      <div class="row spread">
        {children}
        <div class="row">
          <Button kind="primary" onClick={() => takeToLab(text)}>
            {t.toLab}
          </Button>
          <Button onClick={() => update({ text: undefined, corpus: undefined })}>{t.useDefault}</Button>
        </div>
      </div>
    </Notice>
  );
}

/** The user's text, where the link names it by its id because it can't hold it. */
export function useLongText(): string | undefined {
  const [{ corpus }] = useSettings(textSettings);
  return useItems()
    .filter(isText)
    .find(({ id }) => id === corpus)?.text;
}

/** Says why the text that the link names is not the one on screen. */
export function TextNotice() {
  const t = useText().corpus;
  const [{ corpus }, update] = useSettings(textSettings);
  const long = useLongText();
  if (long) return <LabOffer text={long}>{t.tooLong(MAX_TEXT_LENGTH)}</LabOffer>;
  if (!isItemId(corpus)) return null;
  return (
    <Notice kind="warning" onClose={() => update({ corpus: undefined })}>
      {errorMessage(missingItem(corpus, 'text'))} <LibraryLink />
    </Notice>
  );
}
