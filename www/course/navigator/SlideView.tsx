import { classes } from '../../ui/classes';
import { SlideFigure } from '../figures/SlideFigure';
import type { Node, Slide } from '../format/course';
import { Prose } from '../prose/Prose';

interface SlideViewProps {
  slide: Slide;
  isolated?: boolean;
  atEnd?: boolean;
  isCover?: boolean;
}

/** The figure or picture that a slide is built around, and the words on either side of it. */
export function partsOf({ body, figure }: Slide): [before: Node[], centre: Node | undefined, after: Node[]] {
  const centre = figure ?? body.find(({ type }) => type === 'image');
  const at = centre ? body.indexOf(centre) : body.length;
  return [body.slice(0, at), centre, body.slice(at + 1)];
}

export function SlideView({ slide, isCover, ...shown }: SlideViewProps) {
  const [before, centre, after] = partsOf(slide);
  return (
    <article class={classes('slide', isCover && 'cover', !centre && 'wordy')} lang={slide.language}>
      <header class="written">
        <h1>
          <Prose of={slide.title} />
        </h1>
        <Prose of={before} />
      </header>
      {slide.figure ? <SlideFigure figure={slide.figure} {...shown} /> : centre && <Prose of={[centre]} />}
      {after.length > 0 && (
        <div class="written slide-after">
          <Prose of={after} />
        </div>
      )}
    </article>
  );
}
