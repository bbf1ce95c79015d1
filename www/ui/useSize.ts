import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

export interface Size {
  width: number;
  height: number;
  /** The element's font size in pixels, which grows with the screen. */
  em: number;
}

/** The inner size of the element that gets the ref, which must be rendered from the start. Zero until measured. */
export function useSize<E extends HTMLElement = HTMLDivElement>(): [RefObject<E | null>, Size] {
  const ref = useRef<E>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0, em: 16 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      const em = Number.parseFloat(getComputedStyle(element).fontSize) || 16;
      setSize((last) =>
        last.width === width && last.height === height && last.em === em ? last : { width, height, em },
      );
    };
    measure();
    // Waiting a frame keeps a redraw that adds a scrollbar from being reported as an observer loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}
