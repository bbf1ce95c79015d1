import { useLayoutEffect, useState } from 'preact/hooks';
import { getCourseText, useCourseText } from '../../i18n';
import { errorMessage } from '../../i18n/error-message';
import {
  allAnswers,
  changeWork,
  digestOfAnswers,
  hasUnsavedAnswers,
  setAnswers,
  work,
} from '../../library/answers';
import { linkTo, place } from '../../state/location';
import { useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import { FileButton } from '../../ui/FileButton';
import { TextField } from '../../ui/inputs';
import { Notice } from '../../ui/Notice';
import { offerUndo } from '../../ui/undo';
import type { Opened } from '../courses';
import { isNumbered, plainNumber, VARYING } from '../homework/assigned';
import { changeLapsing } from '../homework/judgings';
import { readHandedIn } from './handedIn';
import { saveReport } from './report';
import { restore } from './restore';

const onArrival = digestOfAnswers();
const hasNewWork = () => hasUnsavedAnswers() && digestOfAnswers() !== onArrival;

addEventListener('beforeunload', (event) => hasNewWork() && event.preventDefault());

export function StudentNumber({ label }: { label: string }) {
  const { number } = useStore(work);
  // Another number asks other questions, so what their checks said no longer holds.
  const change = (typed: string) => {
    const isAnother = plainNumber(typed) !== plainNumber(work.get().number);
    const lapsing = isAnother ? VARYING.filter((id) => isNumbered(id, work.get())) : [];
    changeLapsing(lapsing, () => ({ number: typed }));
  };
  return <TextField label={label} value={number} size={12} maxLength={30} onChange={change} />;
}

/** Phones don't ask before a page closes, so leaving these screens brings a reminder too. */
function useReminder() {
  useLayoutEffect(() => {
    const route = place.get().path.join('/');
    return () => {
      if (!hasNewWork() || ['quiz', 'homework'].includes(place.get().path[0] ?? '')) return;
      const t = getCourseText().handIn;
      offerUndo(t.unsaved, () => location.assign(linkTo(route)), t.goSave);
    };
  }, []);
}

export function HandIn({ opened }: { opened: Opened }) {
  const { handIn: t, unreadable } = useCourseText();
  const { name } = useStore(work);
  const [problem, setProblem] = useState<string>();
  const [isNameAsked, askName] = useState(false);
  useReminder();
  const save = () => {
    askName(!name.trim());
    if (name.trim())
      saveReport(opened).then(
        () => setProblem(undefined),
        (error) => setProblem(errorMessage(error)),
      );
  };
  const open = async (given: File) => {
    const [file, before] = [await readHandedIn(given, given.name), allAnswers()];
    if (typeof file === 'string') return setProblem(`${given.name}: ${unreadable[file]}`);
    restore(file, opened);
    setProblem(undefined);
    offerUndo(t.restored(file.name || given.name), () => setAnswers(before));
  };
  return (
    <section class="hand-in stack no-print">
      <div class="row">
        <TextField
          label={t.name}
          value={name}
          maxLength={80}
          error={isNameAsked && !name.trim() ? t.needsName : undefined}
          onChange={(name) => changeWork(() => ({ name }))}
        />
        <StudentNumber label={t.number} />
      </div>
      <div class="row">
        <Button icon="download" onClick={save}>
          {t.save}
        </Button>
        <FileButton kind="quiet" onFiles={([file]) => open(file)}>
          {t.open}
        </FileButton>
      </div>
      {problem && <Notice kind="error">{problem}</Notice>}
      <p class="muted">
        {hasUnsavedAnswers() && <strong>{t.unsaved} </strong>}
        {t.about}
      </p>
    </section>
  );
}
