import { useCourseText } from '../../i18n';
import { work } from '../../library/answers';
import { useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/inputs';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import type { Node } from '../format/course';
import { Marked, Prose } from '../prose/Prose';
import { plain, plainInFull } from '../prose/plain';
import { isNumbered, VARYING } from './assigned';
import { changeLapsing, judgings, startJudging, stopJudging } from './judgings';
import { CHECKS, type Check } from './registry';

const MAX_LENGTH = 600;

export function writeAnswer(id: string, answer: string) {
  changeLapsing([id, ...(CHECKS.get(id)?.supports ?? [])], (now) => ({
    homework: { ...now.homework, [id]: answer },
    ...(VARYING.includes(id) && { numbered: { ...now.numbered, [id]: isNumbered(id, now) } }),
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
  const inFull = useAsync(() => plainInFull(label), [label, vectors]).value;
  const judging = useStore(judgings).get(id);
  const waiting = useAsync((_, onProgress) => judging?.follow(onProgress), [judging]);
  const verdict = id in checked ? (checked[id] ? 'right' : 'wrong') : undefined;
  const ask = () => answer.trim() && startJudging(id, check, vectors);
  return (
    <div class="homework-check">
      <p>
        <Prose of={label} />
      </p>
      <div class="row">
        <TextField
          hideLabel
          label={inFull ?? plain(label)}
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
      <Status of={{ ...waiting, retry: ask, cancel: () => stopJudging(id) }} label={t.checking} />
      <p aria-live="polite">
        {verdict && <strong data-verdict={verdict}>{t[verdict]} </strong>}
        {verdict && !waiting.loading && <Marked text={waiting.value?.remark?.() ?? ''} />}
      </p>
    </div>
  );
}
