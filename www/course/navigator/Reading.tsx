import { useLayoutEffect } from 'preact/hooks';
import { useLanguage } from '../../i18n';
import { linkTo } from '../../state/location';
import { Button } from '../../ui/Button';
import { LanguageSwitch } from '../../ui/LanguageSwitch';
import { Status } from '../../ui/Progress';
import { Marked, Prose } from '../Prose';
import { type Deck, type Slide, slidesOf } from '../slide';
import { useWording } from '../wording';
import { SlideFigure, useScript } from './SlideView';
import { navigatorText } from './text';
import './reading.css';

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

/** The whole deck as an article, which is also the handout. */
export function Reading({ name, deck }: { name: string; deck: Deck }) {
  const t = useWording(navigatorText);
  const language = useLanguage();
  const all = slidesOf(deck);
  useLayoutEffect(() => scrollTo(0, 0), [deck]);
  return (
    <article class="reading">
      <header class="prose">
        <div class="row no-print">
          <Button kind="quiet" icon="home" label={t.home} href={linkTo('')} />
          <Button icon="screen" href={linkTo(`slides/${name}/1`)}>
            {t.reading.slides}
          </Button>
          <Button icon="print" onClick={() => print()}>
            {t.reading.print}
          </Button>
          <LanguageSwitch />
        </div>
        <h1>Tiquira · {deck.title[language]}</h1>
      </header>
      {deck.stages.map((stage) => (
        <section key={stage.name.en}>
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
