import type { FileNotice } from '../../generated/engine';
import { useLaterText } from '../../i18n';
import { Notice } from '../../ui/Notice';

/** What was odd about a file of vectors, and what was done about it. */
export function FileNotices({ notices }: { notices: readonly FileNotice[] }) {
  const t = useLaterText().files.notices;
  const describe = (notice: FileNotice) => {
    switch (notice.kind) {
      case 'wrongCount':
        return t.wrongCount(notice.promised, notice.found);
      case 'rows': {
        const lines = notice.examples.map(({ line, word }) => t.line(line, word));
        const unnamed = notice.count - lines.length;
        return `${t[notice.fault]}: ${[...lines, ...(unnamed > 0 ? [t.more(unnamed)] : [])].join(', ')}.`;
      }
      default:
        return t[notice.kind](notice.count);
    }
  };
  if (notices.length === 0) return null;
  return (
    <Notice kind="warning">
      {notices.map(describe).map((text) => (
        <p key={text}>{text}</p>
      ))}
    </Notice>
  );
}
