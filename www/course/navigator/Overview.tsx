import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLanguage } from '../../i18n';
import { Dialog } from '../../ui/Dialog';
import { type Deck, slidesOf } from '../slide';

const MOVES: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
};

interface OverviewProps {
  deck: Deck;
  number: number;
  onGo(number: number): void;
  onClose(): void;
}

export function Overview({ deck, number, onGo, onClose }: OverviewProps) {
  const language = useLanguage();
  const all = slidesOf(deck);
  const list = useRef<HTMLDivElement>(null);
  const focus = (index: number) => list.current?.querySelectorAll('button')[index]?.focus();
  useLayoutEffect(() => focus(number - 1), []);
  const move = (event: KeyboardEvent, from: number) => {
    const by = MOVES[event.key];
    if (!by) return;
    event.preventDefault();
    focus(from + by);
  };
  return (
    <Dialog class="overview" title={deck.title[language]} onClose={onClose}>
      <div ref={list} class="overview-stages">
        {deck.stages.map(({ name, slides }) => (
          <section key={name.en}>
            <h3>{name[language]}</h3>
            {slides.map((slide) => {
              const index = all.indexOf(slide);
              return (
                <button
                  key={index}
                  type="button"
                  aria-current={index + 1 === number}
                  onKeyDown={(event) => move(event, index)}
                  onClick={() => {
                    onClose();
                    onGo(index + 1);
                  }}
                >
                  <span class="muted">{index + 1}</span> {slide.title(language)}
                </button>
              );
            })}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
