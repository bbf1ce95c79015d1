import type { OffsetAngle } from '../../generated/engine';
import { useLaterText } from '../../i18n';
import { fixed, whole } from '../../i18n/format';
import { type Tone, toneColour } from '../../i18n/tone';
import { Word } from '../../i18n/Word';
import { shorten, textWidth } from '../../ui/textWidth';
import { useSize } from '../../ui/useSize';
import { Figure } from '../../widgets/figure/Figure';
import { Link } from '../../widgets/map/marks';
import type { Pair } from '../../widgets/vectors/words';

export interface Compared {
  first: Pair;
  second: Pair;
  angle: OffsetAngle;
}

/** Two offsets from one origin, drawn at equal length and at their true angle. */
export function Angle({ first, second, angle: { cosine, sine, degrees }, tone }: Compared & { tone: Tone }) {
  const t = useLaterText().analogies;
  const [area, { width, height, em }] = useSize();
  const [flat, raised] = [first.join(' − '), second.join(' − ')];
  const radius = Math.max(0, Math.min(height - 3.6 * em, width / 2 - em));
  const [x, y] = [width / 2 - (radius * (1 + Math.min(0, cosine))) / 2, (height + radius) / 2];
  const along = (share: number) => [x + share * radius * cosine, y - share * radius * sine] as const;
  const tip = along(1);
  const arc = 0.3;
  const caption = (full: string, middle: number, baseline: number, fill: string) => {
    const text = shorten(full, width / em, true);
    const half = (textWidth(text, true) * em) / 2;
    return (
      <text
        x={Math.max(half, Math.min(middle, width - half))}
        y={baseline}
        fill={fill}
        text-anchor="middle"
        font-weight={600}
      >
        {text}
      </text>
    );
  };
  const table = () => [
    ['', 'cos', '°'],
    [`${flat}, ${raised}`, cosine, degrees],
  ];
  return (
    <div class="stack offset-angle">
      <Figure label={t.offsets.figure(flat, raised)} table={table}>
        <div ref={area} class="figure-area">
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            <path
              d={`M${x} ${y}h${arc * radius}A${arc * radius} ${arc * radius} 0 0 0 ${along(arc).join(' ')}z`}
              fill={toneColour(tone)}
              opacity={0.18}
            />
            <Link
              link={{ from: [x, y], to: [x + radius, y], arrow: true }}
              from={[x, y]}
              to={[x + radius, y]}
              em={1.3 * em}
            />
            <Link link={{ from: [x, y], to: tip, arrow: true, tone }} from={[x, y]} to={tip} em={1.3 * em} />
            <text x={x + arc * radius + 0.3 * em} y={y - 0.6 * em} fill="var(--muted)">
              {whole(degrees)}°
            </text>
            {caption(flat, x + radius / 2, y + 1.3 * em, 'var(--ink)')}
            {caption(raised, tip[0], tip[1] - 0.6 * em, toneColour(tone))}
          </svg>
        </div>
      </Figure>
      <p>
        cos({flat}, <Word tone={tone}>{raised}</Word>) = <b>{fixed(cosine)}</b>
      </p>
    </div>
  );
}
