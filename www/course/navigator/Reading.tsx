import { useLayoutEffect, useState } from 'preact/hooks';
import { useLanguage } from '../../i18n';
import { linkTo } from '../../state/location';
import { Button } from '../../ui/Button';
import { LanguageSwitch } from '../../ui/LanguageSwitch';
import { Status } from '../../ui/Progress';
import { usePageClass } from '../../ui/usePageClass';
import { Marked, Prose } from '../Prose';
import { type Deck, type Slide, slidesOf } from '../slide';
import { useWording } from '../wording';
import { SlideFigure, useScript } from './SlideView';
import { navigatorText } from './text';

function Section({ slide, name, number }: { slide: Slide; name: string; number: number }) {
  const t = useWording(navigatorText).reading;
  const { work, line, text } = useScript(slide);
  return (
    <section class="reading-section">
      <div class="prose">
        <h3>{slide.title(useLanguage())}</h3>
        <Status of={work} />
        <Prose text={text} />
      </div>
      <div class="reading-figure">
        <SlideFigure slide={slide} isolated />
        <p class="reading-caption">
          <a href={linkTo(`slides/${name}/${number}`)}>{t.openSlide(number)}</a>. <Marked text={line} />
        </p>
      </div>
    </section>
  );
}

/** Waits for the figures, some of which train a model, so that no handout goes out with a gap in it. */
function PrintButton({ onRetry }: { onRetry(): void }) {
  const t = useWording(navigatorText).reading;
  const [isBusy, setBusy] = useState(true);
  const [gaps, setGaps] = useState(0);
  useLayoutEffect(() => {
    const page = document.documentElement;
    const read = () => {
      setBusy(page.hasAttribute('data-busy'));
      const sections = [...page.querySelectorAll('.reading-section')];
      setGaps(sections.filter((section) => section.querySelector('.notice.error, .cancelled')).length);
    };
    const observer = new MutationObserver(read);
    read();
    observer.observe(page, { attributeFilter: ['data-busy'], childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
  if (!isBusy && gaps > 0) {
    return (
      <Button icon="warning" onClick={onRetry}>
        {t.retry(gaps)}
      </Button>
    );
  }
  return (
    <Button icon="print" disabled={isBusy} onClick={() => print()}>
      {isBusy ? t.preparing : t.print}
    </Button>
  );
}

/** The whole deck as an article, which is also the handout. */
export function Reading({ name, deck }: { name: string; deck: Deck }) {
  const t = useWording(navigatorText);
  const language = useLanguage();
  const all = slidesOf(deck);
  const [attempt, setAttempt] = useState(0);
  usePageClass('page-reading');
  useLayoutEffect(() => scrollTo(0, 0), [deck]);
  return (
    <article class="reading">
      <header class="prose">
        <div class="row no-print">
          <Button kind="quiet" icon="home" label={t.home} href={linkTo('')} />
          <Button icon="screen" href={linkTo(`slides/${name}/1`)}>
            {t.reading.slides}
          </Button>
          <PrintButton onRetry={() => setAttempt(attempt + 1)} />
          <LanguageSwitch />
        </div>
        <h1>Tiquira · {deck.title[language]}</h1>
      </header>
      {deck.stages.map((stage) => (
        <section key={`${stage.name.en} ${attempt}`}>
          <h2 class="prose reading-stage">{stage.name[language]}</h2>
          {stage.slides.map((slide) => {
            const number = all.indexOf(slide) + 1;
            return <Section key={number} slide={slide} name={name} number={number} />;
          })}
        </section>
      ))}
    </article>
  );
}
