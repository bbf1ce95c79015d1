import { render } from 'preact';
import { startFollowing } from './library/following';
import { opened } from './library/storage/catalog';
import { asString, saved } from './library/storage/saved';
import './styles.css';
import './app/api';
import { App } from './app/App';
import { retryScriptsAfresh } from './app/retryScripts';
import { prefetch } from './app/routes';
import { registerServiceWorker } from './engine/offline/register';
import { chosenLanguage, followLanguage } from './i18n';
import { listenForKeys } from './state/keys';
import { place } from './state/location';
import { ignoreStrayTaps } from './ui/strayTaps';
import { textFontLoaded } from './ui/textWidth';

const LIBRARY_WAIT_MS = 3000;

const language = saved('language', 1, asString);

/** Until the app is on screen, index.html shows a notice that needs neither scripts nor translations. */
async function start(root: HTMLElement, notice: HTMLElement) {
  retryScriptsAfresh();
  listenForKeys();
  ignoreStrayTaps();
  chosenLanguage.set(language.get());
  chosenLanguage.subscribe(language.set);
  const text = Promise.all([followLanguage(), textFontLoaded()]);
  prefetch(place.get().path);
  try {
    // Safari has been known never to answer IndexedDB, and most screens can do without it.
    await Promise.all([text, Promise.race([opened, new Promise((end) => setTimeout(end, LIBRARY_WAIT_MS))])]);
    startFollowing();
    notice.remove();
    render(<App />, root);
    void registerServiceWorker();
  } catch {
    notice.className = 'startup';
  }
}

const [root, notice] = [document.getElementById('app'), document.getElementById('not-loaded')];
const isStyled = getComputedStyle(document.documentElement).getPropertyValue('--paper') !== '';
// boot.ts removes the root in a browser that is too old.
if (root && notice && isStyled) void start(root, notice);
