import { useText } from '../../i18n';
import { useSettings } from '../../state/settings';
import { Select } from '../../ui/choices';
import { TextField } from '../../ui/inputs';
import { Panel, Scroll } from '../../ui/Panel';
import { PairProblems } from '../../widgets/vectors/pairs';
import { MissingWords } from '../../widgets/vectors/Unknown';
import { edited } from '../../widgets/vectors/words';
import { DIRECTIONS, MAX_WORDS, type Study, studySettings } from './study';

export function DirectionChoice() {
  const { bias: t, spaces } = useText();
  const [{ direction, pairs }, update] = useSettings(studySettings);
  const isOwn = edited(pairs) !== undefined;
  return (
    <Select<typeof direction | 'own'>
      label={t.direction}
      value={isOwn ? 'own' : direction}
      options={[
        ...DIRECTIONS.map((value) => ({ value, label: t.directions[value] })),
        ...(isOwn ? [{ value: 'own' as const, label: spaces.ownPairs }] : []),
      ]}
      onChange={(direction) => direction !== 'own' && update({ direction, pairs: undefined })}
    />
  );
}

export function Editor({ study }: { study: Study }) {
  const { bias: t, spaces } = useText();
  const [{ pairs, words }, update] = useSettings(studySettings);
  const { vectors, direction, missing, cut } = study;
  return (
    <Panel class="bias-editor">
      <Scroll label={t.editor} class="grow stack">
        <TextField
          label={spaces.pairALine}
          rows={4}
          value={edited(pairs) ?? direction.text}
          onChange={(pairs) => update({ pairs })}
        />
        <PairProblems vectors={vectors} read={direction} />
        <TextField
          label={t.words}
          rows={4}
          value={edited(words) ?? study.wordsText}
          onChange={(words) => update({ words })}
        />
        {cut > 0 && <p class="list-problem">{spaces.tooMany(MAX_WORDS, cut)}</p>}
        <MissingWords vectors={vectors} words={missing} />
      </Scroll>
    </Panel>
  );
}
