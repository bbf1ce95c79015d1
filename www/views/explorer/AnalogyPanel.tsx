import { getText, useText } from '../../i18n';
import type { Vectors } from '../../library/vectors/load';
import { useSettings } from '../../state/settings';
import { Switch } from '../../ui/choices';
import { Folded } from '../../ui/Panel';
import { useAsync } from '../../ui/useAsync';
import type { Drawn } from '../../widgets/map/useMap';
import type { MapLink } from '../../widgets/map/WordMap';
import { InPython } from '../../widgets/python/InPython';
import { asAnalogy, readSum, type Sum, spellSum, sumText } from '../../widgets/vectors/expression';
import { askQuestion, type Question, UnknownInputs } from '../../widgets/vectors/question';
import { Ranking } from '../../widgets/vectors/Ranking';
import { isHit, ranked, scoreAnalogies } from '../../widgets/vectors/scores';
import { type Answers, among, analogyText, answersIn, findAnswers } from '../../widgets/vectors/search';
import { SearchMore, UnknownWord } from '../../widgets/vectors/Unknown';
import { Verdict } from '../../widgets/vectors/Verdict';
import { lookUp } from '../../widgets/vectors/words';
import { including, type Stage } from './scene';
import { panelSettings } from './settings';

const SHOWN = 5;

const STEP = { arrow: true, tone: 'accent' } as const;

/** The arrow from b to a, and its copy from c. Only flat PCA has a place for the sum itself. */
async function parallelogram({ space }: Vectors, sum: Sum, words: string[], answer?: string) {
  const inputs = asAnalogy(sum);
  const toAnswer = (from: string, link: Partial<MapLink>) => (answer ? [{ from, to: answer, ...link }] : []);
  if (!inputs) {
    const taken = sum.subtracted.flatMap((word) => toAnswer(word, { dashed: true, tone: 'below' }));
    return () => [...sum.added.flatMap((word) => toAnswer(word, STEP)), ...taken];
  }
  const [a, b, c] = inputs;
  const [x = 0, y = 0] = words.length > 1 ? await space.handle.analogyPoint(a, b, c, words) : [];
  return (map: Drawn): MapLink[] => {
    const offset: MapLink = { from: b, to: a, arrow: true };
    const hasPoint = map.variance !== undefined && !map.solid && map.words.join('\n') === words.join('\n');
    if (!hasPoint) return [offset, ...toAnswer(c, STEP)];
    const rest = answer ? [{ from: [x, y], to: answer, dashed: true, tone: 'centre' } as const] : [];
    return [offset, { from: c, to: [x, y], ...STEP }, ...rest];
  };
}

export const stage: Stage = async (vectors, listed, settings) => {
  const { space } = vectors;
  const question = await askQuestion(vectors, settings);
  const [a, b, c] = question.inputs;
  const typed = settings.sum ? await readSum(space, settings.sum) : undefined;
  const sum = await spellSum(space, typed ?? { added: [a, c], subtracted: [b] });
  if (sum.unknown) {
    const panel = () =>
      typed ? <UnknownTerm vectors={vectors} sum={sum} /> : <UnknownInputs question={question} />;
    return { words: listed.words, links: () => [], panel };
  }
  const inputs = [...sum.added, ...sum.subtracted];
  const overall = typed ? await answersIn(space, sum) : await findAnswers(vectors, question.inputs);
  const winner = await lookUp(
    space,
    ranked(overall, settings.exclude)
      .slice(0, 1)
      .map(({ word }) => word),
  );
  const words = including(listed, [...inputs, ...winner.known]);
  const onMap = await among(space, words, (mapped) => answersIn(mapped, sum));
  const answer = ranked(onMap, settings.exclude)[0]?.word;
  const analogy = asAnalogy(sum);
  return {
    words,
    selected: answer,
    spotlight: answer ? [...inputs, answer] : inputs,
    note: analogy ? getText().explorer.repeatArrow(...analogy) : getText().explorer.leads.sum,
    links: await parallelogram(vectors, sum, words, answer),
    panel: () => (
      <AnalogyPanel {...{ question, sum, onMap, overall }} expected={typed ? undefined : question.expected} />
    ),
  };
};

function UnknownTerm({ vectors, sum }: { vectors: Vectors; sum: Sum & { unknown?: string } }) {
  const [, update] = useSettings(panelSettings);
  const choose = (chosen: string) => {
    const mended = (words: string[]) => words.map((word) => (word === sum.unknown ? chosen : word));
    update({ sum: sumText({ added: mended(sum.added), subtracted: mended(sum.subtracted) }) });
  };
  return <UnknownWord vectors={vectors} word={sum.unknown ?? ''} onChoose={choose} />;
}

function Examples({ question: { vectors, examples, inputs } }: { question: Question }) {
  const { explorer: t } = useText();
  const [{ exclude, sum }, update] = useSettings(panelSettings);
  const rows = useAsync((signal) => scoreAnalogies(vectors, examples, signal), [vectors]).value?.rows;
  if (!rows?.length) return null;
  const hits = rows.filter((row) => isHit(row, exclude)).length;
  return (
    <div class="explorer-list">
      <h3>{t.examples(hits, rows.length, rows[0]?.searched ?? 0)}</h3>
      <div class="explorer-examples">
        {rows.map((row) => {
          const [a, b, c] = row.analogy;
          const text = analogyText(row.analogy);
          return (
            <button
              key={text}
              type="button"
              aria-pressed={!sum && text === analogyText(inputs)}
              onClick={() => update({ a, b, c, d: undefined, sum: undefined })}
            >
              <Verdict isRight={isHit(row, exclude)} /> {text}
            </button>
          );
        })}
      </div>
    </div>
  );
}

interface AnalogyPanelProps {
  question: Question;
  sum: Sum;
  expected?: string;
  onMap: Answers;
  overall: Answers;
}

function AnalogyPanel({ question, sum, expected, onMap, overall }: AnalogyPanelProps) {
  const { explorer: t, spaces } = useText();
  const [{ exclude }, update] = useSettings(panelSettings);
  const { vectors } = question;
  const list = (answers: Answers) => {
    const title =
      answers.searched > onMap.searched
        ? spaces.among(answers.searched, vectors.total)
        : t.onMap(answers.searched);
    const items = ranked(answers, exclude).slice(0, SHOWN);
    return (
      <div class="explorer-list">
        <h3>{title}</h3>
        <Ranking
          label={title}
          items={items.map((answer, at) => ({ ...answer, tone: at ? 'edge' : 'centre' }))}
        />
      </div>
    );
  };
  const [winner, drawn] = [overall, onMap].map((answers) => ranked(answers, exclude)[0]?.word);
  return (
    <>
      <h2 aria-live="polite">
        {sumText(sum)} <span class="explorer-chosen nowrap">≈ {winner ?? '?'}</span>
      </h2>
      {expected && expected !== winner && <p class="muted">{t.expected(expected)}</p>}

      <InPython
        of="show_sum"
        vectors={vectors}
        searched={overall.searched}
        with={{ plus: sum.added, minus: sum.subtracted }}
      />
      {list(overall)}
      {winner !== drawn && list(onMap)}
      <Folded label={t.details}>
        <Switch label={spaces.exclude} value={exclude} onChange={(exclude) => update({ exclude })} />
        {overall.searched < vectors.total && <SearchMore vectors={vectors} />}
        {winner === drawn && overall.searched > onMap.searched && list(onMap)}
        <Examples question={question} />
      </Folded>
    </>
  );
}
