import { exactLink } from '../library/following';
import type { LinkValue } from '../state/location';

/** A state of a simulator. It becomes a link only when shown, so that it carries the current language. */
export type Destination = readonly [route: string, values?: Readonly<Record<string, LinkValue>>];

export const hrefOf = ([route, values]: Destination) => exactLink(route, values);
