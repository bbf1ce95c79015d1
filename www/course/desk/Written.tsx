import { useCourseText } from '../../i18n';
import { type Mark, setMark } from '../../library/classes';
import { parseNumber } from '../../state/fields';
import { hashOf } from '../../state/hash';
import { text, useSettings } from '../../state/settings';
import { Select } from '../../ui/choices';
import type { Listed } from './Grid';
import { type Grading, markKey, scoreOf } from './grades';

const settings = { question: text('') };

/** Enter goes on to the next answer's score, and with Shift back to the one before. */
function moveOnEnter(event: KeyboardEvent & { currentTarget: HTMLElement }) {
  if (event.key !== 'Enter' || event.isComposing) return;
  event.preventDefault();
  const row = event.currentTarget.closest('li');
  const next = event.shiftKey ? row?.previousElementSibling : row?.nextElementSibling;
  const field = next ? next.querySelector('input') : row?.closest('section')?.querySelector('select');
  field?.focus();
  if (field instanceof HTMLInputElement) field.select();
  (next ?? field)?.scrollIntoView({ block: 'center' });
}

interface WrittenProps {
  classId: string;
  grading: Grading;
  listed: readonly Listed[];
}

/** One question's answers, one under another. */
export function Written({ classId, grading: { essays, marks }, listed }: WrittenProps) {
  const t = useCourseText().desk;
  const [{ question }, update] = useSettings(settings);
  const essay = essays.find(({ id }) => id === question) ?? essays[0];
  if (!essay) return <p class="muted">{t.nothingWritten}</p>;
  const options = essays.map((one) => {
    const writers = listed.filter(({ pupil }) => one.answerOf(pupil));
    const scored = writers.filter(({ pupil }) => scoreOf(marks, pupil, one) !== undefined);
    return { value: one.id, label: `${one.title} (${scored.length}/${writers.length})` };
  });
  const row = ({ pupil, name }: Listed) => {
    const answer = essay.answerOf(pupil);
    if (!answer) return null;
    const key = markKey(pupil, essay);
    const mark = marks[key] ?? { score: '', comment: '', of: hashOf(answer) };
    const change = (part: Partial<Mark>) => setMark(classId, key, { ...mark, ...part, of: hashOf(answer) });
    const isInvalid = mark.score.trim() !== '' && parseNumber(mark.score) === undefined;
    return (
      <li key={key}>
        <h3>{name}</h3>
        <p class="desk-answer">{answer}</p>
        <div class="row">
          <input
            class="input desk-score"
            inputMode="decimal"
            maxLength={8}
            placeholder={t.score}
            aria-label={`${t.score}: ${name}`}
            aria-invalid={isInvalid}
            value={mark.score}
            onInput={(event) => change({ score: event.currentTarget.value })}
            onKeyDown={moveOnEnter}
          />
          <input
            class="input desk-comment"
            placeholder={t.comment}
            aria-label={`${t.comment}: ${name}`}
            value={mark.comment}
            onInput={(event) => change({ comment: event.currentTarget.value })}
            onKeyDown={moveOnEnter}
          />
        </div>
        {isInvalid && <p class="field-error">{t.notAScore}</p>}
        {mark.of !== hashOf(answer) && <p class="field-error">{t.changedSince}</p>}
      </li>
    );
  };
  return (
    <section class="stack desk-written">
      <Select
        label={t.question}
        options={options}
        value={essay.id}
        onChange={(question) => update({ question })}
      />
      <h2>{essay.question}</h2>
      <p class="muted">{t.keys}</p>
      <ol>{listed.map(row)}</ol>
    </section>
  );
}
