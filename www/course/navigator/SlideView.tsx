import { useLanguage } from '../../i18n';
import { Presets } from '../../state/host';
import { classes } from '../../ui/classes';
import { ErrorBoundary } from '../../ui/ErrorBoundary';
import { useAsync } from '../../ui/useAsync';
import { Marked } from '../Prose';
import type { Slide } from '../slide';

/** The slide's words, with their numbers once these are computed. Key the caller by its slide. */
export function useScript(slide: Slide) {
  const work = useAsync(slide.script, [slide]);
  return { work, ...(work.value ?? slide.draft)(useLanguage()) };
}

/** A figure that is only being looked at keeps its state to itself, and shows its last step. */
export function SlideFigure({ slide, isolated }: { slide: Slide; isolated?: boolean }) {
  const { figure: Figure, presets, steps } = slide;
  const values = { ...(steps && { step: steps[isolated ? 1 : 0] }), ...presets };
  return (
    <div class="slide-figure fits">
      <ErrorBoundary>
        <Presets values={values} steps={steps} isolated={isolated}>
          <Figure />
        </Presets>
      </ErrorBoundary>
    </div>
  );
}

export function SlideView({
  slide,
  isolated,
  isCover,
}: {
  slide: Slide;
  isolated?: boolean;
  isCover?: boolean;
}) {
  const { line } = useScript(slide);
  return (
    <article class={classes('slide', isCover && 'cover')}>
      <header>
        <h1>{slide.title(useLanguage())}</h1>
        <p>
          <Marked text={line} />
        </p>
      </header>
      <SlideFigure slide={slide} isolated={isolated} />
    </article>
  );
}
