const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 12;

function controlOf({ target }: Event) {
  if (!(target instanceof Element)) return null;
  return target.closest('label') ?? target.closest('a, button, input, select, summary, dialog');
}

/**
 * Drops the second tap of a double tap when the first has put something else under the finger:
 * the backdrop of the dialog that it opened, or the button that removes the next item of a list.
 */
export function ignoreStrayTaps() {
  let last: { press: PointerEvent; control: Element | null } | undefined;
  let isStray = false;

  const onPress = (press: PointerEvent) => {
    const control = controlOf(press);
    const isSecond =
      last?.control &&
      press.pointerType === 'touch' &&
      press.timeStamp - last.press.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(press.clientX - last.press.clientX, press.clientY - last.press.clientY) < DOUBLE_TAP_PX;
    isStray = !!isSecond && control !== last?.control;
    last = { press, control };
  };
  const onClick = (click: MouseEvent) => {
    // A click that the keyboard or a script makes has no count.
    if (!isStray || click.detail === 0) return;
    click.preventDefault();
    click.stopPropagation();
  };
  addEventListener('pointerdown', onPress, true);
  addEventListener('click', onClick, true);
}
