import type { SparsitySample } from '../../../generated/engine';
import { useLaterText } from '../../../i18n';
import { useSize } from '../../../ui/useSize';
import { Figure } from '../../../widgets/figure/Figure';

/** A dot for each sampled cell that is not zero. */
export function Sparsity({ of: { words, cells } }: { of: SparsitySample }) {
  const t = useLaterText().lab;
  const [area, { width, height, em }] = useSize();
  const margin = 1.6 * em;
  const side = Math.max(0, Math.min(width - 2 * em, height) - margin - 1);
  const dots = cells.map(([row, column]) => `M${column} ${row}h1v1h-1z`).join('');
  const table = () => [
    [t.word, t.matrix.context, t.matrix.count],
    ...cells.map(([row, column, count]) => [words[row] ?? '', words[column] ?? '', count]),
  ];
  return (
    <Figure label={t.matrix.picture} table={table}>
      <div class="figure-area" ref={area}>
        <svg role="img" aria-label={t.matrix.picture}>
          <g fill="var(--muted)">
            <text x={margin} y={em}>
              {t.matrix.commonToRare}
            </text>
            <text transform={`translate(${0.3 * em} ${margin}) rotate(90)`}>{t.matrix.commonToRare}</text>
          </g>
          <rect x={margin} y={margin} width={side} height={side} fill="var(--paper)" stroke="var(--line)" />
          <path
            d={dots}
            fill="var(--accent)"
            transform={`translate(${margin} ${margin}) scale(${side / words.length})`}
          />
        </svg>
      </div>
    </Figure>
  );
}
