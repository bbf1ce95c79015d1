// A first visit on a poor connection, from a host that compresses text.

import { siteFolder, test } from '../browser/host';
import { PHONE } from '../browser/support';
import { recordRow, time } from './report';
import { median } from './stopwatch';

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

test.describe('First load on slow 4G', () => {
  for (const [what, route, selector, aim] of [
    ['The first slide is readable', 'slides/basic/1', '.roadmap', 1.8],
    ['Gato shows its numbers', 'gato?step=pmi', '.gato-row .explain', 3],
  ] as const) {
    test(what, async ({ browser, host }) => {
      host.compresses = true;
      const [seconds, requests] = [[], []];
      while (seconds.length < 5) {
        const page = await browser.newPage({ viewport: PHONE, locale: 'pt-BR' });
        const network = await page.context().newCDPSession(page);
        await network.send('Network.enable');
        await network.send('Network.emulateNetworkConditions', SLOW_4G);
        host.requests.length = 0;
        await page.goto(`${host.publish('course', siteFolder())}#/${route}`, { waitUntil: 'commit' });
        const shown = await page.waitForFunction(
          (part) => document.querySelector(part) && performance.now(),
          selector,
        );
        seconds.push((await shown.jsonValue()) / 1000);
        requests.push(host.requests.length);
        await page.context().close();
      }
      const taken = `${time(median(seconds))}${median(seconds) > aim ? ' (missed)' : ''}`;
      recordRow(['Until', 'Time', 'Aim', 'Requests'], [what, taken, time(aim), String(median(requests))]);
    });
  }
});
