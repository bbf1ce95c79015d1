import { site } from '../engine/site';
import { filesOf, store, storedPaths } from './packStore';

/** Browsers offer service workers only over HTTPS or on localhost, and not in some private windows. */
const canWorkOffline =
  !site.singleFile && site.release !== 'dev' && location.protocol !== 'file:' && 'serviceWorker' in navigator;

let registration: Promise<boolean> = Promise.resolve(false);

/** True once the app is stored; false when this browser won't store it. */
export const whenAppIsStored = () => registration;

export function registerServiceWorker(): void {
  if (canWorkOffline) registration = register().catch(() => false);
}

async function register(): Promise<boolean> {
  const { serviceWorker } = navigator;
  if (serviceWorker.controller) {
    serviceWorker.controller.postMessage(site.release);
    reloadIntoUpdateWhileUntouched();
  }
  // The first screen comes first: on poor Wi-Fi, storing the rest would compete with it.
  if (document.readyState !== 'complete') {
    await new Promise((loaded) => addEventListener('load', loaded, { once: true }));
  }
  const registered = await serviceWorker.register('service-worker.js');
  if (!registered.active && !(await activates(registered.installing ?? registered.waiting))) return false;
  keepPacksFetchedDirectly();
  // Browsers look for a new release on their own schedule, which can be a day.
  registered.update().catch(() => undefined);
  return true;
}

function activates(worker: ServiceWorker | null): Promise<boolean> {
  return new Promise((resolve) => {
    if (!worker) resolve(false);
    worker?.addEventListener('statechange', () => {
      if (worker.state === 'activated' || worker.state === 'redundant') resolve(worker.state === 'activated');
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

/** On a first visit, packs can be requested before the service worker is there to keep them. */
function keepPacksFetchedDirectly(): void {
  const unseen = new Map(
    site.packs.flatMap(filesOf).map((file) => [new URL(file.path, location.href).href, file]),
  );
  const keep = async ({ name, workerStart }: PerformanceResourceTiming) => {
    const file = unseen.get(name);
    unseen.delete(name);
    if (file && workerStart === 0 && !(await storedPaths()).has(file.path)) await store(file);
  };
  new PerformanceObserver((list) => {
    // The packs panel shows what is really stored, so a failure here needs no message.
    void Promise.allSettled((list.getEntries() as PerformanceResourceTiming[]).map(keep));
  }).observe({ type: 'resource', buffered: true });
}
