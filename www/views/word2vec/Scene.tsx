import type { ComponentChildren } from 'preact';
import { detailOf } from '../../engine/errors';
import { useText } from '../../i18n';
import { errorMessage } from '../../i18n/error-message';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { Status } from '../../ui/Progress';
import type { Async } from '../../ui/useAsync';
import { takeToLab } from '../../widgets/counting/LongText';
import { useTextLink } from '../../widgets/counting/useTextLink';
import { useChoices } from './settings';

interface SceneProps {
  title: string;
  /** The step's one idea, in words, and what can be done with it. */
  story: ComponentChildren;
  children: ComponentChildren;
}

/** Every step has its story on the left and its figures on the right. */
export function Scene({ title, story, children }: SceneProps) {
  return (
    <div class="w2v-scene columns grow">
      <div class="w2v-story stack">
        <h2>{title}</h2>
        {story}
      </div>
      <div class="stack">{children}</div>
    </div>
  );
}

export function EditCorpus() {
  const [{ window }] = useChoices();
  const link = useTextLink();
  return (
    <Button kind="quiet" icon="edit" href={link('corpus', window)}>
      {useText().word2vec.corpus.edit}
    </Button>
  );
}

/** Progress, or why the corpus can't be trained on and the way out. */
export function RunStatus({ of: work }: { of: Async<unknown> }) {
  const t = useText().word2vec.corpus;
  const [{ text }, update] = useChoices();
  const tooLarge = detailOf(work.error, 'tooLarge');
  const isTooSmall = (['emptyCorpus', 'tooFewWords', 'noPairs'] as const).some((kind) =>
    detailOf(work.error, kind),
  );
  if (!tooLarge && !isTooSmall) return <Status of={work} />;
  const cause = detailOf(work.error, 'tooFewWords') ? t.oneWord : errorMessage(work.error);
  return (
    <Notice kind="warning">
      <div class="row">
        <p class="grow">{tooLarge ? t.tooLarge(tooLarge.limit) : `${cause} ${t.needs}`}</p>
        <EditCorpus />
        <Button onClick={() => update({ text: undefined })}>{t.useDefault}</Button>
        {tooLarge && <Button onClick={() => takeToLab(text)}>{t.toLab}</Button>}
      </div>
    </Notice>
  );
}
