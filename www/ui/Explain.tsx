import { type ComponentChildren, createPortal } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';

interface TappableProps {
  /** Says which number this is, to a screen reader. */
  label?: string;
  selected: boolean;
  onSelect(): void;
  children: ComponentChildren;
}

/** A number that the view explains elsewhere on the screen when it is tapped. */
export function Tappable({ label, selected, onSelect, children }: TappableProps) {
  return (
    <button type="button" class="explain" aria-pressed={selected} onClick={onSelect}>
      {label && <span class="visually-hidden">{label}: </span>}
      {children}
    </button>
  );
}

const MARGIN = 8;

function placeBeside(bubble: HTMLElement, anchor: DOMRect) {
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const left = Math.min(anchor.x + (anchor.width - width) / 2, innerWidth - width - MARGIN);
  const fitsBelow = anchor.bottom + height + 2 * MARGIN < innerHeight;
  bubble.style.left = `${Math.max(MARGIN, left)}px`;
  bubble.style.top = `${Math.max(MARGIN, fitsBelow ? anchor.bottom + MARGIN : anchor.top - height - MARGIN)}px`;
}

/** A number that opens its own explanation, the children, in a bubble. */
export function Explain({ value, children }: { value: ComponentChildren; children: ComponentChildren }) {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const bubble = useRef<HTMLSpanElement>(null);
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (!isOpen) return;
    const place = () =>
      bubble.current && button.current && placeBeside(bubble.current, button.current.getBoundingClientRect());
    const closeIfOutside = ({ target }: Event) => {
      if (![button, bubble].some(({ current }) => current?.contains(target as Node))) setOpen(false);
    };
    const closeOnEscape = (event: KeyboardEvent) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      setOpen(false);
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    place();
    addEventListener('scroll', place, options);
    addEventListener('pointerdown', closeIfOutside, options);
    addEventListener('click', closeIfOutside, options);
    addEventListener('keydown', closeOnEscape, options);
    return () => listening.abort();
  });
  return (
    <>
      <button
        ref={button}
        type="button"
        class="explain"
        aria-expanded={isOpen}
        aria-controls={isOpen ? id : undefined}
        onClick={() => setOpen(!isOpen)}
      >
        {value}
      </button>
      {isOpen &&
        // Out of whatever scrolls, clips or moves around the number. A modal dialog covers all that is outside it.
        createPortal(
          <span ref={bubble} id={id} role="status" class="explanation">
            {children}
          </span>,
          button.current?.closest('dialog, main') ?? document.body,
        )}
    </>
  );
}
