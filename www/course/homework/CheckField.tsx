import { useState } from 'preact/hooks';
import { useCourseText } from '../../i18n';
import { changeWork, work } from '../../library/answers';
import { useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/inputs';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import type { Node } from '../format/course';
import { Marked, Prose } from '../prose/Prose';
import { plain } from '../prose/plain';
import { CHECKS, type Check } from './registry';

const MAX_LENGTH = 600;

export function writeAnswer(id: string, answer: string) {
  const supports = CHECKS.get(id)?.supports ?? [];
  const stillHolds = ([other]: [string, boolean]) => other !== id && !supports.includes(other);
  changeWork(({ homework, checked }) => ({
    homework: { ...homework, [id]: answer },
    checked: Object.fromEntries(Object.entries(checked).filter(stillHolds)),
  }));
}

interface CheckFieldProps {
  id: string;
  label: Node[];
  check: Check;
  vectors: string;
}

export function CheckField({ id, label, check, vectors }: CheckFieldProps) {
  const t = useCourseText().check;
  const { homework, checked } = useStore(work);
  const answer = homework[id] ?? '';
  const [submitted, submit] = useState<{ answer: string }>();
  const request = submitted?.answer === answer ? submitted : undefined;
  const judging = useAsync(
    async (signal, onProgress) => {
      if (!request) return;
      const verdict = await check.judge(answer, { answers: homework, vectors, signal, onProgress });
      signal.throwIfAborted();
      changeWork((now) => ({
        checked: { ...now.checked, [id]: verdict.isRight },
        vectors: { ...now.vectors, [id]: vectors },
      }));
      return verdict;
    },
    [request],
  );
  const verdict = id in checked ? (checked[id] ? 'right' : 'wrong') : undefined;
  const ask = () => answer.trim() && submit({ answer });
  return (
    <div class="homework-check">
      <p>
        <Prose of={label} />
      </p>
      <div class="row">
        <TextField
          hideLabel
          label={plain(label)}
          value={answer}
          rows={check.rows}
          maxLength={MAX_LENGTH}
          onChange={(typed) => writeAnswer(id, typed)}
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
