import type { ReadNotice } from '../../engine/reading/choices';
import { useLaterText } from '../../i18n';
import { Notice } from '../../ui/Notice';

/** What was odd about a file, and what was done about it. */
export function FileNotices({ notices }: { notices: readonly ReadNotice[] }) {
  const t = useLaterText().files.notices;
  const listed = (what: string, named: string[], count: number) =>
    `${what}: ${[...named, ...(count > named.length ? [t.more(count - named.length)] : [])].join(', ')}.`;
  const describe = (notice: ReadNotice) => {
    switch (notice.kind) {
      case 'wrongCount':
        return t.wrongCount(notice.promised, notice.found);
      case 'rows':
        return listed(
          t[notice.fault],
          notice.examples.map(({ line, word }) => t.line(line, word)),
          notice.count,
        );
      case 'passedOver':
        return listed(t.passedOver, notice.names, notice.count);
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
