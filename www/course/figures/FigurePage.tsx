import { useCourseText } from '../../i18n';
import { Notice } from '../../ui/Notice';
import { Simulator } from '../../widgets/frame/Simulator';
import { FIGURES, isFigureName } from './registry';
import { SlideFigure } from './SlideFigure';
import '../navigator/navigator.css';

/** `#/figure/NAME`: one of the slides' figures, by itself. */
export function FigurePage({ path: [name = ''] }: { path: readonly string[] }) {
  const { editor, mistakes } = useCourseText();
  if (!isFigureName(name)) {
    return (
      <div class="page">
        <Notice kind="warning">{mistakes.figure(name)}</Notice>
      </div>
    );
  }
  return (
    <Simulator title={editor.figures[name]}>
      <SlideFigure figure={{ name, presets: {}, steps: [1, FIGURES[name].steps] }} />
    </Simulator>
  );
}
