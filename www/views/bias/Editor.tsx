import { useLaterText, useText } from '../../i18n';
import { useHost } from '../../state/host';
import { useSettings } from '../../state/settings';
import { Select } from '../../ui/choices';
import { Tucked } from '../../ui/drawer';
import { TextField } from '../../ui/inputs';
import { PairProblems } from '../../widgets/vectors/pairs';
import { MissingWords } from '../../widgets/vectors/Unknown';
import { edited } from '../../widgets/vectors/words';
import { DIRECTIONS, MAX_WORDS, type Study, studySettings } from './study';

export function DirectionChoice() {
  const t = useLaterText().bias;
  const { spaces } = useText();
  const [{ direction, pairs }, update] = useSettings(studySettings);
  const isOwn = edited(pairs) !== undefined;
  return (
    <Select<typeof direction | 'own'>
      label={t.direction}
      hideLabel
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
  const t = useLaterText().bias;
  const { spaces } = useText();
  const [{ pairs, words }, update] = useSettings(studySettings);
  const { vectors, direction, missing, cut } = study;
  const { hosted } = useHost();
  const isUntouched = hosted && edited(pairs) === undefined && edited(words) === undefined;
  return (
    <>
      <Tucked>
        <TextField
          label={t.words}
          rows={3}
          value={edited(words) ?? study.wordsText}
          onChange={(words) => update({ words })}
        />
        <TextField
          label={spaces.pairALine}
          rows={4}
          value={edited(pairs) ?? direction.text}
          onChange={(pairs) => update({ pairs })}
        />
      </Tucked>
      <PairProblems vectors={vectors} read={direction} />
      {cut > 0 && <p class="list-problem">{spaces.tooMany(MAX_WORDS, cut)}</p>}
      {!isUntouched && <MissingWords vectors={vectors} words={missing} />}
    </>
  );
}
