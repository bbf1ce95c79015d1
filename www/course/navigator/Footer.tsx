import { useCourseText, useText } from '../../i18n';
import { advance } from '../../state/keys';
import { linkTo } from '../../state/location';
import { keyedSteps } from '../../state/steps';
import { useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import type { Course } from '../format/course';
import { plain } from '../prose/plain';
import { COMMANDS, type Commands } from './commands';

interface StripProps {
  course: Course;
  number: number;
  onGo(number: number): void;
}

function StageStrip({ course, number, onGo }: StripProps) {
  const t = useCourseText().player;
  const all = course.slides;
  return (
    <nav class="stage-strip" aria-label={t.stages}>
      {course.stages.map(({ name, slides }, at) => {
        const numbers = slides.map((slide) => all.indexOf(slide) + 1);
        return (
          <button
            key={at}
            type="button"
            style={{ flexGrow: slides.length }}
            aria-label={plain(name) || course.title}
            aria-current={numbers.includes(number) ? 'step' : undefined}
            onClick={() => onGo(Math.min(...numbers))}
          >
            <span class="stage-ticks">
              {numbers.map((tick) => (
                <i key={tick} class={tick <= number ? 'done' : undefined} />
              ))}
            </span>
            <span class="stage-name">{plain(name) || course.title}</span>
          </button>
        );
      })}
    </nav>
  );
}

/** Stands in for the step bar of whichever figure is on the slide. */
function StepPosition() {
  const { position } = useText().ui.steps;
  const steps = useStore(keyedSteps);
  const count = steps ? steps.last - steps.first + 1 : 1;
  return (
    <span class="show-step" aria-live="polite" aria-atomic="true">
      {steps && count > 1 && (
        <>
          {position(steps.current - steps.first + 1, count)}
          <span class="visually-hidden">: {steps.names[steps.current - 1]}</span>
        </>
      )}
    </span>
  );
}

interface FooterProps extends StripProps {
  name: string;
  commands: Commands;
}

export function Footer({ name, commands, ...strip }: FooterProps) {
  const t = useCourseText().player;
  return (
    <footer class="show-footer no-print">
      <Button class="wide-only" kind="quiet" icon="home" label={t.home} href={linkTo('')} />
      <StageStrip {...strip} />
      <StepPosition />
      <Button class="show-back" kind="quiet" icon="back" label={t.back} onClick={() => advance(-1)} />
      <Button class="show-number" kind="quiet" label={t.commands.overview} onClick={commands.overview}>
        {strip.number} / {strip.course.slides.length}
      </Button>
      <Button class="show-forward" kind="quiet" icon="next" label={t.forward} onClick={() => advance(1)} />
      <Button
        class="wide-only"
        kind="quiet"
        icon="book"
        label={t.read}
        href={linkTo(`slides/${name}/read`)}
      />
      <Button class="wide-only" kind="quiet" icon="qr" label={t.commands.share} onClick={commands.share} />
      {COMMANDS.includes('fullScreen') && (
        <Button
          class="wide-only"
          kind="quiet"
          icon="expand"
          label={t.commands.fullScreen}
          onClick={commands.fullScreen}
        />
      )}
      <Button class="show-menu" kind="quiet" icon="menu" label={t.commands.help} onClick={commands.help} />
    </footer>
  );
}
