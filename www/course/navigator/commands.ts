import { useLayoutEffect, useRef } from 'preact/hooks';
import { isTyping } from '../../state/keys';

/** The first key is the one that the help shows. Clickers send a full stop to blank the screen. */
export const KEYS = {
  overview: ['Esc', 'Escape', 'O'],
  fullScreen: ['F'],
  blank: ['B', '.'],
  share: ['Q'],
  presenter: ['S'],
  reset: ['R'],
  first: ['Home'],
  last: ['End'],
  help: ['?'],
};

type Command = keyof typeof KEYS;
export type Commands = Record<Command, () => unknown>;

/** Those that can work here: an iPhone, or a frame that was not allowed to, has no full screen. */
export const COMMANDS = (Object.keys(KEYS) as Command[]).filter(
  (command) => command !== 'fullScreen' || document.fullscreenEnabled,
);

export function toggleFullScreen() {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
}

function isSpokenFor(event: KeyboardEvent): boolean {
  // AltGr, which types "?" on Brazilian laptops, reports itself as Ctrl and Alt.
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && event.key !== '?';
  const movesSlider =
    /^(Home|End)$/.test(event.key) && document.activeElement?.matches('input, select, .scroll');
  const closesPopup = document.querySelector('dialog[open], .explain[aria-expanded=true]');
  return Boolean(isShortcut || movesSlider || closesPopup || event.defaultPrevented || isTyping(event));
}

export function useCommandKeys(commands: Commands, enabled: boolean) {
  const latest = useRef(commands);
  latest.current = commands;
  useLayoutEffect(() => {
    if (!enabled) return;
    const onKey = (event: KeyboardEvent) => {
      const isPressed = (key: string) => key.toLowerCase() === event.key.toLowerCase();
      const command = COMMANDS.find((name) => KEYS[name].some(isPressed));
      if (!command || event.repeat || isSpokenFor(event)) return;
      event.preventDefault();
      latest.current[command]();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [enabled]);
}
