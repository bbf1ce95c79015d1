import { engine } from '../../engine/pool';
import type { ChainInput, Spectrum } from '../../generated/engine';
import { useText } from '../../i18n';
import { percent } from '../../i18n/format';
import { Frac, Num, Term } from '../../ui/math';
import { Panel } from '../../ui/Panel';
import { ChainFigure } from '../../widgets/counting/ChainFigure';
import { Equation } from '../../widgets/counting/formulas';
import { chainOf } from '../../widgets/counting/python';
import { Chart } from '../../widgets/figure/Chart';
import { InPython } from '../../widgets/python/InPython';

/** What a reader must know when k does not cut the singular values cleanly. */
export function CutNote({ spectrum: { values, kept, tiedAtCut }, k }: { spectrum: Spectrum; k: number }) {
  const t = useText().corpus;
  if (!values.length) return <p class="chain-note">{t.flatMap(0)}</p>;
  if (k > kept) return <p class="chain-note">{t.aboveRank(k, kept)}</p>;
  return tiedAtCut ? <p class="chain-note">{t.tiedAtCut(kept, values[kept] ?? 0)}</p> : null;
}

function Bars({ spectrum, input }: { spectrum: Spectrum; input: ChainInput }) {
  const { k } = input;
  const t = useText().corpus;
  const { values, kept, keptSquares, allSquares, share } = spectrum;
  const only = (isKept: boolean) => values.map((value, at) => (at < kept === isKept ? value : Number.NaN));
  return (
    <div class="columns grow chain-matrix">
      <Panel>
        {values.length > 0 && (
          <Chart
            label={t.spectrum.title}
            kind="bars"
            x={{ title: t.spectrum.direction }}
            y={{ title: t.spectrum.value, min: 0 }}
            series={[
              { name: t.spectrum.kept, y: only(true), tone: 'accent' },
              { name: t.spectrum.dropped, y: only(false), tone: 'edge' },
            ]}
          />
        )}
      </Panel>
      <Panel title={t.spectrum.title} class="chain-story">
        <InPython of="show_spectrum" with={{ ...chainOf(input), k }} />
        <p>{t.spectrum.about}</p>
        {values.length > 0 && (
          <>
            <p>{t.spectrum.summary(values.slice(0, kept), values.length, share)}</p>
            <Equation>
              <Frac
                over={<Term>{t.spectrum.keptSquares}</Term>}
                under={<Term>{t.spectrum.allSquares}</Term>}
              />
              <Frac over={<Num value={keptSquares} />} under={<Num value={allSquares} />} />
              <Term>{percent(share)}</Term>
            </Equation>
          </>
        )}
        <CutNote spectrum={spectrum} k={k} />
      </Panel>
    </div>
  );
}

/** The PPMI matrix's singular values, and how many of them k keeps. */
export function SingularValues() {
  return (
    <ChainFigure ask={async (input) => ({ spectrum: await engine().chainSpectrum(input) })} inputs={[]}>
      {({ spectrum, input }) => <Bars spectrum={spectrum} input={input} />}
    </ChainFigure>
  );
}
