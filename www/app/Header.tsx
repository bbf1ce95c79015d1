import { useState } from 'preact/hooks';
import { site } from '../engine/site';
import { useText } from '../i18n';
import { lastVisit } from '../library/visits';
import { linkTo } from '../state/location';
import { Button } from '../ui/Button';
import { LanguageSwitch } from '../ui/LanguageSwitch';

const GROUPS = [
  ['slides'],
  ['gato', 'corpus', 'word2vec', 'explorer', 'analogies', 'bias'],
  ['lab', 'quiz', 'homework', 'library'],
  ['guide', 'edit', 'packs'],
] as const;

export function Header({ current, onSkip }: { current: string; onSkip(): void }) {
  const { ui } = useText();
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <header class="site-header">
      <Button class="skip" onClick={onSkip}>
        {ui.skip}
      </Button>
      <a class="brand" href={linkTo('')} onClick={close}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <circle cx="12" cy="12" r="5" fill="var(--centre)" />
          <circle cx="3" cy="17" r="3" fill="var(--context)" />
          <circle cx="21" cy="7" r="3" fill="var(--context)" />
        </svg>
        <span>{site.course?.title ?? 'Tiquira'}</span>
      </a>
      <Button class="menu" kind="quiet" icon="menu" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {ui.menu}
      </Button>
      <nav aria-label={ui.menu} data-open={isOpen} onKeyDown={({ key }) => key === 'Escape' && close()}>
        {GROUPS.map((group) => (
          <div key={group[0]}>
            {group.map((name) => (
              <a
                key={name}
                href={
                  name === 'slides'
                    ? linkTo(`slides/${site.course ? 'course' : 'basic'}/1`)
                    : linkTo(name, lastVisit(name))
                }
                aria-current={name === current ? 'page' : undefined}
                onClick={close}
              >
                {ui.pages[name]}
              </a>
            ))}
          </div>
        ))}
      </nav>
      <LanguageSwitch />
    </header>
  );
}
