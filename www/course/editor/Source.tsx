// The field in which a section's Markdown is typed.

import { defaultKeymap } from '@codemirror/commands';
import { insertNewlineContinueMarkup, markdownLanguage } from '@codemirror/lang-markdown';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, Compartment } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const look = [
  EditorView.theme({
    '&': { height: '100%', color: 'var(--ink)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { font: '1rem / 1.5 var(--mono)' },
    '.cm-content': { caretColor: 'var(--ink)' },
    '.cm-gutters': { border: 'none', background: 'none', color: 'var(--muted)' },
    '.cm-tooltip': { background: 'var(--panel)', fontFamily: 'var(--sans)' },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.heading, tags.strong], fontWeight: '700' },
      { tag: tags.emphasis, fontStyle: 'italic' },
      { tag: tags.url, color: 'var(--accent)' },
      { tag: tags.processingInstruction, color: 'var(--muted)' },
    ]),
  ),
];

/** Marks a change that was not typed. */
const given = Annotation.define<true>();
const numbering = new Compartment();

export interface SourceHandle {
  /** At the cursor or, as a block, after the cursor's paragraph. */
  insert(text: string, isBlock: boolean): void;
  showLine(line: number): void;
}

interface SourceProps {
  label: string;
  text: string;
  /** Lines are numbered as in the whole course. */
  firstLine: number;
  marks: readonly { line: number; message: string }[];
  handle: RefObject<SourceHandle | null>;
  onChange(text: string): void;
}

function insert(view: EditorView, text: string, isBlock: boolean): void {
  const { doc, selection } = view.state;
  const { from, to } = selection.main;
  const rest = doc.sliceString(to).indexOf('\n\n');
  const after = rest < 0 ? doc.length : to + rest;
  const changes = isBlock ? { from: after, insert: `\n\n${text}` } : { from, to, insert: text };
  view.dispatch({
    changes,
    selection: { anchor: changes.from + changes.insert.length },
    scrollIntoView: true,
  });
  view.focus();
}

export function Source(props: SourceProps) {
  const { label, text, firstLine, marks, handle } = props;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    // In a shadow root its styles need no <style> element, which a strict Content-Security-Policy refuses.
    const root = host.current?.attachShadow({ mode: 'open' });
    const view = new EditorView({
      root,
      parent: root,
      extensions: [
        look,
        markdownLanguage,
        numbering.of([]),
        lintGutter(),
        EditorView.lineWrapping,
        keymap.of([{ key: 'Enter', run: insertNewlineContinueMarkup }, ...defaultKeymap]),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((change) => change.annotation(given)))
            latest.current.onChange(state.doc.toString());
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    const { doc } = view.state;
    if (text !== doc.toString())
      view.dispatch({
        changes: { from: 0, to: doc.length, insert: text },
        selection: { anchor: text.length },
        annotations: given.of(true),
      });
  }, [text]);

  useLayoutEffect(() => {
    const numbers = lineNumbers({ formatNumber: (line) => String(line + firstLine - 1) });
    const named = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    editor.current?.dispatch({ effects: numbering.reconfigure([numbers, named]) });
  }, [firstLine, label]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    const lineAt = (line: number) =>
      view.state.doc.line(Math.max(1, Math.min(view.state.doc.lines, line - firstLine + 1)));
    const diagnostics = marks.map(({ line, message }) => ({
      from: lineAt(line).from,
      to: lineAt(line).to,
      severity: 'error' as const,
      message,
    }));
    view.dispatch(setDiagnostics(view.state, diagnostics));
    handle.current = {
      insert: (text, isBlock) => insert(view, text, isBlock),
      showLine(line) {
        view.dispatch({ selection: { anchor: lineAt(line).to }, scrollIntoView: true });
        view.focus();
      },
    };
  }, [JSON.stringify(marks), firstLine]);

  return <div ref={host} class="editor-source" />;
}
