import { choice, useSettings } from '../../state/settings';
import { Predict } from '../../ui/Predict';
import { Marked } from '../Prose';
import { useWording, wording } from '../wording';
import { Exhibit, useLinkedSteps } from './Exhibit';

const KINDS = ['dance', 'cake', 'drink', 'fish'] as const;
const settings = { guess: choice(['', ...KINDS], '') };

const text = wording({
  en: {
    clues: [
      'There is {centre:tiquira} at every June {context:festival} in São Luís.',
      'Good {centre:tiquira} starts with {context:grated} {context:cassava}.',
      'The waiter {context:filled} my {context:glass} with {centre:tiquira}.',
      'Three {context:shots} of {centre:tiquira}, and what a {context:hangover}!',
    ],
    clue: (number: number) => `Sentence ${number}`,
    answer: 'The answer',
    question: 'What is tiquira?',
    kinds: { dance: 'a dance', cake: 'a cake', drink: 'a drink', fish: 'a fish' },
    moral: 'A strong one, too. No definition was needed: the {context:words around it} gave it away.',
  },
  pt: {
    clues: [
      'Todo {context:arraial} de São Luís tem {centre:tiquira}.',
      'Uma boa {centre:tiquira} começa na {context:mandioca} {context:ralada}.',
      'O garçom {context:encheu} meu {context:copo} de {centre:tiquira}.',
      'Três {context:doses} de {centre:tiquira}, e que {context:ressaca}!',
    ],
    clue: (number) => `Frase ${number}`,
    answer: 'A resposta',
    question: 'O que é tiquira?',
    kinds: { dance: 'uma dança', cake: 'um bolo', drink: 'uma bebida', fish: 'um peixe' },
    moral: 'E das fortes. Nem precisou de dicionário: as {context:palavras ao redor} contaram tudo.',
  },
});

export function GuessingGame() {
  const t = useWording(text);
  const [{ guess }, update] = useSettings(settings);
  const steps = useLinkedSteps([...t.clues.map((_, index) => t.clue(index + 1)), t.answer]);
  const isRevealed = steps.current > t.clues.length;
  return (
    <Exhibit class="guessing" steps={steps}>
      <ol aria-live="polite">
        {t.clues.map((clue, index) => (
          <li key={index}>
            {index < steps.current && (
              <span class="appear">
                <Marked text={isRevealed ? clue : clue.replace(/\{context:([^}]+)\}/g, '$1')} boxed />
              </span>
            )}
          </li>
        ))}
      </ol>
      <Predict
        question={t.question}
        options={KINDS.map((value) => ({ value, label: t.kinds[value] }))}
        guess={guess}
        onGuess={(guess) => update({ guess })}
        answer="drink"
        revealed={isRevealed}
      >
        <Marked text={t.moral} />
      </Predict>
    </Exhibit>
  );
}
