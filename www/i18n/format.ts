import type { Tally } from '../generated/engine';
import { getLocale } from './index';

const formats = new Map<string, Intl.NumberFormat>();

function format(value: number, options: Intl.NumberFormatOptions): string {
  if (Number.isNaN(value)) return '–';
  const key = getLocale() + JSON.stringify(options);
  const formatter = formats.get(key) ?? new Intl.NumberFormat(getLocale(), options);
  formats.set(key, formatter);
  const text = formatter.format(value);
  const roundsToZero = !/[1-9∞]/.test(text);
  return roundsToZero ? text.replace(/^[-+]/, '') : text.replaceAll('-', '−');
}

const decimals = (digits: number) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });

/** 1,81 */
export const fixed = (value: number, digits = 2) => format(value, decimals(digits));

/** +1,81 */
export const signed = (value: number, digits = 2) =>
  format(value, { ...decimals(digits), signDisplay: 'always' });

/** 400.000 */
export const whole = (value: number) => fixed(value, 0);

/** 0,025 or 1.048: up to so many significant digits, without trailing zeros. */
export const significant = (value: number, digits = 4) => format(value, { maximumSignificantDigits: digits });

/** 1,7 mi */
export const compact = (value: number) => format(value, { notation: 'compact', maximumSignificantDigits: 3 });

/** 0.246 gives 24,6% */
export const percent = (share: number, digits = 0) =>
  format(share, { ...decimals(digits), style: 'percent' });

/** 0,31–0,52, or with dots between them where a sign would be misread. */
export const range = ([low, high]: readonly [number, number]) =>
  `${fixed(low)}${low < 0 ? '\u00a0…\u00a0' : '–'}${fixed(high)}`;

/** 9–15% */
export const percentRange = ([low, high]: readonly [number, number], digits = 0) =>
  `${fixed(100 * low, digits)}–${percent(high, digits)}`;

/** 11,9% (9–15%) */
export const accuracy = ({ right, asked, interval }: Tally) =>
  `${percent(right / asked, 1)} (${percentRange(interval)})`;

/** 4,8 MB */
export function bytes(size: number): string {
  const power = Math.min(3, Math.max(0, Math.floor(Math.log10(size) / 3)));
  const amount = size / 1000 ** power;
  return `${fixed(amount, power && amount < 10 ? 1 : 0)}\u00a0${['B', 'kB', 'MB', 'GB'][power]}`;
}

/** 3,2 s or 4 min */
export function duration(seconds: number): string {
  return seconds < 90 ? `${fixed(seconds, seconds < 10 ? 1 : 0)}\u00a0s` : `${whole(seconds / 60)}\u00a0min`;
}

/** Every digit and no grouping, for a field or a spreadsheet. */
export const plain = (value: number) =>
  format(value, { useGrouping: false, maximumSignificantDigits: 15 }).replace('−', '-');

/** gato, carro e leite */
export const list = (items: readonly string[]) => new Intl.ListFormat(getLocale()).format(items);
