import { useState } from 'preact/hooks';
import { changeWork, work } from '../../library/answers';
import { useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/inputs';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { Marked, unmarked } from '../Prose';
import { useWording, wording } from '../wording';
import type { Check } from './task';

const text = wording({
  en: { check: 'Check', checking: 'Working out the answer…', right: 'That checks out.', wrong: 'Not yet.' },
  pt: { check: 'Conferir', checking: 'Calculando a resposta…', right: 'Confere.', wrong: 'Ainda não.' },
});

const MAX_LENGTH = 600;

export function writeAnswer({ id, supports = [] }: Pick<Check, 'id' | 'supports'>, answer: string) {
  const stillHolds = ([other]: [string, boolean]) => other !== id && !supports.includes(other);
  changeWork(({ homework, checked }) => ({
    homework: { ...homework, [id]: answer },
    checked: Object.fromEntries(Object.entries(checked).filter(stillHolds)),
  }));
}

export function CheckField({ check }: { check: Check }) {
  const t = useWording(text);
  const question = useWording<string>(check);
  const { homework, checked } = useStore(work);
  const answer = homework[check.id] ?? '';
  const [submitted, submit] = useState<{ answer: string }>();
  const request = submitted?.answer === answer ? submitted : undefined;
  const judging = useAsync(
    async (signal, onProgress) => {
      if (!request) return;
      const verdict = await check.judge(answer, { answers: homework, signal, onProgress });
      signal.throwIfAborted();
      changeWork((now) => ({ checked: { ...now.checked, [check.id]: verdict.isRight } }));
      return verdict;
    },
    [request],
  );
  const verdict = check.id in checked ? (checked[check.id] ? 'right' : 'wrong') : undefined;
  const ask = () => answer.trim() && submit({ answer });
  return (
    <div class="homework-check">
      <p>
        <Marked text={question} />
      </p>
      <div class="row">
        <TextField
          hideLabel
          label={unmarked(question)}
          value={answer}
          rows={check.rows}
          maxLength={MAX_LENGTH}
          onChange={(typed) => writeAnswer(check, typed)}
          onEnter={ask}
        />
        <Button aria-disabled={!answer.trim()} onClick={ask}>
          {t.check}
        </Button>
      </div>
      <Status of={judging} label={t.checking} />
      <p aria-live="polite">
        {verdict && <strong data-verdict={verdict}>{t[verdict]} </strong>}
        {verdict && !judging.loading && <Marked text={judging.value?.remark?.() ?? ''} />}
      </p>
    </div>
  );
}
