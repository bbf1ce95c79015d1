import type { ComponentChildren } from 'preact';
import { detailOf } from '../../engine/errors';
import { useLaterText, useText } from '../../i18n';
import { errorMessage } from '../../i18n/error-message';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { Caption } from '../../ui/Panel';
import { Status } from '../../ui/Progress';
import type { Async } from '../../ui/useAsync';
import { takeToLab } from '../../widgets/counting/LongText';
import { useTextLink } from '../../widgets/counting/useTextLink';
import { useChoices } from './settings';
import './word2vec.css';

interface SceneProps {
  title: string;
  /** The step's one idea, in paragraphs. A slide shows only the first. */
  story: ComponentChildren;
  children: ComponentChildren;
}

/** Every step has its figure, and under it its story. */
export function Scene({ title, story, children }: SceneProps) {
  return (
    <>
      <div class="w2v-scene stack grow">{children}</div>
      <Caption class="w2v-story">
        <h2>{title}</h2>
        {story}
      </Caption>
    </>
  );
}

export function EditCorpus() {
  const [{ window }] = useChoices();
  const link = useTextLink();
  return (
    <Button icon="edit" href={link('corpus', window)}>
      {useLaterText().word2vec.corpus.edit}
    </Button>
  );
}

/** Progress, or why the corpus can't be trained on and the way out. */
export function RunStatus({ of: work }: { of: Async<unknown> }) {
  const t = useLaterText().word2vec.corpus;
  const { corpus } = useText();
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
        <Button onClick={() => update({ text: undefined })}>{corpus.useDefault}</Button>
        {tooLarge && <Button onClick={() => takeToLab(text)}>{t.toLab}</Button>}
      </div>
    </Notice>
  );
}
