import { inOwnWorker } from '../../../engine/pool';
import { useLaterText } from '../../../i18n';
import { Word } from '../../../i18n/Word';
import { isAtHand, type LabCorpus, readingOf } from '../../../library/texts/corpora';
import { corpusName } from '../../../library/vectors/names';
import { Dialog } from '../../../ui/Dialog';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';

export interface UsesProps {
  word: string;
  /** The word whose neighbour it is. */
  probe: string;
  corpus: LabCorpus;
}

/** The sentences that a neighbour occurs in, which are all that a model knows of it. */
export function Uses({ word, probe, corpus, onClose }: UsesProps & { onClose(): void }) {
  const t = useLaterText().lab.uses;
  const work = useAsync(
    async (signal, onProgress) => {
      if (!isAtHand(corpus)) return undefined;
      const { source, reading } = await readingOf(corpus, { signal, onProgress });
      return inOwnWorker((call) => call.findUses(source, reading, word, probe), signal);
    },
    [word, probe],
  );
  const toneOf = (other: string) =>
    other === word ? 'context' : other === probe.toLowerCase() ? 'centre' : undefined;
  return (
    <Dialog title={t.title(word)} onClose={onClose}>
      <Status of={work} />
      {!isAtHand(corpus) && <p>{t.gone(corpus.title)}</p>}
      {work.value && (
        <>
          <p class="muted">{t.summary(work.value, probe, corpusName(corpus))}</p>
          <ul class="lab-uses" lang={corpus.language}>
            {work.value.shown.map(({ words, cut: [before, after] }, line) => (
              <li key={line}>
                {before && '… '}
                {words.map((other) => [
                  toneOf(other) ? <Word tone={toneOf(other)}>{other}</Word> : other,
                  ' ',
                ])}
                {after && '…'}
              </li>
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}
