import { useLayoutEffect, useState } from 'preact/hooks';
import { getText, useCourseText } from '../../i18n';
import { lastVisit, rememberVisit } from '../../library/visits';
import { useKeyFallback, useStepKeys } from '../../state/keys';
import {
  isEmbedded,
  linkTo,
  pageSettings,
  place,
  type Query,
  replaceHash,
  urlQuery,
} from '../../state/location';
import { useMirrored } from '../../state/mirrored';
import { useStore } from '../../state/store';
import { Notice } from '../../ui/Notice';
import { offerWayBack } from '../../ui/undo';
import { usePageClass } from '../../ui/usePageClass';
import { ShareDialog } from '../../widgets/frame/share';
import { settingsAt } from '../figures/registry';
import type { Course } from '../format/course';
import { plain } from '../prose/plain';
import { type Commands, toggleFullScreen, useCommandKeys } from './commands';
import { Footer } from './Footer';
import { Help } from './Help';
import { Overview } from './Overview';
import { PresenterDesk } from './PresenterDesk';
import { SlideView } from './SlideView';
import { hasTwin, openPresenter, startTwin } from './twin';
import { usePrepared } from './usePrepared';
import { useSwipe } from './useSwipe';

/** Covers the slide. The clicker's next press only lifts it. */
function Blank({ onLift }: { onLift(): void }) {
  const t = useCourseText().player;
  const lift = () => {
    onLift();
    return true;
  };
  useStepKeys(lift);
  return (
    <button type="button" class="blank" onClick={lift}>
      <span>{t.unblank}</span>
    </button>
  );
}

type Overlay = 'overview' | 'help' | 'blank' | 'share';

/** A slide that the class comes back to keeps what was typed and voted on it, but starts its steps again. */
const NOT_REMEMBERED = {
  step: undefined,
  stage: undefined,
  at: undefined,
  lang: undefined,
  embed: undefined,
};

interface ShowProps {
  name: string;
  course: Course;
  number: number;
  isPresenter: boolean;
}

/** One slide at a time, on the projector or in the presenter's window. */
export function Show({ name, course, number, isPresenter }: ShowProps) {
  const t = useCourseText().player;
  const slides = course.slides;
  const slide = slides[number - 1];
  const [overlay, setOverlay] = useMirrored<Overlay | undefined>('overlay', undefined);
  const [isPopupBlocked, setPopupBlocked] = useState(false);
  const close = (kind: Overlay) => () => setOverlay((now) => (now === kind ? undefined : now));

  const visitTo = (at: number) => `slides/${name}/${slides[at - 1]?.thread ?? slides[at - 1]?.id}`;
  const { query } = useStore(place);
  useLayoutEffect(() => rememberVisit(visitTo(number), { ...query, ...NOT_REMEMBERED }), [query]);

  const go = (target: number, step?: Query) => {
    if (!slides[target - 1]) return;
    setOverlay(undefined);
    replaceHash(
      linkTo(`slides/${name}/${target}${isPresenter ? '/presenter' : ''}`, {
        ...lastVisit(visitTo(target)),
        ...step,
      }),
    );
  };
  const toggle = (kind: Overlay) => setOverlay((now) => (now === kind ? undefined : kind));
  const commands: Commands = {
    overview: () => setOverlay('overview'),
    fullScreen: toggleFullScreen,
    blank: () => toggle('blank'),
    share: () => toggle('share'),
    presenter: () => isPresenter || openPresenter(`slides/${name}/${number}`) || setPopupBlocked(true),
    reset() {
      if (Object.keys(query).some((setting) => !(setting in pageSettings(query))))
        offerWayBack(getText().ui.undo.reset);
      urlQuery.set(pageSettings(query));
    },
    first: () => go(1),
    last: () => go(slides.length),
    help: () => setOverlay('help'),
  };

  useKeyFallback((direction) => {
    const figure = direction < 0 ? slides[number - 2]?.figure : undefined;
    const hasSteps = figure && figure.steps[0] < figure.steps[1];
    go(number + direction, hasSteps ? settingsAt(figure.name, figure.steps[1]) : undefined);
  });
  useCommandKeys(commands, !isEmbedded());
  const isFollowed = useStore(hasTwin);
  useLayoutEffect(() => void (isPresenter && startTwin()), [isPresenter]);
  usePrepared(slides, number);
  const surface = useSwipe();
  usePageClass(isPresenter ? 'page-presenter' : 'page-fits');
  useLayoutEffect(() => scrollTo(0, 0), [number]);
  if (!slide) return null;

  return (
    <div class={isPresenter ? 'presenter' : 'projector'}>
      <div class="show" ref={surface}>
        {isPopupBlocked && (
          <Notice kind="warning" onClose={() => setPopupBlocked(false)}>
            {t.popupBlocked}
          </Notice>
        )}
        <SlideView key={number} slide={slide} isCover={number === 1} />
        <Footer name={name} course={course} number={number} commands={commands} onGo={go} />
        {overlay === 'blank' && <Blank onLift={close('blank')} />}
      </div>
      <p class="visually-hidden" aria-live="polite">
        {t.position(number, slides.length)}: {plain(slide.title)}
      </p>
      {isPresenter && <PresenterDesk slides={slides} number={number} isFollowed={isFollowed} />}
      {overlay === 'overview' && (
        <Overview course={course} number={number} onGo={go} onClose={close('overview')} />
      )}
      {overlay === 'help' && (
        <Help name={name} hasQuiz={course.questions.length > 0} commands={commands} onClose={close('help')} />
      )}
      {overlay === 'share' && <ShareDialog onClose={close('share')} />}
    </div>
  );
}
