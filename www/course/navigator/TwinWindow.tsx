import { useLayoutEffect } from 'preact/hooks';
import { useCourseText } from '../../i18n';
import { currentHash, linkTo, place } from '../../state/location';
import { useStore } from '../../state/store';
import { Notice } from '../../ui/Notice';
import { hasTwin, isShown, lastSlide, startTwin } from './twin';

/** Keeps this window in step with its twin. Away from the slides, it tells the presenter what the class sees. */
export function TwinWindow() {
  const t = useCourseText().player.elsewhere;
  const { path } = useStore(place);
  useLayoutEffect(startTwin, []);
  const slide = useStore(lastSlide);
  if (!useStore(hasTwin) || path.at(-1) === 'presenter') return null;
  return (
    <div class="problems">
      <Notice>
        {isShown(currentHash()) ? t.shared : t.private} <a href={slide ?? linkTo('slides')}>{t.back}</a>
      </Notice>
    </div>
  );
}
