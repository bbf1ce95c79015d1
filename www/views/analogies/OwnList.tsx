import { useLaterText, useText } from '../../i18n';
import type { Vectors } from '../../library/vectors/load';
import { flag, useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Switch } from '../../ui/choices';
import { download, toCsv } from '../../ui/download';
import { TextField } from '../../ui/inputs';
import { Panel, Scroll } from '../../ui/Panel';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { InPython } from '../../widgets/python/InPython';
import { exampleAnalogies } from '../../widgets/vectors/examples';
import { readAnalogy } from '../../widgets/vectors/expression';
import { Source } from '../../widgets/vectors/Source';
import { isHit, ranked, scoreAnalogies } from '../../widgets/vectors/scores';
import { MissingWords } from '../../widgets/vectors/Unknown';
import { editable, edited, joinWords } from '../../widgets/vectors/words';
import { type Line, leastSearched, ScoreTable } from './ScoreTable';

const MAX_ANALOGIES = 200;

const settings = { analogies: editable(), exclude: flag(true) };

const written = (words: readonly string[]) =>
  words.map((word, at) => `${['', '- ', '+ ', '= '][at]}${joinWords([word])}`).join(' ');

async function mark(vectors: Vectors, typed: string | undefined, signal: AbortSignal) {
  const text = typed ?? (await exampleAnalogies(vectors)).map(written).join('\n');
  const all = text.split(/\r\n?|\n/).flatMap((line) => line.trim() || []);
  const markLine = async (line: string): Promise<Line> => {
    const read = await readAnalogy(vectors.space, line);
    if (typeof read === 'string') return { line, fault: read, missing: [] };
    const {
      rows: [scored],
      missing,
    } = await scoreAnalogies(vectors, [read], signal);
    return { line, scored, fault: scored ? undefined : 'unknown', missing };
  };
  const lines: Line[] = [];
  for (const line of all.slice(0, MAX_ANALOGIES)) lines.push(await markLine(line));
  const beyond = all.slice(MAX_ANALOGIES).map((line): Line => ({ line, fault: 'tooMany', missing: [] }));
  return { text, lines: [...lines, ...beyond], cut: beyond.length };
}

/** The reader's own analogies, scored as they are typed. */
export function OwnList({ vectors }: { vectors: Vectors }) {
  const t = useLaterText().analogies;
  const { spaces, ui } = useText();
  const [{ analogies, exclude }, update] = useSettings(settings);
  const work = useAsync((signal) => mark(vectors, edited(analogies), signal), [vectors, analogies]);
  const { text = '', lines = [], cut = 0 } = work.value ?? {};
  const rows = lines.flatMap(({ scored }) => scored ?? []);
  const missing = [...new Set(lines.flatMap(({ missing }) => missing))];
  const hits = (exclude: boolean) => rows.filter((row) => isHit(row, exclude)).length;
  const cells = ({ line, scored, fault = 'unknown', missing }: Line) => {
    if (!scored) return [...Array<string>(7).fill(''), line, t.list.faults[fault](missing)];
    const [answer] = ranked(scored, exclude);
    const verdict = t.list.verdicts[Number(isHit(scored, exclude))] ?? '';
    return [...scored.analogy, answer?.word ?? '', answer?.cosine ?? '', scored.searched, line, verdict];
  };
  const head = [
    'a',
    'b',
    'c',
    t.list.expected,
    t.list.answer,
    'cos',
    t.list.searched,
    t.list.line,
    t.list.verdict,
  ];
  const save = () => download(toCsv([head, ...lines.map(cells)]), 'analogies.csv');
  return (
    <div class="columns grow" style={{ '--columns': '2fr 3fr' }}>
      <Panel>
        <TextField
          class="grow analogy-list"
          label={t.list.field}
          rows={6}
          value={edited(analogies) ?? text}
          onChange={(analogies) => update({ analogies })}
        />
        {cut > 0 && <p class="list-problem">{spaces.tooMany(MAX_ANALOGIES, cut)}</p>}
        <MissingWords vectors={vectors} words={missing} />
      </Panel>
      <Panel>
        <div class="row spread">
          <p aria-live="polite">
            <b class="large">{t.list.score(hits(exclude), rows.length)}</b>{' '}
            <span class="muted">{t.list.otherwise(hits(!exclude), !exclude)}</span>
          </p>
          <div class="row">
            <Switch label={spaces.exclude} value={exclude} onChange={(exclude) => update({ exclude })} />
            <Button kind="quiet" icon="download" label={ui.figure.save('CSV')} onClick={save} />
          </div>
        </div>
        <Status of={work} />
        <Scroll label={t.steps.list} class="grow">
          <ScoreTable lines={lines} exclude={exclude} />
        </Scroll>

        <InPython
          of="show_analogies"
          vectors={vectors}
          searched={leastSearched(rows)}
          with={{ analogies: rows.map(({ analogy }) => analogy), exclude }}
        />
        <Source vectors={vectors} searched={leastSearched(rows)} />
      </Panel>
    </div>
  );
}
