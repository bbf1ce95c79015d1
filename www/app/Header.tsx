import { useEffect, useState } from 'preact/hooks';
import { site } from '../engine/site';
import { type Messages, useText } from '../i18n';
import { backToBench } from '../library/bench';
import { lastVisit } from '../library/visits';
import { linkTo } from '../state/location';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { LanguageSwitch } from '../ui/LanguageSwitch';

type Page = keyof Messages['ui']['pages'];

/** A link, or a menu of them. */
const ENTRIES: readonly (Page | readonly [keyof Messages['ui']['menus'], readonly (Page | 'bench')[]])[] = [
  'slides',
  ['simulators', ['gato', 'corpus', 'word2vec', 'explorer', 'analogies', 'bias', 'bench']],
  'lab',
  ['exercises', ['quiz', 'homework', 'notebooks', 'library']],
  ['teacher', ['guide', 'edit', 'desk', 'packs']],
];

function linkFor(name: Page | 'bench'): string {
  if (name === 'bench') return linkTo('lab', backToBench());
  return name === 'slides'
    ? linkTo(`slides/${site.course ? 'course' : 'basic'}/1`)
    : linkTo(name, lastVisit(name));
}

export function Header({ current, onSkip }: { current: string; onSkip(): void }) {
  const { ui, models } = useText();
  const [isOpen, setOpen] = useState(false);
  const [menu, setMenu] = useState<string>();
  const close = () => {
    setOpen(false);
    setMenu(undefined);
  };
  useEffect(() => {
    const closeIfOutside = ({ target }: Event) => (target as Element).closest('.site-header') || close();
    addEventListener('pointerdown', closeIfOutside);
    return () => removeEventListener('pointerdown', closeIfOutside);
  }, []);
  const link = (name: Page | 'bench') => (
    <a key={name} href={linkFor(name)} aria-current={name === current ? 'page' : undefined} onClick={close}>
      {name === 'bench' ? models.bench : ui.pages[name]}
    </a>
  );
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
        {ENTRIES.map((entry) => {
          if (typeof entry === 'string') return link(entry);
          const [name, pages] = entry;
          return (
            <div key={name} class="site-menu">
              <button
                type="button"
                aria-expanded={menu === name}
                aria-current={pages.some((page) => page === current)}
                onClick={() => setMenu(menu === name ? undefined : name)}
              >
                {ui.menus[name]} <Icon name="down" />
              </button>
              <strong>{ui.menus[name]}</strong>
              <div>{pages.map(link)}</div>
            </div>
          );
        })}
      </nav>
      <LanguageSwitch />
    </header>
  );
}
