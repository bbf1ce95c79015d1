// Keeps the projector and the presenter's window in step. All of a slide's state is in its link, so they
// exchange links. They use postMessage because pages opened from file:// share no channel and no storage.

import { useLayoutEffect, useState } from 'preact/hooks';
import { getLanguage } from '../../i18n';
import { currentHash, linkTo, place, replaceHash } from '../../state/location';
import { createStore } from '../../state/store';

/** What covers the slide on the projector. */
export const curtain = createStore<'none' | 'blank' | 'share'>('none');

const HELLO = 'tiquira-hello';
const HELLO_MS = 1000;
const USES = ['pointerdown', 'keydown', 'input', 'hashchange'];

interface State {
  /** As the projector shows it. */
  hash: string;
  curtain: ReturnType<typeof curtain.get>;
  /** When its window was last used. The later one leads, so that an animation in the other cannot undo a key. */
  used: number;
}

const isState = (data: Partial<State> | null): data is State =>
  Boolean(data?.hash?.startsWith?.('#/slides/'));

const forProjector = (hash: string) => hash.replace(/^([^?]*)\/presenter/, '$1');
const forPresenter = (hash: string) => hash.replace(/^[^?]*/, '$&/presenter');

/** Returns false if the browser blocks the window. */
export function openPresenter(route: string): boolean {
  const hash = forPresenter(linkTo(route, { ...place.get().query, lang: getLanguage() }));
  const opened = open(new URL(hash, location.href), 'tiquira-presenter', 'popup,width=1280,height=720');
  opened?.focus();
  return opened !== null;
}

/** Returns whether the other window is there. */
export function useTwinWindow(isPresenter: boolean): boolean {
  const [isFollowed, setFollowed] = useState(true);
  useLayoutEffect(() => {
    let twin: Window | null = isPresenter ? opener : null;
    let used = isPresenter ? 0 : Date.now();
    let isLeading = !isPresenter;
    const isFile = location.protocol === 'file:';
    const post = (message: State | typeof HELLO) => twin?.postMessage(message, isFile ? '*' : '/');
    const send = () => {
      const state = { hash: forProjector(currentHash()), curtain: curtain.get(), used };
      if (isLeading && /^#\/slides\/\w+\/\d/.test(state.hash)) post(state);
    };
    const lead = () => {
      used = Date.now();
      isLeading = true;
      send();
    };
    const receive = ({ source, origin, data }: MessageEvent) => {
      const sender = source as Window | null;
      const isTwin = isPresenter ? sender === opener : sender?.opener === window;
      if (!sender || !isTwin || (!isFile && origin !== location.origin)) return;
      if (data === HELLO && sender !== twin) {
        twin = sender;
        send();
      }
      if (!isState(data) || data.used < used) return;
      isLeading = false;
      replaceHash(isPresenter ? forPresenter(data.hash) : data.hash);
      curtain.set(data.curtain);
    };
    // A projector that has been reloaded has lost its handle on this window, and gets it back from the greeting.
    const greet = () => {
      if (!isPresenter) return;
      setFollowed(twin !== null && !twin.closed);
      post(HELLO);
    };
    const listening = new AbortController();
    addEventListener('message', receive, { signal: listening.signal });
    for (const type of USES) addEventListener(type, lead, { capture: true, signal: listening.signal });
    greet();
    const timer = setInterval(greet, HELLO_MS);
    const stops = [place.subscribe(send), curtain.subscribe(send)];
    return () => {
      listening.abort();
      clearInterval(timer);
      for (const stop of stops) stop();
      curtain.set('none');
    };
  }, [isPresenter]);
  return isFollowed;
}
