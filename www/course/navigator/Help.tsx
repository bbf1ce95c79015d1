import { useCourseText, useText } from '../../i18n';
import { linkTo } from '../../state/location';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { LanguageSwitch } from '../../ui/LanguageSwitch';
import { COMMANDS, type Commands, KEYS } from './commands';

function Keys({ keys }: { keys: readonly string[] }) {
  return (
    <span class="help-keys">
      {keys.map((key) => (
        <kbd key={key}>{key}</kbd>
      ))}
    </span>
  );
}

/** Lists the keys. Each line is also a button, for screens without a keyboard. */
export function Help({
  name,
  hasQuiz,
  commands,
  onClose,
}: {
  name: string;
  hasQuiz: boolean;
  commands: Commands;
  onClose(): void;
}) {
  const t = useCourseText().player;
  const { pages } = useText().ui;
  return (
    <Dialog class="help" title={t.commands.help} onClose={onClose}>
      <div class="help-list">
        <p>
          {t.forward} <Keys keys={['→', t.space, 'PageDown']} />
        </p>
        <p>
          {t.back} <Keys keys={['←', 'PageUp']} />
        </p>
        {COMMANDS.map((command) => (
          <button
            key={command}
            type="button"
            onClick={() => {
              onClose();
              commands[command]();
            }}
          >
            {t.commands[command]} <Keys keys={KEYS[command].slice(0, 1)} />
          </button>
        ))}
      </div>
      <div class="row">
        <Button icon="book" href={linkTo(`slides/${name}/read`)}>
          {t.read}
        </Button>
        {hasQuiz && <Button href={linkTo(`quiz/${name}`)}>{pages.quiz}</Button>}
        <Button icon="edit" href={linkTo('edit')}>
          {t.edit}
        </Button>
        <Button icon="home" href={linkTo('')}>
          {t.home}
        </Button>
        <LanguageSwitch />
      </div>
    </Dialog>
  );
}
