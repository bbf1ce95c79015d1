import { getLanguage, useCourseText, useText } from '../../i18n';
import { linkTo } from '../../state/location';
import { useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Icon } from '../../ui/Icon';
import { Notice } from '../../ui/Notice';
import { isLocal, QrCode, usePublicLink } from '../../widgets/frame/share';
import { Exhibit, trackSettings } from './Exhibit';

/** Where each track goes on to. */
const DOORS = {
  basic: { step: undefined, quiz: 'quiz', task: undefined },
  advanced: { step: 17, quiz: 'quiz/advanced', task: 5 },
};

/** The way from a deck into the lab, for the teacher's screen and for the class's phones. */
export function LabDoor() {
  const t = useCourseText().labDoor;
  const { pages } = useText().ui;
  const [{ track }] = useSettings(trackSettings);
  const { step, quiz, task } = DOORS[track];
  const href = linkTo('lab', { step, lang: getLanguage() });
  const link = usePublicLink(href);
  return (
    <Exhibit class="lab-door">
      <div class="stack">
        <ol>
          {t.bets[track].map((bet) => (
            <li key={bet}>{bet}</li>
          ))}
        </ol>
        <div class="row no-print">
          <Button kind="primary" href={href}>
            {t.open} <Icon name="arrow" />
          </Button>
          <nav class="row" aria-label={t.afterwards}>
            <Button href={linkTo(quiz)}>{pages.quiz}</Button>
            <Button href={linkTo('homework', { task })}>{pages.homework}</Button>
            <Button href={linkTo('notebooks')}>{pages.notebooks}</Button>
          </nav>
        </div>
      </div>
      <div class={classes('stack', isLocal(link) && 'no-print')}>
        <QrCode link={link} />
        {isLocal(link) && <Notice>{t.local}</Notice>}
      </div>
    </Exhibit>
  );
}
