// What is written on a map, and where.

import { shorten, textWidth } from '../../ui/textWidth';
import type { Size } from '../../ui/useSize';
import { type Box, type Placed, type Position, placeLabels, thinned } from './labels';
import { endKey, type MapLink, type MapPoint, ORIGIN } from './layout';
import type { Caption, Spot } from './marks';

/** Up to so many words in view, every one is labelled. */
export const FEW = 24;
/** Beyond so many, dots shrink and labels may cover them. */
export const CROWD = 400;
const MAX_LABELS = 160;

export interface Lettering {
  points: readonly MapPoint[];
  links?: readonly MapLink[];
  /** The names of the groups, which are written where their words are thickest. */
  groups?: readonly string[];
  selected?: string;
  /** Words that always keep their labels, as do the selected word and the ends of links. */
  pinned?: readonly string[];
  /** What the left, right, bottom and top ends of the axes stand for. */
  ends?: readonly string[];
  /** A line of key, in the bottom corner. */
  note?: string;
}

export type Locate = (key: string) => Position | undefined;

export const isInView = ([x, y]: Position, { width, height }: Size) =>
  x >= 0 && y >= 0 && x <= width && y <= height;

export const spotsOf = (points: readonly MapPoint[], locate: Locate) =>
  points
    .map((point) => ({ point, at: locate(point.word) }))
    .filter((spot): spot is Spot => spot.at !== undefined);

export const linesOf = (links: readonly MapLink[], locate: Locate) =>
  links.flatMap((link, index) => {
    const anchor = endKey(link, index, 'from');
    const [from, to] = [locate(anchor), locate(endKey(link, index, 'to'))];
    return from && to ? [{ link, anchor, from, to }] : [];
  });

/** Points along an arrow, for labels to keep off. */
function shaft({ from, to }: { from: Position; to: Position }): Position[] {
  const SAMPLES = 20;
  return Array.from({ length: SAMPLES }, (_, index) => [
    from[0] + ((to[0] - from[0]) * (index + 1)) / SAMPLES,
    from[1] + ((to[1] - from[1]) * (index + 1)) / SAMPLES,
  ]);
}

/** Where a group's name goes: over the member with most of the others around it. */
function crown(members: readonly Spot[], em: number) {
  const around = ({ at }: Spot) =>
    members.filter((other) => Math.hypot(other.at[0] - at[0], other.at[1] - at[1]) < 4 * em);
  const core = members
    .slice(0, FEW)
    .map(around)
    .reduce((best, next) => (next.length > best.length ? next : best), []);
  const x = core.reduce((sum, { at }) => sum + at[0], 0) / core.length;
  const at: Position = [x, Math.min(...core.map(({ at }) => at[1])) - em];
  return { at, anchor: core[0]?.point.word };
}

/** Breaks a line at its spaces. */
function wrapped(text: string, ems: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && textWidth(longer) <= ems) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** The note and the names of the axes, which stay by the edges. */
function margins(
  { note, ends = [] }: Lettering,
  { width, height, em }: Size,
  origin?: Position,
): Placed<Caption>[] {
  const line = 1.4 * em;
  const [across, up] = origin ?? [width / 2, height / 2];
  const put = (text: string, x: number, y: number, bold: boolean): Placed<Caption> => {
    const wide = (textWidth(text, bold) + 0.2) * em;
    const box = { x: Math.max(0, Math.min(x - wide / 2, width - wide)), y, width: wide, height: line };
    const request: Caption = {
      text,
      bold,
      at: [x, y],
      width: wide,
      pinned: true,
      tone: bold ? 'accent' : 'muted',
    };
    return { request, box, leader: false };
  };
  const [left, right, bottom, top] = ends.map((name) => shorten(name, width / em / 2 - 2, true));
  const notes = note ? wrapped(note, width / em - 0.5).reverse() : [];
  return [
    left && put(`← ${left}`, 0, up, true),
    right && put(`${right} →`, width, up, true),
    bottom && put(`↓ ${bottom}`, across, height - line, true),
    top && put(`↑ ${top}`, across, 0, true),
    ...notes.map((text, at) => put(text, 0, height - (at + 1) * line, false)),
  ].flatMap((placed) => placed || []);
}

/** With `sparing`, only the words that must be named are. */
export function letter(
  map: Lettering,
  locate: Locate,
  size: Size,
  reserved: readonly Box[],
  sparing: boolean,
) {
  const { selected, groups = [] } = map;
  const { width, em } = size;
  if (!width) return [];
  const visible = spotsOf(map.points, locate).filter(({ at }) => isInView(at, size));
  const lines = linesOf(map.links ?? [], locate);
  const stressed = new Set([
    selected,
    ...(map.pinned ?? []),
    ...lines.flatMap(({ link }) => [link.from, link.to]),
  ]);
  const isStressed = ({ point }: Spot) => stressed.has(point.word);
  const caption = (full: string, details: Omit<Caption, 'text' | 'width'>): Caption => {
    const text = shorten(full, Math.min(16, width / em - 1), details.bold);
    return { text, width: (textWidth(text, details.bold) + 0.2) * em, ...details };
  };

  const isCrowded = visible.length > CROWD;
  const named = sparing ? visible.filter(isStressed) : isCrowded ? thinned(visible, em, isStressed) : visible;
  const words = named.map((spot) => {
    const { word, label = word, faded, tone, group } = spot.point;
    const bold = isStressed(spot);
    const own = faded ? 'muted' : (tone ?? group ?? 'ink');
    const pinned = bold || visible.length <= FEW;
    return caption(label, {
      at: spot.at,
      anchor: word,
      word,
      bold,
      pinned,
      tone: word === selected ? 'centre' : own,
    });
  });
  const onLinks = lines.flatMap(({ link, anchor, from, to }) => {
    const at: Position = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
    const details = { at, anchor, bold: false, pinned: true, tone: link.tone ?? 'ink' };
    return link.label && isInView(at, size) ? caption(link.label, details) : [];
  });
  const headings = groups.flatMap((name, group) => {
    const members = sparing ? [] : visible.filter(({ point }) => point.group === group);
    const details = { bold: true, pinned: true, isHeading: true, tone: group };
    return members.length ? caption(name.toUpperCase(), { ...crown(members, em), ...details }) : [];
  });
  const rank = ({ word, bold }: Caption) => (word === undefined ? 2 : word === selected ? 0 : bold ? 1 : 3);
  const captions = [...words, ...onLinks, ...headings].sort((a, b) => rank(a) - rank(b));

  const fixed = margins(map, size, locate(ORIGIN));
  const arrows = lines.filter(({ link }) => link.arrow).flatMap(shaft);
  const room = {
    ...size,
    reserved: [...reserved, ...fixed.map(({ box }) => box)],
    dots: isCrowded ? [] : [...visible.map(({ at }) => at), ...arrows],
    leads: !isCrowded,
  };
  return [...fixed, ...placeLabels(captions, room, MAX_LABELS)];
}
