/** Scrolls only the region around `element`, where scrollIntoView would move the whole page. */
export function reveal(element?: Element | null, leftMargin = 0) {
  const region = element?.closest('.scroll');
  if (!element || !region) return;
  const [inner, outer] = [element.getBoundingClientRect(), region.getBoundingClientRect()];
  const nearest = (start: number, end: number) => Math.min(start, Math.max(0, end));
  region.scrollBy(
    nearest(inner.left - outer.left - leftMargin, inner.right - outer.right),
    nearest(inner.top - outer.top, inner.bottom - outer.bottom),
  );
}
