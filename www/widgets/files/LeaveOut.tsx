import { STOP_WORDS } from '../../engine/reading/stopWords';
import { useLaterText } from '../../i18n';
import { whole } from '../../i18n/format';
import { Button } from '../../ui/Button';
import { Switch } from '../../ui/choices';

type Counted = [word: string, count: number];

export interface LeftOut {
  words: Counted[];
  numbers: boolean;
  stopWords?: keyof typeof STOP_WORDS;
}

const LANGUAGES = ['pt', 'en'] as const;

export const NOTHING_LEFT_OUT: LeftOut = { words: [], numbers: false };

export function readingWithout({ words, numbers, stopWords }: LeftOut) {
  const leaveOut = [...words.map(([word]) => word), ...(stopWords ? STOP_WORDS[stopWords] : [])];
  return { ...(leaveOut.length > 0 && { leaveOut }), ...(numbers && { leaveOutNumbers: true }) };
}

interface LeaveOutProps {
  commonest: Counted[];
  value: LeftOut;
  onChange(value: LeftOut): void;
}

/** The commonest words, which show what else a file holds besides its text: dates, names, labels. */
export function LeaveOut({ commonest, value, onChange }: LeaveOutProps) {
  const t = useLaterText().files.leaveOut;
  const isOut = (word: string) => value.words.some(([other]) => other === word);
  // A word that is left out keeps its place, so that nothing moves under the finger.
  const shown = [...value.words, ...commonest.filter(([word]) => !isOut(word))].sort(
    ([a, countOfA], [b, countOfB]) => countOfB - countOfA || a.localeCompare(b),
  );
  const toggle = (one: Counted) =>
    onChange({
      ...value,
      words: isOut(one[0]) ? value.words.filter(([word]) => word !== one[0]) : [...value.words, one],
    });
  return (
    <fieldset class="stack files-commonest">
      <legend class="muted">{t.commonest}</legend>
      <div class="row">
        {shown.map((one) => (
          <Button key={one[0]} aria-pressed={isOut(one[0])} onClick={() => toggle(one)}>
            {one[0]} <span class="muted">{whole(one[1])}</span>
          </Button>
        ))}
      </div>
      <div class="row">
        <Switch
          label={t.numbers}
          value={value.numbers}
          onChange={(numbers) => onChange({ ...value, numbers })}
        />
        {LANGUAGES.filter(
          (one) => one === value.stopWords || commonest.some(([word]) => STOP_WORDS[one].includes(word)),
        ).map((language) => (
          <Switch
            key={language}
            label={t.stopWords[language]}
            value={value.stopWords === language}
            onChange={(isOn) => onChange({ ...value, stopWords: isOn ? language : undefined })}
          />
        ))}
      </div>
    </fieldset>
  );
}
