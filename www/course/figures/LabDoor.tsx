import { getLanguage, useText } from '../../i18n';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Icon } from '../../ui/Icon';
import { Notice } from '../../ui/Notice';
import { isLocal, QrCode, usePublicLink } from '../../widgets/frame/share';
import { type Destination, hrefOf } from '../links';
import { type Localised, useWording, wording } from '../wording';
import { Exhibit } from './Exhibit';

const text = wording({
  en: {
    open: 'Open the lab',
    local: 'This code works only on this computer. Press Q to set the site’s public address.',
  },
  pt: {
    open: 'Abrir o laboratório',
    local: 'Este código só funciona neste computador. Aperte Q para informar o endereço público.',
  },
});

interface LabDoorProps {
  lab: Destination;
  /** What the lab will settle. */
  bets: Localised<readonly string[]>;
  /** Where to go after it. */
  next: readonly (readonly [page: 'quiz' | 'homework', values?: Destination[1]])[];
}

/** The way from a deck into the lab, for the teacher's screen and for the class's phones. */
export function LabDoor({ lab: [route, values], bets, next }: LabDoorProps) {
  const t = useWording(text);
  const { pages } = useText().ui;
  const href = hrefOf([route, { ...values, lang: getLanguage() }]);
  const link = usePublicLink(href);
  return (
    <Exhibit class="lab-door">
      <div class="stack">
        <ol>
          {useWording(bets).map((bet) => (
            <li key={bet}>{bet}</li>
          ))}
        </ol>
        <div class="row no-print">
          <Button kind="primary" href={href}>
            {t.open} <Icon name="arrow" />
          </Button>
          {next.map(([page, values]) => (
            <Button key={page} href={hrefOf([page, values])}>
              {pages[page]}
            </Button>
          ))}
        </div>
      </div>
      <div class={classes('stack', isLocal(link) && 'no-print')}>
        <QrCode link={link} />
        {isLocal(link) && <Notice>{t.local}</Notice>}
      </div>
    </Exhibit>
  );
}
