import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLaterText } from '../../i18n';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { FileButton } from '../../ui/FileButton';
import { chooseFolder, filesIn } from './folders';
import { pastedFile } from './titles';
import './files.css';

/** A longer paste is taken as a file: a text field that holds a whole book freezes the page. */
const LONGEST_TYPED = 100_000;

interface FileDropProps {
  hint: string;
  onFiles(files: File[]): void;
  /** The name of a button for a whole folder, which can then be dropped too, anywhere on the page. */
  folders?: string;
  /** Dropping or pasting works on these too. */
  children: ComponentChildren;
}

/** Takes files by drop, picker or paste. */
export function FileDrop({ hint, onFiles, folders, children }: FileDropProps) {
  const t = useLaterText().files;
  const root = useRef<HTMLDivElement>(null);
  const [isOver, setOver] = useState(false);
  const take = (event: Event, files: File[]) => {
    if (files.length === 0) return;
    event.preventDefault();
    onFiles(files);
  };
  const paste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const files = [...(event.clipboardData?.files ?? [])];
    // A spreadsheet puts a picture of the cells beside their text.
    const pasted = files.filter((file) => !(text && file.type.startsWith('image/')));
    const isTyped =
      event.target instanceof Element &&
      event.target.matches('textarea, input:read-write') &&
      text.length <= LONGEST_TYPED;
    take(event, pasted.length > 0 || isTyped || !text ? pasted : [pastedFile(text)]);
  };
  // In a dialog all of it listens: a file dropped beside the box would otherwise replace the page.
  useLayoutEffect(() => {
    const area: HTMLElement | null =
      root.current?.closest('dialog') ?? (folders ? document.body : root.current);
    const listening = new AbortController();
    const on = <Name extends keyof HTMLElementEventMap>(
      name: Name,
      listener: (event: HTMLElementEventMap[Name]) => void,
    ) => area?.addEventListener(name, listener, { signal: listening.signal });
    on('paste', paste);
    on('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(true);
    });
    on('dragleave', () => setOver(false));
    on('drop', (event) => {
      setOver(false);
      const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
      const hasFolder = folders && entries.some(({ isDirectory }) => isDirectory);
      if (!hasFolder) return take(event, [...(event.dataTransfer?.files ?? [])]);
      event.preventDefault();
      void filesIn(entries).then(onFiles);
    });
    return () => listening.abort();
  });
  return (
    <div ref={root} class="stack files">
      <div class={classes('files-drop', isOver && 'over')} tabIndex={-1}>
        <div class="row">
          <FileButton multiple onFiles={onFiles}>
            {t.choose}
          </FileButton>
          {folders && (
            <Button icon="upload" onClick={() => chooseFolder(onFiles)}>
              {folders}
            </Button>
          )}
          <span class="files-invitation">{t.drop}</span>
        </div>
        <p class="muted">{hint}</p>
      </div>
      {children}
    </div>
  );
}
