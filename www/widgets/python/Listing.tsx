import { classHighlighter, highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/python';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { useText } from '../../i18n';
import { Scroll } from '../../ui/Panel';
import './python.css';

/** Python, highlighted. */
export function Listing({ of: code }: { of: string }) {
  const { ui } = useText();
  const parts = useMemo(() => {
    const parts: ComponentChildren[] = [];
    const put = (text: string, style: string) => parts.push(style ? <span class={style}>{text}</span> : text);
    highlightCode(code, parser.parse(code), classHighlighter, put, () => parts.push('\n'));
    return parts;
  }, [code]);
  return (
    <Scroll label={ui.inPython} class="python">
      <pre lang="en" translate={false} data-no-swipe>
        {parts}
      </pre>
    </Scroll>
  );
}
