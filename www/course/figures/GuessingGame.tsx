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
      'In Maranhão they {context:serve} {centre:tiquira} at {context:parties}.',
      '{centre:Tiquira} is made from {context:fermented} {context:cassava}.',
      'A {context:glass} of {context:ice-cold} {centre:tiquira}.',
      'He {context:drank} {context:too much} {centre:tiquira} and felt sick.',
    ],
    clue: (number: number) => `Sentence ${number}`,
    answer: 'The answer',
    question: 'What is tiquira?',
    kinds: { dance: 'a dance', cake: 'a cake', drink: 'a drink', fish: 'a fish' },
    moral: 'A strong one, too. No definition was needed: the {context:words around it} gave it away.',
  },
  pt: {
    clues: [
      'No Maranhão, {context:servem} {centre:tiquira} nas {context:festas}.',
      'A {centre:tiquira} é feita de {context:mandioca} {context:fermentada}.',
      'Um {context:copo} de {centre:tiquira} {context:gelada}.',
      '{context:Bebeu} {centre:tiquira} {context:demais} e passou mal.',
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
