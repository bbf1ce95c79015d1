import type { ComponentChildren } from 'preact';
import { useCourseText } from '../../i18n';
import { percent, significant, whole } from '../../i18n/format';
import { Explain } from '../../ui/Explain';
import { Scroll } from '../../ui/Panel';
import { checksSet, didCommonVersion } from './checks';
import type { Pupil } from './classOf';
import { type Grading, gradeOf } from './grades';
import { conceptName } from './wording';

export interface Listed {
  pupil: Pupil;
  name: string;
}

const Shaded = ({ share, children }: { share?: number; children: ComponentChildren }) => (
  <td class="desk-cell" style={{ '--missed': share === undefined ? 0 : 1 - share }}>
    {children}
  </td>
);

/** Students down and concepts across. The darker a cell, the more was missed. */
export function Grid({ grading, listed }: { grading: Grading; listed: readonly Listed[] }) {
  const text = useCourseText();
  const t = text.desk;
  const { concepts, questions, pupils } = grading.marked;
  const checks = checksSet(grading.marked).length;
  const hasWritten = grading.essays.length > 0;
  const shareOf = (at: number) => {
    const sum = (field: 'right' | 'answered') =>
      pupils.reduce((sum, { concepts }) => sum + (concepts[at]?.[field] ?? 0), 0);
    return sum('answered') > 0 ? sum('right') / sum('answered') : undefined;
  };
  const row = ({ pupil, name }: Listed) => {
    const { right, notRedone, written, waiting, total } = gradeOf(grading, pupil);
    const remarks = [
      ...notRedone.map(([id, why]) => `${id}: ${t.notRedone[why]}`),
      ...(pupil.unmatched > 0 ? [t.unmatched(pupil.unmatched)] : []),
      ...(didCommonVersion(pupil.latest) ? [t.commonVersion] : []),
    ];
    return (
      <tr key={pupil.key}>
        <th scope="row">
          {name}{' '}
          {remarks.length > 0 && (
            <Explain value={t.remarks(remarks.length)}>
              {remarks.map((remark) => (
                <p key={remark}>{remark}</p>
              ))}
            </Explain>
          )}
        </th>
        {pupil.concepts.map(({ right, answered }, at) => (
          <Shaded key={at} share={answered ? right / answered : undefined}>
            {answered ? `${right}/${answered}` : '–'}
          </Shaded>
        ))}
        <td>{whole(pupil.score.rightFirstTime)}</td>
        {checks > 0 && (
          <td>
            {whole(right)}
            {notRedone.length > 0 && <span class="muted"> +{notRedone.length}?</span>}
          </td>
        )}
        {hasWritten && (
          <td>
            {significant(written)}
            {waiting > 0 && <span class="muted"> +{waiting}?</span>}
          </td>
        )}
        <td>
          <b>{significant(total)}</b>
        </td>
      </tr>
    );
  };
  const headings = [
    ...concepts.map(({ name }) => conceptName(name, text)),
    t.columns.outOf(t.columns.quiz, questions.length),
    ...(checks > 0 ? [t.columns.outOf(t.columns.checks, checks)] : []),
    ...(hasWritten ? [t.columns.written] : []),
    t.columns.total,
  ];
  return (
    <>
      <Scroll label={t.tabs.grid} class="desk-grid">
        <table class="table">
          <thead>
            <tr>
              {[t.columns.name, ...headings].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <tr class="desk-everyone">
              <th scope="row">{t.everyone}</th>
              {concepts.map(({ name }, at) => {
                const share = shareOf(at);
                return (
                  <Shaded key={name} share={share}>
                    {share === undefined ? '–' : percent(share)}
                  </Shaded>
                );
              })}
              <td colSpan={headings.length - concepts.length} />
            </tr>
          </tbody>
          <tbody>{listed.map(row)}</tbody>
        </table>
      </Scroll>
      <p class="muted">{t.gridKey}</p>
    </>
  );
}
