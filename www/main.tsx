import { render } from 'preact';
import './ui/styles/index.css';
import './engine/api';
import { App } from './app/App';
import { followLanguage } from './i18n';
import { registerServiceWorker } from './offline/register';
import { listenForKeys } from './state/keys';
import { ignoreStrayTaps } from './ui/strayTaps';

async function start(root: HTMLElement) {
  listenForKeys();
  ignoreStrayTaps();
  registerServiceWorker();
  try {
    await followLanguage();
    render(<App />, root);
  } catch {
    // No language has loaded, so this one message can't come from the translations.
    root.textContent =
      'A página não carregou por inteiro: recarregue. · The page did not load fully: reload it.';
  }
}

const root = document.getElementById('app');
if (root) void start(root);
