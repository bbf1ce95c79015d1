import type { ComponentChildren } from 'preact';
import { useLaterText } from '../../../i18n';
import { bytesToFetch, isLargeDownload, type LabCorpus } from '../../../library/texts/corpora';
import { corpusName } from '../../../library/vectors/names';
import { useHost } from '../../../state/host';
import { useMirrored } from '../../../state/mirrored';
import { Button } from '../../../ui/Button';

/**
 * Holds back work on a corpus until the user asks, if it needs more than the usual download or stands
 * on a page of many figures.
 */
export function OnRequest({ corpus, children }: { corpus: LabCorpus; children: ComponentChildren }) {
  const t = useLaterText().lab;
  const { isolated } = useHost();
  const [isAgreed, setAgreed] = useMirrored('agreed', false);
  const bytes = bytesToFetch(corpus);
  if (isAgreed || !(isolated || isLargeDownload(corpus))) return <>{children}</>;
  return (
    <div class="lab-empty grow">
      <p>{corpusName(corpus)}</p>
      <Button kind="primary" icon="play" onClick={() => setAgreed(true)}>
        {t.start} {bytes > 0 && t.downloads(bytes)}
      </Button>
    </div>
  );
}
