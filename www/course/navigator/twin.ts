// Keeps the projector and the presenter's window in step, on the slides and on whatever they lead to. Nearly all of
// a screen's state is in its link, so they exchange links. They use postMessage because pages opened from file://
// share no channel.

import { getLanguage } from '../../i18n';
import { isPresenterWindow, PRESENTER_WINDOW, presenting } from '../../library/visits';
import { stepKeyPresses } from '../../state/keys';
import { arrivals, currentHash, linkTo, navigate, place, replaceHash } from '../../state/location';
import { followed, type Mirror, mirror } from '../../state/mirrored';
import { createStore } from '../../state/store';
import { FIGURES, type FigureName, isFigureName, SIMULATORS } from '../figures/registry';

const GREET_MS = 1000;
const USES = ['pointerdown', 'keydown', 'input', 'wheel'];
const OPENABLE = ':is(main details, main .explain[aria-expanded]):not(.presenter-next *)';

/** The presenter may open the others, such as the guide or the editor, unseen by the class. */
const SHOWN_TO_THE_CLASS = ['quiz', 'homework', 'figure', ...Object.keys(SIMULATORS)];

interface State {
  /** As the projector shows it. */
  hash: string;
  mirror: Mirror;
  /** The places on the screen of the bubbles and folds that are open. */
  open: number[];
  /** When its window was last used. The later one leads, so that an animation in the other cannot undo a key. */
  used: number;
}

type Message =
  | { state: State }
  | { greeting: 'first' | 'again'; wanted: string[] }
  | { prepared: string; result: unknown };

/** For the presenter's window: whether the projector's is there. */
export const hasTwin = createStore(false);

/** The slide that the class last saw, as the presenter's window shows it. */
export const lastSlide = createStore<string | undefined>(undefined);

const isSlide = (hash: string) => /^#\/slides\/[^/?]+\/(?!read\b)[^/?]/.test(hash);
const routeOf = (hash: string) => /^#\/([^/?]*)/.exec(hash)?.[1] ?? '';
export const isShown = (hash: string) => isSlide(hash) || SHOWN_TO_THE_CLASS.includes(routeOf(hash));

const forProjector = (hash: string) => hash.replace(/^([^?]*)\/presenter/, '$1');
const forPresenter = (hash: string) =>
  isSlide(hash) ? forProjector(hash).replace(/^[^?]*/, '$&/presenter') : hash;

let twin: Window | null = null;
let used = 0;
let heard: State | undefined;
let wasShown = true;

const isFile = location.protocol === 'file:';
const post = (message: Message) => twin?.postMessage(message, isFile ? '*' : '/');

const openables = () => [...document.querySelectorAll<HTMLElement>(OPENABLE)];
const isOpen = (element: HTMLElement) => element.matches('[open], [aria-expanded=true]');

function send(): void {
  const hash = forProjector(currentHash());
  const open = openables().flatMap((element, at) => (isOpen(element) ? at : []));
  if (isShown(hash)) post({ state: { hash, mirror: mirror.get(), open, used } });
}

function lead(): void {
  if (!isShown(currentHash())) return;
  used = Date.now();
  followed.set(undefined);
  send();
}

function follow(state: State): void {
  const hash = isPresenterWindow() ? forPresenter(state.hash) : state.hash;
  mirror.set(state.mirror);
  followed.set(state.mirror);
  (routeOf(hash) === routeOf(currentHash()) ? replaceHash : navigate)(hash);
  for (const [at, element] of openables().entries()) {
    if (isOpen(element) !== state.open.includes(at)) (element.querySelector('summary') ?? element).click();
  }
}

function hear(state: State): void {
  if (state.used < used || !isShown(state.hash)) return;
  heard = state;
  used = state.used;
  if (isSlide(state.hash)) lastSlide.set(forPresenter(state.hash));
  // Set first, so that what follows is not sent back.
  followed.set(state.mirror);
  if (!isPresenterWindow() || isShown(currentHash())) follow(state);
}

