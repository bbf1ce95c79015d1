import { useState } from 'preact/hooks';
import { useText } from '../../i18n';
import { Word } from '../../i18n/Word';
import { Button } from '../../ui/Button';
import { Panel } from '../../ui/Panel';
import { Predict } from '../../ui/Predict';

function Clue({ text }: { text: string }) {
  return (
    <>
      {text.split(/(tiquira|\[.+?\])/).map((part, index) => {
        if (part === 'tiquira')
          return (
            <Word key={index} tone="centre" boxed>
              {part}
            </Word>
          );
        return part.startsWith('[') ? (
          <Word key={index} tone="context" boxed>
            {part.slice(1, -1)}
          </Word>
        ) : (
          part
        );
      })}
    </>
  );
}

/** Guess a word from its neighbours, one sentence at a time. */
export function Riddle() {
  const { riddle } = useText().home;
  const [asked, setAsked] = useState(1);
  const [guess, setGuess] = useState('');
  const shown = guess ? riddle.clues.length : asked;
  return (
    <Panel class="riddle">
      <ol aria-live="polite">
        {riddle.clues.map((clue, index) => (
          <li key={index} class={index > shown ? 'unseen' : undefined}>
            {index < shown && (
              <span class="appear">
                <Clue text={clue} />
              </span>
            )}
            {index === shown && (
              <Button icon="plus" onClick={() => setAsked(asked + 1)}>
                {riddle.more}
              </Button>
            )}
          </li>
        ))}
      </ol>
      <Predict<string>
        question={riddle.question}
        options={Object.entries(riddle.options).map(([value, label]) => ({ value, label }))}
        guess={guess}
        onGuess={setGuess}
        answer="drink"
      >
        {riddle.moral}
      </Predict>
    </Panel>
  );
}
