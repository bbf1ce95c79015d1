// Times the page's answers and frames, by the clock and by the main thread's own CPU time.

import type { CDPSession, Page } from '@playwright/test';
import { settled } from '../browser/support';

/** In seconds. CPU time leaves out the workers, and whatever else the machine is doing. */
export interface Reading {
  clock: number;
  cpu: number;
}

type Metrics = readonly { name: string; value: number }[];

const metric = (metrics: Metrics, wanted: string) => metrics.find(({ name }) => name === wanted)?.value ?? 0;

export class Stopwatch {
  private constructor(
    private readonly page: Page,
    readonly session: CDPSession,
  ) {}

  static async on(page: Page): Promise<Stopwatch> {
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    return new Stopwatch(page, session);
  }

  async slowDown(rate: number) {
    await this.session.send('Emulation.setCPUThrottlingRate', { rate });
  }

  /** The readings at the page's `console.timeStamp(title)`. */
  private stamp(title: string): Promise<Reading> {
    return new Promise((resolve) => {
      const listen = (event: { title: string; metrics: Metrics }) => {
        if (event.title !== title) return;
        this.session.off('Performance.metrics', listen);
        resolve({ clock: metric(event.metrics, 'Timestamp'), cpu: metric(event.metrics, 'TaskDuration') });
      };
      this.session.on('Performance.metrics', listen);
    });
  }

  private async span(act: () => Promise<unknown>): Promise<Reading> {
    const [start, end] = await Promise.all([this.stamp('start'), this.stamp('end'), act()]);
    return { clock: end.clock - start.clock, cpu: end.cpu - start.cpu };
  }

  /** From the event that `act` causes until the frame with its computed result has been drawn. */
  async answer(event: 'pointerup' | 'keydown', act: () => Promise<unknown>): Promise<Reading> {
    await this.page.evaluate((event) => {
      const watch = async () => {
        console.timeStamp('start');
        await new Promise((resolve) => setTimeout(resolve));
        do await new Promise(requestAnimationFrame);
        while (document.documentElement.hasAttribute('data-busy'));
        scheduler.postTask(() => console.timeStamp('end'), { priority: 'user-blocking' });
      };
      addEventListener(event, watch, { once: true, capture: true });
    }, event);
    const reading = await this.span(act);
    await settled(this.page);
    return reading;
  }

  /** The cost of each frame in which the page changed while `act` ran, and the usual time between two. */
  async frames(act: () => Promise<unknown>): Promise<Reading> {
    const filming = await this.page.evaluateHandle(() => {
      const film = { times: [] as number[], isOver: false };
      let hasChanged = false;
      const observer = new MutationObserver(() => {
        hasChanged = true;
      });
      observer.observe(document.querySelector('.word-map svg') as Node, { subtree: true, attributes: true });
      const tick = (time: number) => {
        if (hasChanged) film.times.push(time);
        hasChanged = false;
        if (film.isOver) observer.disconnect();
        else requestAnimationFrame(tick);
      };
      requestAnimationFrame(tick);
      return film;
    });
    const { cpu } = await this.span(async () => {
      await this.page.evaluate(() => console.timeStamp('start'));
      await act();
      await this.page.evaluate(() => console.timeStamp('end'));
    });
    const times = await filming.evaluate((film) => Object.assign(film, { isOver: true }).times);
    const gaps = times.slice(1).map((time, index) => (time - times[index]) / 1000);
    return { clock: median(gaps), cpu: cpu / times.length };
  }

  /** In bytes, after a garbage collection. */
  async heap(): Promise<number> {
    await this.session.send('HeapProfiler.collectGarbage');
    return (await this.session.send('Runtime.getHeapUsage')).usedSize;
  }
}

export const median = (values: readonly number[]) =>
  [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];