/** Back from a screen that the class never saw, the presenter joins them where they are. */
function onHashChange(): void {
  const isReturning = isPresenterWindow() && !wasShown && isSlide(currentHash());
  wasShown = isShown(currentHash());
  if (isReturning) {
    used = 0;
    followed.set(mirror.get());
    greet('first');
  } else if (forProjector(currentHash()) !== heard?.hash || !followed.get()) {
    if (isPresenterWindow()) replaceHash(forPresenter(currentHash()));
    lead();
  }
}

const waiting = new Map<string, (result: unknown) => void>();

/** In the presenter's window: what the projector's has prepared for a figure. Undefined if it can't be had. */
export function askProjector(name: string): Promise<unknown> | undefined {
  if (!isPresenterWindow() || !twin) return undefined;
  return new Promise((resolve) => {
    waiting.set(name, resolve);
    greet('again');
  });
}

function answer(name: string, result?: unknown): void {
  waiting.get(name)?.(result);
  waiting.delete(name);
}

/** A projector that has been reloaded has lost its handle on this window, and gets it back from the greeting. */
function greet(greeting: 'first' | 'again'): void {
  hasTwin.set(twin !== null && !twin.closed);
  if (!hasTwin.get() || !isAnswering()) for (const name of waiting.keys()) answer(name);
  post({ greeting, wanted: [...waiting.keys()] });
}

/** False once the projector's window has left the site. */
function isAnswering(): boolean {
  try {
    return isFile || twin?.location.pathname === location.pathname;
  } catch {
    return false;
  }
}

async function prepareFor(name: FigureName): Promise<void> {
  const result = await FIGURES[name]
    .load()
    .then(({ prepare }) => prepare?.({}, {}))
    .catch(() => undefined);
  post({ prepared: name, result });
}

function receive({ source, origin, data }: MessageEvent<Message | null>): void {
  const sender = source as Window | null;
  const isTwin = isPresenterWindow() ? sender === opener : sender?.opener === window;
  if (!sender || !isTwin || (!isFile && origin !== location.origin) || !data || typeof data !== 'object')
    return;
  if ('state' in data) hear(data.state);
  if ('prepared' in data) answer(data.prepared, data.result);
  if (!('greeting' in data)) return;
  const isNew = data.greeting === 'first' || sender !== twin;
  twin = sender;
  if (isNew) lead();
  for (const name of data.wanted.filter(isFigureName)) void prepareFor(name);
}

let isStarted = false;

/** From then on, for as long as the page is open. */
export function startTwin(): void {
  if (isStarted) return;
  isStarted = true;
  const sendIfLeading = () => followed.get() || send();
  addEventListener('message', receive);
  for (const type of USES) addEventListener(type, lead, { capture: true, passive: true });
  stepKeyPresses.subscribe(lead);
  // A bubble or a fold opens just after the press.
  for (const type of ['click', 'keyup']) addEventListener(type, () => setTimeout(sendIfLeading), true);
  mirror.subscribe(sendIfLeading);
  arrivals.subscribe(onHashChange);
  place.subscribe(() => {
    if (isSlide(currentHash())) lastSlide.set(forPresenter(currentHash()));
    // After an arrival has been judged.
    queueMicrotask(sendIfLeading);
  });
  wasShown = isShown(currentHash());
  if (!isPresenterWindow()) return;
  twin = opener;
  followed.set({});
  greet('first');
  setInterval(() => greet('again'), GREET_MS);
}

/** Returns false if the browser blocks the window. */
export function openPresenter(route: string): boolean {
  const hash = forPresenter(linkTo(route, { ...place.get().query, lang: getLanguage() }));
  presenting.set(true);
  startTwin();
  const opened = open(new URL(hash, location.href), PRESENTER_WINDOW, 'popup,width=1280,height=720');
  opened?.focus();
  return opened !== null;
}
