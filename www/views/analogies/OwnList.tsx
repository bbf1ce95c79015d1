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
import { exampleAnalogies, isAnalogy } from '../../widgets/vectors/examples';
import { Source } from '../../widgets/vectors/Source';
import { isHit, ranked, type Scored, scoreAnalogies } from '../../widgets/vectors/scores';
import { MissingWords } from '../../widgets/vectors/Unknown';
import { editable, edited, joinWords, splitLines } from '../../widgets/vectors/words';
import { leastSearched, ScoreTable } from './ScoreTable';

const MAX_ANALOGIES = 200;

const settings = { analogies: editable(), exclude: flag(true) };

const written = (words: readonly string[]) =>
  words.map((word, at) => `${['', '- ', '+ ', '= '][at]}${joinWords([word])}`).join(' ');

/** In "king-man+woman=queen" the minus sign looks like a hyphen. */
const withMinus = ([first = '', ...rest]: string[]) =>
  rest.length === 2 ? [...first.split('-'), ...rest] : [first, ...rest];

async function mark(vectors: Vectors, typed: string | undefined, signal: AbortSignal) {
  const text = typed ?? (await exampleAnalogies(vectors)).map(written).join('\n');
  const lines = splitLines(text).map(withMinus);
  const analogies = lines.filter(isAnalogy);
  return {
    text,
    odd: lines.filter((line) => line.length !== 4).map((line) => joinWords(line)),
    cut: Math.max(0, analogies.length - MAX_ANALOGIES),
    ...(await scoreAnalogies(vectors, analogies.slice(0, MAX_ANALOGIES), signal)),
  };
}

/** The reader's own analogies, scored as they are typed. */
export function OwnList({ vectors }: { vectors: Vectors }) {
  const t = useLaterText().analogies;
  const { spaces, ui } = useText();
  const [{ analogies, exclude }, update] = useSettings(settings);
  const work = useAsync((signal) => mark(vectors, edited(analogies), signal), [vectors, analogies]);
  const { text = '', odd = [], cut = 0, rows = [], missing = [] } = work.value ?? {};
  const hits = (exclude: boolean) => rows.filter((row) => isHit(row, exclude)).length;
  const cells = (row: Scored) => {
    const [answer] = ranked(row, exclude);
    return [...row.analogy, answer?.word ?? '', answer?.cosine ?? '', row.searched];
  };
  const head = ['a', 'b', 'c', t.list.expected, t.list.answer, 'cos', t.list.searched];
  const save = () => download(toCsv([head, ...rows.map(cells)]), 'analogies.csv');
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
        {odd.length > 0 && <p class="list-problem">{t.list.odd(odd.slice(0, 3))}</p>}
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
          <ScoreTable rows={rows} exclude={exclude} />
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
