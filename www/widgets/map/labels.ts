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
}

export interface Placed<R> {
  request: R;
  box: Box;
  /** Far enough from its point to need a line. */
  leader: boolean;
}

const CELL = 48;
const LABEL_HEIGHT = 1.4;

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
const SIDES: Position[] = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [SLANT, -SLANT],
  [SLANT, SLANT],
  [-SLANT, -SLANT],
  [-SLANT, SLANT],
];

interface Room {
  width: number;
  height: number;
  em: number;
  /** Areas that no label may enter. */
  reserved: readonly Box[];
  /** Dots that labels keep off where they can. */
  dots: readonly Position[];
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

  function search({ at: [x, y], width }: R, rings: number, avoidDots: boolean) {
    for (let ring = 0; ring < rings; ring++) {
      const distance = (0.45 + 0.7 * ring) * em;
      for (const [dx, dy] of SIDES) {
        const left = x + dx * distance + ((Math.sign(dx) - 1) * width) / 2;
        const top = y + dy * distance + ((Math.sign(dy) - 1) * height) / 2;
        const box = { x: dx ? left : Math.max(0, Math.min(left, room.width - width)), y: top, width, height };
        if (isFree(box) && !(avoidDots && dots.hits(box))) return { box, leader: ring > 0 };
      }
    }
    return undefined;
  }

  const farthest = Math.max(room.width, room.height) / (0.7 * em);
  const placed: Placed<R>[] = [];
  for (const request of requests) {
    if (!request.pinned && placed.length >= limit) continue;
    const spot = request.pinned
      ? (search(request, 6, true) ?? search(request, farthest, false))
      : search(request, 1, true);
    if (!spot) continue;
    labels.add(spot.box);
    placed.push({ request, ...spot });
  }
  return placed;
}
