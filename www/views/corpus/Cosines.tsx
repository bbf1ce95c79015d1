import { useState } from 'preact/hooks';
import { engine } from '../../engine/pool';
import type { ChainInput, ChainOutline, Spectrum } from '../../generated/engine';
import { useText } from '../../i18n';
import type { Pair } from '../../library/texts/examples';
import { choice, integer, useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Segmented, Select } from '../../ui/choices';
import { Tucked } from '../../ui/drawer';
import { Panel, Scroll } from '../../ui/Panel';
import { offerWayBack } from '../../ui/undo';
import { ChainFigure } from '../../widgets/counting/ChainFigure';
import {
  type ComparedPair,
  chainSettings,
  choosePairs,
  compare,
  MAX_PAIRS,
  type Traced,
} from '../../widgets/counting/chain';
import { CosineTable, MEASURES, PairVectors, pairName } from '../../widgets/counting/comparison';
import { CosinesInPython } from '../../widgets/counting/python';
import { CutNote } from './SingularValues';

const settings = { ...chainSettings, pair: integer(1, MAX_PAIRS, 1), measure: choice(MEASURES, 'svd') };

async function askPairs(input: ChainInput, outline: ChainOutline, chosen: readonly string[]) {
  return { rows: await compare(input, outline, await choosePairs(input, outline, chosen)) };
}

function AddPair({ words, onAdd }: { words: readonly string[]; onAdd(pair: Pair): void }) {
  const t = useText().corpus;
  const [draft, setDraft] = useState<Pair>(['', '']);
  const [first = '', second = first] = draft.map((word, at) => (words.includes(word) ? word : words[at]));
  const options = words.map((word) => ({ value: word, label: word }));
  return (
    <div class="row no-print">
      <Select
        hideLabel
        label={t.firstWord}
        options={options}
        value={first}
        onChange={(word) => setDraft([word, second])}
      />
      <Select
        hideLabel
        label={t.secondWord}
        options={options}
        value={second}
        onChange={(word) => setDraft([first, word])}
      />
      <Button icon="plus" onClick={() => onAdd([first, second])}>
        {t.addPair}
      </Button>
    </div>
  );
}

function Table({ rows, outline, input, spectrum }: Traced<{ rows: ComparedPair[]; spectrum: Spectrum }>) {
  const { corpus: t, ui } = useText();
  const [{ pair, measure }, update] = useSettings(settings);
  const row = Math.min(pair, rows.length) - 1;
  const compared = rows[row];
  const pairs = rows.map(({ pair }) => pair);
  const keep = (kept: readonly Pair[]) => update({ pairs: kept.flat(), pair: Math.max(1, kept.length) });
  const add = (added: Pair) => keep([...pairs.filter((one) => pairName(one) !== pairName(added)), added]);
  const remove = (at: number) => (
    <Button
      key={at}
      kind="quiet"
      icon="close"
      onClick={() => {
        offerWayBack(ui.undo.removed(pairs[at]?.join('–') ?? ''));
        keep(pairs.filter((_, other) => other !== at));
      }}
    >
      {t.removePair(rows[at]?.pair.join(', ') ?? '')}
    </Button>
  );
  return (
    <>
      <CosinesInPython input={input} rows={rows} />
      <Panel class="grow" title={t.cosineTable}>
        <Tucked>
          {rows.length < MAX_PAIRS && <AddPair words={outline.words} onAdd={add} />}
          {rows.length > 1 && rows.map((_, at) => remove(at))}
        </Tucked>
        <Scroll label={t.cosineTable} class="grow chain-pairs">
          <CosineTable
            rows={rows}
            measures={MEASURES}
            headings={{ svd: `${t.measures.svd} (k\u00a0=\u00a0${spectrum.kept})` }}
            choice={{ row, measure }}
            onChoose={({ row, measure }) => update({ pair: row + 1, measure })}
          />
        </Scroll>
        <CutNote spectrum={spectrum} k={input.k} />
      </Panel>
      {compared && (
        <Panel title={t.vectors[measure]} class="chain-pair">
          <PairVectors compared={compared} measure={measure} words={outline.words} />
        </Panel>
      )}
    </>
  );
}

/** Pairs of words compared in all four ways, with the vectors behind the chosen cosine. */
export function Cosines() {
  const [{ pairs }] = useSettings(settings);
  const ask = async (input: ChainInput, outline: ChainOutline) => ({
    ...(await askPairs(input, outline, pairs)),
    spectrum: await engine().chainSpectrum(input),
  });
  return (
    <ChainFigure ask={ask} inputs={[pairs]}>
      {(answer) => <Table {...answer} />}
    </ChainFigure>
  );
}

function TwoViews({ rows, outline, input }: Traced<{ rows: ComparedPair[] }>) {
  const t = useText().corpus;
  const [{ pair }, update] = useSettings(settings);
  const shown = Math.min(pair, rows.length);
  const compared = rows[shown - 1];
  if (!compared) return <p class="muted">{t.noPairs}</p>;
  return (
    <>
      <CosinesInPython input={input} rows={[compared]} />
      <Segmented
        hideLabel
        label={t.pair}
        options={rows.map(({ pair }, at) => ({ value: at + 1, label: pairName(pair) }))}
        value={shown}
        onChange={(pair) => update({ pair })}
      />
      {(['bag', 'counts'] as const).map((measure) => (
        <Panel key={measure} title={t.vectors[measure]} class="grow chain-pair">
          <PairVectors compared={compared} measure={measure} words={outline.words} />
        </Panel>
      ))}
    </>
  );
}

/** One pair as columns of the bag of words, and as rows of the co-occurrence matrix. */
export function Bridge() {
  const [{ pairs }] = useSettings(settings);
  return (
    <ChainFigure ask={(input, outline) => askPairs(input, outline, pairs)} inputs={[pairs]}>
      {(answer) => <TwoViews {...answer} />}
    </ChainFigure>
  );
}
