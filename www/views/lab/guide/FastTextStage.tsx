import { useLaterText } from '../../../i18n';
import { examplesFor } from '../../../library/texts/corpora';
import { useAsync } from '../../../ui/useAsync';
import { compareSpellings, spellingExamples } from '../../../widgets/experiments/spellings';
import { SpellingTable } from '../figures/UnseenWords';
import { namedOptions } from './questions';
import { Stage, type StageProps } from './Stage';
import { TrainingSetup } from './TrainingSetup';

export function FastTextStage(props: StageProps) {
  const { corpus } = props;
  const t = useLaterText().labGuide.fasttext;
  const { typo, rhyme } = examplesFor(corpus).spellings;
  const work = useAsync(() => compareSpellings(corpus, spellingExamples(corpus)), []);
  return (
    <Stage
      {...props}
      work={work}
      intro={t.intro}
      questions={[
        {
          id: 'typo',
          question: t.whoKnows(typo),
          options: namedOptions(t.knowers),
          verdict: ({ rows }) => {
            const { word2vec, fasttext } = rows.find(({ word }) => word === typo) ?? {};
            const nearest = fasttext?.[0];
            return {
              answer: word2vec ? 'both' : nearest ? 'fasttext' : 'neither',
              because: nearest && t.built(nearest.word, nearest.shared.length),
            };
          },
        },
        {
          id: 'rhyme',
          question: t.rhyme(rhyme),
          options: namedOptions(t.likenesses),
          verdict: ({ rows }) => {
            const {
              fasttext: near = [],
              word2vec,
              count = 0,
            } = rows.find(({ word }) => word === rhyme) ?? {};
            if (near.length === 0) return {};
            const alike = near.filter(({ shared }) => shared.length > 0).length;
            const half = near.length / 2;
            const answer = alike > half ? 'spelling' : alike < half ? 'other' : 'both';
            return {
              answer,
              because: [
                t.rhymeBecause(alike, near.length),
                ' ',
                word2vec ? t.weighs[answer] : t.onlyPieces(count),
              ],
            };
          },
        },
      ]}
      setup={<TrainingSetup token="fasttext" corpus={corpus} />}
    >
      {(spellings) => <SpellingTable of={spellings} corpus={corpus} />}
    </Stage>
  );
}
