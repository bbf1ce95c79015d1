import { useContext } from 'preact/hooks';
import { useCourseText } from '../../i18n';
import { work } from '../../library/answers';
import { exactLink } from '../../library/following';
import { place } from '../../state/location';
import { useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Panel } from '../../ui/Panel';
import type { Task } from '../format/course';
import { hrefIn, Prose, SettingContext } from '../prose/Prose';
import { plain } from '../prose/plain';
import { packFor } from '../vectors';
import { CheckField, writeAnswer } from './CheckField';
import { CHECKS, DESTINATIONS } from './registry';

/** A task: its brief, the way to its simulator, its checks and its written answer. */
export function Doing({ task }: { task: Task }) {
  const { key, title, body, opens = '', checks, written, language } = task;
  useStore(place);
  const vectors = packFor(task.vectors);
  const t = useCourseText().homework;
  const student = useStore(work);
  const { homework } = student;
  const setting = useContext(SettingContext);
  const destination = DESTINATIONS.get(opens)?.(student, vectors);
  const href = destination ? exactLink(...destination, vectors) : hrefIn(setting, opens, task.vectors);
  return (
    <>
      <div class="written" lang={language}>
        <Prose of={body} />
      </div>
      {href && (
        <div class="row no-print">
          <Button kind="primary" href={href}>
            {t.open} <Icon name="arrow" />
          </Button>
          <span class="muted">{t.comeBack}</span>
        </div>
      )}
      <Panel key={key}>
        {checks.map(({ id, label }) => {
          const check = CHECKS.get(id);
          return check && <CheckField key={id} {...{ id, label, check, vectors }} />;
        })}
        <Prose of={written} />
        <textarea
          class="input"
          rows={4}
          aria-label={plain(written) || plain(title)}
          value={homework[key] ?? ''}
          onInput={(event) => writeAnswer(key, event.currentTarget.value)}
        />
      </Panel>
    </>
  );
}
