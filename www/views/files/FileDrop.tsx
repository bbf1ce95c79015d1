import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useText } from '../../i18n';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import './files.css';

/** A longer paste is taken as a file: a text field that holds a whole book freezes the page. */
const LONGEST_TYPED = 100_000;

interface FileDropProps {
  hint: string;
  onFiles(files: File[]): void;
  /** Dropping or pasting works on these too. */
  children: ComponentChildren;
}

/** Takes files by drop, picker or paste. */
export function FileDrop({ hint, onFiles, children }: FileDropProps) {
  const t = useText().files;
  const picker = useRef<HTMLInputElement>(null);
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
    const isTyped = event.target instanceof HTMLTextAreaElement && text.length <= LONGEST_TYPED;
    take(event, pasted.length > 0 || isTyped || !text ? pasted : [new File([text], t.pasted)]);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button inside does the same by keyboard
    <div
      class="stack files"
      onPaste={paste}
      onDragOver={(event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        setOver(false);
        take(event, [...(event.dataTransfer?.files ?? [])]);
      }}
    >
      <div class={classes('files-drop', isOver && 'over')} tabIndex={-1}>
        <div class="row">
          <Button icon="upload" onClick={() => picker.current?.click()}>
            {t.choose}
          </Button>
          <span>{t.drop}</span>
        </div>
        <p class="muted">{hint}</p>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={(event) => {
            take(event, [...(event.currentTarget.files ?? [])]);
            // Otherwise choosing the same file again, once it is fixed, would do nothing.
            event.currentTarget.value = '';
          }}
        />
      </div>
      {children}
    </div>
  );
}
