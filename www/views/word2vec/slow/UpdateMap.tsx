import { useMemo } from 'preact/hooks';
import type { VectorMove } from '../../../generated/engine';
import { useLaterText } from '../../../i18n';
import { Panel } from '../../../ui/Panel';
import type { Position } from '../../../widgets/map/labels';
import { type MapLink, WordMap } from '../../../widgets/map/WordMap';
import type { Cast, Phase } from './cast';

/** The longest arrow is drawn about this long, as a share of the farthest point's distance from the origin. */
const ARROW_SHARE = 0.45;

/** No word has a space in it. */
const HIDDEN = 'h ';

const shift = ({ from, to }: VectorMove): Position => [to[0] - from[0], to[1] - from[1]];

/** One update is too small to see, so every arrow is stretched by the same whole factor. */
function magnification(moves: readonly VectorMove[]): number {
  const reach = Math.max(...moves.map(({ from }) => Math.hypot(...from)));
  const longest = Math.max(...moves.map((move) => Math.hypot(...shift(move))));
  return longest > 0 ? Math.max(1, Number(Math.round((ARROW_SHARE * reach) / longest).toPrecision(1))) : 1;
}

function draw(update: Cast, phase: Phase, isPlain?: boolean) {
  const hiddenLabel = update.cbow ? 'h' : `${isPlain ? '' : 'h = '}${update.inputs[0]?.name}`;
  const vectors = [
    { word: HIDDEN, label: hiddenLabel, tone: update.tones.input, move: update.hidden },
    ...update.outputs.map(({ name, label, tone, row }) => ({ word: name, label, tone, move: row.vector })),
  ];
  const stretch = magnification(vectors.map(({ move }) => move));
  const stretched = ([x, y]: Position, [dx, dy]: Position): Position => [x + stretch * dx, y + stretch * dy];
  const tip = (move: VectorMove) => stretched(move.from, shift(move));
  const moves = (word: string) => phase === 'result' || phase === (word === HIDDEN ? 'inputs' : 'outputs');
  const arrows = vectors
    .filter(({ word }) => moves(word))
    .map(({ word, tone, move }): MapLink => ({ from: word, to: tip(move), tone, arrow: true }));
  const pulls = update.outputs.map(({ pull, tone }) => ({
    from: HIDDEN,
    to: stretched(update.hidden.from, pull),
    tone,
    arrow: true,
  }));
  const rays = vectors.map(
    ({ word, tone }): MapLink => ({
      from: [0, 0],
      to: word,
      tone: arrows.length ? 'edge' : tone,
      dashed: tone === 'negative',
    }),
  );
  return {
    stretch: arrows.length ? stretch : undefined,
    points: vectors.map(({ move: { from }, ...point }) => ({ ...point, x: from[0], y: from[1] })),
    links: [...rays, ...(phase === 'inputs' ? pulls : []), ...arrows],
    include: [...vectors.map(({ move }) => tip(move)), ...pulls.map(({ to }) => to)],
  };
}

/** The update's vectors on a plane through h, and where it sends them. `isPlain` leaves the notation out. */
export function UpdateMap({ update, phase, isPlain }: { update: Cast; phase: Phase; isPlain?: boolean }) {
  const t = useLaterText().word2vec.slow;
  const { stretch, ...drawing } = useMemo(() => draw(update, phase, isPlain), [update, phase]);
  return (
    <Panel>
      <WordMap
        axes
        label={isPlain ? t.plainMap : t.map}
        {...drawing}
        note={stretch ? t.arrows(stretch) : t.plane(update.hidden.before.length)}
      />
    </Panel>
  );
}
