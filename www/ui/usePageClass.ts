import { useLayoutEffect } from 'preact/hooks';

/** Puts a class on the root element for as long as a view that shapes the whole page is on screen. */
export function usePageClass(name: string | false | undefined) {
  useLayoutEffect(() => {
    if (!name) return;
    document.documentElement.classList.add(name);
    return () => document.documentElement.classList.remove(name);
  }, [name]);
}
