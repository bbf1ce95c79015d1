import type { ComponentChildren } from 'preact';
import { labPredictions } from '../../../library/answers';
import type { LabCorpus } from '../../../library/texts/corpora';
import { useSettings, wordList } from '../../../state/settings';
import { classes } from '../../../ui/classes';
import { Panel } from '../../../ui/Panel';
import { Predict } from '../../../ui/Predict';
import type { Async } from '../../../ui/useAsync';
import { Pending } from '../figures/RunProgress';
import type { Question } from './questions';

/** Each stage is two steps: its questions, then its results. */
export interface StageProps {
  corpus: LabCorpus;
  heading: ComponentChildren;
  revealed: boolean;
}

/** Each guess is "question:option". */
export const guessSettings = { guesses: wordList([], 40) };

interface FrameProps<Result> extends StageProps {
  work: Async<Result>;
  /** Says what is being fetched, if that is what takes the time. */
  waitingFor?: string;
  intro: ComponentChildren;
  questions: readonly Question<Result>[];
  /** Beside the questions, before the results. */
  setup: ComponentChildren;
  /** The lab's first screen, which is little more than its question. */
  isOpening?: boolean;
  /** Whether the result is a table of three models or more, which takes room from the story. */
  isWide?: boolean;
  children(result: Result): ComponentChildren;
}

export function Stage<Result>(props: FrameProps<Result>) {
  const { work, revealed } = props;
  const [{ guesses }, update] = useSettings(guessSettings);
  const result = revealed ? work.value : undefined;
  const guessFor = (id: string) => guesses.find((guess) => guess.startsWith(`${id}:`));
  // One question at a time. All of them are answered with the results.
  const open = props.questions.findIndex(({ id }) => !guessFor(id));
  const asked = revealed || open < 0 ? props.questions : props.questions.slice(0, open + 1);
  return (
    <div
      class={classes(
        'columns grow lab-stage',
        props.isOpening && !revealed && 'lab-first',
        revealed && result === undefined && 'lab-waiting',
        result !== undefined && props.isWide && 'lab-wide',
      )}
    >
      <div class="stack lab-story">
        {props.heading}
        {result === undefined && <p>{props.intro}</p>}
        {asked.map(({ id, question, options, verdict }) => {
          const { answer = [], because } = result === undefined ? {} : verdict(result);
          const isJudged = answer.length > 0;
          const others = guesses.filter((guess) => guess !== guessFor(id));
          return (
            <Predict<string>
              key={id}
              {...{ question, options, answer }}
              guess={guessFor(id)?.slice(id.length + 1)}
              onGuess={(option) => {
                labPredictions.set({ ...labPredictions.get(), [id]: option });
                update({ guesses: [...others, `${id}:${option}`] });
              }}
              revealed={isJudged}
            >
              {because}
            </Predict>
          );
        })}
      </div>
      <Panel>
        <Pending of={work} label={props.waitingFor} live={revealed} />
        {result === undefined ? props.setup : props.children(result)}
      </Panel>
    </div>
  );
}
