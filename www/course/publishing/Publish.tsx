import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { site } from '../../engine/site';
import { useCourseText, useLaterText, useText } from '../../i18n';
import type { Loader } from '../../state/cache';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { download } from '../../ui/download';
import { Notice } from '../../ui/Notice';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { fileNameOf } from '../../widgets/files/titles';
import { AddressField, CopyButton, LinkField, QrCode, usePublicLink } from '../../widgets/frame/share';
import type { Opened } from '../courses';
import type { CourseSource } from '../format/course';
import { trimmed, writeCourseFile } from '../format/files';
import { courseLink, MAX_LINK_LENGTH } from './link';
import { singleFile, wholeSite } from './site';

function Way({ title, about, children }: { title: string; about: string; children: ComponentChildren }) {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <p class="muted">{about}</p>
      {children}
    </section>
  );
}

function Saving({ label, make }: { label: string; make: Loader<[file: Blob, name: string]> }) {
  const { files } = useLaterText();
  const [presses, setPresses] = useState(0);
  const work = useAsync(
    async (signal, onProgress) => {
      const made = presses > 0 && (await make({ signal, onProgress }));
      if (made && !signal.aborted) download(...made);
    },
    [presses],
  );
  return (
    <>
      <div class="row publish-save">
        <Button icon="download" disabled={work.slow} onClick={() => setPresses(presses + 1)}>
          {label}
        </Button>
      </div>
      <Status of={work} label={files.writing} />
    </>
  );
}

function Link({ markdown, pictures }: CourseSource) {
  const t = useCourseText().editor.publish.link;
  const { share } = useText().ui;
  const hash = useAsync(() => courseLink(markdown), [markdown]).value;
  const link = usePublicLink(hash ?? '');
  if (Object.keys(pictures).length > 0) return <Notice>{t.hasPictures}</Notice>;
  if (!hash) return null;
  if (link.length > MAX_LINK_LENGTH) return <Notice>{t.tooLong}</Notice>;
  return (
    <div class="publish-link">
      <div class="stack">
        <AddressField link={link} />
        <div class="row">
          <LinkField class="grow" label={t.field} link={link} />
          <CopyButton icon="link" label={share.copyLink} text={() => link} />
        </div>
      </div>
      <QrCode link={link} />
    </div>
  );
}

export function Publish({
  opened,
  mistakes,
  onClose,
}: {
  opened: Opened;
  mistakes: number;
  onClose(): void;
}) {
  const t = useCourseText().editor.publish;
  const { title } = opened.course;
  const source = trimmed(opened.course, opened.pictures);
  const name = fileNameOf(title);
  return (
    <Dialog title={t.title} onClose={onClose}>
      {mistakes > 0 && <Notice kind="warning">{t.mistakes(mistakes)}</Notice>}
      <p class="muted">{t.public}</p>
      <div class="publish-ways">
        <Way title={t.site.title} about={site.singleFile ? t.site.fromFile : t.site.about}>
          <Saving
            label={t.site.save}
            make={async (options) => [await wholeSite(source, title, options), `${name}-site.zip`]}
          />
        </Way>
        <Way {...t.single}>
          <Saving
            label={t.single.save}
            make={async (options) => [await singleFile(source, title, options), `${name}.html`]}
          />
        </Way>
        <Way {...t.file}>
          <Saving
            label={t.file.save}
            make={() => writeCourseFile(source).then(({ file, ending }) => [file, name + ending])}
          />
        </Way>
        <Way {...t.link}>
          <Link {...source} />
        </Way>
      </div>
    </Dialog>
  );
}
