import type { Tally } from '../../../generated/engine';
import { useLaterText } from '../../../i18n';
import { compact } from '../../../i18n/format';
import { resize } from '../../../library/texts/corpora';
import {
  PRETRAINED,
  pretrainedBytes,
  pretrainedExtent,
  pretrainedPack,
} from '../../../library/vectors/models';
import { usualSettings } from '../../../library/vectors/recipes';
import { useStore } from '../../../state/store';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { comparedScores } from '../../../widgets/experiments/compare';
import { Ranking } from '../../../widgets/vectors/Ranking';
import { Coverage } from '../figures/Coverage';
import { NeighbourTable } from '../figures/NeighbourTable';
import { type Contest, contest, hasPretrained } from './field';
import { ContestStage, refereed } from './NeighbourStages';
import { namedOptions, type Question } from './questions';
import { Stage, type StageProps } from './Stage';

type Entrant = [name: string, score: Tally];

/** How much text each pack was trained on, where its authors say so. */
const TRAINING_WORDS: Partial<Record<string, number>> = { glove: 6e9, starter: 3.3e9 };

export function PretrainedStage(props: StageProps) {
  return hasPretrained(props.corpus) ? <Borrowed {...props} /> : <LessText {...props} />;
}

function Borrowed(props: StageProps) {
  const { corpus } = props;
  const { labGuide: guide, lab } = useLaterText();
  const t = guide.pretrained;
  const pack = pretrainedPack(corpus);
  const { name, title, dimensions = 0 } = pack;
  const extent = useStore(pretrainedExtent);
  const sameAlgorithm = name === 'glove' ? [`glove:dimensions=${dimensions}`] : [];
  const work = useAsync(
    (signal, onProgress) =>
      contest(corpus, ['ppmi-svd', 'skipgram', PRETRAINED], { signal, onProgress }, sameAlgorithm),
    [extent],
  );
  const better: Question<Contest> = {
    id: 'pretrained',
    question: t.better(title),
    options: namedOptions(guide.comparisons),
    verdict: ({ scores: [counting, predicting, borrowed] }) => {
      if (!counting || !predicting || !borrowed) return {};
      const best: Entrant =
        counting.right >= predicting.right ? ['PPMI + SVD', counting] : ['word2vec', predicting];
      return { answer: comparedScores(borrowed, best[1]), because: guide.referee([title, borrowed], best) };
    },
  };
  const cause: Question<Contest> = {
    id: 'cause',
    question: t.cause,
    options: namedOptions(t.causes),
    verdict: ({ scores }) => {
      const [counting = 0, predicting = 0, borrowed = 0, here = 0] = scores.map(({ right }) => right);
      if (!scores[0]?.asked) return {};
      const byAlgorithm = Math.max(counting, predicting, here) - Math.min(counting, predicting, here);
      return {
        answer: borrowed - here > byAlgorithm ? 'text' : 'algorithm',
        because: t.causeBecause(here, borrowed),
      };
    },
  };
  const read = TRAINING_WORDS[name];
  const amounts = [
    { word: title, cosine: read ?? 0 },
    { word: t.ourModels, cosine: corpus.words },
  ];
  return (
    <Stage
      {...props}
      work={work}
      isWide
      waitingFor={lab.fetching(title, pretrainedBytes(pack, extent))}
      intro={t.intro(title, dimensions, name)}
      questions={sameAlgorithm.length > 0 ? [better, cause] : [better]}
      setup={
        read && (
          <div class="stack lab-probes">
            <h3 class="panel-title">{t.wordsRead}</h3>
            <Ranking
              label={t.wordsRead}
              items={amounts}
              max={amounts[0]?.cosine}
              format={compact}
              tone="accent"
            />
            <p class="muted">{t.timesMore(read / corpus.words)}</p>
          </div>
        )
      }
    >
      {({ neighbours }) => (
        <>
          <NeighbourTable of={neighbours} corpus={corpus} />
          <Coverage of={neighbours} />
        </>
      )}
    </Stage>
  );
}

/** With no pretrained vectors in the corpus's language, the same question is put to a quarter of the text. */
function LessText(props: StageProps) {
  const t = useLaterText().labGuide.pretrained;
  const words = Math.round(props.corpus.words / 4);
  const usual = useAsync(() => usualSettings('ppmi-svd', resize(props.corpus, words)), []);
  if (!usual.value) return <Status of={usual} />;
  const tokens = [`ppmi-svd:words=${words}`, `ppmi-svd:dimensions=${Math.round(usual.value.dimensions / 2)}`];
  const question = refereed('more-text', t.moreText, [t.quarter, t.whole], t.reasons);
  return <ContestStage {...props} tokens={tokens} intro={t.noneInLanguage} questions={[question]} />;
}
