import { useLayoutEffect, useState } from 'preact/hooks';
import { useLanguage } from '../../i18n';
import { lastVisit, rememberVisit } from '../../library/visits';
import { useKeyFallback, useStepKeys } from '../../state/keys';
import { isEmbedded, linkTo, place, replaceHash } from '../../state/location';
import { useStore } from '../../state/store';
import { Notice } from '../../ui/Notice';
import { usePageClass } from '../../ui/usePageClass';
import { ShareDialog } from '../../widgets/frame/share';
import { type Deck, slidesOf } from '../slide';
import { useWording } from '../wording';
import { type Commands, toggleFullScreen, useCommandKeys } from './commands';
import { Footer } from './Footer';
import { Help } from './Help';
import { Overview } from './Overview';
import { PresenterDesk } from './PresenterDesk';
import { SlideView } from './SlideView';
import { navigatorText } from './text';
import { curtain, openPresenter, useTwinWindow } from './twin';
import { useSwipe } from './useSwipe';

/** Covers the slide. The clicker's next press only lifts it. */
function Blank() {
  const t = useWording(navigatorText);
  const lift = () => {
    curtain.set('none');
    return true;
  };
  useStepKeys(lift);
  return (
    <button type="button" class="blank" onClick={lift}>
      <span>{t.unblank}</span>
    </button>
  );
}

/** A slide that the class comes back to keeps what was typed and voted on it, but starts its steps again. */
const NOT_REMEMBERED = { step: undefined, at: undefined, lang: undefined, embed: undefined };

interface ShowProps {
  name: string;
  deck: Deck;
  number: number;
  isPresenter: boolean;
}

/** One slide at a time, on the projector or in the presenter's window. */
export function Show({ name, deck, number, isPresenter }: ShowProps) {
  const t = useWording(navigatorText);
  const language = useLanguage();
  const slides = slidesOf(deck);
  const slide = slides[number - 1];
  const covering = useStore(curtain);
  const [overlay, setOverlay] = useState<'overview' | 'help' | 'popupBlocked'>();
  const close = () => setOverlay(undefined);

  const visitTo = (at: number) => `slides/${name}/${slides[at - 1]?.thread ?? at}`;
  const { query } = useStore(place);
  useLayoutEffect(() => rememberVisit(visitTo(number), { ...query, ...NOT_REMEMBERED }), [query]);

  const go = (target: number, step?: number) => {
    if (!slides[target - 1]) return;
    curtain.set('none');
    replaceHash(
      linkTo(`slides/${name}/${target}${isPresenter ? '/presenter' : ''}`, {
        ...lastVisit(visitTo(target)),
        step,
      }),
    );
  };
  const toggle = (kind: 'blank' | 'share') => curtain.set(curtain.get() === kind ? 'none' : kind);
  const commands: Commands = {
    overview: () => setOverlay('overview'),
    fullScreen: toggleFullScreen,
    blank: () => toggle('blank'),
    share: () => toggle('share'),
    presenter: () => isPresenter || openPresenter(`slides/${name}/${number}`) || setOverlay('popupBlocked'),
    first: () => go(1),
    last: () => go(slides.length),
    help: () => setOverlay('help'),
  };

  useKeyFallback((direction) => {
    const [first, last] = slides[number + direction - 1]?.steps ?? [];
    go(number + direction, direction < 0 && last !== first ? last : undefined);
  });
  useCommandKeys(commands, !isEmbedded());
  const isFollowed = useTwinWindow(isPresenter);
  const surface = useSwipe();
  usePageClass(isPresenter ? 'page-presenter' : 'page-fits');
  useLayoutEffect(() => scrollTo(0, 0), [slide]);
  if (!slide) return null;

  const isShowingCode = isPresenter && covering === 'share';
  return (
    <div class={isPresenter ? 'presenter' : 'projector'}>
      <div class="show" ref={surface}>
        {overlay === 'popupBlocked' && (
          <Notice kind="warning" onClose={close}>
            {t.popupBlocked}
          </Notice>
        )}
        <SlideView key={number} slide={slide} isCover={number === 1} />
        <Footer
          name={name}
          deck={deck}
          number={number}
          commands={commands}
          onGo={go}
          isShowingCode={isShowingCode}
        />
        {covering === 'blank' && <Blank />}
      </div>
      <p class="visually-hidden" aria-live="polite">
        {t.position(number, slides.length)}: {slide.title(language)}
      </p>
      {isPresenter && <PresenterDesk slides={slides} number={number} isFollowed={isFollowed} />}
      {overlay === 'overview' && <Overview deck={deck} number={number} onGo={go} onClose={close} />}
      {overlay === 'help' && <Help name={name} commands={commands} onClose={close} />}
      {covering === 'share' && !isPresenter && <ShareDialog onClose={() => curtain.set('none')} />}
    </div>
  );
}
