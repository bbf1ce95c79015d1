export type Position = readonly [x: number, y: number];

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface LabelRequest {
  at: Position;
  width: number;
  /** Gets a label even if that takes a leader line. */
  pinned: boolean;
  /** Names a group, so it looks above its point first and needs no line. */
  isHeading?: boolean;
}

export interface Placed<R> {
  request: R;
  box: Box;
  /** Far enough from its point to need a line. */
  leader: boolean;
}

const CELL = 48;
const LABEL_HEIGHT = 1.35;

const cellKey = (x: number, y: number) => x * 4096 + y;

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Boxes filed under the grid cells that they touch, so that a test looks only at those nearby. */
class Occupied {
  private readonly cells = new Map<number, Box[]>();

  private someCell(box: Box, test: (key: number) => boolean): boolean {
    for (let x = Math.floor(box.x / CELL); x * CELL <= box.x + box.width; x++) {
      for (let y = Math.floor(box.y / CELL); y * CELL <= box.y + box.height; y++) {
        if (test(cellKey(x, y))) return true;
      }
    }
    return false;
  }

  add(box: Box) {
    this.someCell(box, (key) => {
      if (!this.cells.get(key)?.push(box)) this.cells.set(key, [box]);
      return false;
    });
  }

  hits(box: Box): boolean {
    return this.someCell(box, (key) => this.cells.get(key)?.some((other) => overlap(box, other)) ?? false);
  }
}

/** The first of the items in each square of a grid. In a crowd, the rest would find no room for a label. */
export function thinned<T extends { at: Position }>(
  items: readonly T[],
  em: number,
  isKept: (item: T) => boolean,
): T[] {
  const side = LABEL_HEIGHT * em;
  const taken = new Set<number>();
  return items.filter((item) => {
    const key = cellKey(Math.floor(item.at[0] / side), Math.floor(item.at[1] / side));
    const isFirst = !taken.has(key);
    taken.add(key);
    return isFirst || isKept(item);
  });
}

const SLANT = Math.SQRT1_2;
const BESIDE: Position[] = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [SLANT, -SLANT],
  [SLANT, SLANT],
  [-SLANT, -SLANT],
  [-SLANT, SLANT],
];
const ABOVE_FIRST = [...BESIDE].sort((a, b) => a[1] - b[1]);

/** How many steps away from its dot a label may go, with a line back to it. */
const REACH = { plain: 5, pinned: 6 };

interface Room {
  width: number;
  height: number;
  em: number;
  /** Areas that no label may enter. */
  reserved: readonly Box[];
  /** Dots that labels keep off where they can. */
  dots: readonly Position[];
  /** Whether labels that don't fit beside their dots may stand farther off. */
  leads: boolean;
}

/** Places labels in the order given, each inside the room and clear of the others. Those with no room are left out. */
export function placeLabels<R extends LabelRequest>(
  requests: readonly R[],
  room: Room,
  limit: number,
): Placed<R>[] {
  const { em } = room;
  const height = LABEL_HEIGHT * em;
  const labels = new Occupied();
  const dots = new Occupied();
  for (const box of room.reserved) labels.add(box);
  const radius = 0.22 * em;
  for (const [x, y] of room.dots)
    dots.add({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius });

  const isFree = (box: Box) =>
    box.x >= 0 &&
    box.y >= 0 &&
    box.x + box.width <= room.width &&
    box.y + height <= room.height &&
    !labels.hits(box);

  const placed: Placed<R>[] = [];
  function place(request: R, first: number, last: number, avoidDots = true): boolean {
    const { at, width, isHeading } = request;
    for (let ring = first; ring < last; ring++) {
      const distance = (0.4 + 0.7 * ring) * em;
      for (const [dx, dy] of isHeading ? ABOVE_FIRST : BESIDE) {
        const left = at[0] + dx * distance + ((Math.sign(dx) - 1) * width) / 2;
        const top = at[1] + dy * distance + ((Math.sign(dy) - 1) * height) / 2;
        const box = { x: dx ? left : Math.max(0, Math.min(left, room.width - width)), y: top, width, height };
        if (!isFree(box) || (avoidDots && dots.hits(box))) continue;
        labels.add(box);
        placed.push({ request, box, leader: ring > 0 && !isHeading });
        return true;
      }
    }
    return false;
  }

  const farthest = Math.max(room.width, room.height) / (0.7 * em);
  const waiting = requests.filter((request) => {
    if (request.isHeading) place(request, 0, REACH.pinned);
    else if (request.pinned) place(request, 0, REACH.pinned) || place(request, 0, farthest, false);
    else return placed.length < limit && !place(request, 0, 1);
    return false;
  });
  for (let ring = 1, rest = waiting; room.leads && ring < REACH.plain; ring++)
    rest = rest.filter((request) => !place(request, ring, ring + 1));
  return placed;
}
