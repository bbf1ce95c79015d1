import type { ComponentChildren } from 'preact';
import { getLaterText, useLaterText } from '../../../i18n';
import { examplesFor, LESSON_WORDS } from '../../../library/texts/corpora';
import { useAsync } from '../../../ui/useAsync';
import { comparedScores, NEIGHBOURS, overlaps, type Verdict } from '../../../widgets/experiments/compare';
import { NeighbourTable } from '../figures/NeighbourTable';
import { type Contest, contest } from './field';
import { compared, highest, namedOptions, type Question, shareQuestion, wordOptions } from './questions';
import { Stage, type StageProps } from './Stage';
import { TrainingSetup } from './TrainingSetup';

interface ContestProps extends StageProps {
  /** The last is the one that this stage adds. */
  tokens: string[];
  intro: ComponentChildren;
  questions: Question<Contest>[];
  show?: 'cosine';
}

export function ContestStage({ tokens, show, ...props }: ContestProps) {
  const { corpus } = props;
  const work = useAsync((signal) => contest(corpus, tokens, { signal }), []);
  return (
    <Stage {...props} work={work} setup={<TrainingSetup token={tokens.at(-1) ?? ''} corpus={corpus} />}>
      {({ neighbours, byModel }) => (
        <NeighbourTable of={neighbours} frequencies={byModel} {...{ show, corpus }} />
      )}
    </Stage>
  );
}

/** Is the second model better than the first? The analogy test decides, and `reasons` has a word on each verdict. */
export function refereed(
  id: string,
  question: string,
  names: [string, string],
  reasons: Record<Verdict, string>,
): Question<Contest> {
  const t = getLaterText().labGuide;
  return {
    id,
    question,
    options: namedOptions(t.comparisons),
    verdict: ({ scores: [first, second] }) => {
      if (!first || !second) return {};
      const answer = comparedScores(second, first);
      return {
        answer,
        because: [t.referee([names[1], second], [names[0], first]), ' ', first.asked > 0 && reasons[answer]],
      };
    },
  };
}

export function PpmiStage(props: StageProps) {
  const t = useLaterText().labGuide.ppmi;
  const { corpus } = props;
  const { probes } = examplesFor(corpus);
  const weakest: Question<Contest> = {
    id: 'weakest',
    question: t.weakest,
    options: wordOptions(probes),
    verdict: ({ neighbours: { columns }, frequencies }) => {
      const known = probes.flatMap((word, row) => {
        const nearest = columns[0]?.lists[row]?.[0];
        return nearest ? { word, cosine: nearest.cosine } : [];
      });
      const [lowest] = highest(known, ({ cosine }) => -cosine);
      if (!lowest) return {};
      const { word, cosine } = lowest;
      const isLesson = corpus.id === 'text8' && corpus.words === LESSON_WORDS;
      return { answer: word, because: t.weakestBecause(word, cosine, frequencies.of(word), isLesson) };
    },
  };
  return (
    <ContestStage {...props} tokens={['ppmi-svd']} show="cosine" intro={t.intro} questions={[weakest]} />
  );
}

/** So high in the ranking that nearly all are function words. */
const VERY_COMMON = 100;

export function RawCountsStage(props: StageProps) {
  const t = useLaterText().labGuide.raw;
  const { probes } = examplesFor(props.corpus);
  const suffers: Question<Contest> = {
    id: 'suffers',
    question: t.suffers,
    options: wordOptions(probes),
    verdict: ({ neighbours }) => {
      const fewest = highest(overlaps(neighbours), ({ common }) => -common);
      const answer = fewest.map(({ probe }) => probe);
      return { answer, because: fewest[0] && t.suffersBecause(answer, fewest[0].common, NEIGHBOURS) };
    },
  };
  const intruders: Question<Contest> = {
    id: 'intruders',
    question: t.intruders,
    options: namedOptions(t.frequencies),
    verdict: ({ neighbours: { columns }, frequencies, scores }) => {
      const [before = [], after = []] = columns.map(({ lists }) =>
        lists.flatMap((list = []) => list.map(({ word }) => word)),
      );
      const median = (words: string[]) =>
        words.map(frequencies.of).sort((a, b) => a - b)[words.length >> 1] ?? 0;
      const top = frequencies.words.slice(0, VERY_COMMON);
      const newcomers = [...new Set(after)].filter((word) => top.includes(word) && !before.includes(word));
      const answer = compared(median(after), median(before));
      const [weighted, raw] = scores;
      const isWorse = weighted && raw && comparedScores(raw, weighted) === 'worse';
      const reason =
        answer === 'better' ? t.drownedOut : isWorse ? t.harmElsewhere(raw, weighted) : t.noHarmSeen;
      return {
        answer,
        because: [t.intrudersBecause(median(before), median(after), newcomers.slice(0, 3)), ' ', reason],
      };
    },
  };
  return (
    <ContestStage
      {...props}
      tokens={['ppmi-svd', 'count-svd']}
      intro={t.intro}
      questions={[suffers, intruders]}
    />
  );
}

export function Word2vecStage(props: StageProps) {
  const t = useLaterText().labGuide.word2vec;
  const agreement = shareQuestion<Contest>('agree', t.agree, [0.2, 0.6], ({ neighbours }) => {
    const kept = overlaps(neighbours);
    const [common, all] = [kept.reduce((sum, row) => sum + row.common, 0), kept.length * NEIGHBOURS];
    const extreme = (sign: number) => highest(kept, (row) => sign * row.common).map(({ probe }) => probe);
    return { share: common / all, because: t.agreeBecause(common, all, extreme(1), extreme(-1)) };
  });
  const questions = [refereed('skipgram', t.better, ['PPMI + SVD', 'word2vec'], t.reasons), agreement];
  return <ContestStage {...props} tokens={['ppmi-svd', 'skipgram']} intro={t.intro} questions={questions} />;
}

export function CbowStage(props: StageProps) {
  const t = useLaterText().labGuide.cbow;
  const better = refereed('cbow', t.better, ['skip-gram', 'CBOW'], t.reasons);
  return <ContestStage {...props} tokens={['skipgram', 'cbow']} intro={t.intro} questions={[better]} />;
}
