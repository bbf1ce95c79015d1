import type { ComponentChildren } from 'preact';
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
    place();
    addEventListener('scroll', place, true);
    return () => removeEventListener('scroll', place, true);
  });
  return (
    <>
      <button ref={button} type="button" class="explain" popovertarget={id} aria-expanded={isOpen}>
        {value}
      </button>
      <span
        ref={bubble}
        id={id}
        popover="auto"
        role="status"
        class="explanation"
        style={{ visibility: isOpen ? 'visible' : 'hidden' }}
        onToggle={(event) => setOpen(event.newState === 'open')}
      >
        {isOpen && children}
      </span>
    </>
  );
}
