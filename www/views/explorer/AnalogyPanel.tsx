import { useText } from '../../i18n';
import { useSettings } from '../../state/settings';
import { Switch } from '../../ui/choices';
import { useAsync } from '../../ui/useAsync';
import type { MapLink } from '../../widgets/map/WordMap';
import {
  AnalogyFields,
  askQuestion,
  type Question,
  UnknownInputs,
} from '../../widgets/vectors/AnalogyFields';
import { Ranking } from '../../widgets/vectors/Ranking';
import { isHit, ranked, scoreAnalogies } from '../../widgets/vectors/scores';
import { type Answers, among, analogyText, answersIn, findAnswers } from '../../widgets/vectors/search';
import { SearchMore } from '../../widgets/vectors/Unknown';
import { Verdict } from '../../widgets/vectors/Verdict';
import { including, type Stage } from './scene';
import { panelSettings } from './settings';
import type { Drawn } from './useMap';

const SHOWN = 5;

export const stage: Stage = async (vectors, listed, settings) => {
  const question = await askQuestion(vectors, settings);
  if (question.unknown.length) {
    return { words: listed.words, links: () => [], panel: () => <AnalogyPanel question={question} /> };
  }
  const { inputs } = question;
  const [a, b, c] = inputs;
  const words = including(listed, inputs);
  const onMap = await among(vectors.space, words, (mapped) => answersIn(mapped, inputs));
  const overall = await findAnswers(vectors, inputs);
  const answer = ranked(onMap, settings.exclude)[0]?.word;
  const [x = 0, y = 0] = words.length > 1 ? await vectors.space.handle.analogyPoint(a, b, c, words) : [];

  const links = (map: Drawn): MapLink[] => {
    const step = { arrow: true, tone: 'accent' } as const;
    // Only PCA has a place for the sum itself; on t-SNE the arrow goes straight to the answer.
    const hasPoint = map.variance !== undefined && map.words.join('\n') === words.join('\n');
    const shown: MapLink[] = [{ from: b, to: a, arrow: true }];
    if (hasPoint) shown.push({ from: c, to: [x, y], ...step });
    if (answer === undefined) return shown;
    return [
      ...shown,
      hasPoint
        ? { from: [x, y], to: answer, dashed: true, tone: 'centre' }
        : { from: c, to: answer, ...step },
    ];
  };
  return {
    words,
    selected: answer,
    spotlight: [...inputs, answer ?? a],
    links,
    panel: () => <AnalogyPanel question={question} found={{ onMap, overall }} />,
  };
};

function Examples({ question: { vectors, examples, inputs } }: { question: Question }) {
  const { explorer: t } = useText();
  const [{ exclude }, update] = useSettings(panelSettings);
  const rows = useAsync((signal) => scoreAnalogies(vectors, examples, signal), [vectors]).value?.rows;
  if (!rows?.length) return null;
  const hits = rows.filter((row) => isHit(row, exclude)).length;
  return (
    <div>
      <h3 class="explorer-heading">{t.examples(hits, rows.length, rows[0]?.searched ?? 0)}</h3>
      <div class="explorer-examples">
        {rows.map((row) => {
          const [a, b, c] = row.analogy;
          const text = analogyText(row.analogy);
          return (
            <button
              key={text}
              type="button"
              aria-pressed={text === analogyText(inputs)}
              onClick={() => update({ a, b, c, d: undefined })}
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
  found?: { onMap: Answers; overall: Answers };
}

function AnalogyPanel({ question, found }: AnalogyPanelProps) {
  const { explorer: t, spaces } = useText();
  const [{ exclude }, update] = useSettings(panelSettings);
  const { vectors, expected } = question;
  const column = (title: string, answers: Answers) => (
    <div>
      <h3 class="muted">{title}</h3>
      <Ranking
        label={title}
        items={ranked(answers, exclude)
          .slice(0, SHOWN)
          .map((answer, at) => ({ ...answer, tone: at ? 'edge' : 'centre' }))}
      />
    </div>
  );
  return (
    <>
      <AnalogyFields question={question} />
      <div class="row spread">
        <Switch label={spaces.exclude} value={exclude} onChange={(exclude) => update({ exclude })} />
        {expected && <span class="muted">{t.expected(expected)}</span>}
      </div>
      <UnknownInputs question={question} />
      {found && (
        <div class="neighbour-lists" aria-live="polite">
          {column(t.onMap(found.onMap.searched), found.onMap)}
          {found.overall.searched > found.onMap.searched
            ? column(spaces.among(found.overall.searched, vectors.total), found.overall)
            : null}
          {found.overall.searched < vectors.total && (
            <div class="explorer-more">
              <SearchMore vectors={vectors} />
            </div>
          )}
        </div>
      )}
      <Examples question={question} />
    </>
  );
}
