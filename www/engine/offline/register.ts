import { once } from '../../state/cache';
import { whenIdle } from '../../ui/useAsync';
import { site } from '../site';

/** Browsers offer service workers only over HTTPS or on localhost, and not with cookies blocked. */
export const canWorkOffline = !site.singleFile && 'serviceWorker' in navigator && navigator.cookieEnabled;

const registerOnce = once(register);

/** True once a service worker has stored the app. After a failure, it tries again. */
export const storeApp = () => registerOnce().catch(() => false);

export async function registerServiceWorker(): Promise<void> {
  if (!canWorkOffline) return;
  const { controller } = navigator.serviceWorker;
  controller?.postMessage(site.release);
  if (controller) reloadIntoUpdateWhileUntouched();
  // The first screen comes first: on poor Wi-Fi, storing the rest would compete with it, and fetch its files twice.
  else await whenIdle();
  await storeApp();
}

async function register(): Promise<boolean> {
  const registered = await navigator.serviceWorker.register('service-worker.js');
  if (!registered.active) return activates(registered.installing ?? registered.waiting);
  // Browsers look for a new release on their own schedule, which can be a day.
  registered.update().catch(() => undefined);
  return true;
}

function activates(worker: ServiceWorker | null): Promise<boolean> {
  return new Promise((resolve, reject) => {
    if (!worker) reject();
    worker?.addEventListener('statechange', () => {
      if (worker.state === 'activated') resolve(true);
      if (worker.state === 'redundant') reject();
    });
  });
}

/** Someone who has just opened the page should see the new release; someone at work must not be interrupted. */
function reloadIntoUpdateWhileUntouched(): void {
  const touched = new AbortController();
  for (const type of ['pointerdown', 'keydown', 'wheel']) {
    addEventListener(type, () => touched.abort(), { capture: true, passive: true, signal: touched.signal });
  }
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload(), {
    signal: touched.signal,
  });
}
