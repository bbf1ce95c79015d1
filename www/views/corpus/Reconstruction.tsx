import { engine } from '../../engine/pool';
import type { ChainInput, ChainOutline } from '../../generated/engine';
import { useText } from '../../i18n';
import { exampleOf, examples, type Pair } from '../../library/texts/examples';
import { useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { ChainFigure } from '../../widgets/counting/ChainFigure';
import { chainSettings, chooseCell, choosePairs, compare, type Traced } from '../../widgets/counting/chain';
import { CosineTable } from '../../widgets/counting/comparison';
import { SumOfProducts } from '../../widgets/counting/formulas';
import { chainOf, knownPairs } from '../../widgets/counting/python';
import { InPython } from '../../widgets/python/InPython';
import { WordMatrix } from './Matrices';
import { CutNote } from './SingularValues';

/** The rank at which the eleven sentences tell a drink from an animal. */
const TELLING_RANK = 3;
const TERMS_SHOWN = 4;

function trioPairs({ words }: ChainOutline): Pair[] | undefined {
  const trio = exampleOf(words)?.trio;
  if (!trio?.every((word) => words.includes(word))) return undefined;
  return [
    [trio[0], trio[1]],
    [trio[0], trio[2]],
  ];
}

async function askRebuilt(input: ChainInput, outline: ChainOutline, wanted: Pair) {
  const cell = chooseCell(outline, wanted);
  const pairs = trioPairs(outline) ?? (await choosePairs(input, outline, []));
  const [values, rebuilt, trace, spectrum, compared] = await Promise.all([
    engine().chainMatrix(input, 'rebuilt'),
    engine().chainRebuiltCell(input, ...cell),
    engine().chainCell(input, ...cell),
    engine().chainSpectrum(input),
    compare(input, outline, pairs),
  ]);
  return { cell, values, rebuilt, trace, spectrum, compared };
}

function Story({
  input,
  spectrum,
  compared,
  trace,
  rebuilt,
}: Traced<Awaited<ReturnType<typeof askRebuilt>>>) {
  const t = useText().corpus;
  const [, update] = useSettings(chainSettings);
  const example = examples.find(({ text, name }) => text === input.text && name !== 'ambiguous');
  const trio = input.window === chainSettings.window.fallback ? example?.trio : undefined;
  return (
    <>
      <InPython of="show_rebuilt" with={{ ...chainOf(input), k: input.k, pairs: knownPairs(compared) }} />
      <p>{t.about.rebuilt(spectrum.kept)}</p>
      <CutNote spectrum={spectrum} k={input.k} />
      <CosineTable rows={compared} measures={['ppmi', 'svd']} headings={{ svd: `k = ${spectrum.kept}` }} />
      {trio && input.k === TELLING_RANK && <p>{t.trioApart(...trio)}</p>}
      {trio && input.k < TELLING_RANK && (
        <Button onClick={() => update({ k: TELLING_RANK })}>
          {t.tryRank(TELLING_RANK, trio[0], trio[2])}
        </Button>
      )}
      <hr />
      <p>{t.rebuiltCell(trace)}</p>
      <SumOfProducts {...rebuilt} shown={TERMS_SHOWN} />
    </>
  );
}

/** The PPMI matrix as its first k directions give it back. */
export function Reconstruction() {
  const [{ word, context }] = useSettings(chainSettings);
  return (
    <ChainFigure
      ask={(input, outline) => askRebuilt(input, outline, [word, context])}
      inputs={[word, context]}
    >
      {(answer) => (
        <WordMatrix matrix="rebuilt" outlined={exampleOf(answer.outline.words)?.trio} {...answer}>
          <Story {...answer} />
        </WordMatrix>
      )}
    </ChainFigure>
  );
}
