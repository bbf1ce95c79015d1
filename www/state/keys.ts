import { useLayoutEffect, useRef } from 'preact/hooks';
import { isEmbedded } from './location';
import { createStore } from './store';

export type Direction = 1 | -1;
/** Returns whether it moved. */
type Mover = (direction: Direction) => boolean;

const steppers: Mover[] = [];
const hosts: Mover[] = [];

function useMover(movers: Mover[], move: Mover, enabled: boolean) {
  const latest = useRef(move);
  latest.current = move;
  useLayoutEffect(() => {
    if (!enabled) return;
    const mover: Mover = (direction) => latest.current(direction);
    movers.unshift(mover);
    return () => void movers.splice(movers.indexOf(mover), 1);
  }, [movers, enabled]);
}

/** Offers the step keys to a stepper. The one mounted last is asked first. */
export const useStepKeys = (move: Mover, enabled = true) => useMover(steppers, move, enabled);

/** Takes the step keys that no stepper has used, as the slide navigator does. */
export function useKeyFallback(move: (direction: Direction) => void, enabled = true) {
  const mover: Mover = (direction) => {
    move(direction);
    return true;
  };
  useMover(hosts, mover, enabled);
}

/** Set just before a step key acts. */
export const stepKeyPresses = createStore(0);

/** Does what a step key does; for swipes and on-screen arrows. */
export const advance = (direction: Direction) => [...steppers, ...hosts].some((move) => move(direction));

const TEXT_FIELDS =
  'textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio], [type=button], [type=file])';
const ARROW_USERS = 'input[type=range], input[type=radio], select, .scroll, [role=application]';
const SPACE_USERS = 'button, summary, select, input, .scroll';

const isOn = ({ target }: Event, selector: string) => target instanceof Element && target.matches(selector);

export const isTyping = (event: KeyboardEvent) => isOn(event, TEXT_FIELDS);

const DIRECTIONS: Record<string, Direction> = {
  ArrowRight: 1,
  PageDown: 1,
  ' ': 1,
  ArrowLeft: -1,
  PageUp: -1,
};

// A control keeps its keys for someone who tabbed to it, but not for a teacher who merely touched it.
let pressing = false;
let touched = false;
let spaceTaken = false;

function belongsToFocus(event: KeyboardEvent): boolean {
  if (isOffstage) return false;
  // On a slide, the clicker closes a dialog on its way.
  const dialog = document.querySelector('dialog[open]');
  if (dialog && (!hosts.length || dialog.matches('.keeps-keys') || event.key === ' ')) return true;
  if (event.key.startsWith('Page')) return false;
  if (isTyping(event)) return true;
  return !touched && isOn(event, event.key.startsWith('Arrow') ? ARROW_USERS : SPACE_USERS);
}

const hasParentDeck = () => isEmbedded() && parent !== window;
// A frame keeps the focus when its slide goes out of sight, and must then leave every key to the deck.
let isOffstage = false;

function followParentDeck({ source, data }: MessageEvent) {
  if (source === parent && (data === 'slide:stop' || data === 'slide:start'))
    isOffstage = data === 'slide:stop';
}

const hasModifier = (event: KeyboardEvent) => event.ctrlKey || event.metaKey || event.altKey;

/** Speaks reveal.js's postMessage API, which takes the legacy key codes. */
function passToParent({ key, keyCode, shiftKey }: KeyboardEvent) {
  const call = key === ' ' && shiftKey ? { method: 'prev' } : { method: 'triggerKey', args: [keyCode] };
  parent.postMessage(JSON.stringify(call), '*');
}

function onStepKey(event: KeyboardEvent) {
  pressing = false;
  const direction = event.key === ' ' && event.shiftKey ? -1 : DIRECTIONS[event.key];
  if (!direction || hasModifier(event) || belongsToFocus(event)) return;
  if (!steppers.length && !hosts.length && !hasParentDeck()) return;
  event.preventDefault();
  event.stopPropagation();
  spaceTaken = event.key === ' ';
  stepKeyPresses.set(stepKeyPresses.get() + 1);
  document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
  if ((isOffstage || !advance(direction)) && hasParentDeck()) passToParent(event);
}

function onOtherKey(event: KeyboardEvent) {
  if (!hasParentDeck() || event.defaultPrevented || hasModifier(event) || belongsToFocus(event)) return;
  if (!['Tab', 'Enter', 'Shift'].includes(event.key)) passToParent(event);
}

export function listenForKeys() {
  const on = (type: string, listener: (event: Event) => void) => addEventListener(type, listener, true);
  const release = () => {
    pressing = false;
  };
  on('pointerdown', () => {
    pressing = touched = true;
    isOffstage = false;
  });
  // A label hands the focus to its control just after the click.
  on('click', () => setTimeout(release));
  on('focusin', () => {
    touched = pressing;
  });
  // Firefox presses a focused button when Space comes up, even if its going down was cancelled.
  on('keyup', (event) => {
    if (spaceTaken) event.preventDefault();
    spaceTaken = false;
  });
  addEventListener('message', followParentDeck);
  addEventListener('keydown', onStepKey, true);
  addEventListener('keydown', onOtherKey);
}
