import { partsOf } from '../../../engine/packs';
import { useLaterText } from '../../../i18n';
import { type Model, packAmong, pretrainedBytes, pretrainedExtent } from '../../../library/vectors/models';
import { useStore } from '../../../state/store';
import { Button } from '../../../ui/Button';
import type { Candidates } from '../../../widgets/experiments/compare';

/** Odd spellings, which no larger vocabulary would have, are fewer than this share of a corpus's words. */
const USUAL_GAP = 0.01;

/** Says how many words a comparison leaves out, and offers the rest of the pretrained ones. */
export function Coverage({
  of: { shared, smallest, columns },
}: {
  of: Candidates & { columns: { model: Model }[] };
}) {
  const t = useLaterText().lab.coverage;
  const extent = useStore(pretrainedExtent);
  const pack = packAmong(columns.map(({ model }) => model));
  const hasMore = pack && extent === 'common' && partsOf(pack, 'all').length > 1;
  const missing = smallest - shared;
  if (missing === 0) return null;
  return (
    <div class="row">
      <p class="muted">{t.leftOut(missing, smallest)}</p>
      {hasMore && missing > USUAL_GAP * smallest && (
        <Button icon="download" onClick={() => pretrainedExtent.set('all')}>
          {t.fetchRest(pack.words, pretrainedBytes(pack, 'all'))}
        </Button>
      )}
    </div>
  );
}
